// The target is a group like any other, and a state is a behaviour like any other.
#include "behaviours/behaviour.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/chaselab.h>

namespace chaselab::internal::test {

class OneKindOfBodyTest : public QObject {
    Q_OBJECT

    /// Each behaviour in the open, and among walls with all that a group can have.
    static std::vector<Scenario> everyBehaviour() {
        const Scenario walled = parseScenario(
            R"({"version": 1, "world": {"walls": {"cell": 40, "rows": [ "..........", "..........",)"
            R"( "...#......", "...#......", "...#......", "...####...", "..........",)"
            R"( ".........."]}}})");
        std::vector<Scenario> all;
        for (const Behaviour& behaviour : behaviours()) {
            for (int kind = 0; kind < 3; ++kind) {
                Scenario& scenario = all.emplace_back(kind == 0 ? Scenario{} : walled);
                scenario.title = behaviour.id + " " + std::to_string(kind);
                constexpr std::array motions{MotionKind::Wander, MotionKind::Line, MotionKind::Player,
                                             MotionKind::Dodge};
                scenario.target = {.position = {231, 143},
                                   .radius = 7,
                                   .motion = {.kind = motions[all.size() % 4], .speed = 70}};
                scenario.groups = {{.behaviour = behaviour.id,
                                    .count = 5,
                                    .radius = 6,
                                    .speed = 130,
                                    .start = {.from = Point{20, 60}, .to = Point{90, 200}}}};
                Group& group = scenario.groups[0];
                group.crowd = static_cast<Crowd>(kind);
                group.navigation = static_cast<Navigation>(kind);
                if (kind == 1) {
                    group.sight = Sight{260, 200};
                    group.reaction = 0.2;
                    group.turnRate = 300;
                }
            }
        }
        return all;
    }

    static bool haveSamePaths(const Scenario& a, const Scenario& b) {
        const Engine first = runFor(a, 2);
        const Engine second = runFor(b, 2);
        const GroupState& one = first.groups()[0];
        const GroupState& other = second.groups()[0];
        return one.chasers.position.x == other.chasers.position.x &&
               one.chasers.position.y == other.chasers.position.y &&
               one.record.catches == other.record.catches && one.record.distance == other.record.distance;
    }

    static Scenario withPlayerAsGroup(Scenario scenario) {
        scenario.groups[0].target = GroupTarget{"hero"};
        scenario.groups.push_back({.name = "hero",
                                   .count = 1,
                                   .radius = scenario.target.radius,
                                   .start = {.positions = {scenario.target.position}},
                                   .motion = scenario.target.motion});
        scenario.target = {.position = {20, 20}};
        return scenario;
    }

    static Scenario twoPlayers() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {-100, 0});
        scenario.tickRate = 600;
        scenario.groups[0].target = GroupTarget{"second", Pick::Nearest, {"target"}};
        scenario.groups.push_back({.name = "second",
                                   .count = 1,
                                   .radius = 0.5,
                                   .start = {.positions = {{250, 0}}},
                                   .motion = Motion{}});
        return scenario;
    }

private slots:
    void aGroupWithAMotionStandsInForTheTarget() {
        for (const Scenario& scenario : everyBehaviour()) {
            QVERIFY2(haveSamePaths(scenario, withPlayerAsGroup(scenario)), scenario.title.c_str());
        }
    }

    void oneStateIsNoState() {
        for (const Scenario& scenario : everyBehaviour()) {
            Scenario inState = scenario;
            inState.groups[0].states = {{.name = "only", .behaviour = scenario.groups[0].behaviour}};
            QVERIFY2(haveSamePaths(scenario, inState), scenario.title.c_str());
        }
    }

    void aBystanderChangesNothing() {
        for (const Scenario& plain : everyBehaviour()) {
            Scenario scenario = withPlayerAsGroup(plain);
            Scenario watched = scenario;
            watched.target = {.position = {390, 10},
                              .radius = 3,
                              .motion = {.kind = MotionKind::Circle, .centre = {380, 10}}};
            watched.groups.push_back({.name = "far",
                                      .behaviour = "line-of-sight",
                                      .count = 1,
                                      .radius = 2,
                                      .speed = 1,
                                      .start = {.positions = {{395, 315}}},
                                      .crowd = Crowd::Separate});
            QVERIFY2(haveSamePaths(scenario, watched), scenario.title.c_str());
        }
    }

    void aHunterTakesTheNearerOfTwoPlayers() {
        Scenario scenario = twoPlayers();
        VERIFY_NEAR(catchTime(scenario, 3), 0.99, 1e-3);
        scenario.target.position = {-300, 0};
        VERIFY_NEAR(catchTime(scenario, 3), 2.49, 1e-3);
    }

    void inputsReachTheBodyThatTheyName() {
        Engine engine = runFor(twoPlayers(), 0);
        engine.apply(SteerTarget{{0, 1}, BodyId{1, 0}});
        engine.stepFor(0.5);
        VERIFY_NEAR(placeOf(engine, 0, 1).y, 60, 1e-3);
        QCOMPARE(targetOf(engine), (Point{-100, 0}));
    }

    void twoWanderersGoTheirOwnWays() {
        Scenario scenario = twoPlayers();
        scenario.groups[1].count = 2;
        scenario.groups[1].motion = Motion{.kind = MotionKind::Wander};
        const Engine engine = runFor(scenario, 1);
        QVERIFY(length(placeOf(engine, 0, 1) - placeOf(engine, 1, 1)) > 10);
    }

    void aGameCanAddAndRemoveTargets() {
        Engine engine = runFor(duel("line-of-sight", 100, {0, 0}, {300, 0}), 0);
        engine.addChaser(engine.targetGroup(), {0, 200}, std::nullopt);
        engine.stepFor(1);
        VERIFY_NEAR(length(placeOf(engine) - Point{0, 100}), 0, 1e-2);
        engine.removeChaser(engine.targetGroup(), 1);
        engine.removeChaser(engine.targetGroup(), 0);
        engine.stepFor(1);
        VERIFY_NEAR(length(placeOf(engine) - Point{0, 100}), 0, 1e-2);
    }

    void eventsTellWhatTheScoresCount() {
        Engine engine = runFor(
            parseScenario(
                R"({"version": 1, "groups": [{"speed": 300, "start": {"from": [0, 0], "to": [400, 50]}, )"
                R"("on_catch": "expire", "lifetime": 0.8,)"
                R"( "spawn": {"every": 0.1, "batch": 3}, "states": [{"name": "wait",)"
                R"( "next": [{"when": "state_time > 0.2", "to": "go"}]}, {"name": "go",)"
                R"( "behaviour": "line-of-sight"}]}]})"),
            0);
        std::map<EventKind, std::size_t> counts;
        while (engine.time() < 3) {
            engine.step();
            for (const Event& event : engine.events()) {
                ++counts[event.kind];
                QCOMPARE(engine.groups()[0].chasers.idOf(event.index), event.body.id);
            }
        }
        const Score score = engine.groups()[0].score();
        QVERIFY(score.caught > 0 && score.caught < score.spawned - score.alive);
        QCOMPARE(counts[EventKind::Spawn], score.spawned);
        QCOMPARE(counts[EventKind::Catch], score.catches);
        QCOMPARE(counts[EventKind::Expire], score.spawned - score.alive);
        QCOMPARE(counts[EventKind::State], score.spawned - 6);
    }
};

CHASELAB_SUITE(OneKindOfBodyTest)

} // namespace chaselab::internal::test

#include "one_kind_of_body_test.moc"
