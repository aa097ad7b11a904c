#include "import/godot/godot_project.h"

#include "import/level/linked_file.h"
#include "io/path_text.h"
#include "text/encoding.h"
#include "text/places.h"

namespace chaselab::internal {

GodotProject::GodotProject(std::string sceneText, const std::filesystem::path& scenePath)
    : scene_(std::make_unique<GodotFile>(std::move(sceneText), scenePath)) {
    std::error_code ignored;
    std::filesystem::path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(scenePath, ignored), ignored);
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        if (std::filesystem::exists(folder / "project.godot", ignored)) {
            roots_ = {folder};
            return;
        }
        roots_.push_back(folder);
    }
}

/// With no project.godot, res:// is the nearest folder above the scene that holds the file.
std::filesystem::path GodotProject::inProject(const std::string& name) const {
    for (const std::filesystem::path& root : roots_) {
        if (std::error_code ignored; std::filesystem::exists(root / pathFromUtf8(name), ignored)) {
            return linkedPath(root / "", name);
        }
    }
    return roots_.empty() ? pathFromUtf8(name) : roots_.front() / pathFromUtf8(name);
}

std::optional<std::filesystem::path> GodotProject::pathOf(const GodotValue& reference) const {
    if (!reference.written.starts_with("ExtResource")) {
        return std::nullopt;
    }
    const auto found = reference.file->external.find(reference.text());
    if (found == reference.file->external.end()) {
        reference.refuse("is not listed in the file");
    }
    const auto [entry, isNew] = paths_.try_emplace(found->second);
    if (isNew) {
        constexpr std::string_view scheme = "res://";
        const std::string name = found->second->attribute("path").text();
        entry->second = name.starts_with(scheme) ? inProject(name.substr(scheme.size()))
                                                 : linkedPath(reference.file->path, name);
    }
    return entry->second;
}

const GodotFile& GodotProject::load(const std::filesystem::path& path) {
    std::unique_ptr<GodotFile>& file = files_[path];
    if (!file && !failures_.contains(path)) {
        try {
            std::string bytes = readLinkedBytes(path, bytesRead_);
            if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
                throw InputError(utf8Of(path), "this is a binary resource; save it as a .tres or .tscn");
            }
            file = atPlace(utf8Of(path),
                           [&] { return std::make_unique<GodotFile>(decodeText(std::move(bytes)), path); });
        } catch (const InputError& error) {
            failures_[path] = error.what();
        }
    }
    if (!file) {
        throw InputError("", failures_[path]);
    }
    return *file;
}

const GodotSection* GodotProject::resource(const GodotValue& reference) {
    if (!reference) {
        return nullptr;
    }
    if (const std::optional<std::filesystem::path> path = pathOf(reference)) {
        const GodotSection& last = load(*path).sections.back();
        if (last.tag != "resource") {
            throw InputError(path->string(), "this is not a resource");
        }
        return &last;
    }
    const auto found = reference.file->internal.find(reference.text());
    if (found == reference.file->internal.end()) {
        reference.refuse("is not a resource in the file");
    }
    return found->second;
}

std::string typeOfResource(const GodotSection& resource) {
    return (resource.tag == "resource" ? resource.file->sections.front() : resource).attribute("type").text();
}

} // namespace chaselab::internal
