#include "scenario/groups.h"
#include "scenario/parameters.h"
#include "scenario/settings.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <chaselab/scenario_file.h>
#include <rapidcheck.h>

namespace chaselab::internal::test {

class ScenarioFileTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    static std::string withKeys(const std::string& keys) { return json("{'version': 1, " + keys + "}"); }

private slots:
    void everyKeyButTheVersionIsOptional() {
        QVERIFY(parseScenario(json("{'version': 1}")) == Scenario{});
        const Scenario scenario =
            parseScenario(withKeys("'world': {'walls': {'rows': ['..', '.#', '..']}}, 'groups': [{'start': "
                                   "{'positions': [[1, 2], [3, 4]]}}, {'turn_rate': null}]"));
        QCOMPARE(scenario.groups[0].count, 2);
        QCOMPARE(scenario.groups[1].name, "group-2");
        QVERIFY(scenario.world.size == (Point{20, 30}) && scenario.world.walls.isWall(1, 1));
    }

    void theFrozenVersion1FileOpensWhole() {
        Scenario expected{.title = "Version 1, frozen",
                          .notes = "Holds every key of a group and of the world. Never edit this file.",
                          .seed = 7,
                          .tickRate = 120,
                          .race = RaceLayout::Split,
                          .guide = Guide::PursuitCurve,
                          .world = {{200, 150}, Edges::Solid, WallGrid(4, 3, 50)},
                          .target = {{175, 25},
                                     6,
                                     {.kind = MotionKind::Waypoints,
                                      .speed = 40,
                                      .points = {{175, 125}, {25, 125}},
                                      .loop = true}}};
        expected.world.walls.setWall(1, 1, true);
        expected.world.walls.setWall(2, 1, true);
        expected.groups = {
            {.name = "hunter",
             .behaviour = "pro-nav",
             .params = {{"gain", 4.0}, {"augmented", true}},
             .count = 3,
             .radius = 4,
             .speed = 70,
             .colour = 0x12ab34,
             .hidden = true,
             .start = {.positions = {{10, 10}, {20, 140}}, .heading = 45},
             .turnRate = 180,
             .acceleration = 400,
             .reaction = 0.25,
             .lifetime = 9,
             .breakOrbit = true,
             .sight = Sight{90, 120, 2},
             .navigation = Navigation::AStar,
             .crowd = Crowd::Avoid,
             .neighbourRange = 3,
             .onCatch = OnCatch::Respawn},
            {.name = "group-2",
             .behaviour = "simple",
             .count = 30,
             .radius = 10,
             .speed = 60,
             .colour = 0xe69f00,
             .start = {.from = Point{5, 5}, .to = Point{40, 40}, .wholePixels = true, .layout = 9}}};
        QVERIFY(loadScenario(CHASELAB_SOURCE_DIR "/tests/data/version-1.chase") == expected);
        QVERIFY(parseScenario(formatScenario(expected)) == expected);
    }

    void anyScenarioRoundTrips() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const Scenario scenario = randomScenario(seed);
            RC_ASSERT((parseScenario(formatScenario(scenario)) == scenario));
        }));
    }

    void anOrdinaryFileReadsLikeACleanOne() {
        Scenario scenario = randomScenario(3);
        const QString clean = QString::fromStdString(formatScenario(scenario));
        scenario.comments = {{"", "/* it's \"odd\" [ */"}};
        const QString windows = QString(clean).replace("\n", "\r\n");
        const ScratchFolder folder;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Latin1}) {
            for (const auto flag : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, flag)("/* it's \"odd\" [ */" + windows);
                QVERIFY(loadScenario(folder.write("ñ é.chase", bytes.toStdString())) == scenario);
            }
        }
        std::u16string wide = u"{\"version\": 1, \"title\": \"\U0001f47b?\"}";
        wide[wide.find('?')] = 0xd800;
        const std::string stored(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
        QCOMPARE(loadScenario(folder.write("wide.chase", stored)).title, "\U0001f47b\ufffd");
        QCOMPARE(parseScenario("\xef\xbb\xbf{\"version\": 1, \"title\": \"é\"}").title, "é");
        VERIFY_CONTAINS(inputErrorOf([] { parseScenario("{\"version\": 1}\n// \xe9"); }),
                        "line 2: the text is not UTF-8");
        const Group group =
            parseScenario(withKeys("'groups': [{'behaviour': 'Pro-Nav', 'colour': '#A0f'}]")).groups[0];
        QVERIFY(group.behaviour == "pro-nav" && group.colour == 0xaa00ff);
    }

    void badInputNamesThePlaceAndTheCause() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "empty"},
            {"[]", "top level: must be an object"},
            {"{}", "version: is missing"},
            {json("{'version': 2}"), "needs a newer ChaseLab"},
            {json("{'version': 1,\n  'seed' 3}"), "line 2, column 10: not valid JSON"},
            {withKeys("'seed': 1e999"), "line 1, column 24"},
            {withKeys("'seed': 1, 'seed': 2"), json("the key 'seed' is given twice")},
            {withKeys("'tickrate': 1"), json("did you mean 'tick_rate'")},
            {withKeys("'world': 3"), "world: must be an object"},
            {withKeys("'world.size': [1, 2]"), "unknown key"},
            {withKeys("'world': {'walls': {'rows': ['..', '.']}}"), "world.walls.rows.1: has 1 cells"},
            {withKeys("'world': {'walls': {'rows': ['.x']}}"), "world.walls.rows.0: column 2"},
            {withKeys("'groups': [{}, {'sped': 1}]"),
             json("groups.1: unknown key 'sped'; did you mean 'speed'?")},
            {withKeys("'groups': [{'start': {'headin': 1}}]"), json("groups.0.start: unknown key 'headin'")},
            {withKeys("'groups': [{'sight': {'cane': 1}}]"), json("did you mean 'cone'")},
            {withKeys("'groups': [{'speed': '60'}]"), "groups.0.speed: must be a number from 0 to 100,000"},
            {withKeys("'groups': [{'count': 1.5}]"), "groups.0.count: must be a whole number"},
            {withKeys("'groups': [{'behaviour': 'persue'}]"), json("did you mean 'pursue'")},
            {withKeys("'groups': [{'params': {'setle': true}}]"),
             json("groups.0.params: unknown key 'setle'")},
            {withKeys("'groups': [{'name': 'a'}, {'name': 'a'}]"), "groups.1.name"},
            {withKeys("'groups': [{'start': {'positions': [[1]]}}]"),
             "groups.0.start.positions.0: must be two"},
            {withKeys("'target': {'motion': {'velocity': [1, 2]}}"), "target.motion: unknown key"},
            {withKeys("'target': {'motion': {'kind': 'track', 'samples': [[1, 0, 0], [1, 0, 0]]}}"),
             "samples.1: the time 1 must be later"},
        };
        for (const auto& entry : cases) {
            VERIFY_CONTAINS(inputErrorOf([&] { parseScenario(entry.first); }), entry.second);
        }
    }

    void eachLimitIsNamed() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"'groups': [{'count': 2000001}]", "2,000,000"},
            {"'groups': [{'count': 2000000}, {'count': 1}]", "limit of 2,000,000"},
            {"'groups': [" + repeated("{},", 64) + "{}]", "limit of 64"},
            {"'groups': [{'start': {'positions': [" + repeated("0,", 2'000'000) + "0]}}]",
             "limit of 2,000,000"},
            {"'tick_rate': 10001", "1 to 10,000"},
            {"'tick_rate': 0", "1 to 10,000"},
            {"'target': {'position': [0, -100001]}", "100,000"},
            {"'groups': [{'start': {'positions': [[1e6, 0]]}}]", "100,000"},
            {"'world': {'walls': {'rows': ['" + repeated(".", 4097) + "']}}", "limit of 4096 x 4096"},
            {"'notes': " + repeated("[", 100'000), "limit of 64 levels"},
        };
        for (const auto& entry : cases) {
            VERIFY_CONTAINS(inputErrorOf([&] { parseScenario(withKeys(entry.first)); }), entry.second);
        }
        const ScratchFolder folder;
        std::filesystem::resize_file(folder.write("big.chase", ""), (64 << 20) + 1);
        VERIFY_CONTAINS(inputErrorOf([&] { loadScenario(folder.path("big.chase")); }),
                        "big.chase: the file is past the limit of 64 MiB");
    }

    void settingsReachAnyValue() {
        Scenario scenario = classicScenario();
        for (const char* setting :
             {"groups.0.params.settle=true", "groups.0.behaviour=pursue", "groups.0.params.max_lead=2.5",
              "groups.0.name=7", "groups.0.sight.cone=90", "groups.0.turn_rate=90", "groups.0.turn_rate=null",
              "target.motion.kind=line", "target.motion.velocity.1=-5", "groups.0.start.positions=[[1,2]]"}) {
            applySetting(scenario, setting);
        }
        const Group& group = scenario.groups[0];
        QVERIFY(group.params == (Params{{"max_lead", 2.5}}) && group.name == "7" && !group.turnRate);
        QVERIFY(group.sight.value().cone == 90 && group.start.positions.size() == 1);
        QVERIFY(scenario.target.motion.velocity == (Point{60, -5}));

        const Scenario before = scenario;
        VERIFY_CONTAINS(inputErrorOf([&] { applySetting(scenario, "groups.0.sped=1"); }), "did you mean");
        VERIFY_CONTAINS(inputErrorOf([&] { applySetting(scenario, "groups.1.speed=1"); }), "a list of 1");
        VERIFY_CONTAINS(inputErrorOf([&] { applySetting(scenario, "groups.0.speed=fast"); }),
                        "must be a number");
        VERIFY_CONTAINS(inputErrorOf([&] { applySetting(scenario, "seed"); }), "KEY=VALUE");
        QVERIFY(scenario == before);
    }

    void savingReplacesTheFileOrLeavesIt() {
        const ScratchFolder folder;
        const std::filesystem::path path = folder.write("a.chase", "old");
        Scenario scenario;
        scenario.tickRate = 0;
        VERIFY_CONTAINS(inputErrorOf([&] { saveScenario(scenario, path); }), "tick_rate");
        QCOMPARE(folder.read("a.chase"), "old");
        saveScenario(classicScenario(), path);
        QVERIFY(loadScenario(path) == classicScenario());
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
        VERIFY_CONTAINS(inputErrorOf([&] { saveScenario({}, folder.path("no/b.chase")); }),
                        "b.chase: cannot be written");
    }
};

CHASELAB_SUITE(ScenarioFileTest)

} // namespace chaselab::internal::test

#include "scenario_file_test.moc"
