#include "ui/dialogs/lesson_gallery.h"
#include "ui/workbench.h"

#include <algorithm>

namespace chaselab::internal::ui {

namespace {

/// The paths are what most lessons are about, but those of a crowd only hide it.
bool lessonWantsTrails(const Scenario& lesson) {
    constexpr int mostInAGroup = 20;
    return std::ranges::all_of(lesson.groups, [](const Group& group) { return group.count <= mostInAGroup; });
}

void openLessonGallery(Workbench& bench, QAction& trails) {
    auto* gallery = new LessonGallery(bundledLessons(), bench.canvas, &bench.window);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(gallery, &LessonGallery::chosen, &bench, [&bench, &trails](Scenario lesson) {
        if (bench.files.confirmDiscard()) {
            trails.setChecked(lessonWantsTrails(lesson));
            bench.document.replace(std::move(lesson));
            bench.playback.setPlaying(true);
            bench.canvas.setFocus();
        }
    });
    gallery->open();
}

} // namespace

void installLessons(Workbench& bench, QAction& trails) {
    bench.addCommand(Menu::Help,
                     {"lessons", Workbench::tr("&Lessons…"),
                      Workbench::tr("Open a ready-made chase, with notes on what to watch"),
                      Qt::CTRL | Qt::Key_L, standardIcon(Icon::Lessons), Bar::Features},
                     [&bench, &trails] { openLessonGallery(bench, trails); });
}

} // namespace chaselab::internal::ui
