#include "crowd/neighbour_grid.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>

namespace chaselab::internal {
namespace {

constexpr unsigned gridIdBits = 24;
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

Body bodyOf(const Party& party, std::size_t i) {
    if (party.status[i] == ChaserStatus::Stopped) {
        return {party.position[i], {}, {}, party.radius, -1};
    }
    return {party.position[i], party.velocity[i], party.wish[i], party.radius, party.lookAhead};
}

} // namespace

void NeighbourGrid::build(std::span<const Party> parties, Reach reach) {
    reach_ = reach;
    layers_.clear();
    firstIds_.clear();
    std::vector<std::size_t> bySize;
    std::uint32_t total = 0;
    for (std::size_t party = 0; party < parties.size(); ++party) {
        firstIds_.push_back(total);
        if (hasBodies(parties[party])) {
            bySize.push_back(party);
            total += static_cast<std::uint32_t>(parties[party].count);
        }
    }
    slots_.resize(total);
    bodies_.resize(total);
    columns_.resize(total);
    moves_.resize(total);

    std::ranges::stable_sort(bySize, {}, [&](std::size_t party) { return parties[party].radius; });
    for (auto first = bySize.begin(); first != bySize.end();) {
        const auto end = std::find_if(first, bySize.end(), [&](std::size_t party) {
            return parties[party].radius > layerSpread * parties[*first].radius;
        });
        addLayer(parties, {first, end});
        first = end;
    }
}

void NeighbourGrid::addLayer(std::span<const Party> parties, std::span<const std::size_t> members) {
    GridLayer layer;
    layer.corner = parties[members.front()].position[0];
    Vec2 farCorner = layer.corner;
    std::size_t count = 0;
    for (const std::size_t member : members) {
        const Party& party = parties[member];
        widenToHold(party.position.x, party.count, layer.corner.x, farCorner.x);
        widenToHold(party.position.y, party.count, layer.corner.y, farCorner.y);
        layer.radius = party.radius;
        layer.stride = greater(layer.stride, lesser(longestStepOf(party), longestStride * party.radius));
        layer.lookAhead = greater(layer.lookAhead, party.lookAhead);
        count += party.count;
    }
    // A long look ahead is cut short where the crowd is dense, so its rows are finer than its range.
    const float rowHeight =
        greater(2 * (layer.radius + layer.stride), reach_ == Reach::LookAhead ? layer.lookAhead / 6 : 0);
    const Vec2 finest = (farCorner - layer.corner) / GridLayer::lastCell;
    layer.cellsPerPixel = {1 / greater(rowHeight / 4, finest.x), 1 / greater(rowHeight, finest.y)};
    const auto columnBits = static_cast<unsigned>(std::bit_width(layer.columnAt(farCorner.x)));

    entries_.resize(count);
    count = 0;
    for (const std::size_t member : members) {
        const Party party = parties[member];
        std::uint64_t* entries = &entries_[count];
        const std::uint64_t firstId = firstIds_[member];
        for (std::size_t i = 0; i < party.count; ++i) {
            const std::uint64_t row = layer.rowAt(party.position.y[i]);
            entries[i] =
                (row << columnBits | layer.columnAt(party.position.x[i])) << gridIdBits | (firstId + i);
        }
        std::size_t kept = party.count;
        if (std::count(party.status, party.status + party.count, ChaserStatus::Expired) > 0) {
            kept = 0;
            for (std::size_t i = 0; i < party.count; ++i) {
                entries[kept] = entries[i];
                kept += party.status[i] == ChaserStatus::Expired ? 0 : 1;
            }
        }
        count += kept;
    }
    entries_.resize(count);
    sortEntries(columnBits + static_cast<unsigned>(std::bit_width(layer.rowAt(farCorner.y))));

    std::uint32_t slot = layer.run.begin = layers_.empty() ? 0 : layers_.back().run.end;
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        const std::uint64_t row = *entry >> (gridIdBits + columnBits);
        const std::uint32_t begin = slot;
        for (; entry != entries_.end() && *entry >> (gridIdBits + columnBits) == row; ++entry, ++slot) {
            slots_[*entry & ((1U << gridIdBits) - 1)] = slot;
            columns_[slot] = (*entry >> gridIdBits) & ((1U << columnBits) - 1);
        }
        layer.rows.push_back({static_cast<std::uint32_t>(row), {begin, slot}});
    }
    layer.run.end = slot;
    for (const std::size_t member : members) {
        const Party party = parties[member];
        const std::uint32_t* slots = &slots_[firstIds_[member]];
        for (std::size_t i = 0; i < party.count; ++i) {
            if (party.status[i] != ChaserStatus::Expired) {
                bodies_[slots[i]] = bodyOf(party, i);
                moves_[slots[i]] = {party.step[i], party.fatigue != nullptr ? party.fatigue[i] : 0};
            }
        }
    }
    layers_.push_back(std::move(layer));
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
    return reach_ == Reach::Touch ? own.radius + own.stride + other.radius + other.stride
                                  : own.lookAhead + greater(other.radius - own.radius / layerSpread, 0);
}

void NeighbourGrid::deliver(std::span<const Party> parties) const {
    for (std::size_t index = 0; index < parties.size(); ++index) {
        const Party party = parties[index];
        if (!hasBodies(party)) {
            continue;
        }
        const std::uint32_t* slots = &slots_[firstIds_[index]];
        for (std::size_t i = 0; i < party.count; ++i) {
            if (party.status[i] <= ChaserStatus::Touching) {
                party.step.set(i, moves_[slots[i]].step);
                if (party.fatigue != nullptr) {
                    party.fatigue[i] = moves_[slots[i]].fatigue;
                }
            }
        }
    }
}

} // namespace chaselab::internal
