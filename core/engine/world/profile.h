#pragma once

#include <chaselab/scenario.h>

#include <array>
#include <bitset>
#include <compare>

namespace chaselab::internal {

/// The values that the cells of a world hold.
using CellSet = std::bitset<256>;

inline bool canDie(const Body& body) {
    return body.health || !body.healthFormula.empty();
}

/// What each kind of ground does to one body. The tables go by what a cell holds. Kinds that the world does
/// not use are left as floor, so that bodies which differ only in those share all that is worked out for
/// them.
struct Profile {
    using Table = std::array<float, 256>;

    /// Only walls stop it, and nothing else matters.
    Profile();
    Profile(const World& world, const CellSet& used, const Body& body);
    /// Of a ray of light: what hides stops it.
    static Profile ofSight(const World& world, const CellSet& used);

    bool stops(std::uint8_t cell) const { return speed[cell] == 0; }
    /// Whether the shortest way is always the best.
    bool isEven() const { return dearest == 1; }

    Table speed{};  ///< The share of its speed that it keeps.
    Table damage{}; ///< Health lost a second.
    /// What a path pays for a pixel: the time, with the kind's cost or its harm added. The best ground is
    /// 1, and what stops the body is 0.
    Table toll{};
    float dearest = 1;         ///< The largest toll.
    float fastest = 1;         ///< The largest speed, and at least 1.
    bool changesSpeed = false; ///< Some ground that it can enter has a speed other than 1.
    bool hurts = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the 0 in a defaulted comparison.
    std::partial_ordering operator<=>(const Profile&) const = default;
};

} // namespace chaselab::internal
