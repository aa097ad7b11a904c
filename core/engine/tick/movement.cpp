#include "tick/movement.h"

#include "math/angles.h"
#include "parallel/lanes.h"
#include "tick/catches.h"
#include "tick/move_measures.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace chaselab::internal {
namespace {

constexpr float farAway = std::numeric_limits<float>::infinity();

// Three short loops, because the processor overlaps more rounds of a short one.
void moveBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, MoveMeasures& measures) {
    forEachLane(
        tick.instructions, block.count,
        [heading = block.heading, wanted = wishes.facing, turn = measures.turn.data()](std::size_t i) {
            const Vec2 facing = wanted[i];
            turn[i] = angleBetween(heading[i], facing);
            heading.set(i, facing);
        });
    forEachLane(tick.instructions, block.count, [block, wishes, out = &measures](std::size_t i) {
        const Vec2 step = wishes.step[i];
        out->distance[i] = length(step);
        block.position.set(i, block.position[i] + step);
        block.velocity.set(i, step);
    });
    forEachLane(tick.instructions, block.count,
                [block, target = tick.actual, out = &measures](std::size_t i) {
                    // Measured back from the end of the tick, so that landing on the target gives exactly 0.
                    const Vec2 offset = block.position[i] - target.position;
                    const Vec2 drift = block.velocity[i] - target.velocity;
                    const float back =
                        clamped(dot(offset, drift) / greater(lengthSquared(drift), tinyDriftSquared), 0, 1);
                    out->gapSquared[i] = lengthSquared(offset - drift * back);
                });
}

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

void findContactChanges(const GroupTick& tick, const Block& block, MoveMeasures& measures) {
    std::array<std::uint8_t, blockSize> changes;
    std::uint8_t* const first = changes.data();
    forEachLane(tick.instructions, block.count,
                [first, status = block.status, gapSquared = measures.gapSquared.data(),
                 reachSquared = tick.reach * tick.reach](std::size_t i) {
                    first[i] =
                        (gapSquared[i] <= reachSquared) != (status[i] == ChaserStatus::Touching) ? 1 : 0;
                });
    measures.changeCount = 0;
    for (std::size_t i = 0; const void* found = std::memchr(first + i, 1, block.count - i); ++i) {
        i = static_cast<const std::uint8_t*>(found) - first;
        measures.changed[measures.changeCount++] = static_cast<std::uint8_t>(i);
    }
}

/// Adds in a fixed order, so that every instruction set rounds alike.
BlockTotals totalsOf(const GroupTick& tick, std::size_t count, MoveMeasures& measures) {
    for (std::size_t i = count; i % sumParts != 0; ++i) {
        measures.distance[i] = measures.turn[i] = 0;
    }
    return vectorised(tick.instructions, [in = &measures, count] {
        // Floats that are not negative sort as their bits do, and a least integer vectorises.
        auto least = std::bit_cast<std::int32_t>(farAway);
        for (std::size_t i = 0; i < count; ++i) {
            least = lesser(least, std::bit_cast<std::int32_t>(in->gapSquared[i]));
        }
        SumParts distances{};
        SumParts turns{};
        for (std::size_t first = 0; first < count; first += sumParts) {
            for (std::size_t part = 0; part < sumParts; ++part) {
                distances[part] += in->distance[first + part];
                turns[part] += in->turn[first + part];
            }
        }
        return BlockTotals{distances, turns, std::bit_cast<float>(least)};
    });
}

float sumOf(const SumParts& parts) {
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) + ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

/// Moves the block and lists its changes of contact. Returns true if the totals came with them.
bool moveFastest(const GroupTick& tick, const Block& block, const Wishes& wishes, bool someRest,
                 MoveMeasures& measures) {
    if (tick.catchesLater()) {
        moveBlock(tick, block, wishes, measures);
        measures.gapSquared.fill(farAway);
        measures.changeCount = 0;
        return false;
    }
    // A far chaser can make no catch and set no record, but it may be the one that a target dodges.
    const float mattersWithin =
        tick.findsNearest ? farAway : greater(tick.reach, std::sqrt(tick.state.record.closestSquared));
    if (!someRest &&
        moveBlockWide({tick.instructions, block, wishes, tick.actual, tick.reach, mattersWithin}, measures)) {
        return true;
    }
    moveBlock(tick, block, wishes, measures);
    if (someRest) {
        forEachLane(tick.instructions, block.count,
                    [status = block.status, gap = measures.gapSquared.data()](std::size_t i) {
                        gap[i] = greater(gap[i], isActive(status[i]) ? 0 : farAway);
                    });
    }
    findContactChanges(tick, block, measures);
    return false;
}

} // namespace

void moveAndCatch(const GroupTick& tick, const Block& block, const Wishes& wishes, bool someRest,
                  Tally& tally) {
    MoveMeasures measures;
    bool hasTotals = moveFastest(tick, block, wishes, someRest, measures);
    for (const std::size_t i : std::span(measures.changed).first(measures.changeCount)) {
        if (block.status[i] == ChaserStatus::Touching) {
            block.status[i] = ChaserStatus::Chasing;
        } else {
            makeCatch(tick, block, wishes, i, measures, tally);
            hasTotals &= tick.setting.group().onCatch == OnCatch::Continue; // Any other cuts a step short.
        }
    }
    if (!hasTotals) {
        measures.totals = totalsOf(tick, block.count, measures);
    }
    tally.distance += sumOf(measures.totals.distance);
    tally.turning += sumOf(measures.totals.turn);
    if (const float closest = measures.totals.closestSquared; closest < tally.closestSquared) {
        tally.closestSquared = closest;
        if (tick.findsNearest) {
            const std::size_t i =
                std::ranges::find(measures.gapSquared, closest) - measures.gapSquared.begin();
            tally.nearest = {block.position[i], block.velocity[i]};
        }
    }
}

} // namespace chaselab::internal
