#pragma once

#include "behaviours/chasers.h"
#include "parallel/lanes.h"
#include "world/point_tree.h"
#include "world/terrain.h"

namespace chaselab::internal {

struct HerdMember {
    Vec2 step;
    Vec2 heading;
    std::uint32_t index = 0;
    std::uint32_t id = 0;
};

/// A member, at the copy of its place that is nearest to whoever asked.
struct Sighted {
    const HerdMember* member = nullptr; ///< Null: there is none.
    Vec2 position;
};

/// How many members are near a place, with the sums of their offsets from it and of their steps.
struct HerdSums {
    double count = 0;
    Point offset;
    Point step;
};

/// A group's living chasers as they stood at the start of one tick, for others to look for. Immutable.
class Herd {
public:
    /// With a `state`, only those that are in it. `sums` makes sumsWithin() work.
    Herd(const Chasers& chasers, const Terrain& terrain, InstructionSet instructions, bool sums = false,
         std::uint8_t state = noState);

    bool empty() const { return members_.empty(); }
    bool holds(std::size_t index) const;
    std::size_t bytes() const { return members_.size() * (sizeof(HerdMember) + 2 * sizeof(Vec2)); }

    /// Calls `visit(sighted, squared distance)` for members nearer than the square root of `bound`, which the
    /// call may lower.
    template <class Visit>
    void search(Vec2 from, const float& bound, const Visit& visit) const {
        vectorised(instructions_, [&] {
            for (const Vec2 shift : shifts_) {
                tree_.search(from - shift, bound, [&](std::size_t slot, float gap) {
                    visit(Sighted{&members_[slot], tree_.position(slot) + shift}, gap);
                });
            }
        });
    }

    /// The nearest member but the one with the id `except`.
    Sighted nearest(Vec2 from, std::optional<std::uint32_t> except) const;
    /// The first member after the one with this id, or else the first of all. Never the one with `except`.
    Sighted after(std::uint32_t id, std::optional<std::uint32_t> except) const;
    HerdSums sumsWithin(Vec2 from, float range) const;

private:
    std::vector<HerdMember> members_;  ///< By slot of the tree.
    std::vector<std::uint32_t> slots_; ///< In the order of the members' indices.
    InstructionSet instructions_;
    std::vector<Vec2> shifts_{Vec2{}}; ///< To each copy of a world that wraps.
    float longestRange_ = 1e9F;        ///< Within which no member is met twice.
    PointTree tree_;
    std::vector<std::array<Point, 2>> runningSums_; ///< Of positions and steps, before each slot.
};

} // namespace chaselab::internal
