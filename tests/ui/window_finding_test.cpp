// Finding things: a setting, a number to study, and a ready-made enemy.
#include "editing/enemy_copy.h"
#include "tests/ui/analysis_window.h"
#include "ui/analysis/study_dialog.h"
#include "ui/analysis/variable_row.h"
#include "ui/dialogs/lesson_gallery.h"
#include "ui/panels/side_panel.h"

#include <chaselab/scenario_file.h>

#include <QApplication>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QTreeWidget>

namespace chaselab::internal::test {

class WindowFindingTest : public QObject {
    Q_OBJECT

    static void find(TestWindow& app, const QString& words) {
        app.action("findSetting")->trigger();
        QTest::keyClicks(app.window.focusWidget(), words);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    }

private slots:
    void theSearchGoesToASettingOrToTheSwitchThatHidesIt() {
        TestWindow app;
        find(app, "cone");
        QCOMPARE(app.window.focusWidget(), app.control<QCheckBox>("groups.0.sight"));
        find(app, "tick rate");
        QCOMPARE(app.window.focusWidget(), app.control<QDoubleSpinBox>("tick_rate"));
        find(app, "invulnerable"); // Nothing hits yet, so it was out of sight.
        QVERIFY(app.window.focusWidget()->isVisible());
        QCOMPARE(app.window.focusWidget(), app.control<QDoubleSpinBox>("groups.0.invulnerable"));
    }

    void theSearchPrefersThePageOnShowAndEscClosesIt() {
        TestWindow app;
        app.bench.panel.showPage(ui::Page::Target);
        find(app, "health");
        QCOMPARE(app.window.focusWidget(), app.control<QCheckBox>("target.health"));
        QTest::keyClick(app.window.focusWidget(), Qt::Key_Space);
        QTest::keyClicks(app.window.focusWidget(), "7\r");
        QCOMPARE(app.scenario().target.body.health, 7.0);
        find(app, "tick rate");
        find(app, "target health");
        QCOMPARE(app.window.focusWidget(), app.control<QDoubleSpinBox>("target.health"));
        app.action("findSetting")->trigger();
        QTest::keyClicks(app.window.focusWidget(), "speed");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(app.window.findChild<QLineEdit*>("settingSearch")->text(), "");
    }

    void gravityIsInPlainSight() {
        TestWindow app;
        app.bench.panel.showPage(ui::Page::World);
        QVERIFY(app.control<QDoubleSpinBox>("world.gravity")->isVisible());
    }

    void aNumberIsSweptFromWhereItStandsOrPickedInATree() {
        TestWindow app;
        auto* box = app.control<QDoubleSpinBox>("groups.0.radius");
        box->setFocus();
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {1, 1}, box->mapToGlobal(QPoint(1, 1)));
        QApplication::sendEvent(box, &menuKey);
        auto* menu = app.bench.panel.findChild<QMenu*>({}, Qt::FindDirectChildrenOnly);
        QVERIFY(menu != nullptr);
        menu->hide();
        menu->actions().constFirst()->trigger();
        auto* row = app.window.findChild<ui::VariableRow*>();
        QCOMPARE(row->variable()->path, "groups.0.radius");

        row->findChild<QComboBox*>()->showPopup();
        auto* tree = row->findChild<QTreeWidget*>();
        QCOMPARE(tree->topLevelItemCount(), 3);
        QTreeWidgetItem* turn = tree->findItems("Turn rate", Qt::MatchRecursive).value(0);
        QCOMPARE(turn->parent()->text(0), "Movement");
        tree->setCurrentItem(turn);
        QTest::keyClick(tree, Qt::Key_Return);
        QCOMPARE(row->variable()->path, "groups.0.turn_rate");
    }

    void everyEnemyOfTheGalleryGoesIntoALevelTwice() {
        const Scenario level = loadScenario(CHASELAB_SOURCE_DIR "/resources/templates/1-stealth-guard.chase");
        const WallGrid& walls = level.world.walls;
        for (Scenario source : ui::bundledLessons()) {
            for (Group& group : source.groups) {
                group.count = std::min(group.count, 100);
            }
            Scenario scenario = level;
            addEnemiesOf(scenario, source);
            addEnemiesOf(scenario, source);
            QVERIFY2(scenario.groups.size() >= 3 && scenario.groups[0] == level.groups[0],
                     source.title.c_str());
            QVERIFY(scenario.routes.at("round") == level.routes.at("round"));
            for (const Group& group : scenario.groups) {
                for (const Point place : group.start.positions) {
                    QVERIFY(!walls.isWall(static_cast<int>(place.x / walls.cell()),
                                          static_cast<int>(place.y / walls.cell())));
                }
            }
        }
    }

    void addingAnEnemyIsOneStep() {
        TestWindow app;
        const Scenario before = app.scenario();
        app.action("addEnemy")->trigger();
        app.window.findChild<ui::LessonGallery*>()->accept();
        QVERIFY(app.scenario().groups.size() > 1 && app.scenario().world == before.world);
        QCOMPARE(app.bench.document.currentGroup(), 1U);
        app.action("undo")->trigger();
        QVERIFY(app.scenario() == before);
    }
};

CHASELAB_SUITE(WindowFindingTest)

} // namespace chaselab::internal::test

#include "window_finding_test.moc"
