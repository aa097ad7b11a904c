#include "ui/dialogs/lesson_gallery.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

void openLessonGallery(Workbench& bench) {
    auto* gallery = new LessonGallery(bundledLessons(), bench.canvas, &bench.window);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(gallery, &LessonGallery::chosen, &bench, [&bench](Scenario lesson) {
        if (bench.files.confirmDiscard()) {
            bench.document.openLesson(std::move(lesson));
            bench.playback.setPlaying(true);
            bench.canvas.setFocus();
        }
    });
    gallery->open();
}

} // namespace

void installLessons(Workbench& bench) {
    bench.addCommand(Menu::Help,
                     {"lessons", Workbench::tr("&Lessons…"),
                      Workbench::tr("Open a ready-made chase, with notes on what to watch"),
                      Qt::CTRL | Qt::Key_L, standardIcon(Icon::Lessons), Bar::Features},
                     [&bench] { openLessonGallery(bench); });
}

} // namespace chaselab::internal::ui
