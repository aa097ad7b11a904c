#pragma once

#include "import/godot/godot_text.h"

#include <memory>

namespace chaselab::internal {

/// A scene and the files that it names, each read once. Bad ones throw InputError.
class GodotProject {
public:
    GodotProject(std::string sceneText, const std::filesystem::path& scenePath);

    const GodotFile& scene() const { return *scene_; }

    /// The file behind ExtResource(...). Nothing for any other value.
    std::optional<std::filesystem::path> pathOf(const GodotValue& reference) const;
    const GodotFile& load(const std::filesystem::path& path);
    /// What SubResource(...) or ExtResource(...) stands for. Null if the value is absent.
    const GodotSection* resource(const GodotValue& reference);

private:
    std::filesystem::path inProject(const std::string& name) const;

    std::unique_ptr<GodotFile> scene_;
    std::vector<std::filesystem::path> roots_; ///< What res:// may be, the nearest first.
    std::map<std::filesystem::path, std::unique_ptr<GodotFile>> files_;
    std::map<std::filesystem::path, std::string> failures_;
    mutable std::map<const GodotSection*, std::filesystem::path> paths_;
    std::size_t bytesRead_ = 0;
};

/// The class of a resource.
std::string typeOfResource(const GodotSection& resource);

} // namespace chaselab::internal
