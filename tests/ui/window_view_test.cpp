#include "scenario/groups.h"
#include "tests/support/files.h"
#include "tests/ui/test_window.h"
#include "ui/panels/chaser_card.h"
#include "ui/panels/scoreboard.h"
#include "ui/panels/side_panel.h"

#include <chaselab/scenario_file.h>

#include <QScrollArea>
#include <QToolButton>

namespace chaselab::internal::test {

class WindowViewTest : public QObject {
    Q_OBJECT

    static double offCentre(TestWindow& app, Point world) {
        return length(app.bench.canvas.camera().centre - world);
    }

    static Scenario lessonFile(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/resources/lessons/" + name + ".chase");
    }

private slots:
    void theCameraFollowsUntilItIsPanned() {
        TestWindow app;
        Scenario scenario = stillChasers({{50, 50}, {300, 40}});
        scenario.target.motion.kind = MotionKind::Line;
        app.bench.document.replace(scenario);
        app.action("followTarget")->trigger();
        app.step(60);
        QVERIFY(offCentre(app, {240, 180}) < 0.01);
        app.bench.playback.runner().select(ChaserId{0, 1});
        app.frame();
        app.action("followChaser")->trigger();
        QVERIFY(offCentre(app, {300, 40}) < 0.01 && !app.action("followTarget")->isChecked());
        app.drag({100, 100}, {160, 100}, Qt::MiddleButton);
        QVERIFY(offCentre(app, {300, 40}) > 10 && !app.action("followChaser")->isChecked());
    }

    void theViewIsSavedAndIsNoEdit() {
        const ScratchFolder folder;
        TestWindow app;
        app.bench.document.saveAs(folder.qtPath("plain.chase"));
        QVERIFY(loadScenario(folder.path("plain.chase")).view == SavedView());
        app.action("arrows")->trigger();
        app.wheel(&app.bench.canvas, app.at({100, 300}), 5);
        const ui::Camera camera = app.bench.canvas.camera();
        QVERIFY(!app.bench.document.isModified());
        app.bench.document.saveAs(folder.qtPath("zoomed.chase"));
        app.action("followChaser")->trigger();
        app.bench.playback.runner().select(ChaserId{0, 7});
        app.frame();
        app.bench.document.saveAs(folder.qtPath("following.chase"));

        QVERIFY(app.bench.files.open(folder.qtPath("plain.chase")));
        QVERIFY(!app.frame().selected && !app.action("arrows")->isChecked() &&
                offCentre(app, {200, 200}) == 0);
        QVERIFY(app.bench.files.open(folder.qtPath("zoomed.chase")));
        QVERIFY(app.action("arrows")->isChecked() && offCentre(app, camera.centre) < 0.01);
        VERIFY_NEAR(app.bench.canvas.camera().zoom, camera.zoom, 0.001);
        QVERIFY(app.bench.files.open(folder.qtPath("following.chase")));
        const Inspection chaser = app.frame().selected.value();
        QVERIFY(chaser.id.index == 7 && offCentre(app, chaser.position) == 0);
    }

    void lessonsBringTheirOverlaysAndLeaveTheirNotes() {
        const ScratchFolder folder;
        TestWindow app;
        ui::ScenarioDocument& document = app.bench.document;
        document.openLesson(lessonFile("09-out-of-sight"));
        QVERIFY(app.action("navigation")->isChecked());
        document.edit(
            "Level", [](Scenario& scenario) { scenario.world.walls = {}; }, ui::Run::Restarts);
        QVERIFY(app.scenario().notes.empty());
        document.history().undo();
        document.saveAs(folder.qtPath("copy.chase"));
        QVERIFY(!app.scenario().notes.empty());

        document.openLesson(lessonFile("04-orbiting-shot"));
        QVERIFY(app.action("trails")->isChecked() && !app.action("navigation")->isChecked());
        document.setValue("title", std::string("Mine"));
        document.saveAs(folder.qtPath("mine.chase"));
        const Scenario saved = loadScenario(folder.path("mine.chase"));
        QVERIFY(saved.title == "Mine" && saved.notes.empty() && !document.isModified());
    }

    void aNoseShowsTheWayAndARingShowsTheTarget() {
        TestWindow app;
        Scenario scenario = stillChasers({{180, 180}, {180, 330}});
        scenario.groups[0].radius = 40;
        app.bench.document.replace(scenario);
        QVERIFY(app.colourAt({180, 305}).red() > 200);
        QCOMPARE(app.colourAt({180, 355}), QColor(Qt::blue));
        QCOMPARE(app.colourAt({170, 180}), QColor(Qt::blue));
        app.bench.canvas.zoomBy(1 / app.bench.canvas.camera().zoom);
        const QColor ring = app.colourAt({162, 180});
        QVERIFY(ring.red() > 200 && ring.blue() < 128);
    }

    void stacksAreCountedAndScatterIsOffered() {
        TestWindow app;
        auto* offer = app.window.findChild<QToolButton*>("scatterOffer");
        QVERIFY(app.frame().arenas[0].stacks.empty() && !offer->isVisible());
        QCOMPARE(app.step(300).arenas[0].stacks.at(0).count, 30U);
        QVERIFY(offer->isVisible());
        offer->click();
        QVERIFY(app.frame().arenas[0].stacks.empty() && !offer->isVisible());

        Scenario crowd = stillChasers({{60, 300}, {300, 60}});
        crowd.groups[0].count = 2001;
        app.bench.document.replace(crowd);
        const std::vector<Stack> stacks = app.frame().arenas[0].stacks;
        QVERIFY(stacks.size() == 2 && stacks[0].count == 1001 && stacks[1].count == 1000);
    }

    void docksShareASmallScreen() {
        TestWindow app;
        app.window.resize(1280, 720);
        QVERIFY(app.bench.files.open(CHASELAB_SOURCE_DIR "/resources/templates/1-stealth-guard.chase"));
        app.frame();
        app.action("ruleEditor")->trigger();
        app.frame();
        QVERIFY(app.action("states")->isChecked() && app.window.size() == QSize(1280, 720));
        QVERIFY(app.bench.canvas.width() >= 450 && app.bench.canvas.height() >= 400);
        app.action("explain")->trigger();
        QVERIFY(!app.action("states")->isChecked() && app.action("ruleEditor")->isChecked());
    }

    void theSidePanelFitsAHeightOf900() {
        TestWindow app;
        app.window.resize(1280, 900);
        for (const std::string lesson : {"04-orbiting-shot", "09-out-of-sight", "11-a-shot-you-can-dodge"}) {
            app.bench.document.openLesson(lessonFile(lesson));
            app.frame();
            const auto* page = app.bench.panel.currentWidget()->findChild<QScrollArea*>();
            QVERIFY2(page->widget()->height() <= page->viewport()->height(), lesson.c_str());
        }
    }

    void nothingCoversTheWorld() {
        TestWindow app;
        app.window.resize(1280, 720);
        app.action("duplicateGroup")->trigger();
        app.action("duplicateGroup")->trigger();
        QCOMPARE(app.scenario().groups[2].name, std::string("blue-3"));
        app.action("scoreboard")->trigger();
        app.action("selectNext")->trigger();
        app.frame();
        const auto* card = app.window.findChild<ui::ChaserCard*>();
        QVERIFY(card->isVisible() && !app.bench.canvas.isAncestorOf(card));
        QVERIFY(app.at({0, 0}).y() > app.bench.canvas.fontMetrics().height());
        QCOMPARE(app.colourAt({2, 2}), QColor(Qt::black));
        QVERIFY(app.window.findChild<ui::Scoreboard*>()->columnWidth(ui::Scoreboard::nameColumn) < 150);
        app.action("panel")->trigger();
        QVERIFY(!card->isVisible());
    }
};

CHASELAB_SUITE(WindowViewTest)

} // namespace chaselab::internal::test

#include "window_view_test.moc"
