#pragma once

#include <chaselab/scenario.h>

#include <optional>
#include <string>
#include <string_view>

namespace chaselab::internal {

/// What a part of a level becomes: wall, door, floor or a kind of ground. With no name, it is left out.
struct Role {
    TerrainKind kind;
    bool chosen = false;               ///< By the user, and not by a guess.
    bool open = false;                 ///< A door: it starts open, unless it lies on a wall.
    std::optional<bool> stopsPlayer{}; ///< Where the level tells the player from the enemies.

    const std::string& name() const { return kind.name; }
    bool isTaken() const { return !kind.name.empty(); }
    bool isWall() const { return kind.name == "wall"; }
    bool isDoor() const { return kind.name == "door"; }
    /// Whether a body can run into it.
    bool collides() const { return kind.speed == 0 || kind.oneWay; }
    /// Whether a tile or an object that has it is no wall, whatever its layer or its shape says.
    bool replacesWall() const { return isTaken() && !isWall() && (chosen || collides() || kind.climb); }

    bool operator==(const Role&) const = default;
};

/// A standard kind has its usual numbers.
Role roleNamed(std::string_view name);
/// `role`, for a part that the level is not known to make solid.
Role asPassable(Role role);

/// From "class:Water", "property:terrain=mud" or "property:cost=3".
Role roleOfMark(std::string_view mark);
/// Sets the number that a mark such as "property:cost=3" gives. False if it gives none.
bool takeNumberOfMark(std::string_view mark, TerrainKind& kind);

} // namespace chaselab::internal
