#include "tests/core/level_files.h"
#include "tests/ui/test_window.h"
#include "ui/dialogs/underlay_dialog.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>

namespace chaselab::internal::test {

class WindowLevelArtTest : public QObject {
    Q_OBJECT

    template <class Control>
    static Control* inDialog(const TestWindow& app, const QString& name) {
        return app.window.findChildren<ui::PreviewDialog*>().constLast()->findChild<Control*>(name);
    }

    /// Three tiles in a row, and two markers on the last. Tile 1 is white, and tile 2 green.
    QString writeMap(const std::string& layers) const {
        folder_.write("tiles.png",
                      pngOfLetters(repeated(std::string(16, 'w') + std::string(16, 'g'), 16, "/")));
        folder_.write("a.tmx",
                      tmxMap(3, 1,
                             "<tileset firstgid='1'><image source='tiles.png'/></tileset>" + layers +
                                 "<objectgroup><object name='player' x='40' y='8'><point/></object>"
                                 "<object name='enemy' x='44' y='8'><point/></object></objectgroup>"));
        return folder_.qtPath("a.tmx");
    }

    ScratchFolder folder_;

private slots:
    void aClickInThePreviewPicksATileAndMarkersAreStarts() {
        TestWindow app;
        app.bench.files.open(writeMap(tmxLayer("a", "1,2,1")));
        QVERIFY(!inDialog<QPushButton>(app, "accept")->isEnabled());
        QTest::mouseClick(inDialog<QWidget>(app, "picture"), Qt::LeftButton);
        inDialog<QPushButton>(app, "accept")->click();
        QCOMPARE(wallPicture(app.scenario().world.walls), ".#.");
        QCOMPARE(app.scenario().level.kinds.at("tile:2"), "wall");
        QVERIFY(app.scenario().target.position == (Point{40, 8}));
        QVERIFY(app.scenario().groups[0].start.positions == (std::vector<Point>{{44, 8}}));
        QVERIFY(app.control<QComboBox>("world.edges") == nullptr); // The walls' border is always solid.

        auto* starts = app.window.findChild<QMenu*>("targetMarkers");
        emit starts->aboutToShow();
        starts->actions().at(1)->trigger();
        QVERIFY(app.scenario().target.position == (Point{44, 8}));
    }

    void aRouteIsOfferedAsAPatrol() {
        TestWindow app;
        app.bench.files.open(CHASELAB_SOURCE_DIR "/resources/levels/keep.tmx");
        inDialog<QComboBox>(app, "chasersAt")->setCurrentText("As a guard that patrols hall");
        inDialog<QPushButton>(app, "accept")->click();
        QCOMPARE(app.scenario().groups[0].route, "hall");
        QCOMPARE(app.scenario().groups[0].states.size(), 2U);
    }

    void theArtIsDimmedAndAWhiteChaserShowsOnWhite() {
        TestWindow app;
        app.bench.files.load(writeMap(tmxLayer("a", "1,1,1") + tmxLayer("walls", "0,2,0")),
                             ui::Questions::Guess);
        app.bench.document.edit(
            "",
            [](Scenario& scenario) {
                scenario.groups = {{.count = 1,
                                    .radius = 2,
                                    .speed = 0,
                                    .colour = 0xffffff,
                                    .start = {.positions = {{8, 12}}}}};
            },
            ui::Run::Restarts);
        VERIFY_NEAR(app.colourAt({8, 3}).red(), 0.6 * 255, 2);
        app.action("artFull")->trigger();
        QCOMPARE(app.colourAt({8, 3}), QColor(Qt::white));
        const QImage picture = app.bench.canvas.grab().toImage();
        int darkest = 255;
        for (QPoint pixel = app.at({8, 12}); pixel.x() > app.at({4, 12}).x(); --pixel.rx()) {
            darkest = std::min(darkest, qGray(picture.pixel(pixel)));
        }
        QVERIFY(darkest < 128);
        app.action("removeArt")->trigger();
        QCOMPARE(app.colourAt({8, 3}), QColor(Qt::black));
    }

    void aSavedLevelIsReloadedAsOneUndoStep() {
        TestWindow app;
        app.bench.files.load(writeMap(tmxLayer("walls", "2,0,0")), ui::Questions::Guess);
        app.bench.document.edit("", [](Scenario& scenario) { scenario.groups[0].speed = 77; });
        writeMap(tmxLayer("walls", "2,2,0"));
        QTRY_COMPARE(wallPicture(app.scenario().world.walls), "##.");
        QCOMPARE(app.scenario().groups[0].speed, 77.0);
        app.bench.document.history().undo();
        QCOMPARE(wallPicture(app.scenario().world.walls), "#..");
        folder_.write("a.tmx", "<map");
        app.action("reloadLevel")->trigger();
        VERIFY_CONTAINS(app.takeMessage().toStdString(), "not valid XML");
        QCOMPARE(wallPicture(app.scenario().world.walls), "#..");
    }

    void anOldScenarioAsksWhoseCellsToKeep() {
        for (const auto& [answer, cells] :
             {std::pair{"&Keep the Scenario's", "#.#"}, {"&Take the Level's", "#.."}}) {
            TestWindow app;
            app.bench.files.load(writeMap(tmxLayer("walls", "2,0,0")), ui::Questions::Guess);
            app.bench.document.edit("", [](Scenario& scenario) {
                scenario.world.walls.setKind(2, 0, WallGrid::wallCell);
                scenario.level.imported = {}; // As in a file from 1.0.
            });
            app.action("reloadLevel")->trigger();
            const auto* question = app.window.findChild<QMessageBox*>("paintedQuestion");
            QVERIFY(question != nullptr && question->text().contains("1 cell"));
            QCOMPARE(wallPicture(app.scenario().world.walls), "#.#");
            for (QAbstractButton* button : question->buttons()) {
                if (button->text() == answer) {
                    button->click();
                }
            }
            QCOMPARE(wallPicture(app.scenario().world.walls), cells);
            QCOMPARE(wallPicture(app.scenario().level.imported), "#..");
        }
    }

    void anyPictureCanLieUnderTheWorld() {
        TestWindow app;
        folder_.write("shot.png", pngOfLetters("gw"));
        auto* dialog = new ui::UnderlayDialog(ui::loadUnderlay(folder_.qtPath("shot.png")), stillChasers({}),
                                              &app.window);
        inDialog<QDoubleSpinBox>(app, "width")->setValue(800);
        QVERIFY(dialog->scenario().world.size == (Point{800, 400}));
        app.bench.document.replace(dialog->scenario());
        app.action("artFull")->trigger();
        QCOMPARE(app.colourAt({60, 330}), QColor(Qt::green));
        folder_.write("shot.png", "words");
        VERIFY_CONTAINS(inputErrorOf([&] { ui::loadUnderlay(folder_.qtPath("shot.png")); }), "as a picture");
    }
};

CHASELAB_SUITE(WindowLevelArtTest)

} // namespace chaselab::internal::test

#include "window_level_art_test.moc"
