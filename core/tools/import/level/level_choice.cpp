#include "import/level/level_choice.h"

#include "import/level/wall_names.h"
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

std::optional<WallSource> sourceNamed(const std::vector<WallSource>& sources, std::string_view wanted) {
    std::vector<std::string> names;
    names.reserve(sources.size());
    for (const WallSource& source : sources) {
        names.push_back(source.name);
    }
    if (const std::vector<std::size_t> found = namesMatching(names, wanted); !found.empty()) {
        return sources[found.front()];
    }
    const auto aliased = std::ranges::find_if(
        sources, [&](const WallSource& source) { return !namesMatching(source.aliases, wanted).empty(); });
    return aliased == sources.end() ? std::nullopt : std::optional(*aliased);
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

/// Makes walls of the values that `wanted` names: by number, else by name, else by group.
bool takeWallValue(WallSource& source, std::string_view wanted) {
    const auto take = [&source](const auto& isWanted) {
        bool found = false;
        for (WallValue& value : source.values) {
            if (isWanted(value)) {
                found = value.wall = true;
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
void takeWallValues(WallSource& source, std::string_view list, std::vector<std::string>& notes) {
    for (WallValue& value : source.values) {
        value.wall = false;
    }
    std::vector<std::string> unknown;
    for (const std::string_view piece : split(list, ',')) {
        if (!takeWallValue(source, piece)) {
            unknown.push_back(inQuotes(piece));
        }
    }
    const std::string noun = source.kind == WallSource::Kind::Tiles ? "tile" : "value";
    if (!unknown.empty() && (source.kind == WallSource::Kind::IntGrid || wallValuesOf(source).empty())) {
        throw InputError(source.kind == WallSource::Kind::IntGrid ? "layer " + inQuotes(source.name) : "",
                         "there is no " + noun + " " + unknown.front() + "; it has " + listOfValues(source));
    }
    if (!unknown.empty()) {
        notes.push_back("The level has no " + noun + " " + joined(unknown, " or ") + ".");
    }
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

WallSource chooseWallSource(const LevelFile& file, const std::vector<WallSource>& sources,
                            const std::optional<std::string>& wanted, std::vector<std::string>& notes) {
    if (!wanted) {
        if (const std::optional<std::size_t> guess = guessWallSource(sources)) {
            return sources[*guess];
        }
        refuseWithCandidates(
            "it is not clear where the walls are, so name them (chaselab-cli level --walls NAME)", sources,
            file);
    }
    if (std::optional<WallSource> source = sourceNamed(sources, *wanted);
        source && (source->kind != WallSource::Kind::Tiles || !wallValuesOf(*source).empty())) {
        return *source;
    }
    std::vector<WallSource> withValues;
    std::ranges::copy_if(sources, std::back_inserter(withValues),
                         [](const WallSource& source) { return !source.values.empty(); });
    // Both a layer's name and a tile's id may hold colons.
    for (std::size_t colon = wanted->find(':'); colon != std::string::npos;
         colon = wanted->find(':', colon + 1)) {
        if (std::optional<WallSource> source = sourceNamed(withValues, wanted->substr(0, colon))) {
            takeWallValues(*source, wanted->substr(colon + 1), notes);
            return *source;
        }
    }
    refuseWithCandidates("there is no wall source " + inQuotes(*wanted), sources, file);
}

} // namespace

std::optional<std::size_t> guessWallSource(std::span<const WallSource> sources) {
    const auto best = std::ranges::max_element(sources, {}, &WallSource::likelihood);
    if (best == sources.end() || best->likelihood == 0 ||
        std::ranges::count(sources, best->likelihood, &WallSource::likelihood) > 1) {
        return std::nullopt;
    }
    return best - sources.begin();
}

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
        return counted("class", "item");
    case TileShapes:
        return counted("tile collision shapes", "tile");
    case IntGrid:
        return counted("IntGrid layer", "cell");
    case Tiles:
        return counted("picked one by one", "tile");
    case Physics:
        return counted("tile physics and bodies", "item");
    case Nothing:
        break;
    }
    return "no walls";
}

std::string spellingOf(const WallSource& source) {
    std::vector<std::string> taken;
    for (const WallValue& value : source.values) {
        if (value.wall) {
            taken.push_back(source.kind == WallSource::Kind::IntGrid ? std::to_string(value.value)
                                                                     : value.name);
        }
    }
    return taken.empty() ? source.name : source.name + ":" + joined(taken, ",");
}

std::vector<std::string> doubtsAboutGuess(const WallSource& source, const WallGrid& grid) {
    constexpr double nearlyAll = 0.85;
    std::vector<std::string> doubts;
    if (!source.doubt.empty()) {
        doubts.push_back(source.doubt);
    }
    const double share =
        static_cast<double>(std::ranges::count(grid.cells(), 1)) / static_cast<double>(grid.cells().size());
    if (share >= nearlyAll && source.kind != WallSource::Kind::Cells) {
        doubts.push_back("This guess makes " + formatRounded(100 * share, 0) +
                         "% of the level wall, so it may be the floor.");
    }
    return doubts;
}

ImportedLevel importLevel(const std::filesystem::path& path, const std::optional<std::string>& level,
                          const std::optional<std::string>& walls, std::optional<double> cell) {
    ImportedLevel result{.file = openLevel(path), .guessed = !walls};
    const LevelFile& file = *result.file;
    result.index = level ? atPlace(utf8Of(path), [&] { return levelNamed(file.levels(), *level); }) : 0;
    const std::vector<WallSource> sources = file.sources(result.index);
    std::vector<std::string> notes;
    result.source = atPlace(utf8Of(path), [&] { return chooseWallSource(file, sources, walls, notes); });
    if (result.source.cell && cell) {
        result.source.cell = cell;
    }
    result.walls = file.walls(result.index, result.source);
    if (result.guessed) {
        notes = doubtsAboutGuess(result.source, result.walls.grid);
    }
    result.walls.notes.insert(result.walls.notes.begin(), notes.begin(), notes.end());
    return result;
}

} // namespace chaselab::internal
