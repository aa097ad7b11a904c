#include "inspect/inspection.h"
#include "math/angles.h"
#include "scenario/parameters.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class CatalogueTest : public QObject {
    Q_OBJECT

    static bool isFinite(const Engine& engine) {
        bool finite = std::isfinite(length(targetOf(engine)));
        for (const GroupState& group : engine.groups()) {
            Chasers::forEachColumn(group.chasers, [&](const auto& column) {
                for (const auto value : column) {
                    if constexpr (std::is_floating_point_v<
                                      std::decay_t<decltype(value)>>) { // The gap is infinite for a chaser
                                                                        // that has no prey.
                        const bool isGap = static_cast<const void*>(&column) == &group.chasers.preyGap;
                        finite = finite && (isGap ? !std::isnan(value) : std::isfinite(value));
                    }
                }
            });
            finite = finite && std::isfinite(group.score().distance + group.score().turning);
        }
        return finite;
    }

    /// Chasers on the target, far from it, and at every heading to it.
    static Scenario awkwardStarts(const std::string& behaviour) {
        Scenario scenario = duel(behaviour, 100, {}, {0, 0});
        Group& group = scenario.groups[0];
        group.start.positions = {{0, 0}, {1e-20, 0}, {100, 0}, {-100, 0}, {0, 100}, {1e5, -1e5}};
        group.count = 6;
        return scenario;
    }

    static std::vector<ParamValue> extremesOf(const ParamSpec& spec) {
        if (spec.kind == ParamKind::Flag) {
            return {true, false};
        }
        if (spec.kind == ParamKind::Pair) {
            return {Point{spec.range.min, spec.range.min}, Point{spec.range.max, spec.range.min}};
        }
        std::vector<ParamValue> values;
        std::ranges::transform(spec.choices, std::back_inserter(values), &ParamChoice::id);
        return spec.isNumeric() ? std::vector<ParamValue>{spec.range.min, spec.range.max} : values;
    }

    /// A random scenario in which every group follows `behaviour` with random parameters of its own.
    static Scenario randomWith(const std::string& behaviour, std::uint64_t seed) {
        Scenario scenario = randomScenario(seed);
        Random random(seed, RandomStream::Search);
        for (Group& group : scenario.groups) {
            group.behaviour = behaviour;
            group.params.clear();
            for (const ParamSpec& spec : findBehaviour(behaviour).params) {
                const std::vector<ParamValue> options = extremesOf(spec);
                setBehaviourParam(spec, group.params,
                                  spec.kind == ParamKind::Number
                                      ? random.between(spec.usual.min, spec.usual.max)
                                      : options[random.below(static_cast<int>(options.size()))]);
            }
        }
        return scenario;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Behaviour& behaviour : behaviours()) {
            QTest::newRow(behaviour.id.c_str()) << QString::fromStdString(behaviour.id);
        }
    }

    void staysFiniteAtEveryParametersExtremes() {
        QFETCH_GLOBAL(QString, id);
        Scenario base = awkwardStarts(id.toStdString());
        base.target.motion.kind = MotionKind::Line;
        Scenario limited = base;
        limited.groups[0].turnRate = limited.groups[0].acceleration = 100;
        limited.groups[0].breakOrbit = true;
        for (const Parameter& parameter : allParameters(base)) {
            const bool isRefused = id == "ghost" && parameter.path == "world.gravity";
            if (parameter.path.ends_with(".count") || parameter.path.ends_with(".behaviour") || isRefused) {
                continue;
            }
            for (const ParamValue& value : extremesOf(*parameter.spec)) {
                for (Scenario scenario : {base, limited}) {
                    setParameter(scenario, parameter.path, value);
                    Engine engine(scenario);
                    for (int tick = 0; tick < 12; ++tick) {
                        engine.step();
                    }
                    QVERIFY2(isFinite(engine), (parameter.path + "=" + formatValue(value)).c_str());
                }
            }
        }
    }

    void neverExceedsItsLimits() {
        QFETCH_GLOBAL(QString, id);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Scenario scenario = randomWith(id.toStdString(), seed);
            // Walls, other bodies and catches may stop a chaser faster than it could itself.
            scenario.world.edges = Edges::Open;
            scenario.groups.resize(1);
            Group& group = scenario.groups[0];
            group.crowd = Crowd::None;
            group.onCatch = OnCatch::Continue;
            group.lifetime.reset();
            group.count = 5;
            const double topSpeed = group.speed * (group.behaviour == "simple" ? std::sqrt(2) : 1);
            const double rate = scenario.tickRate;
            Engine engine(scenario);
            for (int tick = 0; tick < 100; ++tick) {
                const Engine before = engine;
                if (tick == 50) {
                    engine.apply(PlaceTarget{{-500, 900}});
                }
                engine.step();
                for (std::size_t i = 0; i < 5; ++i) {
                    const Point velocity = velocityOf(engine, i);
                    const Point from = toPoint(before.groups()[0].chasers.heading[i]);
                    const Point to = toPoint(engine.groups()[0].chasers.heading[i]);
                    QVERIFY(length(velocity) <= topSpeed * 1.0001);
                    QVERIFY(length(velocity - velocityOf(before, i)) * rate <=
                            group.acceleration.value_or(1e9) + 1e-6 * topSpeed * rate);
                    QVERIFY(std::abs(headingOf({dot(from, to), cross(from, to)})) <=
                            group.turnRate.value_or(1e9) / rate + 0.001);
                    VERIFY_NEAR(length(to), 1, 1e-5);
                    VERIFY_NEAR(cross(to, velocity), 0, 1e-4 * topSpeed);
                }
            }
        }
    }

    void standsStillAtZeroSpeed() {
        QFETCH_GLOBAL(QString, id);
        Scenario scenario = awkwardStarts(id.toStdString());
        scenario.groups[0].speed = 0;
        scenario.target.motion.kind = MotionKind::Line;
        const Engine engine = runFor(scenario, 2);
        QVERIFY(isFinite(engine));
        QCOMPARE(engine.groups()[0].score().distance, 0);
    }

    void catchesAStillTargetFromAnyHeading() {
        QFETCH_GLOBAL(QString, id);
        const Behaviour& behaviour = findBehaviour(id.toStdString());
        const bool steers = behaviour.rule->general().uses(lang::Input::TargetX);
        for (int heading = 0; heading < 360 && !behaviour.needsWalls; heading += 45) {
            Scenario scenario = duel(behaviour.id, 100, {0, 0}, {300, 0});
            scenario.target.radius = 10;
            scenario.groups[0].start.heading = heading;
            QCOMPARE(catchTime(scenario, 15) > 0, behaviour.seeksContact && (steers || heading == 0));
            scenario.groups[0].turnRate = 360;
            scenario.groups[0].breakOrbit = true;
            QCOMPARE(catchTime(scenario, 15) > 0, behaviour.seeksContact && (steers || heading == 0));
        }
    }

    void doesNotTakeAClickForAVelocity() {
        QFETCH_GLOBAL(QString, id);
        Scenario scenario = duel(id.toStdString(), 100, {0, 0}, {300, 0});
        scenario.groups[0].start.heading = 80;
        Engine clicked(scenario);
        clicked.apply(PlaceTarget{{-40, 250}});
        scenario.target.position = {-40, 250};
        Engine alwaysThere(scenario);
        // Only where roles are handed out at the start does the earlier place matter.
        for (int tick = 0; tick < 5; ++tick) {
            clicked.step();
            alwaysThere.step();
            QVERIFY(clicked.tickOf(0).builds[0].target.velocity == Vec2{});
            QVERIFY(placeOf(clicked) == placeOf(alwaysThere) || !findBehaviour(id.toStdString()).actsAlone);
        }
    }

    void hashesAreEqualOnEveryExecutor() {
        QFETCH_GLOBAL(QString, id);
        for (std::uint64_t seed = 20; seed < 23; ++seed) {
            Scenario scenario = randomWith(id.toStdString(), seed);
            // More than a batch, and not a whole number of vectors.
            scenario.groups[0].count = seed == 20 ? batchSize + 301 : 77;
            scenario.groups[0].crowd = seed == 20 ? Crowd::None : scenario.groups[0].crowd;
            const auto hashOn = [&](const Executor& executor) {
                Engine engine(scenario, executor);
                for (int tick = 0; tick < (seed == 20 ? 6 : 60); ++tick) {
                    engine.step();
                }
                return stateHash(engine);
            };
            const std::uint64_t expected = hashOn(Executor(1, InstructionSet::Baseline));
            int threads = 1;
            for (const InstructionSet instructions : supportedInstructionSets()) {
                QCOMPARE(hashOn(Executor(++threads, instructions)), expected);
            }
        }
    }

    void roundTripsThroughAFile() {
        QFETCH_GLOBAL(QString, id);
        const Scenario scenario = randomWith(id.toStdString(), qHash(id, 0));
        QVERIFY(parseScenario(formatScenario(scenario)) == scenario);
    }

    void explainsItself() {
        QFETCH_GLOBAL(QString, id);
        const Behaviour& behaviour = findBehaviour(id.toStdString());
        QVERIFY(!behaviour.summary.empty() && !behaviour.formula.empty() && !behaviour.pickWhen.empty());
        for (const ParamSpec& spec : behaviour.params) {
            QVERIFY(checkedValue(spec, spec.fallback) == spec.fallback);
            QVERIFY(spec.usual.min >= spec.range.min && spec.usual.max <= spec.range.max);
        }
        const Overlay overlay =
            inspect(runFor(duel(behaviour.id, 60, {0, 0}, {300, 0}), 0.5), {}).value().overlay;
        QVERIFY(std::ranges::count(overlay, Mark::Role::Aim, &Mark::role) > 0);
    }
};

CHASELAB_SUITE(CatalogueTest)

} // namespace chaselab::internal::test

#include "catalogue_test.moc"
