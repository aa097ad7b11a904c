#include "analysis/findings.h"
#include "arrange/arrangement.h"
#include "sim/state_bytes.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class TerrainTest : public QObject {
    Q_OBJECT

    static constexpr std::array navigations{Navigation::AStar, Navigation::FlowField};

    static Scenario fault(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/tests/data/faults/" + name + ".chase");
    }

    /// The chaser is 200 px left of the target, and a strip 50 px wide lies between them, from the top down
    /// to `bottom`.
    static Scenario across(const std::string& kind, double bottom,
                           Navigation navigation = Navigation::AStar) {
        Scenario scenario = chaseAmong(WallGrid(60, 40, 5), {50, 55}, {250, 55}, 0.5, navigation);
        scenario.groups[0].speed = 100;
        paintKind(scenario.world, standardKind(kind), {120, 0}, {170, bottom});
        return scenario;
    }

    static Scenario gated(const std::string& openWhen, Navigation navigation = Navigation::AStar) {
        Scenario scenario = across("wall", 200, navigation);
        scenario.groups[0].radius = 4;
        scenario.world.doors["gate"] = {{120, 40}, {170, 70}, false, openWhen};
        return scenario;
    }

    static Finding whyUnreachable(const Scenario& scenario) {
        Job job;
        const std::vector<Finding> findings = explain({scenario, 6}, Executor(1), job).findings;
        const auto found = std::ranges::find(findings, FindingKind::Unreachable, &Finding::kind);
        return found != findings.end() ? *found : Finding();
    }

private slots:
    void snellsLaw() {
        Scenario scenario = chaseAmong(WallGrid(112, 160, 5), {10, 10}, {550, 790}, 0.5);
        paintKind(scenario.world, {.name = "mud", .speed = 0.35}, {0, 310}, {560, 800});
        scenario.groups[0].speed = 200;
        VERIFY_NEAR(catchTime(scenario, 11), 10.164, 0.05);
        for (const LevelPose pose : {levelPoses()[0], levelPoses()[3], levelPoses()[6]}) {
            for (const Navigation navigation : navigations) {
                scenario.groups[0].navigation = navigation;
                const Score score = runFor(pose.of(scenario), 10).groups()[0].score();
                VERIFY_NEAR(score.firstCatch.value_or(0), 9.643, 0.05);
                QVERIFY2(score.turning < 90, qPrintable(QString::number(score.turning)));
            }
        }
    }

    void aWalkerGoesRoundAMoatThatItSeesAcross() {
        for (const LevelPose pose : levelPoses()) {
            for (const Navigation navigation : navigations) {
                Scenario scenario = across("water", 150, navigation);
                scenario.groups[0].sight = Sight{.range = 400};
                VERIFY_NEAR(catchTime(pose.of(scenario), 4),
                            (std::hypot(70, 95) + 50 + std::hypot(80, 95)) / 100, 0.06);
                scenario.groups[0].body.flies = true;
                VERIFY_NEAR(catchTime(pose.of(scenario), 4), 1.99, 0.01);
            }
        }
    }

    void eachBodyHasItsOwnSpeeds() {
        Scenario swimmer = across("water", 200);
        swimmer.groups[0].body.terrain["water"] = 0.5;
        VERIFY_NEAR(catchTime(swimmer, 4), 2.49, 0.03);
        Scenario ghost = across("wall", 200);
        ghost.groups[0].body.terrain["wall"] = 1;
        VERIFY_NEAR(catchTime(ghost, 4), 1.99, 0.01);
        Scenario flier = across("wall", 200);
        flier.groups[0].body.flies = true;
        QCOMPARE(catchTime(flier, 4), -1);
        Scenario road = across("road", 200, Navigation::Direct);
        road.world.terrain.begin()->second.speed = 5;
        VERIFY_NEAR(catchTime(road, 4), 1.59, 0.05);
    }

    void aShotEndsAtWaterUnlessItFlies() {
        Scenario scenario = across("water", 200, Navigation::Direct);
        scenario.groups[0].onWall = OnWall::Expire;
        QCOMPARE(runFor(scenario, 3).groups()[0].score().alive, 0U);
        scenario.groups[0].body.flies = true;
        VERIFY_NEAR(catchTime(scenario, 3), 1.99, 0.01);
    }

    void aBurrowerComesUpOutsideTheWall() {
        Scenario scenario = across("wall", 200);
        scenario.groups[0].states = {
            {.name = "dig",
             .behaviour = "line-of-sight",
             .next = {{"me.position.x > 160", "rest"}},
             .overrides = {.keys = {"terrain"}, .body = {.terrain = {{"wall", 0.5}}}}},
            {.name = "rest"}};
        VERIFY_NEAR(placeOf(runFor(scenario, 1.1)).x, 140, 2);
        VERIFY_NEAR(placeOf(runFor(scenario, 3)).x, 170.5, 0.1);
    }

    void lavaHurtsByTheSecondAndIsShunned() {
        for (const int rate : {60, 600}) {
            Scenario scenario = across("lava", 150, Navigation::Direct);
            scenario.tickRate = rate;
            scenario.groups[0].body.health = 100;
            VERIFY_NEAR(runFor(scenario, 2).groups()[0].score().damageTaken, 10, 20.5 / rate);
        }
        for (const Navigation navigation : navigations) {
            Scenario scenario = across("lava", 150, navigation);
            scenario.groups[0].body.health = 100;
            const Score score = runFor(scenario, 4).groups()[0].score();
            QVERIFY(score.caught == 1 && score.damageTaken == 0);
        }
    }

    void thoseThatCanDieShunDamageThatHasNoCost() {
        for (const Navigation navigation : navigations) {
            // Whatever the scale of health is.
            for (const double health : {0.3, 30.0, 3e6}) {
                Scenario scenario = across("fire", 150, navigation);
                scenario.world.terrain.begin()->second.damage = 3 * health;
                VERIFY_NEAR(catchTime(scenario, 4), 1.99, 0.01);
                Body& body = scenario.groups[0].body;
                if (health == 30) {
                    body.healthFormula = "30 + time";
                } else {
                    body.health = health;
                }
                const Score score = runFor(scenario, 4).groups()[0].score();
                QVERIFY(score.caught == 1 && score.damageTaken == 0);
                body.flies = true;
                VERIFY_NEAR(catchTime(scenario, 4), 1.99, 0.01);
            }
        }
    }

    void aScratchIsNotWorthALongWayRound() {
        for (const Navigation navigation : navigations) {
            Scenario scenario = across("nettles", 190, navigation);
            scenario.world.terrain.begin()->second.damage = 1;
            scenario.groups[0].body.health = 100;
            VERIFY_NEAR(catchTime(scenario, 4), 1.99, 0.02);
            scenario.groups[0].body.health = 2;
            QCOMPARE(runFor(scenario, 4).groups()[0].score().damageTaken, 0);
            scenario.world.walls = across("nettles", 200).world.walls;
            VERIFY_NEAR(catchTime(scenario, 4), 1.99, 0.02);
        }
    }

    void aPlayerFindsItsWayRoundDamageThatHasNoCost() {
        for (const MotionKind kind : {MotionKind::Player, MotionKind::Waypoints}) {
            Scenario scenario = across("fire", 150);
            scenario.world.terrain.begin()->second.damage = 100;
            scenario.groups.clear();
            scenario.target.body.health = 30;
            scenario.target.motion = {.kind = kind, .speed = 100, .points = {{50, 55}}};
            scenario.target.motion.goals = {{.place = {50, 55}}};
            const Engine engine = runFor(scenario, 4);
            QCOMPARE(engine.allGroups().back().score().damageTaken, 0);
            QVERIFY(length(targetOf(engine) - Point{50, 55}) < 10);
        }
    }

    void theTargetFeelsTheGroundToo() {
        Scenario scenario = across("mud", 200);
        scenario.groups.clear();
        scenario.target.position = {50, 55};
        scenario.target.motion = {.kind = MotionKind::Waypoints, .speed = 100, .points = {{290, 55}}};
        VERIFY_NEAR(targetOf(runFor(scenario, 2)).x, 200, 2);
        scenario.world.terrain.begin()->second = standardKind("lava");
        scenario.target.body.health = 5;
        QCOMPARE(runFor(scenario, 2).outcome(), Outcome::Lose);
    }

    void aFugitiveAndAPlayerKeepOutOfLava() {
        Scenario scenario = across("lava", 200);
        scenario.target.position = {290, 100};
        scenario.groups[0] = {.behaviour = "flee",
                              .count = 1,
                              .radius = 3,
                              .speed = 100,
                              .start = {.positions = {{250, 100}}},
                              .navigation = Navigation::AStar,
                              .body = {.health = 100}};
        const Score score = runFor(scenario, 4).groups()[0].score();
        QVERIFY(score.distance > 50 && score.damageTaken == 0);
        scenario.groups[0].behaviour = "line-of-sight";
        scenario.groups[0].speed = 40;
        scenario.target.motion = {.kind = MotionKind::Player, .skill = Skill::Expert};
        QCOMPARE(runFor(scenario, 8).allGroups().back().score().damageTaken, 0);
    }

    void bushesHideThoseInsideButNotFromThem() {
        Scenario scenario = across("bushes", 200);
        scenario.groups[0].sight = Sight{.range = 400};
        scenario.target.position = {145, 55};
        QCOMPARE(catchTime(scenario, 3), -1);
        std::swap(scenario.target.position, scenario.groups[0].start.positions[0]);
        VERIFY_NEAR(catchTime(scenario, 3), 0.94, 0.01);
    }

    void neitherACrowdNorAPushPutsAWalkerInWater() {
        Scenario scenario = across("water", 200, Navigation::Direct);
        scenario.groups[0] = {.behaviour = "line-of-sight",
                              .count = 30,
                              .radius = 4,
                              .speed = 100,
                              .start = {.from = Point{10, 10}, .to = Point{100, 190}},
                              .crowd = Crowd::Separate};
        scenario.groups.push_back(scenario.groups[0]);
        scenario.groups[1].name = "swimmers";
        scenario.groups[1].count = 3;
        scenario.groups[1].start = {.positions = {{110, 50}, {110, 100}, {110, 150}}};
        scenario.groups[1].body.terrain["water"] = 1;
        Engine engine(scenario);
        for (int tick = 0; tick < 150; ++tick) {
            engine.apply(PushBody{{200, 0}, BodyId{0, static_cast<std::uint32_t>(tick % 30)}});
            engine.step();
            QVERIFY(std::ranges::max(engine.groups()[0].chasers.position.x) <= 116.01);
        }
        QVERIFY(std::ranges::min(engine.groups()[1].chasers.position.x) > 200);
    }

    void thoseSealedOffWaitForADoorAndThenCome() {
        for (const LevelPose pose : levelPoses()) {
            for (const Navigation navigation : navigations) {
                Scenario scenario = gated("time > 2", navigation);
                VERIFY_NEAR(catchTime(pose.of(scenario), 4), 2 + (250 - 116 - 4.5) / 100, 0.04);
                scenario.groups[0].sight = Sight{.range = 400};
                QCOMPARE(runFor(pose.of(scenario), 2).groups()[0].score().distance, 0);
                VERIFY_NEAR(catchTime(pose.of(scenario), 5), 2 + 1.955, 0.04);
            }
        }
    }

    void aDoorThatShutsPutsABodyOutOnTheNearerSide() {
        for (const auto& [shutsAt, x] : {std::pair{0.9, 116.0}, {1.0, 174.0}}) {
            Engine engine(gated("time < " + std::to_string(shutsAt)));
            QVERIFY(engine.terrain().doorsOpen()[0]);
            while (engine.terrain().doorsOpen()[0]) {
                engine.step();
            }
            VERIFY_NEAR(placeOf(engine).x, x, 0.01);
            const Event event = engine.events().back();
            QVERIFY(event.kind == EventKind::Door && event.name == "gate" && event.value == 0);
        }
    }

    void aKeeperARuleAndTheGameOpenDoors() {
        Scenario keeper = gated("");
        keeper.groups[0].start.positions = {{50, 150}};
        keeper.groups[0].body.opens = {"gate"};
        QVERIFY(!runFor(keeper, 0.9).terrain().doorsOpen()[0]);
        VERIFY_NEAR(catchTime(keeper, 4), 2.4, 0.1);

        Scenario ruled = gated("");
        ruled.rules["doorman"] =
            "if time > 1 and not is_open(\"gate\"): open(\"gate\")\nreturn go_to(target.position)";
        ruled.groups[0].behaviour = "doorman";
        ruled.end.win = "is_open(\"gate\")";
        VERIFY_NEAR(runFor(ruled, 2).endTime().value_or(0), 1, 0.04);

        Engine engine = runFor(gated(""), 1);
        engine.apply(SetDoor{0, true});
        editLive(engine, [](Scenario& scenario) { scenario.world.walls.setWall(0, 0, true); });
        engine.step();
        QVERIFY(engine.events().size() == 1 && engine.events()[0].value == 1);
        engine.stepFor(2);
        QCOMPARE(engine.groups()[0].score().caught, 1U);
    }

    /// Its fields take several ticks to spread.
    void doorsAndGroundGiveOneRunOnAnyThreadsAndKeepBodiesClear() {
        Random random(3, RandomStream::Level);
        Scenario scenario = chaseAmong({}, {}, {650, 650}, 3, Navigation::FlowField);
        scenario.world = patchyWorld(random, 130, 150, 30);
        scenario.groups[0].start = {};
        scenario.groups[0].count = 150;
        scenario.groups[0].speed = 200;
        Engine one(scenario, Executor(1));
        Engine many(scenario, Executor(3));
        for (std::size_t tick = 0; tick < 90; ++tick) {
            const SetDoor edit{static_cast<std::size_t>(random.below(30)), random.unit() < 0.5};
            for (Engine* engine : {&one, &many}) {
                engine->apply(edit);
                engine->step();
            }
            for (std::size_t i = 0; i < 150; ++i) {
                QVERIFY(one.terrain().isClear(placeOf(one, i), 2.99));
            }
        }
        QCOMPARE(stateHash(one), stateHash(many));
        QVERIFY(one.groups()[0].score().distance > 200);
    }

    void aRunThatIsSavedWhileFieldsSpreadAfterADoorGoesOnAlike() {
        for (const bool isEven : {true, false}) {
            const int side = isEven ? 260 : 150;
            const double middle = 5 * side;
            Scenario scenario =
                chaseAmong(WallGrid(side, side, 10), {}, {middle + 300, middle}, 3, Navigation::FlowField);
            paintKind(scenario.world, standardKind(isEven ? "water" : "mud"), {0, 0}, {50, 50});
            paintKind(scenario.world, standardKind("wall"), {middle, 0}, {middle + 10, 2 * middle});
            for (const int door : {0, 1, 2}) {
                const Point corner{middle, 100 + door * (middle - 100)};
                scenario.world.doors[std::to_string(door)] = {corner, corner + Point{10, 50}, door == 0};
            }
            scenario.target.motion = {
                .kind = MotionKind::Waypoints, .speed = 400, .points = {{middle + 300, 50}}};
            scenario.groups[0].start = {.to = Point{200, 2 * middle}};
            scenario.groups[0].count = 20;
            scenario.groups.push_back(scenario.groups[0]);
            scenario.groups[1].name = "keepers";
            scenario.groups[1].body.opens = {"2"};
            Engine plain(scenario);
            Engine restored(scenario);
            for (std::size_t tick = 0; tick < 24; ++tick) {
                if (tick % 4 == 2) {
                    const SetDoor edit{tick % 3, !plain.terrain().doorsOpen()[tick % 3]};
                    plain.apply(edit);
                    restored.apply(edit);
                }
                StateWriter writer;
                restored.save(writer);
                restored = Engine(scenario, restored);
                restored.restore(writer.written);
                plain.step();
                restored.step();
                QCOMPARE(stateHash(restored), stateHash(plain));
            }
        }
    }

    void whatCouldNotBeSaidComesOutRight() {
        Scenario bat = fault("flier-low-wall");
        paintKind(bat.world, standardKind("low wall"), {100, 0}, {120, 100});
        bat.groups[0].body.flies = true;
        VERIFY_NEAR(catchTime(bat, 3), 146.0 / 80, 0.01);

        Scenario mud = fault("path-ignores-mud");
        mud.groups[0].behaviour = "line-of-sight";
        paintKind(mud.world, {.name = "mud", .speed = 0.125}, {90, 0}, {210, 70});
        VERIFY_NEAR(catchTime(mud, 6), 3.5, 0.3);

        Scenario door = fault("closed-door-no-detour");
        door.groups.pop_back();
        door.world.doors["door"] = {{100, 40}, {120, 60}, false, "time < 0.5"};
        QVERIFY(catchTime(door, 6) > 3);
    }

    void aRingSpawnsAtItsDistanceOrAsFarAsItCan() {
        for (LevelPose pose : levelPoses()) {
            for (const auto& [ring, expected] : {std::pair{260.0, 260.0}, {900.0, 422.0}}) {
                pose.scale = lesser(pose.scale, 50); // A level has a largest size.
                Scenario scenario = pose.of(fault("ring-spawn-beside-player"));
                scenario.groups[0].spawn = Spawn{.batch = 40, .ring = ring * pose.scale};
                scenario.groups[0].speed = 0;
                const Engine engine = runFor(scenario, 0.02);
                for (std::size_t i = 0; i < 40; ++i) {
                    VERIFY_NEAR(gapOf(engine, i) / pose.scale, expected, 2);
                }
            }
        }
    }

    void everyRandomSpawnCanArrive() {
        for (const std::optional<double> ring : {std::optional(110.0), std::optional<double>()}) {
            Scenario scenario = fault("spawn-in-sealed-room");
            scenario.groups[0].spawn->ring = ring;
            QCOMPARE(runFor(scenario, 15).groups()[0].score().caught, 41U);
        }
    }

    void randomStartsHaveAWayToTheTarget() {
        const auto farSide = [](const Engine& engine) {
            return std::ranges::count_if(engine.groups()[0].chasers.position.x,
                                         [](float x) { return x < 120; });
        };
        for (const char* barrier : {"wall", "water"}) {
            Scenario scenario = across(barrier, 200, Navigation::Direct);
            Group& group = scenario.groups[0];
            group.start = {};
            group.count = 40;
            Engine engine(scenario);
            QCOMPARE(farSide(engine), 0);
            engine.apply(Scatter{});
            QCOMPARE(farSide(engine), 0);
            editLive(engine, [](Scenario& live) { live.groups[0].count = 100; });
            QCOMPARE(farSide(engine), 0);

            const Engine start(scenario);
            std::size_t shown = 0;
            for (const Piece& piece : Arrangement().pieces(scenario, {})) {
                const bool isChaser = piece.kind == Piece::Kind::Chaser;
                shown += isChaser && length(piece.position - placeOf(start, piece.index)) < 0.01 ? 1 : 0;
            }
            QCOMPARE(shown, 40U);
            group.start.to = Point{100, 200};
            QCOMPARE(farSide(Engine(scenario)), 40); // They are meant to be shut in.
            group.start = {};
            group.body.terrain[barrier] = 1;
            QVERIFY(farSide(Engine(scenario)) > 8);
        }
        Scenario scenario = gated("");
        scenario.groups[0].start = {};
        scenario.groups[0].count = 60;
        QVERIFY(farSide(Engine(scenario)) > 10);
        scenario.groups[0].radius = 16; // Too wide for the door.
        QCOMPARE(farSide(Engine(scenario)), 0);
    }

    void aHunterPassesOverPreyThatItCannotReach() {
        for (const LevelPose pose : levelPoses()) {
            VERIFY_NEAR(catchTime(pose.of(fault("two-players-unreachable-nearest")), 4),
                        (std::hypot(60, 140) - 14) / 80, 0.02);
        }
    }

    void explainNamesTheGroundOrTheDoorAndMendsIt() {
        const Finding water = whyUnreachable(across("water", 200));
        VERIFY_CONTAINS(water.message, "it cannot cross water");
        QCOMPARE(water.fix.value().settings[0].path, "groups.0.terrain.water");
        Scenario scenario = gated("alive(\"blue\") == 0");
        scenario.world.doors["a closet"] = {{0, 180}, {10, 200}};
        const Finding door = whyUnreachable(scenario);
        VERIFY_CONTAINS(door.message, "the door \"gate\" never opens");
        QCOMPARE(door.fix.value().settings[0].path, "groups.0.opens.gate");
        VERIFY_CONTAINS(whyUnreachable(gated("time < 0.1")).message, "has shut");
        VERIFY_CONTAINS(whyUnreachable(across("wall", 200)).message, "walls seal");
    }
};

CHASELAB_SUITE(TerrainTest)

} // namespace chaselab::internal::test

#include "terrain_test.moc"
