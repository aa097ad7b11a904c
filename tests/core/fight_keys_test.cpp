#include "behaviours/scenario_formula.h"
#include "io/files.h"
#include "lang/operations.h"
#include "math/random.h"
#include "scenario/conditions.h"
#include "scenario/overrides.h"
#include "scenario/parameters.h"
#include "scenario/references.h"
#include "scenario/rules.h"
#include "scenario/texts.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <set>

namespace chaselab::internal::test {

class FightKeysTest : public QObject {
    Q_OBJECT

    const std::string duelText = readTextFile(CHASELAB_SOURCE_DIR "/tests/data/fight-keys.chase");

    std::string errorWith(const QString& old, const QString& wrong) const {
        return inputErrorOf(
            [&] { parseScenario(QString::fromStdString(duelText).replace(old, wrong).toStdString()); });
    }

private slots:
    void everyKeyIsReadAndSaved() {
        const Scenario scenario = parseScenario(duelText);
        const Group& knight = scenario.groups[0];
        QVERIFY(knight.target == (GroupTarget{"target", Pick::Attacker, {"ally"}}));
        QCOMPARE(knight.body.healthFormula, "30 + time");
        QCOMPARE(knight.states[1].enter, "fire(\"bolts\", me.spot)\nme.ammo -= 1");
        QCOMPARE(scenario.target.motion.goals[1].group, "knight");
        QCOMPARE(scenario.groups[1].count, 1);
        QCOMPARE(scenario.groups[2].count, 0);
        QVERIFY(parseScenario(formatScenario(scenario)) == scenario);
    }

    void aStateReplacesOnlyWhatItNames() {
        const Group knight = parseScenario(duelText).groups[0];
        QVERIFY(settingsIn(knight, 0) == knight);
        Group striking = knight;
        striking.body.damage = 10;
        striking.body.reach = Reach{30, 90};
        striking.body.terrain["wall"] = 1;
        striking.sight.reset();
        striking.target = GroupTarget{"ally", Pick::Attacker};
        QVERIFY(settingsIn(knight, 1) == striking);
        QCOMPARE(transitionsFrom(knight, 0).front().when, "me.hurt > 0");
        QVERIFY(transitionsFrom(knight, 1).empty());
    }

    void everyNumberCanBeSetAndSurvivesSaving() {
        const Scenario original = parseScenario(duelText);
        std::set<std::string> paths;
        for (const Parameter& parameter : allParameters(original)) {
            if (!parameter.spec->isNumeric() || parameter.path == "groups.3.spawn.ring" ||
                parameter.path.starts_with("groups.2.")) {
                continue;
            }
            Scenario changed = original;
            const ParamValue value = std::clamp(7.0, parameter.spec->range.min, parameter.spec->range.max);
            setParameter(changed, parameter.path, value);
            QVERIFY2(getParameter(changed, parameter.path) == value, parameter.path.c_str());
            QVERIFY2(parseScenario(formatScenario(changed)) == changed, parameter.path.c_str());
            paths.insert(parameter.path);
        }
        for (const char* path :
             {"target.health", "groups.0.vars.ammo", "groups.0.terrain.water", "groups.0.health.numbers.0",
              "groups.0.next.0.numbers.0", "groups.0.states.1.reach.arc", "groups.0.states.1.enter.numbers.0",
              "groups.0.states.0.terrain.water", "groups.1.motion.speed", "end.win.numbers.0"}) {
            QVERIFY2(paths.contains(path), path);
        }
    }

    void aNumberAndItsFormulaReplaceEachOther() {
        Scenario scenario = parseScenario(duelText);
        setParameter(scenario, "groups.0.health", 5.0);
        QVERIFY(scenario.groups[0].body.healthFormula.empty());
        setParameter(scenario, "groups.0.health", std::string("2 * time + 1"));
        QVERIFY(!scenario.groups[0].body.health);
        QCOMPARE(ScenarioFormula(scenario.groups[0].body.healthFormula, ScenarioFormula::Number).numberAt(3),
                 7.0);
        setParameter(scenario, "groups.0.states.1.damage", {});
        QCOMPARE(settingsIn(scenario.groups[0], 1).body.damage, 0.0);
        QVERIFY(!settingsIn(scenario.groups[0], 1).sight);
    }

    void aMistakeHasItsPlaceAndTheNearestName() {
        const std::array<const char*, 4> cases[] = {
            {"bolts\\\", me.spot", "bolt\\\", me.spot", "groups.0.states.1.enter: line 1, column 6",
             "\"bolts\"?"},
            {"me.ammo -= 1", "me.amo -= 1", "groups.0.states.1.enter: line 2", "\"me.ammo\"?"},
            {"me.ammo -= 1", "open('gat')", "groups.0.states.1.enter: line 2", "\"gate\"?"},
            {"me.ammo -= 1", "for i below 300: expire()", "groups.0.states.1.enter", "limit of 256"},
            {"me.angry = true", "me.angry = 1", "groups.0.next.0.do", "holds true or false"},
            {"bolts\\\", me.heading", "blots\\\", me.heading", "rules.shoot: line 1", "\"bolts\"?"},
            {"30 + time", "30 + me.age", "groups.0.health", "only `time`"},
            {"killed(\\\"ally", "killed(\\\"aly", "end.win", "\"ally\"?"},
            {"alive(\\\"knight", "alive(\\\"night", "world.doors.gate.open_when", "\"knight\"?"},
            {"me.hurt > 0", "alive('ally') > 0", "groups.0.next.0.when", "count_near"},
            {"\"ALLY\"", "\"aly\"", "groups.0.target.group.1", "\"ally\"?"},
            {"{\"water\": 0.5}", "{\"watr\": 0.5}", "groups.0.terrain", "\"water\"?"},
            {"\"angry\": false", "\"angry\": false, \"my var\": 1", "groups.0.vars", "only a to z"},
            {"\"angry\": false", "\"angry\": false, \"age\": 1", "groups.0.vars", "already in use"},
            {"\"damage\": 10", "\"damage\": -1", "groups.0.states.1.damage", "past the limit"},
            {"{\"defeat\": \"knight\"}", "{}", "target.motion.goals.1", "just one of"},
        };
        for (const auto& [old, wrong, place, cause] : cases) {
            const std::string message = errorWith(old, wrong);
            VERIFY_CONTAINS(message, place);
            VERIFY_CONTAINS(message, cause);
        }
    }

    void renamingThereAndBackMendsEveryMention() {
        const Scenario original = parseScenario(duelText);
        Scenario scenario = original;
        for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
            renameGroup(scenario, group, "other \"one\"");
            QVERIFY(formatScenario(scenario).find(original.groups[group].name) == std::string::npos);
            renameGroup(scenario, group, original.groups[group].name);
        }
        renameVariable(scenario, 0, "ammo", "shots");
        QVERIFY(formatScenario(scenario).find("ammo") == std::string::npos);
        renameVariable(scenario, 0, "shots", "ammo");
        renameState(scenario, 0, 1, "swing");
        QCOMPARE(scenario.groups[0].next[0].to, "swing");
        renameState(scenario, 0, 1, "strike");
        QVERIFY(scenario == original);
    }

    void removingTakesOnlyWhatNamedIt() {
        Scenario scenario = parseScenario(duelText);
        removeGroup(scenario, 1);
        QVERIFY(scenario.end.win.empty() && scenario.groups[0].target.value().others.empty());
        removeVariable(scenario, 0, "angry");
        QCOMPARE(scenario.groups[0].next[0].action, "signal(\"ouch\")");
        VERIFY_CONTAINS(inputErrorOf([&] { removeVariable(scenario, 0, "ammo"); }),
                        "the rule \"shoot\" still uses");
        VERIFY_CONTAINS(inputErrorOf([&] { removeGroup(scenario, 1); }), "the rule \"shoot\" still names");
        removeGroup(scenario, 0);
        VERIFY_CONTAINS(scenario.rules.at("shoot"), "each ammo: num");
        QVERIFY(!scenario.target.target && scenario.target.motion.goals.size() == 1);
    }

    void aSavedRuleMayUseANewWordForSomethingOfItsOwn() {
        Scenario scenario = duel("mine", 100, {0, 0}, {200, 0});
        scenario.rules["mine"] =
            "param roll = 2\neach health: vec\neach grounded: num\nlet parent = target.position\n"
            "let wall_ahead = parent.x\ndef fire(a): return a / 2\ndef jump(): return 1\n"
            "me.health = parent\nreturn go_to(me.health, speed * fire(roll) * jump())";
        QVERIFY(std::abs(catchTime(scenario, 5) - 1.99) < 0.01);
    }

    void aRandomWaitIsWarnedOf() {
        const auto isWarned = [](const char* text) {
            return !rerolledWaits({.rules = {{"mine", text}}}).empty();
        };
        QVERIFY(isWarned("if state_time > 1 + 2 * random(): return hold()"));
        QVERIFY(isWarned("let wait = random(1, 3)\nif me.age > wait: return hold()"));
        QVERIFY(!isWarned("if state_time > roll(1, 3): return hold()"));
        QVERIFY(!isWarned("if state_time > 1 and random() < 2 * dt: return hold()"));
    }

    void powersMatchTheLibrarysAndWholeOnesAreExact() {
        Random random(5, RandomStream::Tune);
        for (int i = 0; i < 5000; ++i) {
            const auto base = static_cast<float>(std::exp(random.between(-9, 9)));
            const auto exponent = static_cast<float>(random.between(-8, 8));
            QVERIFY(std::abs(lang::power(base, exponent) / std::pow(double{base}, double{exponent}) - 1) <
                    1e-7);
        }
        const auto valueOf = [](const char* text) {
            return ScenarioFormula(text, ScenarioFormula::Number).numberAt(3);
        };
        QCOMPARE(valueOf("pow(-2, time) + pow(10, 4) + pow(0, 2) + round(2.5)"), 9995.0);
        QVERIFY(std::abs(valueOf("exp(time)") - 20.085537) < 1e-5);
        QVERIFY(std::isnan(valueOf("pow(-time, 0.5)")) && std::isinf(valueOf("exp(100 * time)")));
    }

    void anActionComesApartIntoItsStatements() {
        QVERIFY(statementsIn("a(\";\"); b()\nif c: d(); e()\nelse:\n  f()\ng()") ==
                (std::vector<std::string>{"a(\";\")", "b()", "if c: d(); e()\nelse:\n  f()", "g()"}));
    }
};

CHASELAB_SUITE(FightKeysTest)

} // namespace chaselab::internal::test

#include "fight_keys_test.moc"
