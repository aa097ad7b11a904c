// The gallery: ready-made scenarios to open, or to take an enemy from.
#include "editing/encounter_parts.h"
#include "editing/enemy_copy.h"
#include "ui/common/convert.h"
#include "ui/dialogs/lesson_gallery.h"
#include "ui/panels/side_panel.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

void addEnemyFromGallery(Workbench& bench, const Scenario& source) {
    const std::size_t first = bench.document.scenario().groups.size();
    if (bench.document.edit(
            Workbench::tr("Add Enemy"),
            [&](Scenario& scenario) {
                addEnemiesOf(scenario, source);
                aimWeaponsAtNewGroups(scenario, first);
            },
            Run::Restarts)) {
        bench.document.setCurrentGroup(first);
        bench.panel.showPage(Page::Chasers);
        bench.playback.setPlaying(true);
        bench.showMessage(Workbench::tr("“%1” is added. Undo takes it out again.").arg(toQt(source.title)));
    }
}

void openGallery(Workbench& bench, LessonGallery::Purpose purpose) {
    auto* gallery = new LessonGallery(bundledLessons(), bench.canvas, &bench.window, purpose);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(gallery, &LessonGallery::chosen, &bench, [&bench](Scenario lesson) {
        if (bench.files.confirmDiscard()) {
            bench.document.openLesson(std::move(lesson));
            bench.playback.setPlaying(true);
        }
    });
    QObject::connect(gallery, &LessonGallery::enemyChosen, &bench,
                     [&bench](const Scenario& source) { addEnemyFromGallery(bench, source); });
    gallery->open();
}

} // namespace

void installLessons(Workbench& bench) {
    QAction* gallery =
        bench.addCommand(Menu::File,
                         {"gallery", Workbench::tr("&Gallery…"),
                          Workbench::tr("Open a lesson or a ready-made enemy, by kind of game"),
                          Qt::CTRL | Qt::Key_L, standardIcon(Icon::Lessons), Bar::Features},
                         [&bench] { openGallery(bench, LessonGallery::Purpose::Open); });
    QAction* add = bench.addCommand(Menu::Groups,
                                    {"addEnemy", Workbench::tr("Add from the &Gallery…"),
                                     Workbench::tr("Add a ready-made enemy to this scenario"),
                                     Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                                    [&bench] { openGallery(bench, LessonGallery::Purpose::Add); });
    // After New, and after Add Group.
    bench.menu(Menu::File).insertAction(bench.menu(Menu::File).actions().at(1), gallery);
    bench.menu(Menu::Groups).insertAction(bench.menu(Menu::Groups).actions().at(1), add);
}

} // namespace chaselab::internal::ui
