// Variables, actions and the words for fights, as they run.
#include "scenario/parameters.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class RuleActionsTest : public QObject {
    Q_OBJECT

    /// In `keys`, ' stands for a quote of JSON, and ` for one of the rule language.
    static Scenario scene(const QString& keys, int tickRate = 60) {
        QString text = "{'version': 1, 'tick_rate': " + QString::number(tickRate) + ", " + keys + "}";
        return parseScenario(text.replace("'", "\"").replace("`", "'").toStdString());
    }

    static std::vector<Event> eventsOver(Engine& engine, double seconds, EventKind kind) {
        std::vector<Event> events;
        for (auto left = std::lround(seconds * engine.scenario().tickRate); left > 0; --left) {
            engine.step();
            std::ranges::copy_if(engine.events(), std::back_inserter(events),
                                 [kind](const Event& event) { return event.kind == kind; });
        }
        return events;
    }

    static std::string signalsOver(const Scenario& scenario, double seconds) {
        Engine engine(scenario);
        std::string names;
        for (const Event& event : eventsOver(engine, seconds, EventKind::Signal)) {
            names += event.name;
        }
        return names;
    }

    static Scenario gunners(int count, int tickRate) {
        return scene("'groups': [{'name': 'gunner', 'count': " + QString::number(count) +
                         ", 'vars': {'ammo': 6}, 'states': ["
                         "{'name': 'shoot', 'enter': 'fire(`shots`, rotate(vec(1, 0), roll(0, 360))); "
                         "me.ammo -= 1', 'next': ["
                         "{'when': 'state_time > 0.3 and me.ammo <= 0', 'to': 'reload'}, {'when': "
                         "'state_time > 0.3', 'to': 'shoot'}]},"
                         "{'name': 'reload', 'next': [{'when': 'state_time > 2', 'to': 'shoot', 'do': "
                         "'me.ammo = 6'}]}]},"
                         "{'name': 'shots', 'behaviour': 'straight', 'lifetime': 0.2}]",
                     tickRate);
    }

private slots:
    void eachEntryFiresOnceAtAnyTickRate() {
        for (const int rate : {30, 60, 144}) {
            Engine engine(gunners(1, rate));
            QCOMPARE(eventsOver(engine, 3.5, EventKind::Spawn).size(), 6U);
            QCOMPARE(eventsOver(engine, 3.5, EventKind::Spawn).size(), 6U);
        }
    }

    void actionsRunInOrderAndAnyStateComesFirst() {
        const Scenario scenario =
            scene("'groups': [{'count': 1, 'vars': {'angry': false},"
                  "'next': [{'when': 'me.angry', 'to': 'c', 'do': 'signal(`3`)'}], 'states': ["
                  "{'name': 'a', 'enter': 'signal(`a`)', 'next': [{'when': 'true', 'to': 'b', 'do': "
                  "'signal(`1`); signal(`2`)'}]},"
                  "{'name': 'b', 'limit': 1, 'enter': 'me.angry = true; signal(`b`)', 'next': [{'when': "
                  "'true', 'to': 'a'}]},"
                  "{'name': 'c', 'enter': 'signal(`c`)'}]}]");
        QCOMPARE(signalsOver(scenario, 1), "a12b3c");
    }

    void aRolledWaitIsEvenAtAnyTickRate() {
        for (const int rate : {30, 144}) {
            Engine engine(
                scene("'groups': [{'count': 1000, 'states': ["
                      "{'name': 'wait', 'next': [{'when': 'state_time > roll(1, 3)', 'to': 'again'}]},"
                      "{'name': 'again', 'next': [{'when': 'state_time > roll(1, 3)', 'to': 'again'}]}]}]",
                      rate));
            std::vector<std::vector<double>> times(1000);
            for (const Event& event : eventsOver(engine, 9.2, EventKind::State)) {
                times[event.index].push_back(event.time);
            }
            std::array<int, 4> quarters{};
            int repeats = 0;
            for (const std::vector<double>& own : times) {
                QVERIFY(own[0] > 1 && own[0] < 3.04);
                ++quarters.at(std::min(static_cast<int>((own[0] - 1) * 2), 3));
                repeats += std::abs(own[2] - 2 * own[1] + own[0]) < 0.01 ? 1 : 0;
            }
            QVERIFY(std::ranges::min(quarters) > 200 && std::ranges::max(quarters) < 300 && repeats < 50);
        }
    }

    void aSplitterLeavesSevenBodies() {
        const auto slime = [](const char* name, int count, const QString& last) {
            return QString("{'name': '%1', 'count': %2, 'health': 1, 'on_death': 'continue',"
                           "'next': [{'when': 'me.health <= 0', 'to': 'dying'}],"
                           "'states': [{'name': 'alive'}, {'name': 'dying', 'enter': '%3 expire()'}]},")
                .arg(name)
                .arg(count)
                .arg(last);
        };
        const QString split = "fire(`%1`, vec(1, 0)); fire(`%1`, vec(-1, 0));";
        Engine engine(
            scene("'rules': {'smite': 'hurt(1)'}, 'groups': [" + slime("big", 1, split.arg("mid")) +
                  slime("mid", 0, split.arg("small")) + slime("small", 0, "") +
                  "{'count': 1, 'behaviour': 'smite', 'target': {'group': ['big', 'mid', 'small']}}]"));
        QCOMPARE(eventsOver(engine, 1, EventKind::Death).size(), 7U);
        QCOMPARE(engine.groups()[2].spawned, 4U);
        QCOMPARE(engine.groups()[2].aliveCount(), 0U);
    }

    void eachHitRestartsTheLeash() {
        Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/tests/data/faults/leash-reset-by-hits.chase");
        scenario.groups[1].body.damage = 1;
        QCOMPARE(runFor(scenario, 15).groups()[0].chasers.stateOf(0), 1U);
        Scenario timed = scenario;
        timed.groups[0].states[0].next[0].when += " and me.since_hurt > 6";
        QCOMPARE(runFor(timed, 15).groups()[0].chasers.stateOf(0), 0U);
        scenario.groups[0].states[0].next.push_back({"me.hurt > 0", "chase"});
        QCOMPARE(runFor(scenario, 15).groups()[0].chasers.stateOf(0), 0U);
    }

    void lanchestersSquareLawHolds() {
        Scenario scenario = scene("'rules': {'shoot': 'if random() < 0.1 * dt: hurt(1)'}, 'groups': ["
                                  "{'name': 'a', 'count': 100, 'health': 1, 'behaviour': 'shoot', 'target': "
                                  "{'group': 'b', 'pick': 'spread'}},"
                                  "{'name': 'b', 'count': 60, 'health': 1, 'behaviour': 'shoot', 'target': "
                                  "{'group': 'a', 'pick': 'spread'}}]",
                                  10);
        double left = 0;
        constexpr int seeds = 20;
        for (scenario.seed = 1; scenario.seed <= seeds; ++scenario.seed) {
            left += static_cast<double>(runFor(scenario, 14).groups()[0].aliveCount()) / seeds;
        }
        QVERIFY2(std::abs(left - 80) < 4, qPrintable(QString::number(left)));
    }

    void wordsTellOfOtherBodies() {
        const Scenario scenario =
            scene("'target': {'position': [0, 300], 'health': 40}, 'groups': ["
                  "{'name': 'boss', 'health': 9, 'start': {'positions': [[100, 100]]}, 'states': ["
                  "{'name': 'call', 'enter': 'fire(`minion`, vec(1, 0)); hurt(15); hurt(1 / 0); "
                  "teleport(vec(sqrt(-1), 0))', 'next': [{'when':"
                  "'target.health == 25 and count_near(`post`, 50) == 2 and nearest(`post`) == vec(100, 130) "
                  "and count_near(`boss`, 50) == 0',"
                  "'to': 'hurt', 'do': 'signal(`a`)'}]},"
                  "{'name': 'hurt', 'next': [{'when': 'me.hurt == 2 and me.health == me.max_health - 2 and "
                  "me.since_hurt == 0 and me.hurt_from == vec(100, 130)',"
                  "'to': 'heal', 'do': 'signal(`c`); heal(50)'}]},"
                  "{'name': 'heal', 'next': [{'when': 'me.health == 9 and me.hurt == 0', 'to': 'heal', 'do': "
                  "'expire()'}]}]},"
                  "{'name': 'minion', 'speed': 0, 'states': ["
                  "{'name': 'new', 'next': [{'when': 'parent.exists and parent.position == vec(100, 100)', "
                  "'to': 'serve', 'do': 'signal(`b`)'}]},"
                  "{'name': 'serve', 'next': [{'when': 'not parent.exists', 'to': 'serve', 'do': "
                  "'signal(`d`); expire()'}]}]},"
                  "{'name': 'post', 'start': {'positions': [[100, 130], [140, 100], [200, 100]]}, 'target': "
                  "{'group': 'boss'}, 'states': ["
                  "{'name': 'wait', 'next': [{'when': 'time > 0.5 and me.index == 0', 'to': 'done', 'do': "
                  "'hurt(2)'}]},"
                  "{'name': 'done', 'next': [{'when': 'not target.exists', 'to': 'done', 'do': 'signal(`e`); "
                  "expire()'}]}]}]");
        QCOMPARE(signalsOver(scenario, 1), "abcde");
    }

    void aRuleSharesVariablesWithItsGroupAndKeepsThemOverEdits() {
        Scenario scenario =
            scene("'rules': {'count': ['me.n += 1', 'me.spot.y = me.n']}, 'groups': ["
                  "{'count': 3, 'behaviour': 'count', 'vars': {'n': 10, 'spot': [7, 0]}},"
                  "{'count': 3, 'behaviour': 'count', 'vars': {'a': true, 'n': 0, 'spot': [0, 0]}}]");
        Engine engine = runFor(scenario, 1);
        const auto valuesOf = [&engine](std::size_t group) {
            std::vector<float> values;
            for (const Column<float>& slot : engine.groups()[group].chasers.vars) {
                values.push_back(slot[2]);
            }
            return values;
        };
        QVERIFY(valuesOf(0) == (std::vector<float>{70, 7, 70}) &&
                valuesOf(1) == (std::vector<float>{1, 60, 0, 60}));
        scenario.groups[0].body.vars["first"] = 5.0;
        setParameter(scenario, "groups.1.vars.n", 3.0);
        engine.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
        engine.step();
        QVERIFY(valuesOf(0) == (std::vector<float>{5, 71, 7, 71}) &&
                valuesOf(1) == (std::vector<float>{1, 4, 0, 4}));
    }

    void eachGuardWalksItsOwnRoute() {
        const Engine engine = runFor(
            scene("'routes': {'a': {'points': [[10, 10]]}, 'b': {'points': [[300, 20]]}},"
                  "'groups': [{'count': 3, 'speed': 500, 'behaviour': 'patrol', 'routes': ['a', 'b']}]"),
            3);
        const Vec2Column& places = engine.groups()[0].chasers.position;
        QVERIFY(places[0] == (Vec2{10, 10}) && places[1] == (Vec2{300, 20}) && places[2] == places[0]);
    }

    void threadsInstructionsAndSnapshotsChangeNothing() {
        const Scenario scenario = gunners(5000, 10);
        Engine one(scenario, Executor(1, InstructionSet::Baseline));
        Engine early(scenario, Executor(3));
        early.stepFor(1);
        Engine copy = early;
        one.stepFor(3);
        copy.stepFor(2);
        QCOMPARE(stateHash(one), stateHash(copy));
        QCOMPARE(one.groups()[1].spawned, 30000U);
    }
};

CHASELAB_SUITE(RuleActionsTest)

} // namespace chaselab::internal::test

#include "rule_actions_test.moc"
