#include "world/herd.h"

#include <limits>

namespace chaselab::internal {

Herd::Herd(const Chasers& chasers, const Terrain& terrain, InstructionSet instructions, bool sums,
           std::uint8_t state) {
    members_.reserve(state == noState ? chasers.size() : 0);
    positions_.reserve(members_.capacity());
    for (std::uint32_t i = 0; i < chasers.size(); ++i) {
        if (chasers.status[i] != ChaserStatus::Expired && (state == noState || chasers.state[i] == state)) {
            members_.push_back({chasers.velocity[i], chasers.gazeOf(i), i, chasers.idOf(i)});
            positions_.push_back(chasers.position[i]);
        }
    }
    tree_ = PointTree(positions_, instructions);
    if (terrain.wraps()) {
        const auto [x, y] = toVec2(terrain.size());
        shifts_ = {{0, 0}, {x, 0}, {-x, 0}, {0, y}, {0, -y}, {x, y}, {x, -y}, {-x, y}, {-x, -y}};
        longestRange_ = 0.4999F * lesser(x, y);
    }
    if (sums) {
        runningSums_.resize(1);
        for (const std::uint32_t which : tree_.order()) {
            const auto [position, step] = runningSums_.back();
            runningSums_.push_back(
                {position + toPoint(positions_[which]), step + toPoint(members_[which].step)});
        }
    }
}

bool Herd::holds(std::size_t index) const {
    return std::ranges::binary_search(members_, index, {}, &HerdMember::index);
}

Sighted Herd::nearest(Vec2 from, std::optional<std::uint32_t> except) const {
    float bound = std::numeric_limits<float>::max();
    std::size_t best = members_.size();
    Vec2 bestShift;
    for (const Vec2 shift : shifts_) {
        tree_.search(from - shift, bound, [&](std::size_t slot, float gap) {
            if (!except || members_[tree_.order()[slot]].id != *except) {
                bound = gap;
                best = slot;
                bestShift = shift;
            }
        });
    }
    if (best == members_.size()) {
        return {};
    }
    return {&members_[tree_.order()[best]], positions_[tree_.order()[best]] + bestShift};
}

Sighted Herd::after(std::uint32_t id, std::optional<std::uint32_t> except) const {
    std::size_t next = std::ranges::upper_bound(members_, id, {}, &HerdMember::id) - members_.begin();
    next = next < members_.size() ? next : 0;
    return empty() || members_[next].id == except ? Sighted{} : Sighted{&members_[next], positions_[next]};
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
