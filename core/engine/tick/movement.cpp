#include "tick/movement.h"

#include "tick/catches.h"
#include "tick/move_block.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// When and where, in this tick, a chaser that has been found to touch the target first did so.
Contact solveContact(const GroupTick& tick, const Block& block, const Wishes& wishes, std::size_t i) {
    const Point step = toPoint(wishes.step[i]);
    const Point start = toPoint(block.position[i]) - step;
    const Point targetStep = toPoint(tick.actual.velocity);
    const Point offset = start - (toPoint(tick.actual.position) - targetStep);
    const auto contactAt = [&](double share, Point position) {
        return Contact{static_cast<std::uint32_t>(block.first + i), static_cast<float>(share),
                       toVec2(position)};
    };
    // A chaser that lands covers its step at full speed, in less than the tick.
    if (const double distance = length(step); distance > 0 && wishes.cruise[i] > distance) {
        const double moving = distance / wishes.cruise[i];
        const std::optional<double> share = entryTime(offset, step / moving - targetStep, tick.reach);
        if (share && *share <= moving) {
            return contactAt(*share, start + step * (*share / moving));
        }
    }
    // A graze can fall on either side of the reach by rounding. It then counts at its nearest.
    const Point drift = step - targetStep;
    const double nearest = -dot(offset, drift) / greater(lengthSquared(drift), 1e-24);
    const double share = clamped(entryTime(offset, drift, tick.reach).value_or(nearest), 0, 1);
    return contactAt(share, start + step * share);
}

void makeCatch(const GroupTick& tick, const Block& block, const Wishes& wishes, std::size_t i,
               MoveMeasures& measures, Tally& tally) {
    const Contact contact = tally.contacts.emplace_back(solveContact(tick, block, wishes, i));
    if (tick.setting.group().onCatch != OnCatch::Continue) {
        // The rest of its step never happens.
        const Vec2 targetThen = tick.actual.position - tick.actual.velocity * (1 - contact.share);
        measures.gapSquared[i] =
            lesser(lengthSquared(contact.position - targetThen), tick.reach * tick.reach);
        measures.distance[i] =
            greater(measures.distance[i] - length(block.position[i] - contact.position), 0);
    }
    actOnCatch(tick, contact);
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

void moveAndCatch(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    // A far chaser can make no catch and set no record, but it may be the one that a target dodges.
    const float record = tick.findsNearest ? std::numeric_limits<float>::infinity()
                                           : std::sqrt(tick.state.record.closestSquared);
    MoveMeasures measures;
    moveBlock(block, wishes, {tick.catchesLater() ? nullptr : &tick.actual, tick.reach, record}, measures,
              tick.instructions);
    bool isCutShort = false;
    for (const std::size_t i : std::span(measures.changed).first(measures.changeCount)) {
        if (block.status[i] == ChaserStatus::Touching) {
            block.status[i] = ChaserStatus::Chasing;
        } else {
            makeCatch(tick, block, wishes, i, measures, tally);
            isCutShort = tick.setting.group().onCatch != OnCatch::Continue;
        }
    }
    if (isCutShort) {
        renewTotals(block.count, measures);
    }
    tally.distance += sumOf(measures.distances);
    tally.turning += sumOf(measures.turns);
    if (const float closest = measures.closestSquared; closest < tally.closestSquared) {
        tally.closestSquared = closest;
        if (tick.findsNearest) {
            const std::size_t i =
                std::ranges::find(measures.gapSquared, closest) - measures.gapSquared.begin();
            tally.nearest = {block.position[i], block.velocity[i]};
        }
    }
}

} // namespace chaselab::internal
