#pragma once

#include <chaselab/scenario.h>

#include <memory>

namespace chaselab::internal {

class NavGrids;
class Terrain;

/// Something that the user can pick up: where a body starts, or where chasers spawn.
struct Piece {
    /// Place: a listed position that several chasers, or a spawner, use. Area: the one for random places.
    enum class Kind { Target, Chaser, Place, Area, Ring };

    Kind kind = Kind::Target;
    std::size_t group = 0;
    std::size_t index = 0;
    Point position; ///< The middle.
    double radius = 0;
    std::optional<double> facing; ///< Degrees. Absent: it cannot be turned.

    bool isSameAs(const Piece& other) const {
        return kind == other.kind && group == other.group && index == other.index;
    }
};

/// Edits starts by hand. A group's random places become listed ones as soon as one of them is touched, so the
/// others stay where they were. A refused edit throws InputError.
class Arrangement {
public:
    /// Those of visible groups. A spawner's ring lies round `targetNow`.
    std::vector<Piece> pieces(const Scenario& scenario, Point targetNow);

    /// A ring comes to pass through `to`.
    void move(Scenario& scenario, const Piece& piece, Point to);
    void turn(Scenario& scenario, const Piece& piece, double degrees);
    /// The last chaser takes a removed one's index. A spawner that loses its last place stops spawning.
    void remove(Scenario& scenario, const Piece& piece);
    /// In a group that spawns at its start, this adds a place to spawn at.
    Piece addChaser(Scenario& scenario, std::size_t group, Point at);
    /// Adds a place to a group that spawns at its start, or else a new group that spawns copies of `group`.
    Piece addSpawner(Scenario& scenario, std::size_t group, Point at);

private:
    std::vector<Point> chaserStarts(const Scenario& scenario, std::size_t group);
    Start& listedStart(Scenario& scenario, std::size_t group);

    World world_;
    std::shared_ptr<const Terrain> terrain_; ///< Of `world_`. It is too slow to make for each move of a drag.
    std::shared_ptr<const NavGrids> grids_;
};

} // namespace chaselab::internal
