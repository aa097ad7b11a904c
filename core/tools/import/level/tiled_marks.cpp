#include "import/level/tiled_marks.h"

#include "import/level/wall_names.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

constexpr std::size_t longestMarkWord = 64;

void setTiledMark(const std::string& name, bool wallsOnly, std::vector<std::string>& names,
                  TiledMarks& marks) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    // Half of the bits are kept for names that speak of walls.
    const std::size_t room = markLikelihood(name) > 0 ? marks.size() : wallsOnly ? 0 : marks.size() / 2;
    if (index == names.size() && index < room) {
        names.push_back(name);
    }
    if (index < names.size() && room > 0) {
        marks.set(index);
    }
}

void clearTiledMarks(const std::string& prefix, const std::vector<std::string>& names, TiledMarks& marks) {
    for (std::size_t i = 0; marks.any() && i < names.size(); ++i) {
        if (marks[i] && (names[i] + "=").starts_with(prefix)) {
            marks.reset(i);
        }
    }
}

/// Empty if the property marks nothing.
std::string markOfProperty(const std::string& name, const std::string& value) {
    const std::string word = lowerCase(trimmed(value));
    if (word == "false" || word == "0" || word == "no" || word == "none") {
        return namesPassable(name) ? "property:" + name + "=false" : "";
    }
    if (word == "true" || wallLikelihood(name) > 0) {
        return "property:" + name;
    }
    return value.size() <= longestMarkWord && !word.empty() ? "property:" + name + "=" + value : "";
}

void readTiledProperty(const std::string& name, const std::string& value, bool wallsOnly,
                       std::vector<std::string>& names, TiledMarks& marks) {
    if (name.size() > longestMarkWord) {
        return;
    }
    clearTiledMarks("property:" + name + "=", names, marks);
    if (const std::string mark = markOfProperty(name, value); !mark.empty()) {
        setTiledMark(mark, wallsOnly, names, marks);
    }
}

} // namespace

void readTiledMarks(const LevelNode& node, bool wallsOnly, std::vector<std::string>& names,
                    TiledMarks& marks) {
    // Version 1.9 spells `type` as `class`. A JSON layer's `type` is its kind, which says nothing of walls.
    const std::string className = node.text(node.has("class") ? "class" : "type");
    if (!className.empty() && className.size() <= longestMarkWord) {
        clearTiledMarks("class:", names, marks);
        setTiledMark("class:" + className, wallsOnly, names, marks);
    }
    const LevelNode properties = node.child("properties");
    if (properties.isXml() || properties.isList()) {
        for (const LevelNode& property :
             (node.isXml() ? properties : node).children("property", "properties")) {
            readTiledProperty(property.text("name"), property.text("value"), wallsOnly, names, marks);
        }
    }
    readKeyedProperties(properties, wallsOnly, names, marks);
}

void readKeyedProperties(const LevelNode& properties, bool wallsOnly, std::vector<std::string>& names,
                         TiledMarks& marks) {
    for (const std::string& name : properties.keys()) {
        readTiledProperty(name, properties.text(name.c_str()), wallsOnly, names, marks);
    }
}

int markLikelihood(std::string_view name) {
    name.remove_prefix(name.find(':') + 1);
    const std::size_t equals = name.find('=');
    if (equals == std::string_view::npos) {
        return wallLikelihood(name);
    }
    const std::string key = lowerCase(name.substr(0, equals));
    if (name.ends_with("=false")) {
        return key.ends_with("walkable") || key.ends_with("passable") ? 90 : 0;
    }
    return std::max(wallLikelihood(name.substr(equals + 1)) - 10, 0);
}

} // namespace chaselab::internal
