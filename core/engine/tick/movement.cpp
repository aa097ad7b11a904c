#include "tick/movement.h"

#include "tick/move_block.h"
#include "tick/touches.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// For a chaser that the move has found to touch the target.
Touch touchOfLone(const Situation& tick, BodyIndex lone, const Block& block, const Wishes& wishes,
                  std::size_t i, MoveMeasures& measures) {
    const Passing passing({block.position[i], wishes.step[i]}, {tick.actual.position, tick.actual.velocity});
    // A graze can fall on either side of the reach by rounding. It then counts at its nearest.
    const Touch touch =
        passing.touchWithin(tick.reach, wishes.cruise[i]).value_or(passing.at(passing.nearestShare()));
    if (tick.setting.group().onCatch != OnCatch::Continue) {
        // The rest of its step never happens.
        measures.gapSquared[i] = lesser(lengthSquared(touch.toVictim), tick.reach * tick.reach);
        measures.distance[i] = greater(measures.distance[i] - length(block.position[i] - touch.position), 0);
    }
    return {{static_cast<std::uint32_t>(tick.setting.index), static_cast<std::uint32_t>(block.first + i)},
            lone,
            touch.share,
            touch.position,
            touch.toVictim};
}

/// After a catch has cut a step short.
void renewTotals(std::size_t count, MoveMeasures& measures) {
    SumParts distances{};
    SumParts gaps;
    gaps.fill(std::numeric_limits<float>::infinity());
    for (std::size_t first = 0; first < count; first += sumParts) {
        for (std::size_t part = 0; part < lesser(sumParts, count - first); ++part) {
            distances[part] += measures.distance[first + part];
            gaps[part] = lesser(gaps[part], measures.gapSquared[first + part]);
        }
    }
    measures.distances = distances;
    measures.closestSquared = std::ranges::min(gaps);
}

float sumOf(const SumParts& parts) {
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) + ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

} // namespace

void moveAndTouch(const Situation& tick, const Block& block, const Wishes& wishes,
                  std::vector<Touch>& touches, Tally& tally) {
    MoveMeasures measures;
    // A far chaser can make no catch and set no record.
    moveBlock(block, wishes,
              {tick.catchesAtOnce ? &tick.actual : nullptr, tick.reach,
               std::sqrt(tick.state.record.closestSquared)},
              measures, tick.instructions);
    for (const std::size_t i : std::span(measures.changed).first(measures.changeCount)) {
        if (block.status[i] == ChaserStatus::Touching) {
            block.status[i] = ChaserStatus::Chasing;
        } else {
            touches.push_back(touchOfLone(tick, tick.lone.value_or(BodyIndex{}), block, wishes, i, measures));
        }
    }
    if (!touches.empty() && tick.setting.group().onCatch != OnCatch::Continue) {
        renewTotals(block.count, measures);
    }
    tally.distance += sumOf(measures.distances);
    tally.turning += sumOf(measures.turns);
    tally.closestSquared = lesser(tally.closestSquared, measures.closestSquared);
}

} // namespace chaselab::internal
