// Gravity in a whole simulation, against geometry.
#include "analysis/findings.h"
#include "group/walkers.h"
#include "inspect/surface_marks.h"
#include "math/angles.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/platform_levels.h"
#include "tests/support/suite.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class SideViewTest : public QObject {
    Q_OBJECT

    static constexpr std::array tickRates{30, 60, 144, 600};

    /// One chaser of radius 7, with navigation, in cells of 16 px. `c` marks it and `t` the target.
    static Scenario drawn(const std::vector<std::string>& rows, bool mirrored = false) {
        const int width = static_cast<int>(rows[0].size());
        WallGrid grid(width, std::ssize(rows), 16);
        Scenario scenario = duel("line-of-sight", 120, {}, {});
        for (int row = 0; row < grid.height(); ++row) {
            for (int column = 0; column < width; ++column) {
                const char symbol = rows[row][mirrored ? width - 1 - column : column];
                if (symbol == 'c' || symbol == 't') {
                    (symbol == 'c' ? scenario.groups[0].start.positions[0]
                                   : scenario.target.position) = {16.0 * column + 8, 16.0 * row + 9};
                } else if (symbol != '.') {
                    grid.setKind(column, row, symbol == '#' ? WallGrid::wallCell : symbol);
                }
            }
        }
        scenario.world = sideWorldOf(grid);
        scenario.target.radius = scenario.groups[0].radius = 7;
        scenario.groups[0].navigation = Navigation::AStar;
        return scenario;
    }

    /// The body of the known answers, before a gap in a floor at y = 200. The far side is `rise` px higher.
    static Scenario beforeGap(int gap, int rise, bool mirrored = false) {
        WallGrid grid(600, 250, 2);
        for (int column = 0; column < 600; ++column) {
            for (int row = 2 * column < 400          ? 100
                           : 2 * column >= 400 + gap ? 100 - rise / 2
                                                     : 250;
                 row < 250; ++row) {
                grid.setWall(mirrored ? 599 - column : column, row, true);
            }
        }
        Scenario scenario = duel("line-of-sight", 320, {mirrored ? 1100.0 : 100.0, 199.5},
                                 {mirrored ? 100.0 : 1100.0, 199.5 - rise});
        scenario.world = sideWorldOf(grid);
        scenario.groups[0].navigation = Navigation::AStar;
        scenario.groups[0].body.jump = 450;
        return scenario;
    }

    static Scenario withRule(Scenario scenario, const std::string& text) {
        scenario.rules["own"] = text;
        scenario.groups[0].behaviour = "own";
        scenario.groups[0].navigation = Navigation::Direct;
        return scenario;
    }

    static Scenario bundled(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/resources/templates/" + name + ".chase");
    }

    /// The box that the first chaser's centre keeps to.
    static Area rangeOf(Engine& engine, double seconds) {
        Area area{placeOf(engine), placeOf(engine)};
        for (const double end = engine.time() + seconds; engine.time() < end; engine.step()) {
            const Point place = placeOf(engine);
            area = {{lesser(area.low.x, place.x), lesser(area.low.y, place.y)},
                    {greater(area.high.x, place.x), greater(area.high.y, place.y)}};
        }
        return area;
    }

    static std::vector<Finding> explained(const Scenario& scenario, double seconds = 8) {
        Job job;
        return explain({scenario, seconds}, Executor(), job).findings;
    }

private slots:
    void aFallOf125PixelsTakesHalfASecond() {
        for (const int rate : tickRates) {
            Scenario scenario = duel("hold", 100, {50, 20}, {300, 30});
            scenario.world.gravity = 1000;
            scenario.tickRate = rate;
            const Engine engine = runFor(scenario, 0.5);
            VERIFY_NEAR(placeOf(engine).y, 145, 0.01);
            VERIFY_NEAR(targetOf(engine).y, 155, 0.01);
            for (const Edges edges : {Edges::Open, Edges::Solid}) {
                scenario.world.edges = edges;
                VERIFY_NEAR(placeOf(runFor(scenario, 2)).y, 399.5, 0.001);
            }
            scenario.groups[0].body.flies = true;
            QCOMPARE(placeOf(runFor(scenario, 2)).y, 20.0);
        }
    }

    void anOpenWorldHasAFloorThatGoesOnPastItsSides() {
        for (const Navigation navigation : {Navigation::Direct, Navigation::AStar}) {
            Scenario scenario = duel("line-of-sight", 100, {50, 20}, {-250, 30});
            scenario.world.gravity = 1000;
            scenario.groups[0].navigation = navigation;
            scenario.groups[0].body.jump = 300;
            const Engine engine = runFor(scenario, 5);
            VERIFY_NEAR(placeOf(engine).x, -250, 1);
            VERIFY_NEAR(placeOf(engine).y, 399.5, 0.001);
            QCOMPARE(engine.groups()[0].record.caught, 1U);
        }
    }

    void aJumpIsTheSameParabolaAtAnyTickRate() {
        for (const int rate : tickRates) {
            Scenario scenario =
                withRule(beforeGap(0, 0), "if time == 0:\n    jump()\nreturn move(vec(speed, 0))");
            scenario.tickRate = rate;
            Engine engine(scenario);
            engine.step();
            const Point start = placeOf(engine);
            for (int tick = 1; tick <= rate; ++tick) {
                engine.step();
                const double time = static_cast<double>(tick) / rate;
                VERIFY_NEAR(start.y - placeOf(engine).y, greater(450 * time - 500 * time * time, 0), 0.01);
                VERIFY_NEAR(placeOf(engine).x - start.x, 320 * time, 0.05);
            }
        }
        const Gait gait{.gravity = 1000, .speed = 320, .jump = 450};
        QCOMPARE(gait.jumpHeight(), 101.25);
        QCOMPARE(gait.jumpLength(), 288.0);
        VERIFY_NEAR(gait.jumpLength(64), 231.3, 0.05);
    }

    void itJumpsTheGapsThatItCanAndStopsAtTheRest() {
        // Its width of 1 px adds to the 288 px of the jump, and to the 231.3 px onto a ledge 64 px up.
        for (const auto& [gap, rise, clears] : {std::tuple{250, 0, true},
                                                {288, 0, true},
                                                {290, 0, false},
                                                {320, 0, false},
                                                {232, 64, true},
                                                {234, 64, false}}) {
            for (const int rate : {30, 60, 144}) {
                Scenario scenario = beforeGap(gap, rise, rate == 60);
                scenario.tickRate = rate;
                Engine engine(scenario);
                QVERIFY(rangeOf(engine, 4).high.y < 199.51);
                QCOMPARE(engine.groups()[0].score().caught, clears ? 1U : 0U);
                QVERIFY(clears || std::abs(placeOf(engine).x - (rate == 60 ? 800 : 400)) < 0.01);
            }
        }
    }

    void explainNamesTheGapAndTheLeastThatWouldDo() {
        const std::vector<Finding> findings = explained(beforeGap(320, 0));
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].kind, FindingKind::Unreachable);
        // 319 px in the air: 2 x 320 x jump / 1000, or 0.9 x speed.
        VERIFY_CONTAINS(findings[0].message, "a gap of 320 px at (400, 200)");
        VERIFY_CONTAINS(findings[0].message, "a jump of 499 px/s or a speed of 355 px/s");
        QVERIFY(findings[0].fix);
        QCOMPARE(findings[0].fix->description, "Raise Jump from 450 to 499 px/s");
    }

    void explainNamesALedgeAndOffersNavigationWithTheJump() {
        Scenario scenario =
            drawn({"..........", "..........", "........t.", "......####", "......####", ".c....####"});
        scenario.groups[0].navigation = Navigation::Direct;
        std::vector<Finding> findings = explained(scenario);
        QCOMPARE(findings.size(), 1U);
        VERIFY_CONTAINS(findings[0].message, "a ledge 48 px high at (96, 48)");
        VERIFY_CONTAINS(findings[0].message,
                        "cannot jump, and needs a jump of 310 px/s"); // sqrt(2 x 1000 x 48)
        QVERIFY(findings[0].fix);
        applySettings(scenario, findings[0].fix->settings);
        QVERIFY(catchTime(scenario, 5) > 0);
        QVERIFY(explained(scenario).empty());
        scenario.groups[0].navigation = Navigation::Direct;
        findings = explained(scenario);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].kind, FindingKind::Stuck);
        QVERIFY(findings[0].fix);
    }

    void aLobTakesTheLowerArc() {
        for (const int rate : tickRates) {
            for (const double side : {-1, 1}) {
                Scenario scenario = duel("straight", 500, {400, 399.5}, {400 + 200 * side, 399.5});
                scenario.world = {.size = {800, 400}, .edges = Edges::Solid, .gravity = 1000};
                scenario.tickRate = rate;
                scenario.groups[0].count = 0;
                scenario.groups[0].spawn = Spawn{.aim = SpawnAim::Lob};
                scenario.groups[0].onWall = OnWall::Expire;
                Engine engine(scenario);
                engine.step();
                const Point launch = velocityOf(engine) - Point{0, 500.0 / rate};
                VERIFY_NEAR(headingOf({launch.x * side, -launch.y}), 26.57, 0.02);
                VERIFY_NEAR(catchTime(scenario, 1), 0.447 - 1.0 / 500, 0.001); // It touches 1 px early.
            }
        }
    }

    void aShotEndsOnTheGroundAndAGrenadeBounces() {
        Scenario scenario = duel("straight", 200, {100, 274.5}, {10, 399.5});
        scenario.world = {.size = {800, 400}, .edges = Edges::Solid, .gravity = 1000};
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].onWall = OnWall::Expire;
        const Engine ended = runFor(scenario, 1);
        QCOMPARE(ended.groups()[0].chasers.status[0], ChaserStatus::Expired);
        VERIFY_NEAR(placeOf(ended).x, 200, 0.01);
        scenario.groups[0].onWall = OnWall::Bounce;
        Engine engine = runFor(scenario, 0.55);
        VERIFY_NEAR(399.5 - rangeOf(engine, 1).low.y, 0.49 * 125, 0.1);
    }

    void atALedgeItFallsTurnsOrStops() {
        for (const char* behaviour : {"straight", "line-of-sight"}) {
            Scenario scenario = drawn({"...c.......t", ".#####....##", "............", "............"});
            scenario.groups[0].behaviour = behaviour;
            scenario.groups[0].navigation = Navigation::Direct;
            QCOMPARE(placeOf(runFor(scenario, 3)).y, 57.0);
            scenario.groups[0].body.onLedge = OnLedge::Stop;
            QCOMPARE(placeOf(runFor(scenario, 3)), (Point{96, 9}));
            scenario.groups[0].body.onLedge = OnLedge::Turn;
            Engine engine = runFor(scenario, 60);
            const Area range = rangeOf(engine, 1.5);
            VERIFY_NEAR(range.low.x, 17, 1.01);
            VERIFY_NEAR(range.high.x, 95, 1.01);
            QVERIFY(range.low.y == 9 && range.high.y == 9);
        }
    }

    void aBodyStandsOnTheVeryEdge() {
        Scenario scenario = withRule(drawn({"...c......t", ".#####....#", "..........."}), "return hold()");
        scenario.groups[0].start.positions = {{102.5, 9}};
        QCOMPARE(placeOf(runFor(scenario, 2)), (Point{102.5, 9}));
    }

    void itWalksUpAndDownStepsAsHighAsItsRadius() {
        for (const Navigation navigation : {Navigation::Direct, Navigation::FlowField}) {
            Scenario scenario = drawn({"................", "................", "................",
                                       ".......##.......", "......####......", ".c...######...t."});
            scenario.groups[0].navigation = navigation;
            scenario.groups[0].body.onLedge = OnLedge::Stop;
            QCOMPARE(catchTime(scenario, 5), -1.0);
            scenario.groups[0].radius = 16;
            VERIFY_NEAR(catchTime(scenario, 5), (208 - std::sqrt(23 * 23 - 9 * 9)) / 120, 0.02);
        }
    }

    void itGoesUpThroughAPlatformAndDropsBack() {
        Scenario scenario = drawn({"......", "......", "....t.", "======", "......", ".c...."});
        scenario.groups[0].body.jump = 340;
        Engine engine = runFor(scenario, 2);
        QCOMPARE(placeOf(engine), (Point{72, 41}));
        engine.apply(PlaceTarget{{24, 89}});
        rangeOf(engine, 2);
        QCOMPARE(placeOf(engine), (Point{24, 89}));
    }

    void itClimbsALadderAtItsSpeed() {
        const Scenario scenario =
            drawn({"......t.", "###H####", "...H....", "...H....", "...H....", "c..H...."});
        VERIFY_NEAR(catchTime(scenario, 5), (48 + 80 + 48 - 14) / 120.0, 0.02);
    }

    void aLowCeilingAndAShortRunUpShortenAJump() {
        const std::vector<std::string> open{"............", "............", "............", "............",
                                            "c..........t", "#.....######", "#.....######", "#.....######",
                                            "#.....######", "#.....######"};
        Scenario scenario = drawn(open);
        scenario.groups[0].body.jump = 300;
        QVERIFY(catchTime(scenario, 5) > 0); // 72 px and its own 14 px, over a gap of 80.
        scenario.groups[0].acceleration = 600;
        QVERIFY(catchTime(scenario, 5) > 0);
        scenario.groups[0].acceleration = 100;
        QCOMPARE(catchTime(scenario, 9), -1.0);
        scenario.groups[0].acceleration.reset();
        scenario.world.walls.setWall(3, 2, true);
        scenario.world.walls.setWall(2, 2, true);
        QCOMPARE(catchTime(scenario, 5), -1.0);
    }

    void itJumpsOverSpikesWhichHurtTheFeet() {
        Scenario scenario =
            drawn({"............", "............", "............", "............", "c....^^....t"});
        scenario.groups[0].body = {.health = 100, .jump = 300};
        const Engine careful = runFor(scenario, 3);
        QCOMPARE(careful.groups()[0].score().caught, 1U);
        QCOMPARE(careful.groups()[0].score().damageTaken, 0.0);
        // So tall that its centre is above them.
        scenario.groups[0].radius = 20;
        scenario.groups[0].navigation = Navigation::Direct;
        VERIFY_NEAR(runFor(scenario, 3).groups()[0].score().damageTaken, 100 * 32 / 120.0, 1.7);
    }

    void itWaitsAtADoorOrOpensIt() {
        Scenario scenario = drawn({"..........", "c........t"});
        scenario.world.doors["gate"] = {{64, 0}, {80, 32}, false, "time > 2"};
        VERIFY_NEAR(catchTime(scenario, 5), 2 + (152 - 14 - 57) / 120.0, 0.05);
        scenario.world.doors["gate"].openWhen.clear();
        QCOMPARE(catchTime(scenario, 5), -1.0);
        scenario.groups[0].body.opens = {"gate"};
        const Engine engine = runFor(scenario, 2);
        QCOMPARE(engine.groups()[0].score().caught, 1U);
        QVERIFY(engine.terrain().doorsOpen()[0]);
    }

    void mudSlowsItsRun() {
        Scenario scenario = drawn({"c..,,,,...t"});
        scenario.world.terrain[','] = {.name = "mud", .speed = 0.5};
        for (const Navigation navigation : {Navigation::Direct, Navigation::AStar}) {
            scenario.groups[0].navigation = navigation;
            VERIFY_NEAR(catchTime(scenario, 5), (160 - 14 + 64) / 120.0, 0.02);
        }
    }

    void itGoesToWhereATargetWillComeDown() {
        Scenario scenario = beforeGap(0, 0);
        scenario.groups[0].start.positions = {{300, 199.5}};
        scenario.target = {
            .position = {200, 199.5}, .radius = 0.5, .motion = {.speed = 200}, .body = {.jump = 450}};
        Engine engine(scenario);
        engine.apply(SteerTarget{{1, -1}});
        // The target is still to its left, and will land at 380.
        const Area range = rangeOf(engine, 0.4);
        QCOMPARE(range.low.x, 300.0);
        VERIFY_NEAR(placeOf(engine).x, 380, 0.1);
    }

    void theKeysRunJumpClimbAndDrop() {
        Scenario scenario = drawn({"........", "........", "===H....", "...H....", "...H....", "t..H...c"});
        scenario.groups[0].behaviour = "hold";
        scenario.target.motion.speed = 96;
        scenario.target.body.jump = 200;
        Engine engine(scenario);
        const auto press = [&](Point keys, double seconds) {
            engine.apply(SteerTarget{keys});
            rangeOf(engine, seconds - 1e-6);
            return targetOf(engine);
        };
        VERIFY_NEAR(length(press({1, -1}, 0.2) - Point{8 + 19.2, 89 - 20}), 0, 0.01);
        VERIFY_NEAR(length(press({1, 0}, 0.3) - Point{56, 89}), 0, 0.01);
        VERIFY_NEAR(press({0, -1}, 0.25).y, 89 - 24, 0.01);
        VERIFY_NEAR(press({}, 0.5).y, 89 - 24, 0.01);
        VERIFY_NEAR(press({0, -1}, 1).y, 25, 0.01);
        VERIFY_NEAR(press({-1, 0}, 0.4).y, 25, 0.01);
        VERIFY_NEAR(press({0, 1}, 0.6).y, 89, 0.01);
    }

    void knockBackThrowsABodyIntoTheAir() {
        for (const int rate : tickRates) {
            Scenario scenario = withRule(beforeGap(0, 0), "return hold()");
            scenario.tickRate = rate;
            scenario.target.position = {99.5, 199.5};
            scenario.target.target = GroupTarget{scenario.groups[0].name};
            scenario.target.body.knockback = 500;
            Engine engine(scenario);
            VERIFY_NEAR(199.5 - rangeOf(engine, 2).low.y, 250 * 250 / 2000.0, 0.15);
            VERIFY_NEAR(placeOf(engine).x, 162.5, 0.05);
            QCOMPARE(placeOf(engine).y, 199.5);
        }
    }

    void aChangeOfStateDoesNotSpoilAJump() {
        Scenario scenario = beforeGap(250, 0);
        scenario.groups[0].states = {
            {.name = "run", .behaviour = "line-of-sight", .next = {{"not me.grounded and time > 0", "rest"}}},
            {.name = "rest", .speed = 0}};
        const Engine engine = runFor(scenario, 3);
        QCOMPARE(placeOf(engine).y, 199.5);
        QVERIFY(placeOf(engine).x > 649 && placeOf(engine).x < 700);
    }

    void rulesSeeLedgesAndWallsAhead() {
        for (const bool mirrored : {false, true}) {
            Scenario scenario =
                withRule(drawn({"................", "................", "................",
                                "c.........#....t", "###..###########", "###..###########",
                                "###..###########", "###..###########", "###..###########"},
                               mirrored),
                         "if ledge_ahead or wall_ahead:\n    jump()\nreturn go_to(target.position)");
            QCOMPARE(catchTime(scenario, 5), -1.0);
            scenario.groups[0].body.jump = 260;
            Engine engine(scenario);
            QCOMPARE(rangeOf(engine, 4).high.y, 57.0);
            QCOMPARE(engine.groups()[0].score().caught, 1U);
        }
    }

    void patrolReturnAndFleeUseTheSurfaces() {
        Scenario scenario =
            drawn({"................", "................", "................", "................",
                   "..........######", "................", "t..c............"});
        scenario.groups[0].body.jump = 340;
        scenario.routes["beat"] = {{{60, 90}, {230, 50}}};
        scenario.groups[0].route = "beat";
        scenario.groups[0].behaviour = "patrol";
        Engine patrol = runFor(scenario, 20);
        const Area range = rangeOf(patrol, 5);
        QVERIFY(range.low.x < 63 && range.high.x > 227 && range.low.y < 57 && range.high.y == 105);

        scenario.groups[0].behaviour = "flee";
        QVERIFY(placeOf(runFor(scenario, 4)).x > 240);

        scenario.groups[0].start.positions = {{230, 20}};
        scenario.groups[0].states = {
            {.name = "chase", .behaviour = "line-of-sight", .next = {{"target.distance < 20", "back"}}},
            {.name = "back", .behaviour = "return", .next = {{"arrived", "rest"}}},
            {.name = "rest"}};
        const Engine home = runFor(scenario, 8);
        QCOMPARE(home.groups()[0].chasers.stateOf(0), 2U);
        VERIFY_NEAR(length(placeOf(home) - Point{230, 57}), 0, 2);
    }

    void aCrowdCrossesAGapSpreadsOutAndLosesNobody() {
        for (const Crowd crowd : {Crowd::Separate, Crowd::Avoid}) {
            Scenario scenario = drawn({"..............................", "..............................",
                                       "..............................", "c......................t......",
                                       "##########...#################", "##########...#################",
                                       "##########...#################", "##########...#################",
                                       "##########...#################"});
            Group& group = scenario.groups[0];
            group.count = 8;
            group.start = {.from = Point{10, 57}, .to = Point{140, 57}};
            group.crowd = crowd;
            group.acceleration = 900;
            group.body.jump = 280;
            Engine engine = runFor(scenario, 10);
            std::vector<double> places;
            for (std::size_t i = 0; i < 8; ++i) {
                QCOMPARE(placeOf(engine, i).y, 57.0);
                QVERIFY(placeOf(engine, i).x > 208);
                QVERIFY(length(velocityOf(engine, i)) < 1);
                places.push_back(placeOf(engine, i).x);
            }
            QVERIFY(std::ranges::max(places) - std::ranges::min(places) > 7 * 12);
        }
    }

    void thePlayerJumpsOverWhatComesAtItAndReachesItsGoal() {
        Scenario scenario = drawn({"....................", "....................", "....................",
                                   "....................", "................####", "....................",
                                   "t............c......"});
        scenario.groups[0].behaviour = "straight";
        scenario.groups[0].speed = 80;
        scenario.groups[0].onWall = OnWall::Bounce;
        scenario.target.motion = {.kind = MotionKind::Player, .skill = Skill::Expert};
        QVERIFY(catchTime(scenario, 10) > 0);
        scenario.target.body.jump = 340;
        QCOMPARE(catchTime(scenario, 20), -1.0);
        scenario.target.motion.goals = {{.place = {300, 50}}};
        Engine engine(scenario);
        while (engine.time() < 8 && length(targetOf(engine) - Point{300, 57}) > 2) {
            engine.step();
        }
        QVERIFY(engine.time() < 8);
        QCOMPARE(engine.groups()[0].score().catches, 0U);
    }

    void aCopyAndAnyNumberOfThreadsRunAlike() {
        Scenario scenario = duel("pursue", 130, {}, {300, 200});
        scenario.world = sideWorldOf(platformLevel(5, 60, 30, 16, 20));
        scenario.target = {.position = {300, 200},
                           .radius = 7,
                           .motion = {.kind = MotionKind::Wander},
                           .body = {.jump = 380}};
        scenario.groups[0] = {.behaviour = "pursue",
                              .count = 5000,
                              .radius = 6,
                              .speed = 130,
                              .acceleration = 900,
                              .navigation = Navigation::FlowField,
                              .body = {.jump = 360}};
        Engine one = runFor(scenario, 1);
        Engine many(scenario, Executor(3));
        Engine copy = one;
        for (Engine* engine : {&one, &many, &copy}) {
            rangeOf(*engine, 2 - engine->time() - 1e-6);
        }
        QCOMPARE(stateHash(many), stateHash(one));
        QCOMPARE(stateHash(copy), stateHash(one));
    }

    void noBehaviourEntersAWallTremblesOrHopsForEver() {
        int seed = 0;
        for (const char* behaviour :
             {"simple", "line-of-sight", "arrive", "pursue", "intercept", "pro-nav", "surround",
              "pack",   "standoff",      "charge", "patrol", "return",    "hold",    "straight",
              "wander", "flee",          "evade",  "hide",   "flank",     "weave"}) {
            for (int setting = 0; setting < 4; ++setting, ++seed) {
                Scenario scenario{.seed = static_cast<std::uint32_t>(seed),
                                  .world = sideWorldOf(platformLevel(seed, 30, 16, 16, 25))};
                scenario.target = {.position = {240, 200}, .radius = 7};
                Group& group = scenario.groups[0];
                group = {.behaviour = behaviour,
                         .count = 4,
                         .radius = 6,
                         .speed = 110,
                         .body = {.jump = 340, .onLedge = static_cast<OnLedge>(seed % 3)}};
                group.navigation = setting % 2 == 0 ? Navigation::Direct : Navigation::AStar;
                group.acceleration = setting / 2 % 2 == 0 ? std::nullopt : std::optional(800.0);
                group.crowd = (setting / 2 + seed / 4) % 2 == 0 ? Crowd::None : Crowd::Separate;
                const QByteArray name = QString("%1, level %2").arg(behaviour).arg(seed).toUtf8();
                std::array<int, 4> reversals{};
                std::array<int, 4> lateTakeOffs{};
                for (Engine engine(scenario); engine.time() < 14;) {
                    const Chasers before = engine.groups()[0].chasers;
                    engine.step();
                    const Chasers& now = engine.groups()[0].chasers;
                    for (std::size_t i = 0; i < now.size(); ++i) {
                        QVERIFY2(engine.terrain().isClear(toPoint(now.position[i]), 5.99), name);
                        reversals[i] =
                            before.velocity.x[i] * now.velocity.x[i] < -0.05F ? reversals[i] + 1 : 0;
                        QVERIFY2(reversals[i] < 6, name);
                        lateTakeOffs[i] += engine.time() > 10 &&
                                                   before.footing[i].stance == Stance::Standing &&
                                                   now.footing[i].stance == Stance::OnLink
                                               ? 1
                                               : 0;
                    }
                }
                QVERIFY2(group.behaviour == "wander" || std::ranges::max(lateTakeOffs) <= 3, name);
            }
        }
    }

    void theViewShadesWhatItCannotReach() {
        Scenario scenario = drawn({"........", "........", "......t.", ".....###", "........", "c......."});
        const auto count = [&](Mark::Shape shape) {
            Overlay overlay;
            markSurfaces(Engine(scenario), {}, {128, 96}, overlay);
            return std::ranges::count(overlay, shape, &Mark::shape);
        };
        QCOMPARE(count(Mark::Shape::Area), 1);
        QCOMPARE(count(Mark::Shape::Path), 1);
        scenario.groups[0].body.jump = 340;
        QCOMPARE(count(Mark::Shape::Area), 0);
        QVERIFY(count(Mark::Shape::Path) >= 4); // Two surfaces, a jump and a fall.
    }

    void whatHasNoMeaningIsRefusedByKey() {
        const auto refusal = [](const std::function<void(Scenario&)>& change) -> std::string {
            Scenario scenario{.world = {.gravity = 500}};
            change(scenario);
            try {
                validate(scenario);
            } catch (const InputError& error) {
                return error.what();
            }
            return "accepted";
        };
        VERIFY_CONTAINS(refusal([](Scenario& s) { s.world.edges = Edges::Wrap; }), "world.edges");
        VERIFY_CONTAINS(refusal([](Scenario& s) { s.target.motion.kind = MotionKind::Circle; }),
                        "target.motion.kind");
        VERIFY_CONTAINS(refusal([](Scenario& s) { s.groups[0].behaviour = "ghost"; }), "groups.0.behaviour");
        QCOMPARE(refusal([](Scenario& s) { s.groups[0] = {.behaviour = "ghost", .body = {.flies = true}}; }),
                 "accepted");
    }

    void aWalkerStopsAtAGapAndJumpsToAPlatform() {
        Scenario gap = parseScenario(
            R"({"version":1,"world":{"gravity":1000,"walls":{"cell":20,"rows":["................","................","................","####........####","................","................","................"]}},
            "target":{"position":[290,52],"radius":8},"groups":[{"name":"imp","behaviour":"line-of-sight","radius":8,"speed":50,"on_ledge":"stop","start":{"positions":[[30,52]]}}]})");
        QCOMPARE(placeOf(runFor(gap, 10)), (Point{80, 52}));
        gap.groups[0].body.onLedge = OnLedge::Fall;
        gap.groups[0].navigation = Navigation::AStar;
        QCOMPARE(placeOf(runFor(gap, 10)), (Point{80, 52}));
        const Scenario platform = parseScenario(
            R"({"version":1,"world":{"gravity":1000,"walls":{"cell":20,"rows":["..............","..............","..............","......######..","..............","..............",".............."]}},
            "target":{"position":[190,52],"radius":8},"groups":[{"name":"imp","behaviour":"line-of-sight","radius":8,"speed":60,"jump":420,"navigation":"a-star","start":{"positions":[[30,132]]}}]})");
        QCOMPARE(placeOf(runFor(platform, 4)), (Point{190, 52}));
    }

    void theTemplatesDoWhatTheySay() {
        Engine walkers = runFor(bundled("side-1-walker"), 30);
        const Area beat = rangeOf(walkers, 8);
        QVERIFY(beat.low.x < 162 && beat.high.x > 302 && beat.low.y == beat.high.y);
        for (const char* name : {"side-2-hopper", "side-3-tower-hunter", "side-4-bat"}) {
            QVERIFY2(catchTime(bundled(name), 20) > 0, name);
            for (const Finding& finding : explained(bundled(name), 20)) {
                QFAIL(finding.message.c_str());
            }
        }
        const Score rocks = runFor(bundled("side-5-thrower"), 4).groups()[1].score();
        QVERIFY(rocks.caught > 0);
    }
};

CHASELAB_SUITE(SideViewTest)

} // namespace chaselab::internal::test

#include "side_view_test.moc"
