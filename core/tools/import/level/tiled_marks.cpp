#include "import/level/tiled_marks.h"

#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"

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
    TiledMarkReader(MarkOwner owner, std::vector<std::string>& names, TiledMarks& marks)
        : owner_(owner), names_(names), marks_(marks) {}

    void readClass(const std::string& name) {
        if (!name.empty() && name.size() <= longestMarkWord) {
            clear("class:");
            set("class:" + name);
        }
    }

    void readProperty(const LevelNode& property) {
        const std::string name = property.text("name");
        const auto members = membersOf(property);
        if (!members) {
            // XML holds a text of several lines as the element's content.
            readValue(name, property.has("value")
                                ? property.text("value")
                                : std::string(property.content().substr(0, longestMarkWord + 1)));
            return;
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
    /// How many marks there may be already for this one to be added. The last bits are kept for those
    /// that matter most. Objects have too many values of their own, such as speeds, to list them.
    std::size_t roomFor(const std::string& name) const {
        const bool hasValue = name.find('=') != std::string::npos;
        if (markLikelihood(name) > 0) {
            return marks_.size();
        }
        if (name.starts_with("class:")) {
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
    std::vector<std::string>& names_;
    TiledMarks& marks_;
};

} // namespace

std::string classOf(const LevelNode& node) {
    return node.text(node.has("class") ? "class" : "type"); // Version 1.9 spells `type` as `class`.
}

bool isVisible(const LevelNode& node) {
    return node.text("visible") != "0" && node.text("visible") != "false";
}

void readTiledMarks(const LevelNode& node, MarkOwner owner, std::vector<std::string>& names,
                    TiledMarks& marks) {
    TiledMarkReader reader(owner, names, marks);
    // A JSON layer's `type` is its kind.
    reader.readClass(owner == MarkOwner::Layer && !node.isXml() ? node.text("class") : classOf(node));
    const LevelNode properties = node.child("properties");
    if (properties.isXml() || properties.isList()) {
        for (const LevelNode& property :
             (node.isXml() ? properties : node).children("property", "properties")) {
            reader.readProperty(property);
        }
    }
    readKeyedProperties(properties, owner, names, marks);
}

void readKeyedProperties(const LevelNode& properties, MarkOwner owner, std::vector<std::string>& names,
                         TiledMarks& marks) {
    for (const std::string& name : properties.keys()) {
        TiledMarkReader(owner, names, marks).readValue(name, properties.text(name.c_str()));
    }
}

int markLikelihood(std::string_view name) {
    name.remove_prefix(name.find(':') + 1);
    const std::size_t equals = name.find('=');
    const std::string_view key = name.substr(0, equals);
    // A member that speaks of walls is surer than the class that holds it; any other says nothing.
    const std::size_t dot = key.rfind('.');
    const int ofMember = wallLikelihood(key.substr(dot + 1));
    const int ofKey = dot == std::string_view::npos || ofMember == 0
                          ? ofMember
                          : std::max(ofMember, wallLikelihood(key.substr(0, dot))) + 2;
    if (equals == std::string_view::npos) {
        return ofKey;
    }
    if (name.ends_with("=false")) {
        return lowerCase(key).ends_with("walkable") || lowerCase(key).ends_with("passable") ? 90 : 0;
    }
    // Under a key that speaks of walls, the key itself is the better guess.
    return ofKey > 0 ? 0 : std::max(wallLikelihood(name.substr(equals + 1)) - 10, 0);
}

} // namespace chaselab::internal
