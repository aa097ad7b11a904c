#pragma once

#include "import/godot/godot_bodies.h"
#include "import/level/shape_walls.h"

namespace chaselab::internal {

/// All the collision shapes of a scene, sorted by what a chaser makes of them.
class GodotPhysics {
public:
    GodotPhysics(const GodotTree& tree, std::span<const PlacedGodotLayer> layers);

    /// Walls go by the name of their tile layer, or as "static-bodies". The rest go by their kind.
    const WallSource& source() const { return source_; }
    const std::vector<GodotBody>& bodies() const { return bodies_; }
    /// On what is left out or may differ from the game, for these roles of the source's values.
    std::vector<std::string> notes(const WallSource& source) const;

    /// Leaves out the cells for which `isClaimed` is true.
    void visit(const LevelPart& part,
               const std::function<bool(std::size_t layer, const GodotCell&)>& isClaimed,
               const ShapeVisitor& visitor) const;

private:
    /// Finds or adds it.
    int valueFor(const std::string& owner, const Role& role, bool isOn);

    std::span<const PlacedGodotLayer> layers_;
    std::set<std::string> notes_;
    std::vector<GodotBody> bodies_;
    WallSource source_{
        .kind = WallSource::Kind::Physics, .name = "physics", .aliases = {"tile-shapes", "shapes"}};
    std::multimap<std::string, int> valuesByName_;
    std::map<std::pair<std::size_t, const GodotShape*>, int> ofTileShape_; ///< By layer and shape.
    std::map<const GodotShape*, int> ofBodyShape_;
    std::set<int> moving_;
};

} // namespace chaselab::internal
