#include "export/reference.h"

#include "behaviours/behaviour.h"
#include "math/angles.h"
#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

#include <utility>

namespace chaselab::internal {
namespace {

constexpr int referenceSeconds = 5;
constexpr int mostReferenceTicks = 3000;
/// In a larger pack, which of two equally near mates counts is up to the neighbour search.
constexpr int mostReferenceChasers = 8;
constexpr std::string_view referenceColumns =
    "run,tick,chaser,target_x,target_y,target_vx,target_vy,x,y,heading_x,heading_y";

Scenario ownChase(const Scenario& scenario, std::size_t group) {
    const bool actsAlone = findBehaviour(scenario.groups[group].behaviour).actsAlone;
    Scenario chase{
        .seed = scenario.seed,
        .tickRate = scenario.tickRate,
        .world = {scenario.world.size},
        .target = scenario.target,
        .groups = {groupInTheOpen(scenario.groups[group], group, actsAlone ? 1 : mostReferenceChasers)}};
    chase.groups[0].count = std::max(chase.groups[0].count, 1);
    chase.groups[0].lifetime.reset();
    return chase;
}

/// Sized by the chaser's speed. The numbers are uneven so that nothing ties.
Scenario circlingChase(Scenario chase) {
    Group& group = chase.groups[0];
    const double size = clamped(group.speed, 10, 200);
    chase.target.position = Point{0.83, 0.11} * size;
    chase.target.motion = {
        .kind = MotionKind::Circle, .speed = 0.61 * size, .centre = Point{0.07, 0.29} * size};
    group.start = {.heading = group.start.heading ? std::optional(17.0) : std::nullopt};
    for (int i = 0; i < group.count; ++i) {
        group.start.positions.push_back(Point{-1.31, -0.47} * size +
                                        unitVector(137.5 * i) * (0.043 * size * i));
    }
    return chase;
}

/// The same chase, started a little differently. While it keeps close, the path is not at the mercy of
/// another language's rounding.
struct Twin {
    Engine engine;
    double leeway = 0; ///< px
};

/// Moves the starts by `nudge` px, each `fan` degrees further round than the last.
Twin nudgedTwin(const Engine& engine, double nudge, double fan, double leeway) {
    Scenario twin = engine.scenario();
    Group& group = twin.groups[0];
    group.speed *= 1 + std::copysign(3e-7, nudge);
    group.start.positions.clear();
    for (int i = 0; i < group.count; ++i) {
        group.start.positions.push_back(toPoint(engine.groups()[0].chasers.position[i]) +
                                        unitVector(123 + fan * i) * nudge);
    }
    return {Engine(twin), leeway};
}

float furthestApart(const Engine& a, const Engine& b) {
    const Chasers& chasers = a.groups()[0].chasers;
    float furthest = 0;
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        furthest = greater(furthest, length(chasers.position[i] - b.groups()[0].chasers.position[i]));
    }
    return furthest;
}

void addRows(std::vector<ReferenceRow>& rows, int run, const Engine& engine) {
    const Chasers& chasers = engine.groups()[0].chasers;
    const TargetState& target = engine.targets()[0];
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        rows.push_back({run, static_cast<int>(engine.tick()), static_cast<int>(i), toVec2(target.position),
                        toVec2(target.step * engine.scenario().tickRate), chasers.position[i],
                        chasers.heading[i]});
    }
}

/// Returns the seconds recorded.
double recordRun(Reference& reference, int run, Scenario chase) {
    const bool endsAtCatch = std::exchange(chase.groups[0].onCatch, OnCatch::Continue) != OnCatch::Continue;
    Engine engine(chase);
    std::array twins{nudgedTwin(engine, 0.001, 137.5, 0.025), nudgedTwin(engine, -0.001, 137.5, 0.025),
                     nudgedTwin(engine, 0.012, 0, 0.07), nudgedTwin(engine, -0.012, 0, 0.07)};
    addRows(reference.rows, run, engine);
    double rounding = 0; // px by which 32-bit positions may have crept away from 64-bit ones.
    int ticks = 0;
    for (; ticks < std::min(referenceSeconds * chase.tickRate, mostReferenceTicks); ++ticks) {
        if (endsAtCatch && engine.groups()[0].record.catches > 0) {
            break;
        }
        engine.step();
        const Vec2 position = engine.groups()[0].chasers.position[0];
        rounding += greater(std::abs(position.x), std::abs(position.y)) * 0x1p-25;
        bool strayed = false;
        for (Twin& twin : twins) {
            twin.engine.step();
            strayed = strayed || furthestApart(engine, twin.engine) > twin.leeway;
        }
        if (strayed || rounding > referenceTolerance / 2 || engine.targets()[0].seenWithDelay(0).jumped) {
            break;
        }
        addRows(reference.rows, run, engine);
        reference.positions += engine.groups()[0].chasers.size();
    }
    return static_cast<double>(ticks) / chase.tickRate;
}

std::string referenceLine(const ReferenceRow& row, std::string_view separator) {
    std::vector<std::string> cells{std::to_string(row.run), std::to_string(row.tick),
                                   std::to_string(row.chaser)};
    for (const Vec2 vector : {row.target, row.targetVelocity, row.position, row.heading}) {
        cells.push_back(formatNumber(vector.x));
        cells.push_back(formatNumber(vector.y));
    }
    return joined(cells, separator);
}

} // namespace

Group groupInTheOpen(Group group, std::size_t index, int mostChasers) {
    group.count = std::min(group.count, mostChasers);
    group.start.layout = group.start.layout.value_or(static_cast<int>(index));
    group.sight.reset();
    group.navigation = Navigation::Direct;
    group.crowd = Crowd::None;
    return group;
}

Reference recordReference(const Scenario& scenario, std::size_t group) {
    const Scenario chase = ownChase(scenario, group);
    Reference reference;
    const double own = recordRun(reference, 1, chase);
    const double circling = recordRun(reference, 2, circlingChase(chase));
    reference.summary = "the reference: " + formatRounded(own, 2) + " s of this chase, and " +
                        formatRounded(circling, 2) + " s after a circling target";
    return reference;
}

std::string referenceAsCsv(const Reference& reference) {
    std::string text = std::string(referenceColumns) + '\n';
    for (const ReferenceRow& row : reference.rows) {
        text += referenceLine(row, ",") + '\n';
    }
    return text;
}

std::string referenceAsGdScript(const Reference& reference) {
    std::string text = "# " + std::string(referenceColumns) + "\nconst ROWS: Array = [\n";
    for (const ReferenceRow& row : reference.rows) {
        text += "\t[" + referenceLine(row, ", ") + "],\n";
    }
    return text + "]\n";
}

} // namespace chaselab::internal
