// Every behaviour with every kind of navigation, crowd, sight and limit, in random rooms.
// For a long run, set CHASELAB_SOAK_RUNS and CHASELAB_SOAK_SEED.
#include "inspect/rule_trace.h"
#include "tests/support/chases.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <QDir>

#include <utility>

namespace chaselab::internal::test {
namespace {

constexpr double soakSeconds = 20;

WallGrid soakRoom(Random& random) {
    WallGrid walls(20, 15, 20);
    const auto corner = [&] { return Point{20.0 * random.below(20), 20.0 * random.below(15)}; };
    for (int blocks = random.below(7); blocks > 0; --blocks) {
        const Point low = corner();
        const Point side{20.0 + 20 * random.below(3), 20.0 + 20 * random.below(6)};
        const Point high = low + (random.below(2) == 0 ? side : Point{side.y, side.x});
        fillWalls(walls, low, {lesser(high.x, 400), lesser(high.y, 300)});
    }
    if (const Point door = corner(); random.below(2) == 0) {
        fillWalls(walls, {200, 0}, {220, 300});
        fillWalls(walls, {180, door.y}, {240, lesser(door.y + 20 + 20 * random.below(3), 300)}, false);
    }
    return walls;
}

/// Consecutive seeds go through every combination, in a scattered order.
Scenario soakScenario(std::uint32_t seed) {
    Random random(seed, RandomStream::Level);
    std::uint64_t digits = std::uint64_t{seed} * 1009;
    const auto digit = [&digits](std::size_t base) { return std::exchange(digits, digits / base) % base; };
    Scenario scenario{.seed = seed,
                      .tickRate = std::array{30, 60, 60, 120}[random.below(4)],
                      .world = worldOf(soakRoom(random))};
    const Terrain terrain(scenario.world);
    const auto anywhere = [&] {
        return terrain.nearestClear({random.between(0, 400), random.between(0, 300)}, 10);
    };
    scenario.target = {.position = anywhere(), .radius = 8};
    if (random.below(4) == 0) {
        scenario.target.motion = {
            .kind = MotionKind::Waypoints, .speed = 40, .points = {anywhere(), anywhere()}};
    }
    Group& group = scenario.groups[0];
    const Behaviour& behaviour = behaviours()[digit(behaviours().size())];
    group.behaviour = behaviour.id;
    group.navigation = static_cast<Navigation>(digit(3));
    group.crowd = static_cast<Crowd>(digit(3));
    if (const std::size_t sight = digit(3); sight > 0) {
        group.sight = Sight{random.between(150, 400), sight == 1 ? 360 : random.between(70, 160)};
    }
    const std::size_t limits = digit(4);
    group.turnRate = limits % 2 == 1 ? std::optional(random.between(120, 540)) : std::nullopt;
    group.acceleration = limits >= 2 ? std::optional(random.between(200, 900)) : std::nullopt;
    group.breakOrbit = random.below(2) == 0;
    group.count = group.crowd == Crowd::None ? 3 : 8;
    group.radius = random.between(3, 9.5);
    group.speed = random.between(70, 140);
    scenario.routes["beat"] = {{anywhere(), anywhere(), anywhere()}, random.below(2) == 0};
    group.route = "beat";
    if (behaviour.id == "simple") {
        group.params = {{"settle", true},
                        {"normalize", true}}; // Without these, jitter and speed are its nature.
    } else if (behaviour.id == "return") {
        group.states = {{.name = "out", .behaviour = "patrol", .next = {{"state_time > 3", "back"}}},
                        {.name = "back", .behaviour = "return"}};
    }
    return scenario;
}

/// Holds one chaser to the invariants. Each check gives what is wrong, or nothing.
class SoakWatch {
public:
    SoakWatch(const Engine& engine, std::size_t index)
        : engine_(engine), group_(engine.scenario().groups[0]), index_(index),
          restPlace_(placeOf(engine, index)) {}

    std::string afterTick() {
        const Point velocity = velocityOf(engine_, index_);
        const double speed = length(velocity) / group_.speed;
        if (!(speed <= (group_.crowd == Crowd::None ? 1.001 : 1.5))) {
            return "steps above its limit";
        }
        if (lesser(speed, length(last_) / group_.speed) > 0.2 &&
            dot(velocity, last_) < -0.5 * length(velocity) * length(last_)) {
            reversals_.push_back(engine_.time());
            std::erase_if(reversals_, [this](double time) { return time < engine_.time() - 2; });
        }
        last_ = velocity;
        if (length(placeOf(engine_, index_) - restPlace_) > group_.radius) {
            restPlace_ = placeOf(engine_, index_);
            restTime_ = engine_.time();
        }
        return reversals_.size() > 10         ? "keeps reversing"
               : group_.behaviour == "charge" ? dashFault(speed)
                                              : "";
    }

    std::string atEnd() const {
        const std::optional<Point> goal = goalOf();
        return goal && engine_.time() - restTime_ > 7 && canReach(*goal) && !waitsInHeapAt(*goal)
                   ? "rests short of its goal"
                   : "";
    }

private:
    /// It walks at half its speed, and winds up for half a second, of which braking takes some.
    std::string dashFault(double speed) {
        const double now = engine_.time();
        const double braking = group_.acceleration ? group_.speed / *group_.acceleration : 0;
        // Others bump it while it stands, so it is the way made over the whole wind-up that counts.
        places_.push_back(placeOf(engine_, index_));
        const double windUp = 0.45 - braking / 2;
        const std::size_t ticks = ticksIn(greater(windUp, 0.1), engine_.scenario().tickRate);
        if (places_.size() > ticks && length(places_.back() - places_[places_.size() - 1 - ticks]) <
                                          0.3 * group_.speed * greater(windUp, 0.1)) {
            stoodTime_ = now;
        }
        slowTime_ = speed < 0.9 ? now : slowTime_;
        const double dash = 150 / group_.speed + braking;
        return now - slowTime_ > 0.3 && now - stoodTime_ > dash + 0.2 ? "dashes with no wind-up" : "";
    }

    std::optional<Point> goalOf() const {
        const GroupState& state = engine_.groups()[0];
        const Behaviour& behaviour = *state.modeOf(index_).behaviour;
        const bool knows = !group_.sight || state.chasers.sight[index_] == SightState::Sees ||
                           state.chasers.sight[index_] == SightState::GoingToLastSeen;
        if (behaviour.heedsTarget &&
            (behaviour.seeksContact || (behaviour.id == "standoff" && gapOf(engine_, index_) > 160))) {
            return knows ? std::optional(targetOf(engine_)) : std::nullopt;
        }
        const Mode& mode = state.modeOf(index_);
        const bool hasErrand = mode.rule.program().visitsPlaces && !mode.rule.program().flees;
        return hasErrand ? std::optional(toPoint(traceRule(engine_, 0, index_).aim)) : std::nullopt;
    }

    bool canReach(Point goal) const {
        const std::shared_ptr<const NavGrid> grid =
            engine_.navGrids().get(engine_.terrain().floor(), group_.radius);
        const Point place = placeOf(engine_, index_);
        return grid->hasClearWay(place, goal) ||
               (group_.navigation != Navigation::Direct && nearestApproach(*grid, place, goal) < 1);
    }

    /// It is there, or touches one that is, or one that touches such a one.
    bool waitsInHeapAt(Point goal) const {
        std::vector<Point> heap{placeOf(engine_, index_)};
        for (std::size_t known = 0; known < heap.size() && group_.crowd != Crowd::None; ++known) {
            for (int other = 0; other < group_.count; ++other) {
                const Point place = placeOf(engine_, other);
                if (length(place - heap[known]) < 2.5 * group_.radius &&
                    std::ranges::count(heap, place) == 0) {
                    heap.push_back(place);
                }
            }
        }
        return std::ranges::any_of(heap,
                                   [&](Point place) { return length(place - goal) <= group_.radius + 8; });
    }

    const Engine& engine_;
    const Group& group_;
    std::size_t index_;
    Point last_;
    std::vector<double> reversals_; ///< The times of those of the last 2 s.
    Point restPlace_;
    double restTime_ = 0;
    std::vector<Point> places_;
    double stoodTime_ = -9; ///< When it had last stood for a whole wind-up.
    double slowTime_ = 0;
};

std::string firstSoakFault(const Scenario& scenario) {
    Engine engine(scenario, Executor(1));
    std::vector<SoakWatch> watches;
    watches.reserve(scenario.groups[0].count);
    for (int i = 0; i < scenario.groups[0].count; ++i) {
        watches.emplace_back(engine, i);
    }
    for (bool ends = false; !ends;) {
        engine.step();
        ends = engine.time() >= soakSeconds;
        for (std::size_t i = 0; i < watches.size(); ++i) {
            if (const std::string fault = ends ? watches[i].atEnd() : watches[i].afterTick();
                !fault.empty()) {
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
        const int first = qEnvironmentVariableIntValue("CHASELAB_SOAK_SEED");
        const int runs = qEnvironmentVariableIntValue("CHASELAB_SOAK_RUNS");
        for (int seed = first; seed < first + (runs > 0 ? runs : 84); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
        // Patrols head on in a door, a ring that a wall cuts, and ghosts that meet in a corner.
        for (const int seed : runs > 0 ? std::vector<int>() : std::vector{725, 1544, 1880, 1686, 220}) {
            QTest::addRow("rare %d", seed) << seed;
        }
    }

    /// A scenario that fails is saved, to be opened in the window.
    void everyCombinationKeepsTheInvariants() {
        QFETCH(int, seed);
        const Scenario scenario = soakScenario(seed);
        if (const std::string fault = firstSoakFault(scenario); !fault.empty()) {
            const std::string path = QDir::temp().filePath(QString("soak-%1.chase").arg(seed)).toStdString();
            saveScenario(scenario, path);
            QFAIL((scenario.groups[0].behaviour + ' ' + fault + ", in " + path).c_str());
        }
    }
};

CHASELAB_SUITE(SoakTest)

} // namespace chaselab::internal::test

#include "soak_test.moc"
