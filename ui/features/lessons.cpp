#include "ui/dialogs/lesson_gallery.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

LessonGallery* openLessonGallery(Workbench& bench, const QString& folder) {
    auto* gallery = new LessonGallery(bundledLessons(folder), bench.canvas, &bench.window);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(gallery, &LessonGallery::chosen, &bench, [&bench](Scenario lesson) {
        if (bench.files.confirmDiscard()) {
            bench.document.openLesson(std::move(lesson));
            bench.playback.setPlaying(true);
            bench.canvas.setFocus();
        }
    });
    gallery->open();
    return gallery;
}

} // namespace

void installLessons(Workbench& bench) {
    bench.addCommand(Menu::Help,
                     {"lessons", Workbench::tr("&Lessons…"),
                      Workbench::tr("Open a ready-made chase, with notes on what to watch"),
                      Qt::CTRL | Qt::Key_L, standardIcon(Icon::Lessons), Bar::Features},
                     [&bench] { openLessonGallery(bench, "lessons"); });
    QAction* templates = bench.addCommand(
        Menu::File,
        {"newFromTemplate", Workbench::tr("New from &Template…"),
         Workbench::tr("Start from a whole enemy, with states"), Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [&bench] {
            openLessonGallery(bench, "templates")->setWindowTitle(Workbench::tr("New from Template"));
        });
    QMenu& file = bench.menu(Menu::File);
    file.insertAction(file.actions().at(1), templates); // After New.
}

} // namespace chaselab::internal::ui
