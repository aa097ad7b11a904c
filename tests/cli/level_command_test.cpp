#include "tests/core/level_files.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <QJsonDocument>
#include <QJsonObject>

namespace chaselab::internal::test {

class LevelCommandTest : public QObject {
    Q_OBJECT

    ProgramResult level(const std::string& layerName, const QStringList& options) const {
        folder_.write("höhle 洞.tmx",
                      tmxMap(3, 2, tmxLayer("art", "1,1,1,1,0,0") + tmxLayer(layerName, "1,0,0,0,0,1")));
        return runCli(QStringList{"level", folder_.qtPath("höhle 洞.tmx")} + options);
    }

    ScratchFolder folder_;

private slots:
    void saysWhichSourceItTook() {
        const QJsonObject result = QJsonDocument::fromJson(level("Walls", {"--json"}).output).object();
        QCOMPARE(result["width"], 3);
        QCOMPARE(result["height"], 2);
        QCOMPARE(result["cell"], 16);
        QCOMPARE(result["blocked"], 2);
        QCOMPARE(result["walls"], "Walls");
        VERIFY_CONTAINS(level("Walls", {}).output.toStdString(), "Walls (tile layer, 2 tiles), guessed");
        VERIFY_CONTAINS(level("Walls", {"--walls", "ART"}).output.toStdString(), "4 cells");
    }

    void listsTheCandidatesWhereThereIsNoGuess() {
        const ProgramResult result = level("more art", {"--json"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.output.isEmpty());
        VERIFY_CONTAINS(result.errors.toStdString(), "\"art\" (tile layer, 4 tiles), \"more art\"");
    }

    void combinesSourcesAndGivesKindsDoorsAndGravity() {
        const auto json = [this](const QStringList& options) {
            return QJsonDocument::fromJson(level("Walls", options + QStringList{"--json"}).output);
        };
        QCOMPARE(json({"--walls", "art", "--walls", "Walls"})["blocked"], 5);
        const QJsonDocument wet =
            json({"--kind", "Water=art", "--side-view", "--out", folder_.qtPath("wet.chase")});
        QCOMPARE(wet["kinds"].toObject(), (QJsonObject{{"floor", 1}, {"wall", 2}, {"water", 3}}));
        QCOMPARE(wet["sources"].toObject(), (QJsonObject{{"Walls", "wall"}, {"art", "water"}}));
        const Scenario chase = loadScenario(folder_.path("wet.chase"));
        QVERIFY(kindCalled(chase.world, "water").speed == 0 && chase.world.gravity > 0);
        QCOMPARE(
            json({"--keep", folder_.qtPath("wet.chase"), "--out", folder_.qtPath("again.chase")})["kinds"],
            wet["kinds"]);
        QVERIFY(loadScenario(folder_.path("again.chase")) == chase);
        QCOMPARE(json({"--walls", "art", "--kind", "door=Walls"})["doors"]["door-2"]["from"][0], 32);
        VERIFY_CONTAINS(level("Walls", {"--kind", "water"}).errors.toStdString(),
                        "--kind: \"water\" must be NAME=SOURCE");
        QCOMPARE(
            runCli({"level", "--walls", "art", "--kind", "mud=Walls", folder_.qtPath("höhle 洞.tmx")}).status,
            0);
    }

    void listsMarkersAndRoutesAndStartsAtThem() {
        const QString keep = CHASELAB_SOURCE_DIR "/resources/levels/keep.tmx";
        const QString out = folder_.qtPath("keep.chase");
        const QJsonDocument result = QJsonDocument::fromJson(
            runCli({"level", keep, "--json", "--chasers-at", "guard", "--out", out}).output);
        QCOMPARE(result["markers"][0]["name"], "player");
        QCOMPARE(result["markers"][0]["position"][0], 264);
        QCOMPARE(result["routes"]["yard"]["loop"], true);
        const Scenario chase = loadScenario(folder_.path("keep.chase"));
        QVERIFY(chase.level.art.image && chase.target.position == (Point{264, 296}));
        QVERIFY(chase.groups[0].start.positions == (std::vector<Point>{{168, 152}}));

        QCOMPARE(runCli({"level", keep, "--keep", out, "--out", folder_.qtPath("again.chase")}).status, 0);
        QVERIFY(loadScenario(folder_.path("again.chase")) == chase);
        QCOMPARE(runCli({"level", keep, "--patrol", "hall", "--out", out}).status, 0);
        QCOMPARE(loadScenario(folder_.path("keep.chase")).groups[0].route, "hall");
        VERIFY_CONTAINS(runCli({"level", keep, "--target-at", "gard", "--out", out}).errors.toStdString(),
                        "guard");
    }

    void writesAScenarioThatRuns() {
        QCOMPARE(level("Walls", {"--out", folder_.qtPath("out.chase")}).status, 0);
        QCOMPARE(wallPicture(loadScenario(folder_.path("out.chase")).world.walls), "#../..#");
        QCOMPARE(runCli({"run", folder_.qtPath("out.chase"), "--seconds", "1"}).status, 0);
        QCOMPARE(level("Walls", {"--out", folder_.qtPath("höhle 洞.tmx")}).status, 2);
    }
};

CHASELAB_SUITE(LevelCommandTest)

} // namespace chaselab::internal::test

#include "level_command_test.moc"
