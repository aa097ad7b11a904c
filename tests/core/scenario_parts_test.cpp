// Rules, routes, states and encounters as data: in files, by path, and under edits.
#include "behaviours/behaviour.h"
#include "scenario/conditions.h"
#include "scenario/groups.h"
#include "scenario/parameters.h"
#include "scenario/references.h"
#include "scenario/rules.h"
#include "scenario/settings.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class ScenarioPartsTest : public QObject {
    Q_OBJECT

    enum GroupAt : std::size_t { Arrows, Archers, Sheep, Wolves, Sentry };

    static Scenario frozen() {
        return loadScenario(CHASELAB_SOURCE_DIR "/tests/data/rules-states-encounters.chase");
    }

    static std::string errorAfter(const std::string& setting) {
        Scenario scenario = frozen();
        return inputErrorOf([&] { applySetting(scenario, setting); });
    }

    static std::string pathsOf(const std::vector<Reference>& references) {
        std::string paths;
        for (const Reference& reference : references) {
            paths += reference.path + ' ';
        }
        return paths;
    }

private slots:
    void theFrozenFileReadsWholeAndWritesBack() {
        const Scenario scenario = frozen();
        const std::vector<Group>& groups = scenario.groups;
        QVERIFY(scenario.world.edges == Edges::Wrap && scenario.target.motion.kind == MotionKind::Player &&
                scenario.target.motion.skill == Skill::Expert);
        QCOMPARE(scenario.drafts.at("weaver"), "return move(\n\t# \"unfinished\"");
        QVERIFY(scenario.routes.at("yard") == (PatrolRoute{{{50, 50}, {150, 50}, {150, 150}}, true}));
        QVERIFY(groups[Arrows].spawn ==
                (Spawn{3, 0.5, 0.25, 20, 40, {}, "archers", "shoot", SpawnAim::Lead, 30}));
        QVERIFY(groups[Arrows].count == 0 && groups[Arrows].onCatch == OnCatch::Expire &&
                groups[Arrows].onWall == OnWall::Expire);
        QVERIFY(groups[Archers].states[1] ==
                (EnemyState{
                    "shoot", "standoff", {}, "", {}, 360, 500, 0xff8800, 2, {{"state_time > 2", "return"}}}));
        QVERIFY(groups[Wolves].target == (GroupTarget{"sheep", Pick::Next}) && groups[Wolves].count == 1);
        QVERIFY(groups[Sheep].onCaught == OnCaught::Respawn && groups[Sentry].route == "wall");
        QVERIFY(!findBehaviour(scenario, "flee")->isBuiltIn);
        QVERIFY(parseScenario(formatScenario(scenario)) == scenario);
    }

    void everyParameterTakesItsOwnValueAndSurvivesAFile() {
        const Scenario original = frozen();
        for (const Parameter& parameter : allParameters(original)) {
            if (!parameter.path.starts_with("groups.0.") && !parameter.path.starts_with("groups.1.states.")) {
                continue;
            }
            Scenario scenario = original;
            setParameter(scenario, parameter.path, getParameter(original, parameter.path));
            QVERIFY2(scenario == original || parameter.path.find(".params.") != std::string::npos,
                     parameter.path.c_str());
            if (inputErrorOf([&] { setParameter(scenario, parameter.path, parameter.spec->fallback); }) ==
                "(no error)") {
                QVERIFY2(parseScenario(formatScenario(scenario)) == scenario, parameter.path.c_str());
            }
        }
    }

    void aRuleMayHaveAnyNameAndLength() {
        Scenario scenario;
        for (const char* name : {"groups", "rows", "states", "a.b \"é\""}) {
            setRule(scenario, name, repeated("\n", 5000));
        }
        QVERIFY(parseScenario(formatScenario(scenario)) == scenario);
    }

    void anExactNameWinsOverOneInAnotherCase() {
        const auto behaviourFor = [](const std::string& name) {
            return parseScenario("{\"version\": 1, \"rules\": {\"Hold\": \"\", \"Bat\": \"\"}, \"groups\": "
                                 "[{\"behaviour\": " +
                                 inQuotes(name) + "}]}")
                .groups[0]
                .behaviour;
        };
        QCOMPARE(behaviourFor("Hold") + behaviourFor("hold") + behaviourFor("bat") + behaviourFor("PACK"),
                 "HoldholdBatpack");
        VERIFY_CONTAINS(inputErrorOf([&] { behaviourFor("HOLD"); }), "unknown behaviour");
    }

    void aMistakeNamesItsPlace() {
        const std::pair<std::string, const char*> cases[] = {
            {"rules.weaver=[\"\", \"return mov(1)\"]",
             "rules.weaver: line 2, column 8: unknown function \"mov\""},
            {"rules.weaver=[1]", "rules.weaver: must be text"},
            {"rules. =return", "a rule needs a name"},
            {"groups.0.behaviour=weever", "did you mean \"weaver\"?"},
            {"groups.0.params.sway=91", "groups.0.params.sway: 91 is past the limit"},
            {"groups.1.states.0.params.wat=1",
             "groups.1.states.0.params: unknown key \"wat\"; did you mean \"wait\"?"},
            {"groups.1.states.0.route=yrd", "states.0.route: unknown route \"yrd\"; did you mean \"yard\"?"},
            {"groups.1.states.0.next.0.to=shot",
             "next.0.to: unknown state \"shot\"; did you mean \"shoot\"?"},
            {"groups.1.states.0.next.0.when=time >", "next.0.when: line 1, column 7:"},
            {"groups.1.states.0.next.0.when=mates_in('shot', 9) > 0", "column 10: unknown state \"shot\""},
            {"groups.1.states.0.name=shoot", "already taken"},
            {"groups.1.states.0.sped=1", "groups.1.states.0: unknown key \"sped\""},
            {"groups.0.spawn.from=archer", "spawn.from: unknown group \"archer\"; did you mean \"archers\"?"},
            {"groups.0.spawn.in_state=shot", "spawn.in_state: unknown state \"shot\""},
            {"groups.0.spawn.from=null", "needs `from`"},
            {"groups.0.spawn.ring=9", "only one of them"},
            {"groups.0.spawn.every=0", "spawn.every: 0 is past the limit"},
            {"groups.2.target.group=wolfs", "target.group: unknown group \"wolfs\""},
            {"groups.2.target={\"pick\": \"next\"}", "groups.2.target.group: is missing"},
            {"routes.yard.points=[]", "routes.yard.points: a route needs at least one point"},
            {"race=split", "groups.0.spawn.from: in split panes"},
            {"world.walls={\"rows\": [\".#\"]}", "a world that wraps cannot have walls"},
            {"groups.1.states=[" + repeated("{}", 65, ",") + "]", "limit of 64"},
            {"groups.1.states.2.next=[" + repeated("{\"when\": \"true\", \"to\": \"shoot\"}", 65, ",") + "]",
             "limit of 64"},
        };
        for (const auto& [setting, message] : cases) {
            VERIFY_CONTAINS(errorAfter(setting), message);
        }
        Scenario many;
        for (int i = 0; i <= 1024; ++i) {
            many.routes[std::to_string(i)] = {{{0, 0}}};
        }
        VERIFY_CONTAINS(inputErrorOf([&] { validate(many); }), "1,025 routes are past the limit of 1,024");
        for (int i = 0; i <= 256; ++i) {
            many.rules[std::to_string(i)] = "";
        }
        VERIFY_CONTAINS(inputErrorOf([&] { validate(many); }), "257 rules are past the limit of 256");
    }

    void aGroupMayUseItselfInASplitRace() {
        Scenario scenario{.race = RaceLayout::Split};
        setParameter(scenario, "groups.0.target.group", std::string("blue"));
        duplicateGroup(scenario, 0);
        QVERIFY(scenario.groups[1].target == GroupTarget{"blue-2"});
        setUpRace(scenario, 0, std::vector<std::string>{"pursue", "arrive"});
        QVERIFY(scenario.groups.size() == 2 && scenario.groups[1].target == GroupTarget{"arrive"});
    }

    void aRaceKeepsTheGroupsThatItNeeds() {
        Scenario scenario = frozen();
        setUpRace(scenario, Wolves, std::vector<std::string>{"weaver", "arrive"});
        QCOMPARE(scenario.groups.size(), 3U);
        QVERIFY(scenario.groups[1].target == (GroupTarget{"sheep", Pick::Next}));
        QVERIFY(scenario.groups[2].target == GroupTarget{"weaver"});
    }

    void aConditionsNumbersAreParameters() {
        const std::string text = "mates_in(\"é 1\", 80) - 2 > -3.5 and -1e1 < time  # 7";
        QVERIFY(numbersIn(text) == (std::vector<double>{80, 2, -3.5, -10}));
        QCOMPARE(withNumber(withNumber(text, 2, 4), 1, -0.25),
                 "mates_in(\"é 1\", 80) - -0.25 > 4 and -1e1 < time  # 7");
        Scenario scenario = frozen();
        applySetting(scenario, "groups.1.states.1.next.0.numbers.0=0.75");
        QCOMPARE(scenario.groups[Archers].states[1].next[0].when, "state_time > 0.75");
    }

    void renamingMendsWhatPointsThere() {
        Scenario scenario = frozen();
        scenario.rules["own"] = "let n = mates_in('shoot', 5)\nlet m = mates_in(\"shoot\", 9)";
        scenario.groups[Archers].states[2].behaviour = "own";
        const Scenario before = scenario;
        const auto renameAll = [&](const std::string& from, const std::string& to) {
            setParameter(scenario, "groups.1.states.1.name", "shoot" + to);
            setParameter(scenario, "groups.1.name", "archers" + to);
            renameGroup(scenario, Sheep, "sheep" + to);
            renameRoute(scenario, "yard" + from, "yard" + to);
            renameRule(scenario, "weaver" + from, "weaver" + to);
        };
        renameAll("", " \"2\"");
        QCOMPARE(scenario.rules["own"],
                 "let n = mates_in('shoot \"2\"', 5)\nlet m = mates_in('shoot \"2\"', 9)");
        renameAll(" \"2\"", "");
        scenario.rules["own"] = before.rules.at("own");
        QVERIFY(scenario == before);
        VERIFY_CONTAINS(inputErrorOf([&] { renameRoute(scenario, "yard", "wall"); }), "already taken");
        VERIFY_CONTAINS(inputErrorOf([&] { renameRule(scenario, "weaver", "pack"); }), "already taken");
        VERIFY_CONTAINS(inputErrorOf([&] { renameGroup(scenario, Sheep, "wolves"); }), "already taken");
        QVERIFY(scenario == before);
    }

    void removingMendsWhatPointedThere() {
        Scenario scenario = frozen();
        QCOMPARE(pathsOf(referencesToState(scenario, Archers, 1)),
                 "groups.1.states.0.next.0 groups.0.spawn.in_state ");
        QCOMPARE(pathsOf(referencesToRoute(scenario, "yard")), "groups.1.states.0.route ");
        removeState(scenario, Archers, 1);
        QVERIFY(scenario.groups[Archers].states[0].next.empty() &&
                scenario.groups[Archers].states[1].next.size() == 1);
        removeState(scenario, Archers, 1);
        removeState(scenario, Archers, 0);
        QCOMPARE(scenario.groups[Archers].behaviour + ' ' + scenario.groups[Archers].route, "patrol yard");
        removeRoute(scenario, "yard");
        removeRule(scenario, "flee");
        removeRule(scenario, "weaver");
        QCOMPARE(scenario.groups[Sheep].behaviour + ' ' + scenario.groups[Arrows].behaviour,
                 "flee line-of-sight");
        removeGroup(scenario, Sheep);
        removeGroup(scenario, Archers);
        QVERIFY(!scenario.groups[1].target && scenario.groups[Arrows].spawn.value().from.empty() &&
                scenario.drafts.empty());
    }

    void anEditedRuleKeepsTheValuesThatStillApply() {
        Scenario scenario;
        setRule(scenario, "r", "param a = 1\nparam b = 1\nparam c = 1\nparam d = 'x':\n 'x'\n 'Y'");
        scenario.groups[0].behaviour = "r";
        scenario.groups[0].params = {{"a", 9.0}, {"b", 2.0}, {"c", 3.0}};
        applySetting(scenario, "groups.0.params.d=y");
        setRule(scenario, "r", "param a = 1 in 0..5\nparam b = true\nparam d = 'Y':\n 'Y'");
        QVERIFY(scenario.groups[0].params == (Params{{"a", 5.0}, {"d", std::string("Y")}}));
        setRule(scenario, freeRuleName(scenario, "pack"), std::string(starterRule()));
        QCOMPARE(behaviourChoices(scenario).rbegin()[1].id, "pack-2");
    }

    void aSettingIsOutOfSightOnlyWhileItDoesNothing_data() {
        QTest::addColumn<QString>("extra");
        QTest::addColumn<int>("gravity");
        QTest::addColumn<QString>("hidden");
        const QString player = R"("motion": {"kind": "player"}, "turn_rate": 90)";
        QTest::newRow("no turn rate") << R"("acceleration": 300)" << 0 << "break_orbit";
        QTest::newRow("a turn rate") << R"("turn_rate": 90)" << 0 << "";
        QTest::newRow("a state's") << R"("states": [{"name": "a", "turn_rate": 90}])" << 0 << "";
        QTest::newRow("a walker") << R"("turn_rate": 90)" << 900 << "break_orbit";
        QTest::newRow("a bat") << R"("turn_rate": 90, "flies": true)" << 900 << "";
        QTest::newRow("a player") << player << 0
                                  << "turn_rate acceleration reaction break_orbit navigation sight";
        QTest::newRow("a player on foot")
            << player << 900 << "turn_rate reaction break_orbit navigation sight";
    }

    void aSettingIsOutOfSightOnlyWhileItDoesNothing() {
        QFETCH(QString, extra);
        QFETCH(int, gravity);
        QFETCH(QString, hidden);
        const QString text =
            R"({"version": 1, "target": {"position": [150, 105], "radius": 5}, )"
            R"("world": {"gravity": %1, "walls": {"cell": 40, "rows": [".....", "..#..", "....."]}}, "groups": [)"
            R"({"name": "own", "count": 1, "radius": 5, "start": {"positions": [[130, 105]], "heading": 270}, %2}, )"
            R"({"name": "other", "count": 1, "radius": 5, "damage": 1, "target": {"group": "own"}}]})";
        const Scenario scenario = parseScenario(text.arg(gravity).arg(extra).toStdString());
        const std::vector<Parameter> parameters = groupParameters(scenario, 0);
        QStringList unused;
        for (const auto& [key, value] : {std::pair{"turn_rate", "20"},
                                         {"acceleration", "30"},
                                         {"reaction", "1"},
                                         {"break_orbit", "true"},
                                         {"navigation", "a-star"},
                                         {"sight", "true"}}) {
            const std::string path = std::string("groups.0.") + key;
            if (!std::ranges::find(parameters, path, &Parameter::path)->isUsed) {
                unused << key;
                Scenario changed = scenario;
                applySetting(changed, path + '=' + value);
                QVERIFY2(placeOf(runFor(changed, 3)) == placeOf(runFor(scenario, 3)), key);
            }
        }
        QCOMPARE(unused.join(' '), hidden);
    }
};

CHASELAB_SUITE(ScenarioPartsTest)

} // namespace chaselab::internal::test

#include "scenario_parts_test.moc"
