// Opens exported pages in headless Chromium, all as frames of one file.
#include "scenario/groups.h"
#include "tests/core/export_cases.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <unistd.h>

namespace chaselab::internal::test {
namespace {

/// Runs inside a page: plays 5 s, clicks on the world's middle, and looks at the canvas there.
constexpr const char* pageProbe = R"(<script>
  const report = {};
  chase = new Chase(); /* A frame may have been played already. */
  for (let i = 0; i < 5 * SCENARIO.tickRate; i++) chase.step();
  report.target = chase.targets[0].position;
  report.groups = chase.groups.map((group) => group.squad.members.map((member) => member.position));
  const box = canvas.getBoundingClientRect();
  canvas.dispatchEvent(new MouseEvent('click', { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 }));
  report.clicked = chase.targets[0].position;
  draw();
  report.pixel = context.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data.join();
  report.names = scores.map((score) => score.textContent);
  report.notes = document.getElementById('notes').textContent;
  report.scripts = document.scripts.length;
  chase = new Chase();
  for (let i = 0; i < 30 * SCENARIO.tickRate * (SCENARIO.notes === 'later'); i++) chase.step();
  report.later = chase.groups.map((group) => group.squad.members.map((member) => member.position));
  chase = new Chase();
  [lastTime, owed] = [null, 0];
  animate(1000);
  animate(1055);
  report.ticksAnimated = chase.targets[0].ticks;
  parent.reports[window.name] = report;
</script>)";

std::vector<Scenario> pageScenarios() {
    Scenario everyone = smoothChase("simple");
    everyone.groups.clear();
    for (const Scenario& chase : smoothChases()) {
        if (chase.groups[0].name.ends_with("limited")) {
            Group& group = everyone.groups.emplace_back(chase.groups[0]);
            group.acceleration.reset();
            group.reaction.reset();
            group.breakOrbit = false;
            group.count = static_cast<int>(group.start.positions.size());
        }
    }
    std::vector<Scenario> scenarios{hostileScenario(), everyone, busyEncounter(), guardedRoom()};
    for (const MotionKind kind :
         {MotionKind::Manual, MotionKind::Line, MotionKind::Circle, MotionKind::Waypoints, MotionKind::Wander,
          MotionKind::Dodge, MotionKind::Track}) {
        Scenario scenario = smoothChase("pursue");
        scenario.world.edges = Edges::Solid;
        scenario.groups[0].start.positions = {{41.3, 67.1}};
        for (const OnCatch onCatch : {OnCatch::Stop, OnCatch::Respawn}) {
            duplicateGroup(scenario, 0);
            scenario.groups.back().onCatch = onCatch;
            scenario.groups.back().speed = onCatch == OnCatch::Stop ? 131.3 : 167.9;
        }
        scenario.groups[0].lifetime = 2;
        Motion& motion = scenario.target.motion;
        motion.kind = kind;
        motion.velocity = {53, -41};
        motion.points = {{300, 200}, {250, 160}, {330, 120}};
        motion.samples = {{1, {300, 100}}, {2.2, {350, 160}}, {2.31, {60, 300}}, {4.1, {80, 220}}};
        motion.jumpSpeed = 1000;
        motion.loop = true;
        scenarios.push_back(scenario);
    }
    return scenarios;
}

/// Twelve that keep apart, and must find their way round a wall to a target that stands still.
Scenario crowdBehindWall() {
    Scenario scenario = guardedRoom();
    scenario.notes = "later";
    scenario.target = {{330, 70}, 6};
    scenario.groups = {{.behaviour = "line-of-sight",
                        .count = 12,
                        .radius = 6,
                        .speed = 80,
                        .start = {.from = Point{30, 30}, .to = Point{150, 150}},
                        .navigation = Navigation::FlowField,
                        .crowd = Crowd::Separate}};
    return scenario;
}

Point reportedPoint(const QJsonValue& value) {
    return {value["x"].toDouble(1e9), value["y"].toDouble(1e9)};
}

} // namespace

class ExportRunPageTest : public QObject {
    Q_OBJECT

    std::vector<Scenario> scenarios_ = pageScenarios(); ///< And then the crowd, which takes other paths.
    QJsonArray reports_;

private slots:
    void initTestCase() {
        scenarios_.push_back(crowdBehindWall());
        const ScratchFolder folder;
        std::string host =
            "<!DOCTYPE html><meta charset=utf-8><script>var reports = []; onload = () => "
            "document.body.textContent = 'REPORT' + encodeURIComponent(JSON.stringify(reports)) + ' ';"
            "</script><body>";
        for (std::size_t i = 0; i < scenarios_.size(); ++i) {
            const std::string page = exportCode(scenarios_[i], 0, findExportLanguage("html")).files[0].text;
            QVERIFY(page.find("src=") == page.npos && page.find("href=") == page.npos);
            host += "<iframe width=800 height=700 name=" + std::to_string(i) + " srcdoc=\"" +
                    QString::fromStdString(page + pageProbe).toHtmlEscaped().toStdString() + "\"></iframe>";
        }
        folder.write("host.html", host);
        QStringList arguments{"--headless",
                              "--disable-gpu",
                              "--disable-quic",
                              "--no-first-run",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--user-data-dir=" + folder.qtPath("profile"),
                              "--dump-dom",
                              QUrl::fromLocalFile(folder.qtPath("host.html")).toString()};
        if (geteuid() == 0) {
            arguments.prepend("--no-sandbox"); // Chromium does not start as root without it.
        }
        const ProgramResult result = runProgram("chromium", arguments);
        QVERIFY2(result.status == 0, "chromium failed, or is not installed: " + result.errors.right(2000));
        const QByteArray report = result.output.mid(result.output.lastIndexOf("REPORT") + 6).split(' ')[0];
        reports_ = QJsonDocument::fromJson(QByteArray::fromPercentEncoding(report)).array();
        QCOMPARE(reports_.size(), std::ssize(scenarios_));
    }

    void playsLikeTheSimulation() {
        for (int i = 0; i < reports_.size() - 1; ++i) {
            const Engine engine = runFor(scenarios_[i], 5);
            const QJsonValue report = reports_[i];
            QVERIFY2(length(reportedPoint(report["target"]) - targetOf(engine)) <= 0.1,
                     QByteArray::number(i));
            for (std::size_t group = 0; group < engine.groups().size(); ++group) {
                for (std::size_t chaser = 0; chaser < engine.groups()[group].chasers.size(); ++chaser) {
                    const double error = length(reportedPoint(report["groups"][group][chaser]) -
                                                placeOf(engine, chaser, group));
                    QVERIFY2(error <= 0.1,
                             qPrintable(QString("page %1, group %2: %3 px").arg(i).arg(group).arg(error)));
                }
            }
        }
    }

    void crowdFindsItsWayAndKeepsApart() {
        const QJsonArray places = QJsonValue(reports_.last())["later"][0].toArray();
        QCOMPARE(places.size(), 12);
        for (qsizetype i = 0; i < places.size(); ++i) {
            VERIFY_NEAR(length(reportedPoint(places[i]) - Point{330, 70}), 0, 70);
            for (qsizetype other = 0; other < i; ++other) {
                QVERIFY(length(reportedPoint(places[i]) - reportedPoint(places[other])) > 0.9 * 12);
            }
        }
    }

    void clickMovesTheTargetAndFramesAdvance() {
        for (int i = 0; i < reports_.size(); ++i) {
            const QJsonValue report = reports_[i];
            if (!scenarios_[i].world.walls.empty()) {
                QVERIFY(Terrain(scenarios_[i].world).isClear(reportedPoint(report["clicked"]), 5.99));
                continue;
            }
            VERIFY_NEAR(length(reportedPoint(report["clicked"]) - Point{200, 200}), 0, 2);
            QCOMPARE(report["pixel"].toString(), "255,0,0,255");
            QCOMPARE(report["ticksAnimated"].toInt(), 3);
        }
    }

    void hostileTextStaysText() {
        const QJsonValue report = reports_[0];
        QCOMPARE(report["scripts"].toInt(), 2);
        QCOMPARE(report["notes"].toString().toStdString(), scenarios_[0].notes);
        for (std::size_t i = 0; i < hostileNames().size(); ++i) {
            QVERIFY(report["names"][i].toString().toStdString().starts_with(hostileNames()[i]));
        }
    }
};

CHASELAB_SUITE(ExportRunPageTest)

} // namespace chaselab::internal::test

#include "export_run_page_test.moc"
