#include "import/godot/godot_project.h"

#include "io/files.h"
#include "io/path_text.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <fstream>

namespace chaselab::internal {
namespace {

/// A scene or a resource has it in its first line, and an image in the .import file beside it.
std::string uidOfGodotFile(std::filesystem::path path) {
    const bool isText = path.extension() == ".tscn" || path.extension() == ".tres";
    path += isText ? "" : ".import";
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return "";
    }
    std::string top(512, '\0');
    std::ifstream(path, std::ios::binary).read(top.data(), std::ssize(top));
    const std::size_t start = top.find("uid://");
    return start < (isText ? top.find(']') : top.size()) ? top.substr(start, top.find('"', start) - start)
                                                         : "";
}

} // namespace

GodotProject::GodotProject(std::string sceneText, const std::filesystem::path& scenePath)
    : scene_(std::make_unique<GodotFile>(std::move(sceneText), scenePath)) {
    std::error_code ignored;
    std::filesystem::path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(scenePath, ignored), ignored);
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        if (std::filesystem::exists(folder / "project.godot", ignored)) {
            roots_ = {folder};
            readSettings(folder / "project.godot");
            return;
        }
        roots_.push_back(folder);
    }
}

void GodotProject::readSettings(const std::filesystem::path& file) {
    hasProjectFile_ = true;
    std::string text;
    try {
        text = decodeText(read_.bytes(file));
    } catch (const InputError&) {
        return; // An empty one marks the project's folder just as well.
    }
    for (const std::string_view line : split(text, '\n')) {
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
            settings_[std::string(trimmed(line.substr(0, equals)))] =
                GodotValue{nullptr, trimmed(line.substr(equals + 1))}.text();
        }
    }
    windowSize_ = {parseNumber(setting("window/size/viewport_width")).value_or(windowSize_.x),
                   parseNumber(setting("window/size/viewport_height")).value_or(windowSize_.y)};
}

std::string GodotProject::setting(const std::string& key) const {
    const auto found = settings_.find(key);
    return found != settings_.end() ? found->second : "";
}

const std::vector<std::filesystem::path>& GodotProject::allFiles() const {
    namespace fs = std::filesystem;
    constexpr std::size_t mostFiles = 200'000;
    if (allFiles_) {
        return *allFiles_;
    }
    std::vector<fs::path>& files = allFiles_.emplace();
    std::error_code failed;
    fs::recursive_directory_iterator at;
    if (hasProjectFile_) {
        at = {roots_.front(), fs::directory_options::skip_permission_denied, failed};
    }
    for (; at != fs::recursive_directory_iterator() && files.size() < mostFiles; at.increment(failed)) {
        if (!at->is_directory(failed)) {
            files.push_back(at->path());
        } else if (utf8Of(at->path().filename()).starts_with('.') ||
                   fs::exists(at->path() / ".gdignore", failed)) {
            at.disable_recursion_pending();
        }
    }
    std::ranges::sort(files);
    return files;
}

std::optional<std::filesystem::path> GodotProject::pathOfUid(const std::string& uid) const {
    if (byUid_.empty()) {
        byUid_[""]; // The project is searched only once.
        for (const std::filesystem::path& path : allFiles()) {
            byUid_.try_emplace(uidOfGodotFile(path), path);
        }
    }
    const auto found = byUid_.find(uid);
    return found != byUid_.end() ? std::optional(found->second) : std::nullopt;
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
        const std::string uid = name.starts_with("uid://") ? name : found->second->attribute("uid").text();
        if (!uid.empty() && found->second->attribute("type").text() != "Script" &&
            uidOfGodotFile(entry->second) != uid) {
            entry->second = pathOfUid(uid).value_or(entry->second);
        }
    }
    return entry->second;
}

const GodotFile& GodotProject::load(const std::filesystem::path& path) {
    std::unique_ptr<GodotFile>& file = files_[path];
    if (!file && !failures_.contains(path)) {
        try {
            const std::string bytes = read_.bytes(path);
            if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
                throw InputError(utf8Of(path), "this is a binary resource; save it as a .tres or .tscn");
            }
            file =
                atPlace(utf8Of(path), [&] { return std::make_unique<GodotFile>(decodeText(bytes), path); });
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
            throw InputError(utf8Of(*path), "this is not a resource");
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
