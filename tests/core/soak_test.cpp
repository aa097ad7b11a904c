// Every behaviour with every kind of navigation, crowd, sight and limit, in random rooms with terrain,
// doors, gravity and fights.
// For a long run, set CHASELAB_SOAK_RUNS and CHASELAB_SOAK_SEED.
#include "group/walkers.h"
#include "inspect/rule_trace.h"
#include "sim/state_bytes.h"
#include "sim/state_digest.h"
#include "tests/core/soak_rooms.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "tests/support/terrains.h"

#include <chaselab/scenario_file.h>

#include <QDir>

#include <utility>

namespace chaselab::internal::test {
namespace {

constexpr std::int64_t soakSeconds = 20;

/// Holds one chaser to the invariants. Each check gives what is wrong, or nothing.
class SoakWatch {
public:
    SoakWatch(const Engine& engine, std::size_t id)
        : engine_(engine), group_(engine.scenario().groups[0]), id_(id), index_(id),
          place_(placeOf(engine, id)), restPlace_(place_) {}

    std::string afterTick() {
        const std::optional<std::size_t> index = state().chasers.find(id_);
        lives_ = index && state().chasers.lives(*index);
        if (!lives_) {
            return "";
        }
        index_ = *index;
        const Point from = std::exchange(place_, placeOf(engine_, index_));
        if (!terrain().isClear(place_, group_.radius - 0.01)) {
            return "is inside something solid";
        }
        if (length(place_ - restPlace_) > group_.radius) {
            restPlace_ = place_;
            restTime_ = engine_.time();
        }
        // A walker is a square, so its first tick may take it further from a corner than a disc starts.
        if (isMovedByOthers() || (walker() != nullptr && engine_.tick() == 1)) {
            last_ = {};
            movedTime_ = stoodTime_ = engine_.time();
            return "";
        }
        // Gravity, and not its legs, sets how fast a walker rises and falls.
        const Point velocity =
            walker() != nullptr ? Point{velocityOf(engine_, index_).x, 0} : velocityOf(engine_, index_);
        const double speed = length(velocity) / group_.speed;
        if (isOnFastGround(from) || isOnFastGround(place_)) {
            fastTime_ = engine_.time();
        }
        const bool keepsPace = engine_.time() - fastTime_ <= (walker() != nullptr ? 1.5 : 0) + braking();
        // Under gravity a blow leaves it a speed of its own, which it has to brake.
        const bool isBraking = walker() != nullptr && engine_.time() - movedTime_ < braking();
        if (!isBraking && !(speed <= (keepsPace ? 1.5 : 1) * (group_.crowd == Crowd::None ? 1.001 : 1.5))) {
            return "steps above its limit";
        }
        if (lesser(speed, length(last_) / group_.speed) > 0.2 &&
            dot(velocity, last_) < -0.5 * length(velocity) * length(last_) && !endsBeat()) {
            reversals_.push_back(engine_.time());
            std::erase_if(reversals_, [this](double time) { return time < engine_.time() - 2; });
        }
        last_ = velocity;
        // A planned jump, and the run-up to it, are made at full speed.
        if (walker() != nullptr && walker()->graph && footing().link != noIndex) {
            stoodTime_ = engine_.time();
        }
        return reversals_.size() > 10         ? "keeps reversing"
               : group_.behaviour == "charge" ? dashFault(speed)
                                              : "";
    }

    /// Asked twice, since a goal may have only just been picked or come within reach.
    std::string restFault() {
        const std::optional<Point> goal = lives_ && engine_.time() - restTime_ > 7 ? goalOf() : std::nullopt;
        const std::optional<Point> end = goal ? endOfWayTo(*goal) : std::nullopt;
        const bool isShort = end && !waitsInHeapAt(*end);
        return std::exchange(wasShort_, isShort) && isShort ? "rests short of its goal" : "";
    }

private:
    const GroupState& state() const { return engine_.groups()[0]; }
    const Terrain& terrain() const { return engine_.terrainOf(0); }
    const Walker* walker() const { return walkerOf(state(), index_); }
    const Footing& footing() const { return state().chasers.footing[index_]; }
    /// Seconds from full speed to rest.
    double braking() const { return group_.acceleration ? group_.speed / *group_.acceleration : 0; }

    bool isOnFastGround(Point place) const {
        return terrain().speedAt(place) > 1 ||
               (walker() != nullptr && terrain().speedAt(groundPointOf(state(), index_)) > 1);
    }

    /// Whether it has been told to turn at ledges, and has walked further than its radius since it last did.
    bool endsBeat() {
        return walker() != nullptr && group_.body.onLedge == OnLedge::Turn &&
               length(std::exchange(turnPlace_, place_) - place_) > group_.radius;
    }

    /// By a blow, by a door that shuts, or to start again.
    bool isMovedByOthers() const {
        const Vec2Column& push = state().chasers.push;
        return (!push.empty() && push[index_] != Vec2{}) ||
               std::ranges::any_of(engine_.events(), [this](const Event& event) {
                   return (event.kind == EventKind::Door && event.value == 0) ||
                          (event.kind == EventKind::Death && event.body.group == 0 && event.body.id == id_);
               });
    }

    /// It walks at half its speed, and winds up for half a second, of which braking takes some.
    std::string dashFault(double speed) {
        const double now = engine_.time();
        // Others bump it while it stands, so it is the way made over the whole wind-up that counts.
        places_.push_back(placeOf(engine_, index_));
        const double windUp = 0.45 - braking() / 2;
        const std::size_t ticks = ticksIn(greater(windUp, 0.1), engine_.scenario().tickRate);
        if (places_.size() > ticks && length(places_.back() - places_[places_.size() - 1 - ticks]) <
                                          0.3 * group_.speed * greater(windUp, 0.1)) {
            stoodTime_ = now;
        }
        slowTime_ = speed < 0.9 ? now : slowTime_;
        const double dash = 150 / group_.speed + braking();
        return now - slowTime_ > 0.3 && now - stoodTime_ > dash + 0.2 ? "dashes with no wind-up" : "";
    }

    std::optional<Point> goalOf() const {
        const GroupState& state = this->state();
        const Behaviour& behaviour = *state.modeOf(index_).behaviour;
        const bool knows = !group_.sight || state.chasers.sight[index_] == SightState::Sees ||
                           state.chasers.sight[index_] == SightState::GoingToLastSeen;
        if (behaviour.heedsTarget && (behaviour.seeksContact || behaviour.id == "standoff")) {
            const RuleTrace trace = traceRule(engine_, 0, index_);
            const bool formsRing = behaviour.id == "surround" && !trace.seeksTarget;
            return knows ? std::optional(formsRing ? toPoint(trace.aim) : targetOf(engine_)) : std::nullopt;
        }
        const Mode& mode = state.modeOf(index_);
        const bool hasErrand = mode.rule.program().visitsPlaces && !mode.rule.program().flees;
        return hasErrand ? std::optional(toPoint(traceRule(engine_, 0, index_).aim)) : std::nullopt;
    }

    /// Where it should get to, unless it has no way there.
    std::optional<Point> endOfWayTo(Point goal) const {
        if (const Walker* own = walker()) {
            const Spot spot =
                spotFor(*own->space, own->gait.gravity, goal, {}, goal == targetOf(engine_) ? 8 : 0);
            const std::uint32_t start = footing().surface;
            if (spot.surface == noIndex || start >= own->space->surfaces().size()) {
                return std::nullopt;
            }
            const Surface& end = own->space->surfaces()[spot.surface];
            const bool hasWay = own->graph && !end.hurts && own->graph->reachedFrom({start})[spot.surface];
            return hasWay ? std::optional(Point{spot.x, end.y}) : std::nullopt;
        }
        const std::shared_ptr<const NavGrid> grid =
            engine_.navGrids().get(terrain().plannedWalls(), group_.radius);
        const bool hasWay = grid->hasClearWay(place_, goal) || (group_.navigation != Navigation::Direct &&
                                                                nearestApproach(*grid, place_, goal) < 1);
        return hasWay ? std::optional(goal) : std::nullopt;
    }

    /// It is there, or touches one that is, or one that touches such a one.
    bool waitsInHeapAt(Point goal) const {
        // A file of walkers may come to rest a step apart.
        const double touch =
            2.5 * group_.radius + (walker() != nullptr ? group_.speed / engine_.scenario().tickRate : 0);
        std::vector<Point> heap{placeOf(engine_, index_)};
        for (std::size_t known = 0; known < heap.size() && group_.crowd != Crowd::None; ++known) {
            for (std::size_t other = 0; other < state().chasers.size(); ++other) {
                const Point place = placeOf(engine_, other);
                if (length(place - heap[known]) < touch && std::ranges::count(heap, place) == 0) {
                    heap.push_back(place);
                }
            }
        }
        const double reach = group_.radius + 8 + (group_.body.reach ? group_.body.reach->range : 0);
        return std::ranges::any_of(heap, [&](Point place) {
            return length(place - goal) <= reach ||
                   (group_.behaviour == "standoff" && length(place - targetOf(engine_)) <= 160);
        });
    }

    const Engine& engine_;
    const Group& group_;
    std::size_t id_;
    std::size_t index_;
    bool lives_ = true;
    bool wasShort_ = false;
    Point place_;
    Point last_;
    Point turnPlace_;
    std::vector<double> reversals_; ///< The times of those of the last 2 s.
    Point restPlace_;
    double restTime_ = 0;
    std::vector<Point> places_;
    double stoodTime_ = -9; ///< When it had last stood for a whole wind-up.
    double slowTime_ = 0;
    double movedTime_ = -9; ///< When others last moved it.
    double fastTime_ = -9;  ///< When it was last on ground that speeds it up.
};

bool runsOnAlikeOnceRestored(Engine engine) {
    StateWriter saved;
    engine.save(saved);
    Engine restored(engine.sharedScenario(), Executor(1));
    restored.restore(saved.written);
    engine.stepFor(1);
    restored.stepFor(1);
    return stateHash(restored) == stateHash(engine);
}

std::string firstSoakFault(const Scenario& scenario) {
    Engine engine(scenario, Executor(1));
    std::vector<SoakWatch> watches;
    watches.reserve(scenario.groups[0].count);
    for (int i = 0; i < scenario.groups[0].count; ++i) {
        watches.emplace_back(engine, i);
    }
    const std::int64_t saveTick =
        1 + Random(scenario.seed, RandomStream::Level, 2).below(10 * scenario.tickRate);
    const std::int64_t lastTick = soakSeconds * scenario.tickRate;
    while (engine.tick() < lastTick) {
        engine.step();
        if (engine.tick() == saveTick && !runsOnAlikeOnceRestored(engine)) {
            return "runs on differently once restored at tick " + std::to_string(saveTick);
        }
        const bool checksRest = engine.tick() == lastTick - scenario.tickRate || engine.tick() == lastTick;
        for (std::size_t i = 0; i < watches.size(); ++i) {
            std::string fault = watches[i].afterTick();
            if (fault.empty() && checksRest) {
                fault = watches[i].restFault();
            }
            if (!fault.empty()) {
                return fault + ": chaser " + std::to_string(i) + " at " + std::to_string(engine.time()) +
                       " s";
            }
        }
    }
    return "";
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT
private slots:
    void everyCombinationKeepsTheInvariants_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("isPlain");
        const int first = qEnvironmentVariableIntValue("CHASELAB_SOAK_SEED");
        const int runs = qEnvironmentVariableIntValue("CHASELAB_SOAK_RUNS");
        for (int seed = first; seed < first + (runs > 0 ? runs : 72); ++seed) {
            QTest::addRow("%d", seed) << seed << false;
        }
        // Patrols head on in a door, a ring that a wall cuts, and ghosts that meet in a corner.
        for (const int seed : runs > 0 ? std::vector<int>() : std::vector{725, 1544, 1880, 1686, 220}) {
            QTest::addRow("rare %d", seed) << seed << true;
        }
        // A heap that would break orbit into itself, walkers whose rules waver, walkers that have to pass one
        // another, crowds where two kinds of ground meet, and a ghost that misses the middle of its first
        // cell.
        for (const int seed : runs > 0
                                  ? std::vector<int>()
                                  : std::vector{675, 344, 363, 3519, 3771, 4089, 4338, 3200, 5321, 4231}) {
            QTest::addRow("rare %d", seed) << seed << false;
        }
    }

    /// A scenario that fails is saved, to be opened in the window.
    void everyCombinationKeepsTheInvariants() {
        QFETCH(int, seed);
        QFETCH(bool, isPlain);
        const Scenario scenario = soakScenario(seed, isPlain);
        validate(scenario);
        if (const std::string fault = firstSoakFault(scenario); !fault.empty()) {
            const std::string path = QDir::temp().filePath(QString("soak-%1.chase").arg(seed)).toStdString();
            saveScenario(scenario, path);
            QFAIL((scenario.groups[0].behaviour + ' ' + fault + ", in " + path).c_str());
        }
    }

    void aRunThatIsSavedAsADoorMovesRunsOnAlike() {
        Scenario scenario = chaseAmong(wallsFrom({"...#...", ".......", "...#...", "...#...", "......."}, 20),
                                       {10, 50}, {130, 50}, 5, Navigation::FlowField);
        scenario.world.doors["gate"] = {{60, 20}, {80, 40}, false, "time > 0.05 and time < 0.15"};
        for (Engine engine(scenario, Executor(1)); engine.time() < 0.25; engine.step()) {
            QVERIFY2(runsOnAlikeOnceRestored(engine), qPrintable(QString::number(engine.tick())));
        }
    }

    void aWalkerOpensItsTrapdoorAsItFallsThrough() {
        Scenario scenario = chaseAmong(wallsFrom({"...", "#.#", "...", "..."}, 20), {30, 10}, {30, 75}, 5);
        scenario.world.gravity = 1000;
        scenario.world.doors["hatch"] = {{20, 20}, {40, 40}};
        scenario.groups[0].body.opens = {"hatch"};
        const Engine engine = runFor(scenario, 1);
        VERIFY_NEAR(placeOf(engine).y, 75, 0.01);
        QVERIFY(engine.terrain().doorsOpen()[0]);
    }

    void aGhostTurnsBackFromADoorThatShutsInItsFace() {
        Scenario scenario = chaseAmong(wallsFrom({"......"}, 20), {10, 10}, {110, 10}, 3);
        scenario.world.doors["gate"] = {{40, 0}, {60, 20}, true, "time < 0.55"};
        scenario.groups[0].behaviour = "ghost";
        scenario.groups[0].speed = 40;
        Engine engine = runFor(scenario, 0.55);
        VERIFY_NEAR(placeOf(engine).x, 32, 0.01);
        engine.stepFor(0.45);
        VERIFY_NEAR(placeOf(engine).x, 14, 0.01);
    }

    void aChargerGoesToTheLevelOfItsTargetBeforeItDashes() {
        Scenario scenario = chaseAmong(wallsFrom({".....", ".....", ".....", "....."}, 20), {50, 75},
                                       {50, 35}, 5, Navigation::AStar);
        scenario.world.gravity = 1000;
        paintKind(scenario.world, standardKind("platform"), {20, 40}, {80, 60});
        scenario.groups[0].behaviour = "charge";
        scenario.groups[0].body.jump = 340;
        scenario.target.radius = 5;
        QVERIFY(catchTime(scenario, 5) > 0);
    }

    void twoWalkersInACrowdPassEachOtherOnTheWayToTheirPlaces() {
        Scenario scenario = chaseAmong(WallGrid(10, 2, 20), {20, 35}, {100, 5}, 5, Navigation::AStar);
        scenario.world.gravity = 1000;
        scenario.rules["swap"] = "return go_to(vec(200 - me.home.x, me.home.y))";
        Group& group = scenario.groups[0];
        group.behaviour = "swap";
        group.crowd = Crowd::Separate;
        group.count = 2;
        group.start.positions.push_back({180, 35});
        const Engine engine = runFor(scenario, 5);
        VERIFY_NEAR(placeOf(engine, 0).x, 180, 1);
        VERIFY_NEAR(placeOf(engine, 1).x, 20, 1);
    }

    void aWalkerWhoseRuleWaversTurnsAboutTwiceASecond() {
        Scenario scenario = chaseAmong(WallGrid(5, 2, 20), {50, 35}, {90, 39}, 5);
        scenario.world.gravity = 1000;
        scenario.rules["waver"] = "return move(vec(me.position.x < 50 ? speed : -speed, 0))";
        scenario.groups[0].behaviour = "waver";
        Engine engine = runFor(scenario, 1);
        int turns = 0;
        while (engine.time() < 5) {
            const int facing = engine.groups()[0].chasers.footing[0].facing > 0 ? 1 : -1;
            engine.step();
            turns += engine.groups()[0].chasers.footing[0].facing * facing < 0 ? 1 : 0;
        }
        QVERIFY2(turns >= 8 && turns <= 13, qPrintable(QString::number(turns)));
    }
};

CHASELAB_SUITE(SoakTest)

} // namespace chaselab::internal::test

#include "soak_test.moc"
