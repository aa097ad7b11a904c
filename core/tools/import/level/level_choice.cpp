#include "import/level/level_choice.h"

#include "import/level/wall_names.h"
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

void takeWallValues(WallSource& source, std::string_view list) {
    std::vector<std::string> names;
    std::vector<std::string> known;
    for (WallValue& value : source.values) {
        value.wall = false;
        names.push_back(value.name);
        known.push_back(std::to_string(value.value) + (value.name.empty() ? "" : " (" + value.name + ")"));
    }
    for (const std::string_view piece : split(list, ',')) {
        const auto numbered = std::ranges::find_if(
            source.values, [&](const WallValue& value) { return parseNumber(piece) == value.value; });
        const std::vector<std::size_t> named = namesMatching(names, piece);
        if (numbered != source.values.end()) {
            numbered->wall = true;
        } else if (!named.empty() && !trimmed(piece).empty()) {
            source.values[named.front()].wall = true;
        } else {
            throw InputError("layer " + inQuotes(source.name),
                             "there is no value " + inQuotes(piece) + "; it has " + joined(known, ", "));
        }
    }
}

[[noreturn]] void refuseWithCandidates(const std::string& cause, const std::vector<WallSource>& sources,
                                       const LevelFile& file) {
    constexpr std::size_t mostListed = 100;
    std::vector<std::string> candidates;
    for (const WallSource& source : std::span(sources).first(std::min(sources.size(), mostListed))) {
        candidates.push_back(inQuotes(source.name) + " (" + describe(source) + ")");
    }
    throw InputError("", cause + "; the candidates are " + joined(candidates, ", ") +
                             (sources.size() > mostListed ? " and more" : "") +
                             (file.warnings().empty() ? "" : "; " + file.warnings().front()));
}

WallSource chooseWallSource(const LevelFile& file, const std::vector<WallSource>& sources,
                            const std::optional<std::string>& wanted) {
    if (!wanted) {
        if (const std::optional<std::size_t> guess = guessWallSource(sources)) {
            return sources[*guess];
        }
        refuseWithCandidates(
            "it is not clear where the walls are, so name them (chaselab-cli level --walls NAME)", sources,
            file);
    }
    if (std::optional<WallSource> source = sourceNamed(sources, *wanted)) {
        return *source;
    }
    const std::size_t colon = wanted->rfind(':');
    if (std::optional<WallSource> source = sourceNamed(sources, wanted->substr(0, colon));
        source && source->kind == WallSource::Kind::IntGrid) {
        takeWallValues(*source, wanted->substr(colon + 1));
        return *source;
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
    case Nothing:
        break;
    }
    return "no walls";
}

ImportedLevel importLevel(const std::filesystem::path& path, const std::optional<std::string>& level,
                          const std::optional<std::string>& walls) {
    const std::unique_ptr<LevelFile> file = openLevel(path);
    const std::size_t index =
        level ? atPlace(path.string(), [&] { return levelNamed(file->levels(), *level); }) : 0;
    const std::vector<WallSource> sources = file->sources(index);
    const WallSource source = atPlace(path.string(), [&] { return chooseWallSource(*file, sources, walls); });
    return {file->levels().size(), file->levels()[index], source, !walls, file->walls(index, source)};
}

} // namespace chaselab::internal
