// Rules that users type, in a running chase.
#include "behaviours/behaviour.h"
#include "inspect/rule_trace.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class UserRulesTest : public QObject {
    Q_OBJECT

    static Scenario withRule(Scenario scenario, const std::string& text) {
        scenario.rules["mine"] = text;
        scenario.groups[0].behaviour = "mine";
        return scenario;
    }

    static std::uint64_t hashAfter(const Scenario& scenario, int ticks, const Executor& executor) {
        Engine engine(scenario, executor);
        for (int tick = 0; tick < ticks; ++tick) {
            engine.step();
        }
        return stateHash(engine);
    }

private slots:
    void theClassicRulesTypedGiveTheirPaths() {
        const std::pair<const char*, const char*> rules[] = {
            {"line-of-sight", "return go_to(target.position)"},
            {"simple", "let gap = target.position - me.position\n"
                       "return move(vec(gap.x > 0 ? speed : -speed, gap.y > 0 ? speed : -speed))"}};
        for (const auto& [id, text] : rules) {
            const Scenario scenario = runner(id, 100, {60, 20}, {0, 60});
            for (const double seconds : {0.3, 2.0}) {
                QVERIFY2(placeOf(runFor(withRule(scenario, text), seconds)) ==
                             placeOf(runFor(scenario, seconds)),
                         id);
            }
        }
        Engine engine(withRule(duel("simple", 60, {100, 100}, {102, 100}), rules[1].second));
        for (const Point place : {Point{101, 99}, {102, 100}, {101, 99}, {102, 100}}) {
            engine.step();
            QVERIFY(placeOf(engine) == place);
        }
    }

    void aCopyOfABuiltInGivesTheSameBits() {
        for (const Behaviour& behaviour : behaviours()) {
            for (const std::uint64_t seed : {1, 2, 3}) {
                Scenario scenario = randomScenario(seed);
                scenario.groups[0].behaviour = behaviour.id;
                scenario.groups[0].params.clear();
                QCOMPARE(hashAfter(withRule(scenario, behaviour.text), 20, Executor(1)),
                         hashAfter(scenario, 20, Executor(1)));
            }
        }
    }

    void aFixedAngleOffTheLineSpiralsInOnTime() {
        Scenario scenario = withRule(duel("simple", 100, {0, 0}, {301, 0}),
                                     "return move(rotate(unit(target.position - me.position), 60) * speed)");
        scenario.tickRate = 2000;
        VERIFY_NEAR(catchTime(scenario, 7), (301 - 1) / (100 * 0.5), 0.01);
    }

    void aValueThatIsNotFiniteMakesItStandAndNamesItsLine() {
        for (const char* value : {"vec(1, 0) / 0", "vec(sqrt(-1 - time), 0)", "me.heading * infinity"}) {
            const Engine engine =
                runFor(withRule(duel("simple", 100, {5, 5}, {99, 0}),
                                std::string("let a = 1\nlet b = ") + value + "\nreturn move(b * a)"),
                       0.2);
            QVERIFY(placeOf(engine) == (Point{5, 5}));
            QVERIFY2(traceRule(engine, 0, 0).badLine.has_value(), value);
        }
        const Engine engine(withRule({}, "let a = 1\nlet b = vec(a, 0) / 0\nreturn move(b)"));
        QCOMPARE(traceRule(engine, 0, 0).badLine.value_or(0), 2);
    }

    void randomNumbersFollowTheSeedAlone() {
        Scenario scenario =
            withRule(duel("simple", 60, {0, 0}, {900, 0}), "return move(vec(random(), random()) * 60)");
        scenario.groups[0].count = 9000;
        QCOMPARE(hashAfter(scenario, 3, Executor(1)), hashAfter(scenario, 3, Executor(3)));
        Engine engine = runFor(scenario, 0.05);
        Engine rewound = engine;
        engine.step();
        rewound.step();
        QCOMPARE(stateHash(rewound), stateHash(engine));
        // The sum of four even draws has mean 2 and variance 1/3, and x tells nothing of y.
        Point sum;
        double variance = 0;
        double covariance = 0;
        for (std::size_t i = 0; i < 9000; ++i) {
            const Point offset = placeOf(engine, i) - Point{2, 2};
            sum = sum + offset;
            variance += offset.x * offset.x / 9000;
            covariance += offset.x * offset.y / 9000;
        }
        VERIFY_NEAR(length(sum) / 9000, 0, 0.02);
        VERIFY_NEAR(variance, 1.0 / 3, 0.02);
        VERIFY_NEAR(covariance, 0, 0.02);
        scenario.seed = 2;
        QVERIFY(placeOf(runFor(scenario, 4.0 / 60)) != placeOf(engine));
    }

    void anyRuleGivesTheSameBitsOnAnyInstructionSet() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Scenario scenario = randomScenario(seed);
            scenario.groups[0].params.clear();
            scenario = withRule(scenario, randomRule(seed));
            const std::uint64_t hash = hashAfter(scenario, 10, Executor(1));
            for (const InstructionSet instructions : supportedInstructionSets()) {
                QCOMPARE(hashAfter(scenario, 10, Executor(1, instructions)), hash);
            }
        }
    }
};

CHASELAB_SUITE(UserRulesTest)

} // namespace chaselab::internal::test

#include "user_rules_test.moc"
