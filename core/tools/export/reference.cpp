#include "export/reference.h"

#include "behaviours/behaviour.h"
#include "export/lone_chase.h"
#include "math/angles.h"
#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

#include <set>

namespace chaselab::internal {
namespace {

constexpr int referenceSeconds = 5;
constexpr int longestReferenceSeconds = 60;
constexpr int mostReferenceTicks = 12'000;
constexpr int mostReferenceRows = 40'000; ///< Of a squad's run.
constexpr int mostReferenceChasers = 64;
constexpr std::string_view referenceColumns = "run,tick,chaser,target_x,target_y,target_vx,target_vy,x,y,"
                                              "heading_x,heading_y,vx,vy,state,caught,compared,free";

/// A state, and the number of one of its transitions.
using ExitId = std::pair<std::size_t, std::size_t>;

/// Sized by the chaser's speed. The numbers are uneven so that nothing ties.
Scenario circlingChase(Scenario chase) {
    Group& group = chase.groups[0];
    const double size = clamped(group.speed, 10, 200);
    if (chase.world.edges != Edges::Open || !chase.world.walls.empty() || !chase.routes.empty()) {
        const Point world = Terrain(chase.world).size();
        chase.target.position = {0.79 * world.x, 0.43 * world.y};
        chase.target.motion = {.kind = MotionKind::Circle, .speed = 0.61 * size, .centre = world * 0.51};
        return chase;
    }
    chase.target.position = Point{0.83, 0.11} * size;
    chase.target.motion = {
        .kind = MotionKind::Circle, .speed = 0.61 * size, .centre = Point{0.07, 0.29} * size};
    group.start.heading = group.start.heading ? std::optional(17.0) : std::nullopt;
    for (int i = 0; i < group.count; ++i) {
        group.start.positions[i] = Point{-1.31, -0.47} * size + unitVector(137.5 * i) * (0.043 * size * i);
    }
    return chase;
}

/// No edit changes a chaser's own columns, and these engines are ours alone.
Chasers& chasersOf(Engine& engine) {
    return const_cast<Chasers&>(engine.groups()[0].chasers);
}

/// With `isLaunched` they leave at full speed, as spawned chasers do.
Engine startedChase(const Scenario& chase, bool isLaunched) {
    Engine engine(chase);
    const Group& group = chase.groups[0];
    const double speed = group.states.empty() ? group.speed : group.states[0].speed.value_or(group.speed);
    Chasers& chasers = chasersOf(engine);
    for (std::size_t i = 0; isLaunched && i < chasers.size(); ++i) {
        chasers.velocity.set(i, chasers.heading[i] * static_cast<float>(speed / chase.tickRate));
    }
    return engine;
}

/// The next tick, from places that are off by a few roundings, and headings that are off by `turn` radians.
Engine nudgedTick(Engine engine, float side, float turn) {
    Chasers& chasers = chasersOf(engine);
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        const float size = side * 0x1p-22F * greater(length(chasers.position[i]), 16);
        chasers.position.set(i, chasers.position[i] +
                                    toVec2(unitVector(31 + 137.5 * static_cast<double>(i))) * size);
        chasers.heading.set(i, chasers.heading[i] + perpendicular(chasers.heading[i]) * (side * turn));
    }
    engine.step();
    return engine;
}

class RunRecorder {
public:
    RunRecorder(const Scenario& chase, bool isLaunched, int run, std::set<ExitId>& taken)
        : engine_(startedChase(chase, isLaunched)), strays_{engine_, engine_}, group_(chase.groups[0]),
          run_(run), taken_(taken), rows_(group_.count), needed_(group_.count) {}

    /// Returns the ticks that it added.
    int record(PortReference& reference, bool isSquad) {
        const int rate = engine_.scenario().tickRate;
        std::size_t exits = 0;
        std::ranges::for_each(group_.states, [&](const EnemyState& state) { exits += state.next.size(); });
        const int last = std::min({longestReferenceSeconds * rate, mostReferenceTicks,
                                   isSquad ? mostReferenceRows / group_.count : mostReferenceTicks});
        needed_[0] = std::min(referenceSeconds * rate, mostReferenceTicks / 4);
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            rows_[i].push_back(rowOf(i));
        }
        while (engine_.tick() < last &&
               (taken_.size() < exits || engine_.tick() < std::ranges::max(needed_)) && step(isSquad)) {
        }
        const int ticks = std::min(std::ranges::max(needed_), static_cast<int>(rows_[0].size()) - 1);
        for (int tick = 0; isSquad && tick <= ticks; ++tick) {
            std::ranges::for_each(rows_, [&](const auto& rows) { reference.rows.push_back(rows[tick]); });
        }
        for (std::size_t i = 0; !isSquad && i < rows_.size(); ++i) {
            std::copy_n(rows_[i].begin(), needed_[i] > 0 ? std::min(needed_[i], ticks) + 1 : 0,
                        std::back_inserter(reference.rows));
        }
        return ticks;
    }

private:
    const Chasers& chasers() const { return engine_.groups()[0].chasers; }

    ReferenceRow rowOf(std::size_t i) const {
        const TargetState& target = engine_.targets()[0];
        const int rate = engine_.scenario().tickRate;
        return {run_,
                static_cast<int>(engine_.tick()),
                static_cast<int>(i),
                toVec2(target.position),
                toVec2(target.step * rate),
                chasers().position[i],
                chasers().heading[i],
                chasers().velocity[i] * static_cast<float>(rate),
                static_cast<int>(chasers().stateOf(i)),
                engine_.tick() > 0 && engine_.hasJustCaught(0, i)};
    }

    bool isLed(std::size_t i) const {
        return isActive(chasers().status[i]) &&
               ((!chasers().routeMode.empty() && chasers().routeMode[i] >= RouteMode::Routing) ||
                (!chasers().sight.empty() && chasers().sight[i] == SightState::Searching));
    }

    /// Two of a flock that were on one spot part in any direction.
    bool sharedSpot(std::size_t i) const {
        return !chasers().flockPull.empty() &&
               std::ranges::count(rows_, rows_[i].back().position,
                                  [](const auto& rows) { return rows.back().position; }) > 1;
    }

    /// A port that is not led the same way could catch the target, hit a wall or arrive when the simulation
    /// does not.
    bool mayPartFor(const ReferenceRow& row, const ReferenceRow& before) const {
        const double strides = (2 * group_.speed + length(row.velocity) + length(row.targetVelocity)) /
                               engine_.scenario().tickRate;
        const bool endsShort = !chasers().routeMode.empty() &&
                               chasers().routeMode[row.chaser] == RouteMode::LastLeg &&
                               !chasers().arrival.empty() && chasers().arrival[row.chaser] > 0 &&
                               length(chasers().goal[row.chaser] - row.position) > strides;
        return group_.onWall == OnWall::Expire || endsShort ||
               length(before.position - row.target) <=
                   group_.radius + engine_.scenario().target.radius + strides;
    }

    bool straysKeepUp(const ReferenceRow& row) const {
        return std::ranges::all_of(strays_, [&](const Engine& stray) {
            const Chasers& others = stray.groups()[0].chasers;
            return length(others.position[row.chaser] - row.position) < freeTolerance / 4 &&
                   static_cast<int>(others.stateOf(row.chaser)) == row.state &&
                   stray.hasJustCaught(0, row.chaser) == row.caught;
        });
    }

    /// False if the run must end before this tick.
    bool step(bool isSquad) {
        const std::array twins{nudgedTick(engine_, 1, 1e-4F), nudgedTick(engine_, -1, 1e-4F)};
        const bool hasFree = std::ranges::any_of(rows_, [](const auto& rows) { return rows.back().isFree; });
        for (std::size_t i = 0; hasFree && i < strays_.size(); ++i) {
            strays_[i] = nudgedTick(std::move(strays_[i]), i == 0 ? 1 : -1, 1e-6F);
        }
        engine_.step();
        std::vector<ReferenceRow> rows;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            ReferenceRow& row = rows.emplace_back(rowOf(i));
            row.isCompared =
                !isLed(i) && !sharedSpot(i) && std::ranges::all_of(twins, [&](const Engine& twin) {
                    const Chaser other = twin.groups()[0].chasers.at(i);
                    return length(other.position - row.position) < 0.01F &&
                           (length(other.heading - row.heading) < 0.01F || length(other.velocity) < 0.01F);
                });
            row.isFree = rows_[i].back().isFree && row.isCompared && straysKeepUp(row);
            // A game's own walls would end a shot that here flies out over the edge.
            const bool fliesOut = group_.onWall == OnWall::Expire && !engine_.terrain().walls() &&
                                  !engine_.terrain().isClear(toPoint(row.position), group_.radius);
            if (engine_.targets()[0].seenWithDelay(0).jumped || fliesOut ||
                (isLed(i) && mayPartFor(row, rows_[i].back()))) {
                return false;
            }
        }
        const bool areAllFree = std::ranges::all_of(rows, &ReferenceRow::isFree);
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            rows[i].isFree &= areAllFree || !isSquad;
            rows_[i].push_back(rows[i]);
            if (!group_.states.empty() && chasers().cameFrom[i] != noState &&
                taken_.emplace(chasers().cameFrom[i], chasers().cameBy[i]).second) {
                needed_[i] = std::max(needed_[i], rows[i].tick + engine_.scenario().tickRate);
            }
        }
        return true;
    }

    Engine engine_;
    std::array<Engine, 2> strays_; ///< Nudged in every tick and never put back, as rounding would.
    const Group& group_;
    int run_;
    std::set<ExitId>& taken_;
    std::vector<std::vector<ReferenceRow>> rows_; ///< By chaser.
    std::vector<int> needed_;                     ///< By chaser: the last tick that is worth keeping.
};

void describeStates(const Group& group, const std::set<ExitId>& taken, PortReference& reference) {
    std::vector<std::string> states;
    std::vector<std::string> exits;
    std::size_t exitCount = 0;
    for (std::size_t i = 0; i < group.states.size(); ++i) {
        const EnemyState& state = group.states[i];
        if (std::ranges::count(reference.rows, static_cast<int>(i), &ReferenceRow::state) == 0) {
            states.push_back("the state " + inQuotes(state.name));
        }
        for (std::size_t exit = 0; exit < state.next.size(); ++exit, ++exitCount) {
            if (!taken.contains({i, exit})) {
                exits.push_back(inQuotes(state.name) + " to " + inQuotes(state.next[exit].to) + " when " +
                                printable(state.next[exit].when));
            }
        }
    }
    reference.coverage.push_back("It covers " + std::to_string(group.states.size() - states.size()) + " of " +
                                 std::to_string(group.states.size()) + " states, and " +
                                 std::to_string(taken.size()) + " of " + std::to_string(exitCount) +
                                 " transitions.");
    states.insert(states.end(), exits.begin(), exits.end());
    if (!states.empty()) {
        reference.coverage.push_back("Not reached, so not checked: " + joined(states, "; ") + '.');
    }
}

void describeGaps(const Group& group, PortReference& reference) {
    const auto steps = static_cast<std::size_t>(
        std::ranges::count_if(reference.rows, [](const ReferenceRow& row) { return row.tick > 0; }));
    std::vector<std::string> gaps;
    if (steps > reference.positions) {
        gaps.push_back("the move in " + formatCount(steps - reference.positions) + " of " +
                       formatCount(steps) +
                       " steps, where it follows a path or strolls in search, or rounding decides");
    }
    for (const auto& [isUsed, words] : {std::pair{group.target.has_value(), "the choice of prey"},
                                        {group.onCaught != OnCaught::Continue, "being caught"}}) {
        if (isUsed) {
            gaps.emplace_back(words);
        }
    }
    if (!gaps.empty()) {
        reference.coverage.push_back("Not checked: " + joined(gaps, "; ") + '.');
    }
}

std::string referenceLine(const ReferenceRow& row, std::string_view separator) {
    std::string line = std::to_string(row.run);
    const auto add = [&](const std::string& cell) { line.append(separator).append(cell); };
    add(std::to_string(row.tick));
    add(std::to_string(row.chaser));
    for (const Vec2 vector : {row.target, row.targetVelocity, row.position, row.heading, row.velocity}) {
        add(formatNumber(vector.x));
        add(formatNumber(vector.y));
    }
    add(std::to_string(row.state));
    add(row.caught ? "1" : "0");
    add(row.isCompared ? "1" : "0");
    add(row.isFree ? "1" : "0");
    return line;
}

} // namespace

PortReference recordReference(const Scenario& scenario, std::size_t group, bool isSquad) {
    const Group& original = scenario.groups[group];
    // Other chasers may show other states, but one that is exported alone shares nothing with them.
    const bool showMore = !original.states.empty() &&
                          std::ranges::all_of(behavioursOf(scenario, original), [](const auto& behaviour) {
                              return behaviour->rule->tree().shared.empty();
                          });
    const Scenario chase = loneChase(scenario, group, isSquad || showMore ? mostReferenceChasers : 1);
    PortReference reference{.chasers = chase.groups[0].count};
    std::set<ExitId> taken;
    const auto seconds = [&](const Scenario& played, int run) {
        return formatRounded(
            static_cast<double>(
                RunRecorder(played, original.spawn.has_value(), run, taken).record(reference, isSquad)) /
                chase.tickRate,
            2);
    };
    reference.summary = seconds(chase, 1) + " s of this chase, and ";
    reference.summary += seconds(circlingChase(chase), 2) + " s after a circling target";

    std::set<int> chasers;
    float furthest = 1;
    for (const ReferenceRow& row : reference.rows) {
        chasers.insert(row.chaser);
        furthest = greater(furthest, length(row.position));
        reference.positions += row.isCompared ? 1 : 0;
        reference.freePositions += row.isCompared && row.isFree ? 1 : 0;
    }
    // A 32-bit position can round the same way in step after step.
    reference.window = static_cast<int>(
        clamped(referenceTolerance / 2 / (furthest * 0x1p-24), 1, referenceSeconds * chase.tickRate));
    reference.coverage = {
        "Checked: " + reference.summary + ", for " + formatCount(chasers.size()) + " of " +
            formatCount(std::max(original.count, reference.chasers)) + " chasers.",
        "First each step starts from the simulation's last, and the errors are summed over " +
            formatCount(reference.window) +
            " steps. Then it runs freely, for as long as rounding alone would not lead it astray."};
    if (!original.states.empty()) {
        describeStates(original, taken, reference);
    }
    describeGaps(original, reference);
    return reference;
}

std::string referenceAsCsv(const PortReference& reference) {
    std::string text = std::string(referenceColumns) + '\n';
    for (const ReferenceRow& row : reference.rows) {
        text += referenceLine(row, ",") + '\n';
    }
    return text;
}

std::string referenceAsGdScript(const PortReference& reference) {
    std::string text = "# " + std::string(referenceColumns) + "\nconst ROWS: Array = [\n";
    for (const ReferenceRow& row : reference.rows) {
        text += "\t[" + referenceLine(row, ", ") + "],\n";
    }
    return text + "]\n";
}

} // namespace chaselab::internal
