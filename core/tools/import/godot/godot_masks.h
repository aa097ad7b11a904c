#pragma once

#include "import/godot/godot_tree.h"

namespace chaselab::internal {

/// What each collision layer means for a chaser. The masks of the game's enemies decide, or else the
/// player's.
class GodotMasks {
public:
    /// `used` holds the layers that the level's tiles and static bodies are on.
    GodotMasks(const GodotTree& tree, std::uint32_t used);

    /// `kind` is what the shape's tile or body is named as, if anything.
    Role roleOf(const GodotShape& shape, std::string kind) const;
    /// A sentence on how the layers were told apart. Empty if there is only one.
    std::string note() const;

private:
    void takeMask(const std::string& owner, const GodotValue& mask);
    void readEnemiesOfProject(GodotProject& project);
    std::string nameOfLayer(std::uint32_t layers) const;

    std::uint32_t used_;
    std::array<std::string, 32> names_;
    std::set<std::uint32_t> masks_;
    std::string owner_; ///< Of the first mask.
    std::optional<std::uint32_t> playerMask_;
};

} // namespace chaselab::internal
