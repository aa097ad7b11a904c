#include "import/level/tiled_marks.h"

#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

constexpr std::size_t longestMarkWord = 64;

bool isFalseWord(const std::string& value) {
    const std::string word = lowerCase(trimmed(value));
    return word == "false" || word == "no" || word == "none" || parseNumber(word) == 0;
}

/// The members of a property that is a class, as names and values. Tiled leaves out those at their defaults.
std::optional<std::vector<std::pair<std::string, std::string>>> membersOf(const LevelNode& property) {
    if (property.text("type") != "class" && property.text("value") != "{...}") {
        return std::nullopt;
    }
    std::vector<std::pair<std::string, std::string>> members;
    if (property.isXml()) {
        for (const LevelNode& member : property.child("properties").children("property", "")) {
            members.emplace_back(member.text("name"), member.text("value"));
        }
    }
    for (const std::string& key : property.child("value").keys()) {
        members.emplace_back(key, property.child("value").text(key.c_str()));
    }
    return members;
}

class TiledMarkReader {
public:
    TiledMarkReader(MarkOwner owner, TiledMap& map, TiledMarks& marks)
        : owner_(owner), classes_(map.classes), names_(map.marks), marks_(marks) {}

    void readClass(const std::string& name) {
        if (!name.empty() && name.size() <= longestMarkWord) {
            clear("class:");
            set("class:" + name);
        }
        for (const LevelNode& member : defaultsOf(name)) {
            readProperty(member);
        }
    }

    /// An object that is named "Door" or "Lake" needs no class.
    void readName(const std::string& name) {
        if (const std::string kind = kindNamed(name); !kind.empty() && !namesActor(name)) {
            set("name:" + (kind == "platform" ? "one-way" : kind));
        }
    }

    void readProperty(const LevelNode& property) {
        const std::string name = property.text("name");
        auto members = membersOf(property);
        if (!members) {
            // XML holds a text of several lines as the element's content.
            readValue(name, property.has("value")
                                ? property.text("value")
                                : std::string(property.content().substr(0, longestMarkWord + 1)));
            return;
        }
        for (const LevelNode& member :
             defaultsOf(property.text(property.has("propertytype") ? "propertytype" : "propertyType"))) {
            if (std::ranges::count(*members, member.text("name"),
                                   &std::pair<std::string, std::string>::first) == 0) {
                members->emplace_back(member.text("name"), member.text("value"));
            }
        }
        bool affirmed = false;
        bool denied = false;
        for (const auto& [key, value] : *members) {
            readValue((name + '.').append(key), value);
            const bool off = isFalseWord(value) || deniesWall(value);
            if (wallLikelihood(key) > 0 || lowerCase(key) == "enabled") {
                (off ? denied : affirmed) = true;
            } else if (deniesWall(key) || (!isFalseWord(value) && deniesWall(value))) {
                denied = denied || !isFalseWord(value);
            }
        }
        if (wallLikelihood(name) > 0) {
            readValue(name, affirmed || !denied ? "true" : "false");
        }
    }

    void readValue(const std::string& name, const std::string& value) {
        if (name.size() > longestMarkWord) {
            return;
        }
        const std::string mark = "property:" + name;
        const std::string word = lowerCase(trimmed(value));
        clear(mark + "=");
        if (isFalseWord(word)) {
            if (namesPassable(name)) {
                set(mark + "=false");
            }
            return;
        }
        if (word == "true" || (!word.empty() && markLikelihood(mark) > 0 && !deniesWall(value))) {
            set(mark);
        }
        if (word != "true" && !word.empty() && value.size() <= longestMarkWord) {
            set(mark + "=" + value);
        }
    }

private:
    std::vector<LevelNode> defaultsOf(const std::string& className) const {
        const auto found = classes_.find(className);
        return found != classes_.end() ? found->second.list("members") : std::vector<LevelNode>();
    }

    /// How many marks there may be already for this one to be added. The last bits are kept for those
    /// that matter most. Objects have too many values of their own, such as speeds, to list them.
    std::size_t roomFor(const std::string& name) const {
        const bool hasValue = name.find('=') != std::string::npos;
        if (markLikelihood(name) > 0) {
            return marks_.size();
        }
        const bool isOfActor = owner_ == MarkOwner::Object && hasValue && roleOfMark(name).kind.cost == 0 &&
                               parseNumber(name.substr(name.find('=') + 1));
        if (name.starts_with("class:") || (roleOfMark(name).isTaken() && !isOfActor)) {
            return marks_.size() * 3 / 4;
        }
        return owner_ == MarkOwner::Tile || !hasValue || repeatsWallProperty(name) ? marks_.size() / 2 : 0;
    }

    static bool repeatsWallProperty(std::string_view name) {
        const std::size_t equals = name.find('=');
        return equals != std::string_view::npos && markLikelihood(name.substr(0, equals)) > 0;
    }

    void set(const std::string& name) {
        const auto index = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
        if (index == names_.size() && index < roomFor(name)) {
            names_.push_back(name);
        }
        if (index < names_.size()) {
            marks_.set(index);
        }
    }

    void clear(const std::string& prefix) {
        for (std::size_t i = 0; marks_.any() && i < names_.size(); ++i) {
            if (marks_[i] && (names_[i] + "=").starts_with(prefix)) {
                marks_.reset(i);
            }
        }
    }

    MarkOwner owner_;
    const std::map<std::string, LevelNode>& classes_;
    std::vector<std::string>& names_;
    TiledMarks& marks_;
};

} // namespace

void readTiledClasses(const std::filesystem::path& file, TiledMap& map) {
    constexpr int mostFoldersUp = 6;
    std::error_code ignored;
    std::filesystem::path folder = std::filesystem::absolute(file, ignored).lexically_normal();
    PathSet projects;
    for (int up = 0; up < mostFoldersUp && projects.empty() && folder.has_relative_path(); ++up) {
        folder = folder.parent_path();
        for (std::filesystem::directory_iterator at(folder, ignored), end; at != end; at.increment(ignored)) {
            if (at->path().extension() == ".tiled-project") {
                projects.insert(at->path());
            }
        }
    }
    for (const std::filesystem::path& project : projects) {
        try {
            for (const LevelNode& type : map.files.tree(project).list("propertyTypes")) {
                map.classes.try_emplace(type.text("name"), type);
            }
        } catch (const InputError& error) {
            map.warnings.push_back(std::string("project ") + error.what());
        }
    }
}

std::string classOf(const LevelNode& node) {
    return node.text(node.has("class") ? "class" : "type"); // Version 1.9 spells `type` as `class`.
}

bool isVisible(const LevelNode& node) {
    return node.text("visible") != "0" && node.text("visible") != "false";
}

void readTiledMarks(const LevelNode& node, MarkOwner owner, TiledMap& map, TiledMarks& marks) {
    TiledMarkReader reader(owner, map, marks);
    // A JSON layer's `type` is its kind.
    reader.readClass(owner == MarkOwner::Layer && !node.isXml() ? node.text("class") : classOf(node));
    if (owner == MarkOwner::Object && classOf(node).empty()) {
        reader.readName(node.text("name"));
    }
    const LevelNode properties = node.child("properties");
    if (properties.isXml() || properties.isList()) {
        for (const LevelNode& property :
             (node.isXml() ? properties : node).children("property", "properties")) {
            reader.readProperty(property);
        }
    }
    readKeyedProperties(properties, owner, map, marks);
}

void readKeyedProperties(const LevelNode& properties, MarkOwner owner, TiledMap& map, TiledMarks& marks) {
    for (const std::string& name : properties.keys()) {
        TiledMarkReader(owner, map, marks).readValue(name, properties.text(name.c_str()));
    }
}

} // namespace chaselab::internal
