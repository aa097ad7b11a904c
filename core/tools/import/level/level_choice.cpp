#include "import/level/level_choice.h"

#include "import/level/level_guess.h"
#include "import/level/wall_names.h"
#include "import/text_forms.h"
#include "io/path_text.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// The names that match best: exactly, else in another letter case.
std::vector<std::size_t> namesMatching(std::span<const std::string> names, std::string_view wanted) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> loose;
    const std::string folded = foldedCase(trimmed(wanted));
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == wanted) {
            exact.push_back(i);
        } else if (foldedCase(trimmed(names[i])) == folded) {
            loose.push_back(i);
        }
    }
    return exact.empty() ? loose : exact;
}

std::size_t levelNamed(const std::vector<std::string>& levels, const std::string& wanted) {
    std::vector<std::size_t> found = namesMatching(levels, wanted);
    if (found.empty()) { // Names may be "World/Level".
        std::vector<std::string> plain;
        plain.reserve(levels.size());
        for (const std::string& level : levels) {
            plain.push_back(level.substr(level.rfind('/') + 1));
        }
        found = namesMatching(plain, wanted);
        if (found.empty()) {
            found = namesMatching(levels, wanted.substr(wanted.rfind('/') + 1));
        }
    }
    if (found.empty()) {
        throw InputError("", unknownName("level", wanted, levels));
    }
    if (found.size() > 1) {
        throw InputError("", inQuotes(wanted) + " could be " + inQuotes(levels[found[0]]) + " or " +
                                 inQuotes(levels[found[1]]));
    }
    return found.front();
}

std::optional<std::size_t> sourceNamed(const std::vector<WallSource>& sources, std::string_view wanted,
                                       bool withValues) {
    std::vector<std::size_t> indices;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (!withValues || !sources[index].values.empty()) {
            indices.push_back(index);
            names.push_back(sources[index].name);
        }
    }
    if (const std::vector<std::size_t> found = namesMatching(names, wanted); !found.empty()) {
        return indices[found.front()];
    }
    const auto aliased = std::ranges::find_if(
        indices, [&](std::size_t index) { return !namesMatching(sources[index].aliases, wanted).empty(); });
    return aliased == indices.end() ? std::nullopt : std::optional(*aliased);
}

/// "1 (dirt), 2 (Ladder)", or for tiles "1, 2".
std::string listOfValues(const WallSource& source) {
    constexpr std::size_t mostListed = 40;
    std::vector<std::string> known;
    for (const WallValue& value :
         std::span(source.values).first(std::min(source.values.size(), mostListed))) {
        known.push_back(source.kind != WallSource::Kind::IntGrid
                            ? printable(value.name)
                            : std::to_string(value.value) +
                                  (value.name.empty() ? "" : " (" + value.name + ")"));
    }
    return joined(known, ", ") + (source.values.size() > mostListed ? " and more" : "");
}

/// Adds the places of the values that `wanted` names: by number, else by name, else by group.
bool findWallValue(const WallSource& source, std::string_view wanted, std::set<std::size_t>& places) {
    const auto take = [&](const auto& isWanted) {
        bool found = false;
        for (std::size_t place = 0; place < source.values.size(); ++place) {
            if (isWanted(source.values[place])) {
                places.insert(place);
                found = true;
            }
        }
        return found;
    };
    const std::optional<double> number =
        source.kind == WallSource::Kind::IntGrid ? parseNumber(wanted) : std::nullopt;
    const std::string folded = foldedCase(trimmed(wanted));
    return !folded.empty() &&
           (take([&](const WallValue& value) { return number == value.value; }) ||
            take([&](const WallValue& value) { return value.name == trimmed(wanted); }) ||
            take([&](const WallValue& value) { return foldedCase(trimmed(value.name)) == folded; }) ||
            take([&](const WallValue& value) { return foldedCase(trimmed(value.group)) == folded; }));
}

/// One list of tiles serves many levels, and many versions of one, so a level need not have them all.
std::set<std::size_t> findWallValues(const WallSource& source, std::string_view list,
                                     std::vector<std::string>& notes) {
    std::set<std::size_t> places;
    std::vector<std::string> unknown;
    for (const std::string_view piece : split(list, ',')) {
        if (!findWallValue(source, piece, places)) {
            unknown.push_back(inQuotes(piece));
        }
    }
    const std::string noun = source.kind == WallSource::Kind::Tiles ? "tile" : "value";
    if (!unknown.empty() && (source.kind == WallSource::Kind::IntGrid || places.empty())) {
        throw InputError(source.kind == WallSource::Kind::IntGrid ? "layer " + inQuotes(source.name) : "",
                         "there is no " + noun + " " + unknown.front() + "; it has " + listOfValues(source));
    }
    if (!unknown.empty()) {
        notes.push_back("The level has no " + noun + " " + joined(unknown, " or ") + ".");
    }
    return places;
}

[[noreturn]] void refuseWithCandidates(const std::string& cause, const std::vector<WallSource>& sources,
                                       const LevelFile& file) {
    constexpr std::size_t mostListed = 100;
    std::vector<std::string> candidates;
    for (const WallSource& source : std::span(sources).first(std::min(sources.size(), mostListed))) {
        candidates.push_back(source.kind == WallSource::Kind::Tiles
                                 ? "\"tile:ID\" (with any of " + listOfValues(source) + ")"
                                 : inQuotes(source.name) + " (" + describe(source) + ")");
    }
    throw InputError("", cause + "; the candidates are " + joined(candidates, ", ") +
                             (sources.size() > mostListed ? " and more" : "") +
                             (file.warnings().empty() ? "" : "; " + file.warnings().front()));
}

/// Gives a level's sources their roles. They come with those that their names propose.
class RoleGiver {
public:
    RoleGiver(const LevelFile& file, std::vector<WallSource> proposed, std::vector<std::string>& notes)
        : file_(file), proposed_(std::move(proposed)), sources_(proposed_), notes_(notes) {
        for (WallSource& source : sources_) {
            for (WallValue& value : source.values) {
                value.role = value.role.isWall() ? Role() : value.role;
            }
        }
    }

    const std::vector<WallSource>& proposed() const { return proposed_; }
    std::vector<WallSource> finish() { return std::move(sources_); }

    /// To make walls of a source with values is to take those that look like walls.
    void giveToSource(std::size_t index, const Role& role) {
        WallSource& source = sources_[index];
        if (source.values.empty()) { // A source that is floor is only left out, and opens no other's walls.
            source.role = role.name() == "floor" ? Role() : role;
        }
        for (std::size_t place = 0; place < source.values.size(); ++place) {
            source.values[place].role = role.isWall() ? proposed_[index].values[place].role : role;
        }
    }

    /// Returns the index of the source.
    std::size_t give(const std::string& wanted, const std::string& kind) {
        Role role = roleNamed(kind);
        role.chosen = true;
        if (const std::optional<std::size_t> index = sourceNamed(proposed_, wanted, false);
            index && (proposed_[*index].kind != WallSource::Kind::Tiles || proposed_[*index].hasWalls())) {
            giveToSource(*index, role);
            return *index;
        }
        // Both a layer's name and a tile's id may hold colons.
        for (std::size_t colon = wanted.find(':'); colon != std::string::npos;
             colon = wanted.find(':', colon + 1)) {
            if (const std::optional<std::size_t> index =
                    sourceNamed(proposed_, wanted.substr(0, colon), true)) {
                for (const std::size_t place :
                     findWallValues(proposed_[*index], wanted.substr(colon + 1), notes_)) {
                    sources_[*index].values[place].role = role;
                }
                return *index;
            }
        }
        refuseWithCandidates("there is no wall source " + inQuotes(wanted), proposed_, file_);
    }

private:
    const LevelFile& file_;
    std::vector<WallSource> proposed_;
    std::vector<WallSource> sources_;
    std::vector<std::string>& notes_;
};

void giveRoles(ImportedLevel& level, std::vector<std::string>& notes) {
    const LevelChoices& choices = level.choices;
    const LevelFile& file = *level.file;
    RoleGiver giver(file, file.sources(level.index), notes);
    std::vector<std::size_t>& walls = level.wallSources;
    if (level.isGuessed()) {
        walls = guessWallSources(file, level.index, giver.proposed(), notes);
        for (const std::size_t index : walls) {
            giver.giveToSource(index, roleNamed("wall"));
        }
    }
    const auto give = [&](const std::string& source, const std::string& kind) {
        const std::size_t index = atPlace(utf8Of(file.path()), [&] { return giver.give(source, kind); });
        if (kind == "wall" && std::ranges::count(walls, index) == 0) {
            walls.push_back(index);
        }
    };
    for (const std::string& source : choices.walls) {
        give(source, "wall");
    }
    for (const auto& entry : choices.kinds) {
        try {
            give(entry.first, entry.second);
        } catch (const InputError&) {
            if (!choices.earlier.contains(entry.first)) {
                throw;
            }
            notes.push_back("The level no longer has " + inQuotes(entry.first) + ".");
        }
    }
    level.sources = giver.finish();
    std::stable_partition(walls.begin(), walls.end(),
                          [&level](std::size_t index) { return level.sources[index].hasWalls(); });
    for (WallSource& source : level.sources) {
        source.cell = source.cell && choices.cell ? choices.cell : source.cell;
    }
}

/// On the kinds and doors that will not do what their names suggest.
void noteGround(const ImportedLevel& level, std::vector<std::string>& notes) {
    std::vector<std::string> passed;
    for (const auto& entry : level.walls.terrain) {
        if (entry.second.speed > 0 && entry.second.cost == 0 &&
            roleNamed(entry.second.name).kind.speed == 0) {
            passed.push_back(inQuotes(entry.second.name));
        }
    }
    if (!passed.empty()) {
        notes.push_back("Nothing in the level makes " + joined(passed, " or ") +
                        " solid for enemies, so they cross it. A speed of 0 for that kind stops them.");
    }
    if (std::ranges::any_of(level.walls.doors, [](const auto& door) { return !door.second.open; })) {
        notes.emplace_back("A door that is shut stays so until you open it, or give it a condition.");
    }
    if (!level.file->warnings().empty() && level.isGuessed()) {
        notes.push_back("Any walls that depend on this file are left out: " +
                        printable(level.file->warnings().front()) + ".");
    }
}

} // namespace

std::string describe(const WallSource& source) {
    const auto counted = [&](const std::string& kind, const std::string& item) {
        return kind + ", " + formatCount(static_cast<double>(source.items)) + " " + item +
               (source.items == 1 ? "" : "s");
    };
    using enum WallSource::Kind;
    switch (source.kind) {
    case Cells:
        return counted("Moving AI map", "wall");
    case TileLayer:
        return counted("tile layer", "tile");
    case ObjectLayer:
        return counted("object layer", "object");
    case LayerGroup:
        return counted("group of layers", "item");
    case TileProperty:
        return counted("tile property", "tile");
    case Class:
        return counted(source.name.starts_with("class:") ? "class"
                                                         : source.name.substr(0, source.name.find(':')),
                       "item");
    case TileShapes:
        return counted("tile collision shapes", "tile");
    case IntGrid:
        return counted("IntGrid layer", "cell");
    case Tiles:
        return counted("picked one by one", "tile");
    case Physics:
        return counted("tile physics and bodies", "item");
    case Entities:
        return counted("entities", "item");
    case Navigation:
        return "outside the navigation polygons";
    case Void:
        return "where there is no tile";
    case Nothing:
        break;
    }
    return "no walls";
}

std::string spellingOf(const WallSource& source, const WallValue& value) {
    return source.name + ":" +
           (source.kind == WallSource::Kind::IntGrid ? std::to_string(value.value) : value.name);
}

ImportedLevel takeLevel(std::shared_ptr<const LevelFile> file, std::size_t index,
                        const LevelChoices& choices) {
    ImportedLevel level{std::move(file), index, choices};
    std::vector<std::string> notes;
    giveRoles(level, notes);
    LevelWalls& walls = level.walls = level.file->walls(index, level.sources);
    if (level.isGuessed() && choices.kinds.empty() && !level.wallSources.empty()) {
        std::ranges::move(doubtsAboutGuess(level.source(), walls.grid), std::back_inserter(notes));
    }
    noteGround(level, notes);
    for (std::string& note : walls.notes) {
        if (std::ranges::count(notes, note) == 0) {
            notes.push_back(std::move(note));
        }
    }
    walls.notes = std::move(notes);
    walls.sideView = choices.sideView;
    walls.voids = choices.sideView ? WallGrid() : findVoids(*level.file, index, level.sources, walls);
    level.whySideView = whySideView(*level.file, level.sources, walls);
    return level;
}

ImportedLevel importLevel(const std::filesystem::path& path, const LevelChoices& choices) {
    const std::shared_ptr<const LevelFile> file = openLevel(path);
    const std::size_t index =
        choices.level
            ? atPlace(utf8Of(path), [&] { return levelNamed(file->levels(), choices.level.value_or("")); })
            : 0;
    ImportedLevel level = takeLevel(file, index, choices);
    if (level.wallSources.empty()) {
        atPlace(utf8Of(path), [&] {
            refuseWithCandidates(
                "it is not clear where the walls are, so name them (chaselab-cli level --walls NAME)",
                level.sources, *file);
        });
    }
    return level;
}

} // namespace chaselab::internal
