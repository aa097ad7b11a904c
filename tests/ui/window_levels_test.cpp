#include "tests/core/level_files.h"
#include "tests/ui/test_window.h"
#include "ui/canvas/wall_picture.h"
#include "ui/dialogs/preview_dialog.h"
#include "world/generators.h"

#include <chaselab/scenario_file.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace chaselab::internal::test {

class WindowLevelsTest : public QObject {
    Q_OBJECT

    template <class Control>
    static Control* inDialog(const TestWindow& app, const QString& name) {
        return app.window.findChildren<ui::PreviewDialog*>().constLast()->findChild<Control*>(name);
    }
    static void accept(const TestWindow& app) { inDialog<QPushButton>(app, "accept")->click(); }
    static QTreeWidgetItem* partRow(const TestWindow& app, const QString& text) {
        return inDialog<QTreeWidget>(app, "parts")->findItems(text, Qt::MatchRecursive).value(0);
    }
    static void giveRole(const TestWindow& app, const QString& row, const QString& role) {
        auto* parts = inDialog<QTreeWidget>(app, "parts");
        parts->setCurrentItem(partRow(app, row));
        QTest::keyClick(parts, Qt::Key_Space);
        QMenu* menu = parts->findChildren<QMenu*>().constLast();
        for (QAction* action : menu->actions()) {
            if (action->text() == role) {
                action->trigger();
            }
        }
        menu->close();
    }
    static int wallCount(const TestWindow& app) {
        return int(std::ranges::count(app.scenario().world.walls.cells(), 1));
    }
    void open(TestWindow& app, const std::string& name, const std::string& text) const {
        folder_.write(name, text);
        app.bench.files.open(folder_.qtPath(name));
    }
    static void choose(TestWindow& app, const QString& tool) {
        app.action(tool)->trigger();
        QCoreApplication::processEvents(); // The options appear, and the canvas makes room.
    }

    ScratchFolder folder_;

private slots:
    void aLevelOpensWithItsGuessAndIsDrawn() {
        TestWindow app;
        open(app, "é.tmx", tmxMap(3, 2, tmxLayer("art", "1,1,1,0,0,0") + tmxLayer("Walls", "1,0,0,0,0,0")));
        VERIFY_CONTAINS(inDialog<QLabel>(app, "remarks")->text().toStdString(), "1 of them walls");
        QVERIFY(app.scenario().world.walls.empty());
        accept(app);
        QCOMPARE(wallPicture(app.scenario().world.walls), "#../...");
        QCOMPARE(app.colourAt({8, 8}), QColor(ui::wallColour));
        QCOMPARE(app.scenario().groups[0].crowd, Crowd::Separate);
    }

    void theStartAreaIsDrawnWithTheMouseOrTheKeys() {
        TestWindow app;
        app.bench.document.replace({.groups = {{.count = 50, .start = {.positions = {{5, 5}}}}}});
        QVERIFY(app.control<QCheckBox>("groups.0.start.from") == nullptr);
        choose(app, "startAreaTool");
        app.drag(app.at({300, 200}), app.at({100, 150}));
        QCOMPARE(app.bench.document.history().count(), 1);
        QVERIFY(app.control<QCheckBox>("groups.0.start.from")->isChecked());
        for (const ChaserSample& chaser : app.frame().groups[0].sample) {
            QVERIFY(QRectF(99, 149, 202, 52).contains(chaser.position.x, chaser.position.y));
        }
        const Start drawn = app.scenario().groups[0].start;
        const double step = greater(app.scenario().world.size.x, app.scenario().world.size.y) / 40;
        QTest::keyClick(&app.bench.canvas, Qt::Key_Right);
        QTest::keyClick(&app.bench.canvas, Qt::Key_Down, Qt::ShiftModifier);
        VERIFY_NEAR(length(*app.scenario().groups[0].start.from - *drawn.from - Point{step, 0}), 0, 0.1);
        VERIFY_NEAR(length(*app.scenario().groups[0].start.to - *drawn.to - Point{step, step}), 0, 0.1);
        app.bench.document.replace({});
        QVERIFY(app.action("targetTool")->isChecked() && app.action("startAreaTool")->isEnabled());
    }

    void withNoGuessTheUserChooses() {
        TestWindow app;
        open(app, "a.tmx", tmxMap(3, 1, tmxLayer("a", "1,0,0") + tmxLayer("b", "0,0,1")));
        QCoreApplication::processEvents();
        QVERIFY(!inDialog<QPushButton>(app, "accept")->isEnabled());
        giveRole(app, "b (1)", "wall");
        inDialog<QCheckBox>(app, "keep")->click();
        VERIFY_CONTAINS(inDialog<QLabel>(app, "remarks")->text().toStdString(), "10 px becomes 3 px");
        accept(app);
        QCOMPARE(wallPicture(app.scenario().world.walls), "..#");
        QCOMPARE(app.scenario().groups[0].count, 30);
        QVERIFY(app.scenario().groups[0].radius < 8);
        app.bench.document.history().undo();
        QVERIFY(app.scenario().world.walls.empty());
    }

    void levelsAndIntGridValuesCanBeChanged() {
        TestWindow app;
        open(app, "a.ldtk",
             doubleQuoted("{'levels':[{'identifier':'Gone','externalRelPath':'gone'},{'identifier':'B','"
                          "layerInstances':"
                          "[{'__identifier':'G','__type':'IntGrid','__cWid':3,'__cHei':1,'__gridSize':8,'"
                          "intGridCsv':[1,2,0]}]}]}"));
        VERIFY_CONTAINS(inDialog<QLabel>(app, "problem")->text().toStdString(), "gone: cannot be read");
        inDialog<QComboBox>(app, "level")->setCurrentIndex(1);
        giveRole(app, "Value 1 (1)", "floor");
        accept(app);
        QCOMPARE(wallPicture(app.scenario().world.walls), ".#.");
    }

    void theGuessedKindsAreShownAndCanBeChanged() {
        TestWindow app;
        app.bench.files.open(CHASELAB_SOURCE_DIR "/tests/data/levels/godot-layers/level.tscn");
        QCOMPARE(partRow(app, "water (5)")->text(1), "water ▾");
        QVERIFY(!inDialog<QCheckBox>(app, "sideView")->isChecked());
        giveRole(app, "water (5)", "lava");
        giveRole(app, "pickups (1)", "door");
        accept(app);
        QCOMPARE(kindNames(app.scenario().world), (std::vector<std::string>{"floor", "wall", "lava"}));
        QCOMPARE(app.scenario().world.doors.size(), 1U);
    }

    void aLevelWithPlatformsOpensAsASideView() {
        TestWindow app;
        app.bench.files.open(CHASELAB_SOURCE_DIR "/tests/data/levels/godot-one-way/level.tscn");
        QVERIFY(inDialog<QCheckBox>(app, "sideView")->isChecked());
        accept(app);
        QVERIFY(app.scenario().world.gravity > 0 && app.scenario().groups[0].body.jump > 0);
    }

    void aChangeToAnyOfALevelsFilesReloadsIt() {
        TestWindow app;
        std::filesystem::copy(CHASELAB_SOURCE_DIR "/tests/data/levels/ldtk-separate", folder_.path(""),
                              std::filesystem::copy_options::recursive);
        app.bench.files.load(folder_.qtPath("World.ldtk"), ui::Questions::Guess);
        QCOMPARE(wallCount(app), 34);
        folder_.write("World/Level_0.ldtkl", folder_.read("Level_0.edited.ldtkl"));
        QTRY_COMPARE(wallCount(app), 42);
    }

    void jsonMayBeAMapOrAScenario() {
        TestWindow app;
        folder_.write("map.json", doubleQuoted("{'width':2,'height':1,'tilewidth':8,'tileheight':8,'layers':["
                                               "{'type':'tilelayer','name':'walls','data':[1,0]}]}"));
        app.bench.files.load(folder_.qtPath("map.json"), ui::Questions::Guess);
        QCOMPARE(wallPicture(app.scenario().world.walls), "#.");
        open(app, "scenario.json", formatScenario({.title = "Mine"}));
        QCOMPARE(app.scenario().title, "Mine");
    }

    void aBadLevelChangesNothing() {
        TestWindow app;
        const Scenario before = app.scenario();
        open(app, "a.tmx", "<map orientation='hexagonal'/>");
        VERIFY_CONTAINS(app.takeMessage().toStdString(), "only orthogonal");
        QVERIFY(app.scenario() == before);
    }

    void aTrackIsOneUndoStep() {
        TestWindow app;
        open(app, "log.csv", "id,x,y\na,0,0\nb,10,20\na,1,1\nb,30,40\n");
        inDialog<QComboBox>(app, "id")->setCurrentIndex(1);
        inDialog<QDoubleSpinBox>(app, "rate")->setValue(2);
        inDialog<QCheckBox>(app, "fit")->click();
        accept(app);
        QVERIFY(app.scenario().target.motion.samples ==
                (std::vector<TrackSample>{{0, {10, 20}}, {0.5, {30, 40}}}));
        QCOMPARE(app.bench.document.history().count(), 1);
    }

    void aTrackWithUnknownColumnsAsksForThem() {
        TestWindow app;
        open(app, "log.csv", "t,east,north\n0,0,0\n1,2,2\n");
        QVERIFY(!inDialog<QPushButton>(app, "accept")->isEnabled());
        inDialog<QComboBox>(app, "x")->setCurrentText("east");
        inDialog<QComboBox>(app, "y")->setCurrentText("north");
        accept(app);
        QVERIFY(app.scenario().target.motion.samples ==
                (std::vector<TrackSample>{{0, {20, 20}}, {1, {380, 380}}}));
    }

    void aStrokeIsOneUndoStepAndMakesTheGrid() {
        TestWindow app;
        choose(app, "wallBrush");
        app.click({55, 55}, Qt::RightButton);
        QVERIFY(app.scenario().world.walls.empty());
        app.drag(app.at({55, 55}), app.at({155, 55}));
        QCOMPARE(wallCount(app), 11);
        QCOMPARE(app.bench.document.history().count(), 1);
        app.click({105, 55}, Qt::RightButton);
        QVERIFY(!app.scenario().world.walls.isWall(10, 5));
        app.bench.document.history().setIndex(0);
        QVERIFY(app.scenario().world.walls.empty());
    }

    void linesAndRectangles() {
        TestWindow app;
        choose(app, "wallLine");
        app.drag(app.at({5, 5}), app.at({45, 25}));
        QCOMPARE(wallCount(app), 7);
        choose(app, "wallRectangle");
        app.drag(app.at({145, 135}), app.at({105, 105}));
        QCOMPARE(wallCount(app), 7 + 20);
        app.window.findChild<QCheckBox*>("wallFill")->click();
        app.drag(app.at({205, 205}), app.at({245, 235}));
        QCOMPARE(wallCount(app), 7 + 20 + 14);
        app.action("clearWalls")->trigger();
        QVERIFY(app.scenario().world.walls.empty());
    }

    void wallsCanBeDrawnWithKeys() {
        TestWindow app;
        choose(app, "wallLine");
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Down}) {
            QTest::keyClick(&app.bench.canvas, key);
        }
        QCOMPARE(wallCount(app), 3);
    }

    void aGeneratedLevelIsTheOneAskedFor() {
        TestWindow app;
        app.action("generateLevel")->trigger();
        inDialog<QComboBox>(app, "kind")->setCurrentIndex(1);
        inDialog<QSpinBox>(app, "seed")->setValue(7);
        accept(app);
        QVERIFY(app.scenario().world.walls ==
                generateLevel({LevelRecipe::Kind::Rooms, 61, 45, 10, 3, 0.2, 7}));
        QCOMPARE(app.scenario().groups[0].navigation, Navigation::FlowField);
        QCOMPARE(app.bench.document.history().count(), 1);
    }

    void wallsAreCrispWhenCloseAndNeverVanishWhenFar() {
        WallGrid grid(1000, 1000, 1);
        ui::WallPicture picture;
        const auto litPixels = [&](Point centre, double zoom) {
            QImage image(100, 100, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            picture.paint(painter, {image.size(), centre, zoom}, {.walls = grid});
            std::vector<QRgb> lit(reinterpret_cast<const QRgb*>(image.constBits()),
                                  reinterpret_cast<const QRgb*>(image.constBits()) + 10'000);
            std::erase(lit, qRgb(0, 0, 0));
            return lit;
        };
        QVERIFY(litPixels({503.3, 503.3}, 10).empty());
        grid.setWall(503, 503, true);
        QVERIFY(litPixels({503.3, 503.3}, 10) == std::vector<QRgb>(100, ui::wallColour));
        QCOMPARE(litPixels({500, 500}, 0.1).size(), 1U);
    }
};

CHASELAB_SUITE(WindowLevelsTest)

} // namespace chaselab::internal::test

#include "window_levels_test.moc"
