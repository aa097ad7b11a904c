#include "crowd/neighbour_grid.h"

#include "parallel/lanes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>

namespace chaselab::internal {
namespace {

constexpr unsigned gridIdBits = 24;
constexpr std::size_t bodiesInJob = 1024;
constexpr float smallestBody = 1e-6F;
constexpr float layerSpread = 1.5F; ///< The largest radius of a layer, over its smallest.

bool hasBodies(const Party& party) {
    return party.count > 0 && party.radius >= smallestBody;
}

/// Flips a negative float's other bits, so that floats sort as integers do. It is its own inverse.
std::int32_t sortableBits(std::int32_t bits) {
    return bits ^ ((bits >> 31) & std::numeric_limits<std::int32_t>::max());
}

/// Widens `low` and `high` to hold the values. A least integer vectorises, and a least float does not.
void widenToHold(const float* values, std::size_t count, float& low, float& high) {
    std::int32_t least = sortableBits(std::bit_cast<std::int32_t>(low));
    std::int32_t most = sortableBits(std::bit_cast<std::int32_t>(high));
    for (std::size_t i = 0; i < count; ++i) {
        const std::int32_t value = sortableBits(std::bit_cast<std::int32_t>(values[i]));
        least = lesser(least, value);
        most = greater(most, value);
    }
    low = std::bit_cast<float>(sortableBits(least));
    high = std::bit_cast<float>(sortableBits(most));
}

float longestStepOf(const Party& party) {
    std::int32_t most = 0;
    for (std::size_t i = 0; i < party.count; ++i) {
        most = greater(most, std::bit_cast<std::int32_t>(lengthSquared(party.step[i])));
    }
    return std::sqrt(std::bit_cast<float>(most));
}

CrowdBody bodyOf(const Party& party, std::size_t i, CrowdSpan reach) {
    const PartyRole& role = party.roleOf(i);
    if (party.status[i] == ChaserStatus::Stopped) {
        return {party.position[i], {}, {}, role.radius, -1};
    }
    const bool idles = role.manner != Manner::Fixed && party.status[i] != ChaserStatus::Touching;
    const Manner standing = role.manner == Manner::Barges ? Manner::Yields
                            : idles                       ? Manner::Idles
                                                          : role.manner;
    const auto manner = static_cast<float>(party.wish[i] == Vec2{} ? standing : role.manner);
    return {party.position[i], party.velocity[i], party.wish[i], role.radius,
            reach == CrowdSpan::Touch ? manner : party.lookAhead};
}

bool haveOneAim(std::span<const Party> parties) {
    return std::ranges::all_of(parties, [&](const Party& party) {
        return party.ownFocus.x == nullptr && party.focus == parties[0].focus &&
               std::ranges::all_of(party.roles,
                                   [](const PartyRole& role) { return role.give == 1 && !role.closesIn; });
    });
}

} // namespace

void NeighbourGrid::build(std::span<const Party> parties, CrowdSpan reach, const World& world,
                          const Executor& executor) {
    realCount_ = 0;
    float furthest = 0;
    for (const Party& party : parties) {
        realCount_ += hasBodies(party) ? party.count : 0;
        furthest = greater(furthest, 2 * (1 + longestStride) * party.radius +
                                         (reach == CrowdSpan::Touch ? 0 : party.lookAhead));
    }
    const bool aimsDiffer = !haveOneAim(parties);
    commonAim_ = {parties[0].focus};
    Recycled<Party> withCopies;
    if (wrapsRound(world)) {
        parties = withCopies = copies_.after(parties, toVec2(world.size), furthest);
    }
    reach_ = reach;
    layers_.clear();
    firstIds_.clear();
    Recycled<std::size_t> bySize;
    parties_.clear();
    for (std::size_t party = 0; party < parties.size(); ++party) {
        firstIds_.push_back(static_cast<std::uint32_t>(parties_.size()));
        if (hasBodies(parties[party])) {
            bySize.push_back(party);
            parties_.insert(parties_.end(), parties[party].count, static_cast<std::uint8_t>(party));
        }
    }
    const std::size_t total = parties_.size();
    slots_.resize(total);
    bodies_.resize(total);
    columns_.resize(total);
    moves_.resize(total);
    aims_.resize(aimsDiffer ? total : 0);

    std::ranges::sort(bySize, {}, [&](std::size_t party) { return std::pair(parties[party].radius, party); });
    for (auto first = bySize.begin(); first != bySize.end();) {
        const auto end = std::find_if(first, bySize.end(), [&](std::size_t party) {
            return parties[party].radius > layerSpread * parties[*first].radius;
        });
        addLayer(parties, {first, end}, executor);
        first = end;
    }
}

void NeighbourGrid::addLayer(std::span<const Party> parties, std::span<const std::size_t> members,
                             const Executor& executor) {
    GridLayer layer;
    layer.corner = parties[members.front()].position[0];
    Vec2 farCorner = layer.corner;
    std::size_t count = 0;
    for (const std::size_t member : members) {
        const Party& party = parties[member];
        const float longestStep = vectorised(executor.instructions(), [&] {
            widenToHold(party.position.x, party.count, layer.corner.x, farCorner.x);
            widenToHold(party.position.y, party.count, layer.corner.y, farCorner.y);
            return longestStepOf(party);
        });
        layer.radius = party.radius;
        layer.stride = greater(layer.stride, lesser(longestStep, longestStride * party.radius));
        layer.lookAhead = greater(layer.lookAhead, party.lookAhead);
        count += party.count;
    }
    // A long look ahead is cut short where the crowd is dense, so its rows are finer than its range.
    const float rowHeight =
        greater(2 * (layer.radius + layer.stride), reach_ == CrowdSpan::LookAhead ? layer.lookAhead / 6 : 0);
    const Vec2 finest = (farCorner - layer.corner) / GridLayer::lastCell;
    layer.cellsPerPixel = {1 / greater(rowHeight / 4, finest.x), 1 / greater(rowHeight, finest.y)};
    const auto columnBits = static_cast<unsigned>(std::bit_width(layer.columnAt(farCorner.x)));

    entries_.resize(count);
    count = 0;
    for (const std::size_t member : members) {
        count =
            addEntries(parties[member], firstIds_[member], layer, columnBits, count, executor.instructions());
    }
    entries_.resize(count);
    sortEntries(columnBits + static_cast<unsigned>(std::bit_width(layer.rowAt(farCorner.y))));

    layer.run.begin = layers_.empty() ? 0 : layers_.back().run.end;
    layer.run.end = layer.run.begin + static_cast<std::uint32_t>(count);
    findRows(layer, columnBits);
    fillSlots(parties, layer.run, columnBits, executor);
    layers_.push_back(std::move(layer));
}

std::size_t NeighbourGrid::addEntries(const Party& party, std::uint32_t firstId, const GridLayer& layer,
                                      unsigned columnBits, std::size_t count, InstructionSet instructions) {
    std::uint64_t* entries = &entries_[count];
    const int expired = countLanes(instructions, party.count, [=, &layer](std::size_t i) {
        const std::uint64_t row = layer.rowAt(party.position.y[i]);
        entries[i] = (row << columnBits | layer.columnAt(party.position.x[i])) << gridIdBits | (firstId + i);
        return party.status[i] == ChaserStatus::Expired;
    });
    for (std::size_t i = 0, kept = 0; expired > 0 && i < party.count; ++i) {
        entries[kept] = entries[i];
        kept += party.status[i] == ChaserStatus::Expired ? 0 : 1;
    }
    return count + party.count - expired;
}

void NeighbourGrid::findRows(GridLayer& layer, unsigned columnBits) const {
    const unsigned shift = gridIdBits + columnBits;
    const auto slotOf = [&](auto entry) {
        return layer.run.begin + static_cast<std::uint32_t>(entry - entries_.begin());
    };
    for (auto first = entries_.begin(); first != entries_.end();) {
        const std::uint64_t row = *first >> shift;
        const auto end =
            std::find_if(first, entries_.end(), [=](std::uint64_t entry) { return entry >> shift != row; });
        layer.rows.push_back({static_cast<std::uint32_t>(row), {slotOf(first), slotOf(end)}});
        first = end;
    }
}

/// Goes by slot, so that a thread writes much the same bodies that it is about to solve.
void NeighbourGrid::fillSlots(std::span<const Party> parties, SlotRun run, unsigned columnBits,
                              const Executor& executor) {
    walls_.resize(parties[0].roles[0].walls != nullptr ? run.begin + entries_.size() : 0);
    executor.forEachRun(entries_.size(), bodiesInJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t place = begin; place < end; ++place) {
            const std::uint64_t entry = entries_[place];
            const auto slot = static_cast<std::uint32_t>(run.begin + place);
            const std::uint32_t id = entry & ((1U << gridIdBits) - 1);
            const Party& party = parties[parties_[id]];
            const std::size_t i = id - firstIds_[parties_[id]];
            slots_[id] = slot;
            columns_[slot] = (entry >> gridIdBits) & ((1U << columnBits) - 1);
            bodies_[slot] = bodyOf(party, i, reach_);
            moves_[slot] = {party.step[i], party.fatigue != nullptr ? party.fatigue[i] : 0,
                            party.roleOf(i).pace};
            if (!walls_.empty()) {
                walls_[slot] = party.roleOf(i).walls;
            }
            if (!aims_.empty()) {
                aims_[slot] = {party.focusOf(i), party.roleOf(i).give,
                               party.roleOf(i).closesIn ? 1.0F : 0.0F};
            }
        }
    });
}

/// A radix sort, which is stable and takes the same time however the bodies lie.
void NeighbourGrid::sortEntries(unsigned keyBits) {
    constexpr unsigned mostBits = 11;
    const unsigned passes = (keyBits + mostBits - 1) / mostBits;
    spareEntries_.resize(entries_.size());
    for (unsigned pass = 0; pass < passes; ++pass) {
        const unsigned bits = (keyBits + passes - 1) / passes;
        const unsigned shift = gridIdBits + pass * bits;
        const std::uint32_t mask = (1U << bits) - 1;
        std::array<std::uint32_t, 1U << mostBits> starts;
        std::fill_n(starts.begin(), mask + 1, 0);
        for (const std::uint64_t entry : entries_) {
            ++starts[(entry >> shift) & mask];
        }
        std::exclusive_scan(starts.begin(), starts.begin() + mask + 1, starts.begin(), 0U);
        for (const std::uint64_t entry : entries_) {
            spareEntries_[starts[(entry >> shift) & mask]++] = entry;
        }
        entries_.swap(spareEntries_);
    }
}

float NeighbourGrid::range(const GridLayer& own, const GridLayer& other) const {
    return reach_ == CrowdSpan::Touch ? own.radius + own.stride + other.radius + other.stride
                                      : own.lookAhead + greater(other.radius - own.radius / layerSpread, 0);
}

void NeighbourGrid::deliver(std::span<const Party> parties, const Executor& executor) const {
    executor.forEachRun(realCount_, bodiesInJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t id = begin; id < end; ++id) {
            const Party& party = parties[parties_[id]];
            const std::size_t i = id - firstIds_[parties_[id]];
            if (party.status[i] <= ChaserStatus::Touching) {
                party.step.set(i, moves_[slots_[id]].step);
                if (party.fatigue != nullptr) {
                    party.fatigue[i] = moves_[slots_[id]].fatigue;
                }
            }
        }
    });
}

} // namespace chaselab::internal
