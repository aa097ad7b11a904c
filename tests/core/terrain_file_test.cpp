#include "scenario/parameters.h"
#include "scenario/terrain_edits.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class TerrainFileTest : public QObject {
    Q_OBJECT

    /// With single quotes for double.
    static std::string errorOf(std::string world) {
        std::ranges::replace(world, '\'', '"');
        try {
            parseScenario("{\"version\": 1, \"world\": {" + world + "}}");
        } catch (const InputError& error) {
            return error.what();
        }
        return "no error";
    }

private slots:
    void kindsAndDoorsAreSavedWhole() {
        Random random(1, RandomStream::Level);
        Scenario scenario{.world = patchyWorld(random, 20, 12, 3)};
        scenario.world.gravity = 900;
        scenario.world.terrain['"'] = {"a \"quoted\" kind", 2, true, 3, 4, true, true, 0x123456};
        scenario.world.terrain['\\'] = {.name = "idle"};
        scenario.world.walls.setKind(0, 0, '"');
        scenario.world.walls.setKind(1, 0, '\\');
        scenario.world.doors["at 0.0"] = {{0, 0}, {10, 10}, false, "time > 2"};
        QVERIFY(parseScenario(formatScenario(scenario)).world == scenario.world);
    }

    void aBadKindCellOrDoorNamesItsPlace() {
        const std::string rows = "'walls': {'rows': ['...', '...']}, ";
        const std::vector<std::pair<std::string, std::string>> cases{
            {"'walls': {'rows': ['...', '.~.']}", "world.walls.rows.1: column 2"},
            {"'terrain': {'~~': {'name': 'water'}}", "world.terrain: \"~~\" cannot be the symbol"},
            {"'terrain': {'#': {'name': 'rock'}}", "world.terrain: \"#\" cannot be the symbol"},
            {"'terrain': {'~': {'speed': 0}}", "world.terrain.~.name: is missing"},
            {"'terrain': {'~': {'name': 'wall'}}",
             "world.terrain.~.name: the name \"wall\" is already taken"},
            {"'terrain': {'~': {'name': 'a', 'speed': -1}}", "world.terrain.~.speed"},
            {"'terrain': {'~': {'name': 'a', 'sped': 1}}", "did you mean \"speed\""},
            {"'doors': {'gate': {'from': [0, 0], 'to': [9, 9]}}", "world.doors.gate: a door needs the cells"},
            {rows + "'doors': {'gate': {'from': [0, 0]}}", "world.doors.gate.to: is missing"},
            {rows + "'doors': {'gate': {'from': [50, 0], 'to': [60, 9]}}",
             "world.doors.gate: the door lies outside"},
            {rows + "'doors': {'gate': {'from': [0, 0], 'to': [9, 9], 'open_when': 'tme > 1'}}",
             "world.doors.gate.open_when"},
        };
        for (const auto& [world, expected] : cases) {
            VERIFY_CONTAINS(errorOf(world), expected);
        }
    }

    void aCellSetInCodeMustHaveAKind() {
        Scenario scenario{.world = worldOf(WallGrid(3, 3, 10))};
        scenario.world.walls.setKind(1, 2, '~');
        QVERIFY_THROWS_EXCEPTION(InputError, validate(scenario));
    }

    void thereIsASymbolForEveryKindUpToTheLimit() {
        Scenario scenario;
        for (std::size_t kind = 0; kind < mostKinds; ++kind) {
            addKind(scenario.world.terrain, {.name = "é" + std::to_string(kind)});
        }
        validate(scenario);
        QCOMPARE(scenario.world.terrain.size(), mostKinds);
        QVERIFY_THROWS_EXCEPTION(InputError, addKind(scenario.world.terrain, {.name = "one more"}));
    }

    void aNewNameReachesAllThatUsesTheOld() {
        Scenario scenario{.world = worldOf(WallGrid(3, 3, 10))};
        addKind(scenario.world.terrain, standardKind("water"));
        scenario.world.doors["gate"] = {{0, 0}, {10, 10}};
        scenario.groups[0].body = {.terrain = {{"water", 1}}, .opens = {"gate"}};
        scenario.end.win = "is_open(\"gate\")";
        setParameter(scenario, "world.terrain.~.name", std::string("acid"));
        renameDoor(scenario, "gate", "hatch");
        validate(scenario);
        QVERIFY(scenario.groups[0].body == (Body{.terrain = {{"acid", 1}}, .opens = {"hatch"}}));
        QCOMPARE(scenario.end.win, "is_open(\"hatch\")");
    }
};

CHASELAB_SUITE(TerrainFileTest)

} // namespace chaselab::internal::test

#include "terrain_file_test.moc"
