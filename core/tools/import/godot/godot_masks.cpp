#include "import/godot/godot_masks.h"

#include "import/godot/godot_scenery.h"
#include "import/level/wall_names.h"
#include "io/path_text.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <bit>

namespace chaselab::internal {

GodotMasks::GodotMasks(const GodotTree& tree, std::uint32_t used) : used_(used) {
    for (std::size_t layer = 0; layer < names_.size(); ++layer) {
        names_[layer] = tree.project().setting("2d_physics/layer_" + std::to_string(layer + 1));
    }
    const std::vector<GodotActor> actors = findActors(tree);
    const auto takeFrom = [&](GodotActor wanted) {
        for (std::size_t index = 0; index < actors.size(); ++index) {
            const GodotNode& node = tree.nodes()[index];
            // A rigid body with no telling name is a crate, and walks nowhere.
            if (actors[index] == wanted && node.collides &&
                (node.type == "CharacterBody2D" || (isMovingBody(node) && wanted != GodotActor::None))) {
                takeMask(node.name, node["collision_mask"]);
            }
        }
    };
    takeFrom(GodotActor::Player);
    playerMask_ = masks_.empty() ? std::nullopt : std::optional(*masks_.begin());
    const std::string player = owner_;
    masks_.clear();
    takeFrom(GodotActor::Enemy);
    if (masks_.empty() && std::popcount(used) > 1) {
        readEnemiesOfProject(tree.project());
    }
    for (const GodotActor other : {GodotActor::Other, GodotActor::None}) {
        if (masks_.empty()) {
            takeFrom(other);
        }
    }
    if (masks_.empty()) {
        std::uint32_t solid = 0;
        for (std::size_t layer = 0; layer < names_.size(); ++layer) {
            solid |= namesTrigger(names_[layer]) || namesActor(names_[layer]) ? 0 : 1U << layer;
        }
        masks_ = {playerMask_.value_or((solid & used) != 0 ? solid : used)};
        owner_ = player;
    }
}

/// A ghost, which meets nothing in the level, says nothing about it.
void GodotMasks::takeMask(const std::string& owner, const GodotValue& mask) {
    if (const std::uint32_t met = bitsOfLayers(mask) & used_; met != 0) {
        owner_ = masks_.empty() ? owner : owner_;
        masks_.insert(met);
    }
}

/// Many games spawn their enemies by script, so that none is in the level's scene.
void GodotMasks::readEnemiesOfProject(GodotProject& project) {
    for (const std::filesystem::path& path : project.allFiles()) {
        if (path.extension() != ".tscn" || !namesEnemy(utf8Of(path.parent_path().filename() / path.stem()))) {
            continue;
        }
        try {
            const std::vector<GodotSection>& sections = project.load(path).sections;
            const auto root = std::ranges::find(sections, "node", &GodotSection::tag);
            if (root != sections.end() && root->attribute("type").text() == "CharacterBody2D") {
                takeMask(utf8Of(path.filename()), (*root)["collision_mask"]);
            }
        } catch (const InputError&) {
            continue; // It is no part of this level.
        }
    }
}

std::string GodotMasks::nameOfLayer(std::uint32_t layers) const {
    const int layer = std::countr_zero(layers);
    const std::string name = lowerCase(trimmed(names_.at(layer)));
    return name.empty() || name == "wall" || name == "floor" || name == "door"
               ? "layer " + std::to_string(layer + 1)
               : name;
}

Role GodotMasks::roleOf(const GodotShape& shape, std::string kind) const {
    const auto stopped =
        std::ranges::count_if(masks_, [&](std::uint32_t mask) { return (mask & shape.layers) != 0; });
    if (kind.empty() && std::has_single_bit(shape.layers)) {
        kind = kindNamed(names_.at(std::countr_zero(shape.layers)));
    }
    Role role = roleNamed(kind);
    if (stopped > 0 && shape.oneWay) {
        return roleNamed("platform");
    }
    if (stopped == std::ssize(masks_) && (role.isDoor() || role.kind.speed > 0)) {
        return role.isDoor() ? role : roleNamed("wall");
    }
    if (stopped < std::ssize(masks_)) {
        role = asPassable(role.isTaken() && !role.isDoor() && !role.kind.oneWay
                              ? role
                              : roleNamed(nameOfLayer(shape.layers)));
        role.kind.oneWay = false;
        role.kind.speed = stopped > 0 ? 0 : role.kind.speed;
    }
    if (playerMask_ && !shape.oneWay) {
        role.stopsPlayer = (*playerMask_ & shape.layers) != 0;
    }
    return role;
}

std::string GodotMasks::note() const {
    if (std::popcount(used_) < 2) {
        return "";
    }
    std::vector<std::string> passed;
    for (std::uint32_t layer = 1; layer != 0; layer <<= 1U) {
        if ((used_ & layer) != 0 &&
            std::ranges::any_of(masks_, [layer](std::uint32_t mask) { return (mask & layer) == 0; })) {
            passed.push_back(inQuotes(nameOfLayer(layer)));
        }
    }
    if (owner_.empty()) {
        return "No enemy or player has a collision mask to go by, so every collision layer stops a chaser" +
               (passed.empty() ? "." : ", except " + joined(passed, ", ") + ".");
    }
    return passed.empty()
               ? ""
               : "By the collision mask of " + (masks_.size() > 1 ? "the enemies" : inQuotes(owner_)) +
                     ", these layers are kinds of ground and not walls: " + joined(passed, ", ") + ".";
}

} // namespace chaselab::internal
