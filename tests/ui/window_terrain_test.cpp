#include "tests/support/terrains.h"
#include "tests/ui/test_window.h"
#include "ui/canvas/wall_picture.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace chaselab::internal::test {

class WindowTerrainTest : public QObject {
    Q_OBJECT

    static void useTool(TestWindow& app, const QString& tool) {
        app.action(tool)->trigger();
        QCoreApplication::processEvents(); // The strip appears, and the canvas makes room.
    }
    static QComboBox* palette(const TestWindow& app) { return app.window.findChild<QComboBox*>("wallKind"); }
    static void pickKind(const TestWindow& app, const QString& name) {
        palette(app)->setCurrentText(name);
        emit palette(app)->activated(palette(app)->currentIndex());
    }
    static void enter(QLineEdit* line, const QString& text) {
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }
    static Scenario pond() {
        Scenario scenario = chaseAmong(WallGrid(40, 40, 10), {15, 15}, {385, 385}, 4);
        paintKind(scenario.world, standardKind("water"), {100, 100}, {200, 200});
        return scenario;
    }

private slots:
    void aKindJoinsTheWorldWithItsFirstStroke() {
        TestWindow app;
        useTool(app, "wallBrush");
        pickKind(app, "mud");
        QVERIFY(app.scenario().world.terrain.empty());
        app.drag(app.at({55, 55}), app.at({155, 55}));
        QCOMPARE(std::ranges::count(app.scenario().world.walls.cells(), ','), 11);
        QCOMPARE(app.scenario().world.terrain.at(',').speed, 0.5);
        app.bench.document.history().undo();
        QVERIFY(app.scenario().world == World());
        QCOMPARE(palette(app)->currentText(), "mud");
    }

    void platformsAndLaddersNeedGravity() {
        TestWindow app;
        QVERIFY(palette(app)->findText("ladder") < 0 && palette(app)->findText("bushes") > 0);
        app.bench.document.setValue("world.gravity", 1000.0);
        QVERIFY(palette(app)->findText("ladder") > 0 && palette(app)->findText("platform") > 0);
    }

    void aKindIsRenamedAndRemovedEverywhere() {
        TestWindow app;
        Scenario scenario = pond();
        scenario.groups[0].body.terrain["water"] = 0.8;
        app.bench.document.replace(scenario);
        useTool(app, "wallBrush");
        pickKind(app, "water");
        app.window.findChild<QToolButton*>("terrainSettingsButton")->click();
        enter(app.control<QLineEdit>("world.terrain.~.name"), "acid");
        QCOMPARE(app.scenario().groups[0].body.terrain.at("acid"), 0.8);
        QCOMPARE(palette(app)->currentText(), "acid");
        auto* dialog = app.window.findChild<QDialog*>("terrainSettings");
        dialog->findChild<QPushButton*>("remove")->click();
        QVERIFY(app.scenario().world == worldOf(WallGrid(40, 40, 10)));
        QVERIFY(app.scenario().groups[0].body.terrain.empty() && !dialog->isVisible());
    }

    void doorsAreDrawnToggledRenamedAndRemoved() {
        TestWindow app;
        useTool(app, "doorTool");
        app.drag(app.at({105, 145}), app.at({115, 105}));
        QVERIFY(app.scenario().world.doors.at("door") == (Door{{100, 100}, {120, 150}}));
        app.click({110, 120});
        QVERIFY(app.scenario().world.doors.at("door").open && app.frame().doorsOpen.at(0));
        app.bench.document.setValue("groups.0.opens.door", true);
        app.window.findChild<QToolButton*>("terrainSettingsButton")->click();
        enter(app.window.findChild<QLineEdit*>("doorName"), "gate");
        QVERIFY(app.scenario().groups[0].body.opens == std::vector<std::string>{"gate"});
        app.click({110, 120}, Qt::RightButton);
        QVERIFY(app.scenario().world.doors.empty() && app.scenario().groups[0].body.opens.empty());
    }

    void theKeysDrawADoorThatOpensWhenAllAreDead() {
        TestWindow app;
        app.bench.document.replace(stillChasers({{50, 50}}));
        useTool(app, "doorTool");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(&app.bench.canvas, key);
        }
        QVERIFY(app.scenario().world.doors.at("door") == (Door{{200, 200}, {210, 220}}));
        app.action("addWeapon")->trigger();
        app.window.findChild<QToolButton*>("terrainSettingsButton")->click();
        app.window.findChild<QPushButton*>("openWhenAllDead")->click();
        QVERIFY(!app.step(10).doorsOpen.at(0));
        QVERIFY(app.step(200).doorsOpen.at(0) && app.frame().groups[0].score.alive == 0);
    }

    void aClickOnADoorMovesItForThisRunOnly() {
        TestWindow app;
        Scenario scenario = pond();
        scenario.world.doors["gate"] = {{300, 100}, {320, 200}};
        app.bench.document.replace(scenario);
        QVERIFY(!app.frame().doorsOpen.at(0));
        app.click({310, 150});
        QVERIFY(app.frame().doorsOpen.at(0) && !app.bench.document.isModified());
        QCOMPARE(app.frame().arenas[0].target, (Vec2{385, 385}));
        app.bench.playback.restart();
        QVERIFY(!app.frame().doorsOpen.at(0));
    }

    void theLevelIsShownAsAGroupFindsIt() {
        TestWindow app;
        QVERIFY(!app.action("levelAsGroup")->isEnabled());
        app.bench.document.replace(pond());
        QVERIFY(app.colourAt({150, 150}) != QColor(ui::wallColour));
        app.action("levelAsGroup")->trigger();
        QCOMPARE(app.colourAt({150, 150}), QColor(ui::wallColour));
        app.bench.document.setValue("groups.0.flies", true);
        QVERIFY(app.colourAt({150, 150}) != QColor(ui::wallColour));
    }

    void kindsOfOneColourStillLookDifferent() {
        std::vector<QImage> tiles;
        for (StandardKind standard : standardKinds()) {
            standard.kind.colour = 0xffffff;
            const QImage tile = ui::kindTile(standard.kind, ui::kindTileSide);
            QCOMPARE(std::ranges::count(tiles, tile), 0);
            tiles.push_back(tile);
        }
    }
};

CHASELAB_SUITE(WindowTerrainTest)

} // namespace chaselab::internal::test

#include "window_terrain_test.moc"
