#include "world/herd.h"

#include <limits>

namespace chaselab::internal {

Herd::Herd(std::span<const HerdSource> sources, const Terrain& terrain, InstructionSet instructions,
           bool sums)
    : instructions_(instructions) {
    std::size_t most = 0;
    for (const HerdSource& source : sources) {
        most += source.chasers->size();
    }
    Recycled<std::uint32_t> indices(most);
    Recycled<float> coordinates(2 * most);
    const Vec2Span places{coordinates.data(), coordinates.data() + most};
    Recycled<std::size_t> ends;
    std::size_t count = 0;
    for (const auto& [chasers, group, states, only] : sources) {
        for (std::uint32_t i = 0; i < chasers->size(); ++i) {
            indices[count] = i;
            places.set(count, chasers->position[i]);
            count += chasers->lives(i) && only.value_or(i) == i ? (states >> chasers->stateOf(i)) & 1U : 0;
        }
        ends.push_back(count);
        idsAscend_ = idsAscend_ && std::ranges::is_sorted(chasers->id);
    }
    const Recycled<PlacedPoint> order = alongHilbertCurve({places.x, places.y}, count, instructions);
    tree_ = PointTree(order);
    slots_.resize(count);
    for (std::uint32_t slot = 0; slot < count; ++slot) {
        slots_[order[slot].index] = slot;
    }
    members_.resize(count);
    for (std::size_t source = 0, i = 0; source < sources.size(); ++source) {
        for (const Chasers& chasers = *sources[source].chasers; i < ends[source]; ++i) {
            const std::uint32_t index = indices[i];
            members_[slots_[i]] = {chasers.velocity[index],
                                   chasers.gazeOf(index),
                                   index,
                                   {sources[source].group, chasers.idOf(index)}};
        }
    }
    if (terrain.wraps()) {
        const auto [x, y] = toVec2(terrain.size());
        shifts_ = {{0, 0}, {x, 0}, {-x, 0}, {0, y}, {0, -y}, {x, y}, {x, -y}, {-x, y}, {-x, -y}};
        longestRange_ = 0.4999F * lesser(x, y);
    }
    if (sums) {
        runningSums_.resize(1);
        for (std::size_t slot = 0; slot < count; ++slot) {
            const auto [position, step] = runningSums_.back();
            runningSums_.push_back(
                {position + toPoint(tree_.position(slot)), step + toPoint(members_[slot].step)});
        }
    }
}

bool Herd::holds(std::size_t index) const {
    if (index < slots_.size() && members_[slots_[index]].index == index) {
        return true; // None before it is missing.
    }
    return std::ranges::binary_search(slots_, index, {},
                                      [this](std::uint32_t slot) { return members_[slot].index; });
}

Sighted Herd::nearest(Vec2 from, BodyId except) const {
    float bound = std::numeric_limits<float>::max();
    Sighted best;
    search(from, bound, [&](Sighted other, float gap) {
        if (other.member->who != except) {
            bound = gap;
            best = other;
        }
    });
    return best;
}

Sighted Herd::after(std::uint32_t id, BodyId except) const {
    if (empty()) {
        return {};
    }
    const auto next = std::ranges::upper_bound(slots_, id, {},
                                               [this](std::uint32_t slot) { return members_[slot].who.id; });
    const std::uint32_t slot = next != slots_.end() ? *next : slots_.front();
    return members_[slot].who == except ? Sighted{} : member(slot);
}

Sighted Herd::find(BodyId who) const {
    const auto idAt = [this](std::uint32_t slot) { return members_[slot].who; };
    const auto found =
        idsAscend_ ? std::ranges::lower_bound(slots_, who, {}, idAt) : std::ranges::find(slots_, who, idAt);
    return found != slots_.end() && idAt(*found) == who ? member(*found) : Sighted{};
}

std::size_t Herd::countWithin(Vec2 from, float range) const {
    std::size_t count = 0;
    for (const Vec2 shift : shifts_) {
        count += tree_.countWithin(from - shift, lesser(range, longestRange_), instructions_);
    }
    return count;
}

HerdSums Herd::sumsWithin(Vec2 from, float range) const {
    HerdSums sums;
    for (const Vec2 shift : shifts_) {
        tree_.forEachRunWithin(
            from - shift, lesser(range, longestRange_), [&](std::size_t begin, std::size_t end) {
                const auto count = static_cast<double>(end - begin);
                sums.count += count;
                sums.offset = sums.offset + (runningSums_[end][0] - runningSums_[begin][0]) -
                              toPoint(from - shift) * count;
                sums.step = sums.step + (runningSums_[end][1] - runningSums_[begin][1]);
            });
    }
    return sums;
}

} // namespace chaselab::internal
