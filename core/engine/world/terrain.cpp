#include "world/terrain.h"

#include "world/kinds.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Pushes a disc out of the walls that it overlaps. Fails if its centre is buried or it is wedged.
std::optional<Point> pushedOutOfWalls(const WallMap& walls, Point centre, double radius) {
    const double solid = walls.solidRadius(radius);
    constexpr int mostPushes = 6;
    for (int push = 0; push < mostPushes; ++push) {
        const std::optional<Point> wall = walls.nearestWall(centre, solid - walls.slack());
        if (!wall) {
            return centre;
        }
        if (*wall == centre) {
            break;
        }
        centre = *wall + directionOr(centre - *wall, {}) * solid;
    }
    return std::nullopt;
}

} // namespace

/// The walls of one profile with some of the doors open.
struct Terrain::Layer {
    Layer(const WallGrid& grid, Point size, const Profile& profile, const std::vector<GridBox>& doors)
        : walls(grid, size, profile, doors) {}
    Layer(const std::shared_ptr<const Layer>& shut, const std::vector<GridBox>& doors,
          const std::vector<bool>& open)
        : walls({shut, &shut->walls}, doors, open) {}

    WallMap walls;
    SharedCache<double, ClearPlaces> clearPlaces;
};

/// What all the views of one world share.
struct Terrain::Land {
    explicit Land(World described) : world(std::move(described)) {
        world.walls = groundOf(world);
        for (const auto& entry : world.doors) {
            doors.push_back(cellsOfDoor(world.walls, entry.second));
        }
        std::array<bool, 256> isUsed{true, true};
        for (const std::uint8_t cell :
             world.walls.cells().first(world.terrain.empty() ? 0 : world.walls.cells().size())) {
            isUsed[cell] = true;
        }
        for (std::size_t cell = 0; cell < isUsed.size(); ++cell) {
            used[cell] = isUsed[cell];
        }
        sight = Profile::ofSight(world, used);
    }

    std::shared_ptr<const Layer> layer(Point size, const Profile& profile,
                                       const std::vector<bool>& open) const {
        const std::shared_ptr<const Layer> shut =
            layers.get({profile, {}}, world.walls, size, profile, doors);
        const bool differs =
            profile.stops(WallGrid::wallCell) && std::count(open.begin(), open.end(), true) > 0;
        return differs ? layers.get({profile, open}, shut, doors, open) : shut;
    }

    World world; ///< With floor in place of any walls under the doors.
    std::vector<GridBox> doors;
    CellSet used;
    Profile sight;
    SharedCache<std::pair<Profile, std::vector<bool>>, Layer> layers;
};

Terrain::Terrain(const World& world)
    : size_(world.size), solid_(world.edges == Edges::Solid || !world.walls.empty()),
      wraps_(world.edges == Edges::Wrap && !solid_), land_(std::make_shared<const Land>(world)),
      profile_(std::make_shared<const Profile>(world, land_->used, Body{})) {
    for (const auto& entry : world.doors) {
        doorsOpen_.push_back(entry.second.open);
    }
    const WallGrid& grid = world.walls;
    if (!grid.empty()) {
        const Point extent{grid.width() * grid.cell(), grid.height() * grid.cell()};
        size_ = world.edges == Edges::Solid ? Point{lesser(size_.x, extent.x), lesser(size_.y, extent.y)}
                                            : extent;
        findLayers();
    } else if (solid_) {
        constexpr int cells = 24;
        planned_ = floor_ = std::make_shared<const WallMap>(
            WallGrid(cells + 1, cells + 1, greater(size_.x, size_.y) / cells), size_);
    }
}

void Terrain::findLayers() {
    if (land_->world.walls.empty()) {
        return;
    }
    const auto wallsOf = [](const std::shared_ptr<const Layer>& layer) {
        return std::shared_ptr<const WallMap>(layer, &layer->walls);
    };
    layer_ = land_->layer(size_, *profile_, doorsOpen_);
    floor_ = walls_ = wallsOf(layer_);
    sight_ = wallsOf(land_->layer(size_, land_->sight, doorsOpen_));
    std::vector<bool> passable = doorsOpen_;
    for (const std::size_t door : ownDoors_) {
        passable[door] = true;
    }
    planned_ = wallsOf(land_->layer(size_, *profile_, passable));
}

Terrain Terrain::seenBy(const Body& body) const {
    Terrain view = *this;
    view.profile_ = std::make_shared<const Profile>(land_->world, land_->used, body);
    view.ownDoors_.clear();
    for (const std::string& name : body.opens) {
        if (const std::optional<std::size_t> door = doorNumber(land_->world, name)) {
            view.ownDoors_.push_back(*door);
        }
    }
    view.findLayers();
    return view;
}

Terrain Terrain::withDoors(std::vector<bool> open) const {
    Terrain view = *this;
    view.doorsOpen_ = std::move(open);
    view.findLayers();
    return view;
}

Area Terrain::doorway(std::size_t door) const {
    const auto [from, to] = land_->doors[door];
    const double cell = walls_->cell();
    return {{from.x * cell, from.y * cell}, {(to.x + 1) * cell, (to.y + 1) * cell}};
}

bool Terrain::isClear(Point centre, double radius) const {
    return walls_ ? walls_->isClear(centre, radius) : nearestClear(centre, radius) == centre;
}

Point Terrain::nearestClear(Point centre, double radius) const {
    if (!walls_) {
        return solid_ ? insideBorder(centre, radius, size_) : centre;
    }
    if (walls_->isClear(centre, radius)) {
        return centre;
    }
    const Point inside = insideBorder(centre, walls_->solidRadius(radius), size_);
    if (const std::optional<Point> pushed = pushedOutOfWalls(*walls_, inside, radius)) {
        return *pushed;
    }
    const double alike = widestAlike(*walls_, radius);
    const std::optional<Point> place = layer_->clearPlaces.get(alike, *walls_, alike)->nearest(inside);
    return place ? walls_->approach(*place, inside, radius) : inside;
}

Point Terrain::outOfDoorway(std::size_t door, Point centre, double radius) const {
    const auto [low, high] = doorway(door);
    const double solid = walls_->solidRadius(radius);
    if (walls_->isClear(centre, radius)) {
        return centre;
    }
    std::array<Point, 4> exits{{{low.x - solid, centre.y},
                                {high.x + solid, centre.y},
                                {centre.x, low.y - solid},
                                {centre.x, high.y + solid}}};
    std::ranges::stable_sort(exits, {}, [centre](Point exit) { return lengthSquared(exit - centre); });
    const auto exit = std::ranges::find_if(exits, [&](Point each) { return walls_->isClear(each, radius); });
    return exit != exits.end() ? *exit : nearestClear(centre, radius);
}

Point Terrain::slide(Point centre, Point step, double radius) const {
    if (!walls_) {
        return nearestClear(centre + step, radius);
    }
    if (!walls_->isClear(centre, radius)) {
        centre = nearestClear(centre, radius);
        if (!walls_->isClear(centre, radius)) {
            return centre;
        }
    }
    return walls_->slide(centre, step, radius);
}

} // namespace chaselab::internal
