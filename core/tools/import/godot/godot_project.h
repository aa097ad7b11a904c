#pragma once

#include "import/godot/godot_text.h"
#include "import/level/linked_file.h"

#include <memory>

namespace chaselab::internal {

/// A scene and the files that it names, each read once. Bad ones throw InputError.
class GodotProject {
public:
    GodotProject(std::string sceneText, const std::filesystem::path& scenePath);

    const GodotFile& scene() const { return *scene_; }

    /// The file behind ExtResource(...): as in Godot, its uid counts before its path. Nothing for any other
    /// value.
    std::optional<std::filesystem::path> pathOf(const GodotValue& reference) const;
    const GodotFile& load(const std::filesystem::path& path);
    /// What SubResource(...) or ExtResource(...) stands for. Null if the value is absent.
    const GodotSection* resource(const GodotValue& reference);

    /// From project.godot, without its section. Empty if it is not set.
    std::string setting(const std::string& key) const;
    Point windowSize() const { return windowSize_; }
    /// Those that Godot would import. None without a project.godot.
    const std::vector<std::filesystem::path>& allFiles() const;
    const PathSet& filesRead() const { return read_.paths(); }

private:
    void readSettings(const std::filesystem::path& file);
    std::optional<std::filesystem::path> pathOfUid(const std::string& uid) const;
    std::filesystem::path inProject(const std::string& name) const;

    std::unique_ptr<GodotFile> scene_;
    std::vector<std::filesystem::path> roots_; ///< What res:// may be, the nearest first.
    std::map<std::filesystem::path, std::unique_ptr<GodotFile>> files_;
    std::map<std::filesystem::path, std::string> failures_;
    mutable std::map<const GodotSection*, std::filesystem::path> paths_;
    std::map<std::string, std::string> settings_;
    Point windowSize_{1152, 648};
    bool hasProjectFile_ = false;
    mutable std::optional<std::vector<std::filesystem::path>> allFiles_;
    mutable std::map<std::string, std::filesystem::path> byUid_;
    LinkedFiles read_;
};

/// The class of a resource.
std::string typeOfResource(const GodotSection& resource);

} // namespace chaselab::internal
