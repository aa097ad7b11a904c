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
    BodyId who;

    BodyIndex slot() const { return {who.group, index}; }
};

/// Which bodies of a group join a herd. The expired and the dead never do.
struct HerdSource {
    const Chasers* chasers = nullptr;
    std::uint32_t group = 0;
    std::uint64_t states = ~std::uint64_t{0}; ///< A bit for each.
    std::optional<std::uint32_t> only;        ///< The index of the one that may.

    bool operator==(const HerdSource&) const = default;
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

/// How many places are searched for at once.
inline constexpr std::size_t packetSize = 16;

/// The living bodies of some groups as they stood at the start of one tick, for others to look for.
/// Immutable.
class Herd {
public:
    /// The groups come in order. `sums` makes sumsWithin() work.
    Herd(std::span<const HerdSource> sources, const Terrain& terrain, InstructionSet instructions,
         bool sums = false);

    std::size_t size() const { return members_.size(); }
    /// A member's number is below size(), and has no meaning.
    Sighted member(std::size_t number) const { return {&members_[number], tree_.position(number)}; }
    std::size_t numberOf(const HerdMember& member) const { return &member - members_.data(); }
    bool empty() const { return members_.empty(); }
    /// For a herd of one group.
    bool holds(std::size_t index) const;
    std::size_t bytes() const { return members_.size() * (sizeof(HerdMember) + 2 * sizeof(Vec2)); }

    /// Calls `visit(sighted, squared distance)` for members nearer than the square root of `bound`, which the
    /// call may lower. For `passesOver`, see PointTree::search(). It must be false in a world that wraps.
    template <class Visit, class PassesOver = std::nullptr_t>
    void search(Vec2 from, const float& bound, const Visit& visit,
                const PassesOver& passesOver = nullptr) const {
        vectorised(instructions_, [&] {
            for (const Vec2 shift : shifts_) {
                tree_.search(
                    from - shift, bound,
                    [&](std::size_t slot, float gap) {
                        visit(Sighted{&members_[slot], tree_.position(slot) + shift}, gap);
                    },
                    passesOver);
            }
        });
    }

    /// The nearest member but `except`.
    Sighted nearest(Vec2 from, BodyId except = {}) const;
    /// The first member after the one with this serial number, or else the first of all. Never `except`.
    Sighted after(std::uint32_t id, BodyId except) const;
    Sighted find(BodyId who) const;
    HerdSums sumsWithin(Vec2 from, float range) const;
    std::size_t countWithin(Vec2 from, float range) const;

    // These take up to `packetSize` places, and are quick if those are near one another.

    /// Finds what nearest() would, or leaves a place's member null. False if it has given up on all of them.
    bool nearestOfEach(std::span<const PlacedPoint> places, std::span<Sighted, packetSize> found) const;
    /// Writes what countWithin() would give at each place's index.
    void countWithinOfEach(std::span<const PlacedPoint> places, float range, std::span<float> counts) const;

private:
    Recycled<HerdMember> members_;  ///< By slot of the tree.
    Recycled<std::uint32_t> slots_; ///< In the order of the members' groups and indices.
    bool idsAscend_ = true;         ///< Within each group. They do unless a game has removed a body.
    InstructionSet instructions_;
    Recycled<Vec2> shifts_{Vec2{}}; ///< To each copy of a world that wraps.
    float longestRange_ = 1e9F;     ///< Within which no member is met twice.
    PointTree tree_;
    Recycled<std::array<Point, 2>> runningSums_; ///< Of positions and steps, before each slot.
};

} // namespace chaselab::internal
