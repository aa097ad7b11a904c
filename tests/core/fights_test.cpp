// Health, hits and pushes, against answers from arithmetic. Each case is also mirrored, turned and scaled.
#include "math/angles.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/chaselab.h>

namespace chaselab::internal::test {

class FightsTest : public QObject {
    Q_OBJECT

    static Group bodies(const std::string& name, const std::string& behaviour, std::vector<Point> places,
                        const std::string& prey = {}) {
        Group group{.name = name,
                    .behaviour = behaviour,
                    .count = static_cast<int>(places.size()),
                    .radius = 0.5,
                    .speed = 100,
                    .start = {.positions = std::move(places)}};
        group.target = prey.empty() ? std::nullopt : std::optional(GroupTarget{prey});
        return group;
    }

    static Scenario fightOf(std::vector<Group> groups, int tickRate = 120) {
        return {.tickRate = tickRate,
                .target = {.position = {-900, 0}, .radius = 0.5},
                .groups = std::move(groups)};
    }

    static std::vector<Event> eventsOver(Engine& engine, double seconds, EventKind kind) {
        std::vector<Event> events;
        for (std::size_t left = ticksIn(seconds, engine.scenario().tickRate); left > 0; --left) {
            engine.step();
            std::ranges::copy_if(engine.events(), std::back_inserter(events),
                                 [kind](const Event& event) { return event.kind == kind; });
        }
        return events;
    }

    static std::vector<Event> eventsOver(const Scenario& scenario, double seconds, EventKind kind) {
        Engine engine = runFor(scenario, 0);
        return eventsOver(engine, seconds, kind);
    }

    static Scenario fault(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/tests/data/faults/" + name + ".chase");
    }

    static Scenario melee() {
        return parseScenario(
            R"({"version": 1, "world": {"edges": "solid"}, "target": {"health": 400,)"
            R"( "invulnerable": 0.2, "radius": 6, "motion": {"kind": "player"}},)"
            R"( "groups": [ {"name": "zombies", "behaviour": "line-of-sight", "radius": 3,)"
            R"( "count": 60, "crowd": "separate", "health": "10 + time", "damage": 3,)"
            R"( "damage_every": 0.3, "knockback": 40, "spawn": {"every": 0.5,)"
            R"( "batch": "3 + time"}}, {"name": "bolts", "behaviour": "pursue", "radius": 2,)"
            R"( "speed": 400, "damage": 6, "knockback": 150, "lifetime": 1, "pierce": 1,)"
            R"( "on_catch": "expire", "target": {"group": "zombies", "pick": "spread"},)"
            R"( "spawn": {"from": "target", "every": 0.1, "batch": 2, "trigger": true}}]})");
    }

private slots:
    void repeatedHitsKillOnTime() {
        for (const int rate : {30, 60, 144}) {
            for (const Similarity& view : similarities()) {
                Scenario scenario = duel("line-of-sight", 100, {0, 0}, {52, 0});
                scenario.tickRate = rate;
                scenario.target.body.health = 150;
                scenario.groups[0].body = {.damage = 9, .damageEvery = 0.25};
                Engine engine = runFor(view.of(scenario), 0);
                const std::vector<Event> hits = eventsOver(engine, 5, EventKind::Hit);
                QCOMPARE(hits.size(), 17U);
                VERIFY_NEAR(hits.back().time - hits.front().time, 4, 1e-4);
                QCOMPARE(engine.outcome(), Outcome::Lose);
                VERIFY_NEAR(engine.endTime().value_or(0), hits.back().time, 1.0 / rate);
                const Score score = engine.groups()[0].score();
                QVERIFY(score.catches == 1 && score.hits == 17 && score.kills == 1 &&
                        score.damageDealt == 153);
                QCOMPARE(engine.allGroups().back().score().deaths, 1U);
            }
        }
    }

    void invulnerabilitySpacesHits() {
        for (const int rate : {30, 60, 144, 600}) {
            Scenario scenario = fightOf({bodies("ants", "hold", std::vector<Point>(10, {-900, 0}))}, rate);
            scenario.groups[0].body = {.damage = 1, .damageEvery = 0.1};
            scenario.target.body.invulnerable = 0.5;
            const std::vector<Event> hits = eventsOver(scenario, 2.8, EventKind::Hit);
            QCOMPARE(hits.size(), 6U);
            for (std::size_t i = 0; i < hits.size(); ++i) {
                VERIFY_NEAR(hits[i].time, 0.5 * i, 1e-4);
            }
        }
    }

    void aPushGoesAsFarAtAnyTickRate() {
        for (const int rate : {30, 60, 144}) {
            for (const double mass : {1, 2}) {
                for (const Crowd crowd : {Crowd::None, Crowd::Separate}) {
                    const Point way = unitVector(rate + 40 * mass);
                    Scenario scenario = fightOf({bodies("bolt", "line-of-sight", {way * -10}, "ogre"),
                                                 bodies("ogre", "hold", {{0, 0}})},
                                                rate);
                    scenario.groups[0].body.knockback = 500;
                    scenario.groups[0].onCatch = OnCatch::Expire;
                    scenario.groups[1].body.mass = mass;
                    scenario.groups[1].crowd = crowd;
                    scenario.groups[1].acceleration = 50;
                    VERIFY_NEAR(length(placeOf(runFor(scenario, 3), 0, 1) - way * (62.5 / mass)), 0, 0.01);
                }
            }
        }
    }

    void wallsStopAPush() {
        Scenario scenario = parseScenario(
            R"({"version": 1, "world": {"walls": {"cell": 10, "rows": ["....#....", "....#...."]}},)"
            R"( "target": {"position": [25, 10], "radius": 2},)"
            R"( "groups": [{"behaviour": "line-of-sight", "radius": 2, "knockback": 9000,)"
            R"( "start": {"positions": [[5, 10]]}}]})");
        const Engine engine = runFor(scenario, 2);
        VERIFY_NEAR(targetOf(engine).x, 38, 0.01);
    }

    void twoFightersCanKillEachOther() {
        Scenario scenario = fightOf(
            {bodies("a", "line-of-sight", {{0, 0}}, "b"), bodies("b", "line-of-sight", {{50, 7}}, "a")});
        for (const Crowd crowd : {Crowd::None, Crowd::Separate, Crowd::Avoid}) {
            for (Group& group : scenario.groups) {
                group.body = {.health = 10, .damage = 10};
                group.radius = 5;
                group.crowd = crowd;
            }
            std::swap(scenario.groups[0], scenario.groups[1]);
            const Engine engine = runFor(scenario, 1);
            for (const GroupState& group : engine.groups()) {
                QVERIFY(group.score().deaths == 1 && group.score().kills == 1 && group.score().alive == 0);
            }
        }
    }

    void reachCoversItsArc() {
        for (const double gaze : {0, 90, 217}) {
            Scenario scenario = fightOf({bodies("sword", "hold", {{0, 0}}, "foes"),
                                         bodies("foes", "hold",
                                                {unitVector(gaze) * 20, unitVector(gaze - 40) * 20,
                                                 unitVector(gaze + 60) * 20, unitVector(gaze) * 31.1})});
            scenario.groups[0].start.heading = gaze;
            scenario.groups[0].body = {.damage = 1, .reach = Reach{30, 90}};
            const std::vector<Event> hits = eventsOver(scenario, 0.5, EventKind::Hit);
            QCOMPARE(hits.size(), 2U);
            QVERIFY(hits[0].other.id == 0 && hits[1].other.id == 1);
        }
    }

    void wallsStopAReach() {
        Scenario scenario =
            parseScenario(R"({"version": 1, "world": {"walls": {"cell": 10, "rows": ["..#..", "....."]}},)"
                          R"( "target": {"position": [35, 5], "radius": 2}, "groups": [{"behaviour": "hold",)"
                          R"( "radius": 2, "damage": 1, "reach": {"range": 40},)"
                          R"( "start": {"positions": [[15, 5], [45, 15]]}}]})");
        const std::vector<Event> hits = eventsOver(scenario, 0.5, EventKind::Hit);
        QVERIFY(hits.size() == 1 && hits[0].body.id == 1);
    }

    void aShotPiercesAsManyAsItMay() {
        for (const double gap : {0.3, 20.0}) {
            for (const double speed : {100, 20'000}) {
                Scenario scenario = fightOf(
                    {bodies("shot", "straight", {{0, 0}}, "row"),
                     bodies(
                         "row", "hold",
                         {{10 + 4 * gap, 0}, {10 + 3 * gap, 0}, {10 + 2 * gap, 0}, {10 + gap, 0}, {10, 0}})});
                Group& shot = scenario.groups[0];
                shot.start.heading = 0;
                shot.speed = speed;
                shot.onCatch = OnCatch::Expire;
                shot.body = {.damage = 1, .pierce = 2};
                const std::vector<Event> hits = eventsOver(scenario, 1.5, EventKind::Hit);
                QCOMPARE(hits.size(), 3U);
                QVERIFY(hits[0].other.id == 4 && hits[2].other.id == 2);
            }
        }
    }

    void wavesGrowByFormula() {
        Scenario scenario = fightOf({bodies("wave", "hold", {})});
        scenario.groups[0].spawn = Spawn{.every = 1, .batchFormula = "1 + floor(time + 0.5)"};
        QCOMPARE(runFor(scenario, 3.5).groups()[0].spawned, 10U);
        scenario.groups[0].spawn = Spawn{.everyFormula = "1 + time"};
        scenario.groups[0].body.healthFormula = "10 + time";
        const Engine engine = runFor(scenario, 7.5); // At 0, 1, 3 and 7 s.
        QCOMPARE(engine.groups()[0].spawned, 4U);
        VERIFY_NEAR(engine.groups()[0].score().health.value_or(0), 12.75, 1e-3);
    }

    void aFormulaThatIsNotFiniteDoesNoHarm() {
        Scenario scenario = fightOf({bodies("wave", "hold", {{0, 0}})});
        scenario.groups[0].spawn =
            Spawn{.batchFormula = "time / time - 2", .everyFormula = "time / time - 1"};
        for (const char* health : {"time / time", "1 / time", "-5 - time"}) {
            scenario.groups[0].body.healthFormula = health;
            const Score score = runFor(scenario, 0.2).groups()[0].score();
            QVERIFY(score.spawned == 1 && score.health > 0 && std::isfinite(score.health.value_or(0)));
        }
    }

    void eachEntryIntoAnAttackIsANewBlow() {
        const Scenario scenario =
            parseScenario(R"({"version": 1, "target": {"position": [10, 0]},)"
                          R"( "groups": [{"start": {"positions": [[0, 0]]}, "states": [ {"name": "wind-up",)"
                          R"( "next": [{"when": "state_time >= 0.5", "to": "blow"}]}, {"name": "blow",)"
                          R"( "damage": 7, "next": [{"when": "state_time >= 0.5", "to": "blow"}]}]}]})");
        const std::vector<Event> hits = eventsOver(scenario, 1.9, EventKind::Hit);
        QCOMPARE(hits.size(), 3U);
        QVERIFY(hits[0].time == 0.5 && hits[0].value == 7);
    }

    void aStateChangesTheBodyTheSensesAndTheTarget() {
        const Scenario scenario = parseScenario(
            R"({"version": 1, "target": {"position": [300, 0], "radius": 5},)"
            R"( "groups": [ {"name": "a", "radius": 1, "speed": 100, "on_catch": "stop",)"
            R"( "start": {"positions": [[0, 0], [0, 0], [0, 0], [0, 0]]},)"
            R"( "states": [ {"name": "plain", "behaviour": "line-of-sight",)"
            R"( "next": [{"when": "me.index == 1", "to": "big"}, {"when": "me.index == 2",)"
            R"( "to": "blind"}, {"when": "me.index == 3", "to": "other"}]}, {"name": "big",)"
            R"( "behaviour": "line-of-sight", "radius": 45}, {"name": "blind",)"
            R"( "behaviour": "line-of-sight", "sight": {"range": 10, "search": 0}},)"
            R"( {"name": "other", "behaviour": "line-of-sight", "target": {"group": "b"}}]},)"
            R"( {"name": "b", "radius": 9, "start": {"positions": [[0, 200]]},)"
            R"( "states": [ {"name": "dodge", "untouchable": true, "next": [{"when": "time >= 1",)"
            R"( "to": "rest"}]}, {"name": "rest"}]}]})");
        Engine engine = runFor(scenario, 0.9);
        QCOMPARE(placeOf(engine, 3), Point{});
        QCOMPARE(sightOf(engine, 2), SightState::GoingToLastSeen);
        QCOMPARE(sightOf(engine), SightState::Sees);
        engine.stepFor(3);
        VERIFY_NEAR(placeOf(engine, 0).x, 294, 0.01);
        VERIFY_NEAR(placeOf(engine, 1).x, 250, 0.01);
        VERIFY_NEAR(placeOf(engine, 3).y, 190, 0.01);
    }

    void deathDoesWhatItsGroupSays() {
        for (const OnDeath onDeath : {OnDeath::Expire, OnDeath::Respawn, OnDeath::Continue}) {
            Scenario scenario = fightOf(
                {bodies("spikes", "hold", {{50, 0}}, "runner"), bodies("runner", "straight", {{0, 0}})});
            scenario.groups[0].body.damage = 5;
            scenario.groups[1].start.heading = 0;
            scenario.groups[1].body = {.health = 5, .onDeath = onDeath};
            const Engine engine = runFor(scenario, 1.2);
            const Score score = engine.groups()[1].score();
            QCOMPARE(score.deaths, onDeath == OnDeath::Respawn ? 2U : 1U);
            QCOMPARE(score.health, onDeath == OnDeath::Respawn ? std::optional(5.0) : std::nullopt);
            VERIFY_NEAR(placeOf(engine, 0, 1).x,
                        onDeath == OnDeath::Expire    ? 49
                        : onDeath == OnDeath::Respawn ? 22
                                                      : 120,
                        1);
        }
    }

    void theWeakestIsPickedAndNeverItself() {
        Scenario scenario = fightOf({bodies("band", "line-of-sight", {{0, 0}, {100, 0}, {0, 300}}, "band")});
        scenario.groups[0].target = GroupTarget{"band", Pick::Weakest};
        scenario.groups[0].body.health = 10;
        Engine engine = runFor(scenario, 0.05);
        QVERIFY(velocityOf(engine, 0).x > 99); // The nearest of equals.
        engine.apply(HitBody{4, BodyId{0, 2}});
        engine.apply(HitBody{2, BodyId{0, 1}});
        engine.stepFor(0.05);
        QVERIFY(velocityOf(engine, 0).y > 99 && velocityOf(engine, 1).y > 90 && velocityOf(engine, 2).x > 25);
    }

    void spreadHuntersShareTheirPrey() {
        for (const int each : {1, 3}) {
            Scenario scenario =
                fightOf({bodies("missiles", "line-of-sight", std::vector<Point>(4 * each, Point{})),
                         bodies("drones", "hold", {{50, 0}, {90, 40}, {-120, 0}, {0, 150}})});
            scenario.groups[0].target = GroupTarget{"drones", Pick::Spread};
            scenario.groups[0].onCatch = OnCatch::Expire;
            scenario.groups[0].body.damage = 1;
            scenario.groups[1].body.health = each;
            QCOMPARE(runFor(scenario, 3).groups()[1].score().deaths, 4U);
        }
    }

    void anAttackSetsOffATrigger() {
        Scenario scenario = fightOf({bodies("shots", "straight", {})});
        scenario.groups[0].spawn = Spawn{.every = 0.5, .from = "target", .trigger = true};
        scenario.groups[0].target = GroupTarget{"shots"};
        Engine engine = runFor(scenario, 1);
        QCOMPARE(engine.groups()[0].spawned, 0U);
        engine.apply(Attack{Attack::Hold, Point{-900, 50}});
        engine.apply(Attack{Attack::Release});
        engine.stepFor(0.1);
        engine.apply(Attack{}); // Too soon.
        engine.stepFor(1);
        QCOMPARE(engine.groups()[0].spawned, 1U);
        VERIFY_NEAR(velocityOf(engine).y, 100, 1e-3);
        engine.apply(Attack{Attack::Hold});
        engine.stepFor(1.2);
        QCOMPARE(engine.groups()[0].spawned, 4U);
    }

    void aRunStopsAtItsEnd() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {300, 0});
        scenario.end.win = R"(within("blue", vec(150, 0), 49.9) == 1)";
        Engine engine = runFor(scenario, 1.1);
        QCOMPARE(engine.outcome(), Outcome::Win);
        VERIFY_NEAR(engine.endTime().value_or(0), 61.0 / 60, 1e-9);
        const std::uint64_t hash = stateHash(engine);
        engine.stepFor(1);
        QCOMPARE(stateHash(engine), hash);

        scenario.end = {.lose = R"(killed("target") == 1 and time >= 4)"};
        scenario.target.body.health = 1;
        scenario.groups[0].body.damage = 1;
        QCOMPARE(runFor(scenario, 5).endTime(), 4.0);
    }

    void aFightIsTheSameEverywhereAndRewinds() {
        Engine engine = runFor(melee(), 1.5);
        const Engine snapshot = engine;
        engine.stepFor(1.5);
        QVERIFY(engine.groups()[1].score().kills > 5 && engine.groups()[0].score().hits > 0);
        QCOMPARE(engine.groups()[0].score().damageTaken, engine.groups()[1].score().damageDealt);
        Engine again = snapshot;
        again.apply(ChangeScenario{std::make_shared<const Scenario>(melee())});
        again.stepFor(1.5);
        QCOMPARE(stateHash(again), stateHash(engine));
        for (const InstructionSet instructions : supportedInstructionSets()) {
            Engine other(melee(), Executor(2, instructions));
            other.stepFor(3);
            QCOMPARE(stateHash(other), stateHash(engine));
        }
    }

    void lastingContactHurtsEverySecond() {
        Scenario scenario = fault("contact-hurts-once");
        scenario.groups[0].body = {.damage = 1, .damageEvery = 1};
        QCOMPARE(runFor(scenario, 10).groups()[0].score().hits, 9U); // From 1.4 s.
    }

    void aVolleyHitsOnce() {
        Scenario scenario = fault("volley-no-invulnerability");
        scenario.groups[1].body.damage = 1;
        scenario.target.body.invulnerable = 0.5;
        const Score score = runFor(scenario, 5).groups()[1].score();
        QVERIFY(score.catches == 15 && score.hits == 3);
    }

    void eachBoltPushesTheOgreBack() {
        Scenario scenario = fault("hit-gives-no-knockback");
        scenario.groups[1].body.knockback = 160;
        const Engine engine = runFor(scenario, 4);
        QCOMPARE(engine.groups()[1].score().hits, 4U);
        VERIFY_NEAR(placeOf(engine).x, 20 + 4 * 50 - 4 * 20, 2);
    }

    void aMonsterTurnsOnWhoeverShootsIt() {
        Scenario scenario = fault("attacker-draws-no-aggro");
        scenario.groups[0].target = GroupTarget{"players", Pick::Attacker};
        scenario.groups[2].body.damage = 1;
        VERIFY_NEAR(placeOf(runFor(scenario, 8)).x, 380, 0.01);
    }
};

CHASELAB_SUITE(FightsTest)

} // namespace chaselab::internal::test

#include "fights_test.moc"
