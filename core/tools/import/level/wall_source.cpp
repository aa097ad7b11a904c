#include "import/level/wall_source.h"

#include "import/level/wall_names.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

int heightOfPart(const LevelPart& part) {
    const Role& role = part.role;
    TerrainKind numbers;
    if (role.isWall() || role.collides()) {
        return role.isWall() ? 4 : 3;
    }
    // What has a name says more than what has only a number.
    return takeNumberOfMark(part.source->name, numbers) ? 0 : role.kind.climb || role.chosen ? 2 : 1;
}

} // namespace

bool WallSource::hasWalls() const {
    return role.isWall() || std::ranges::any_of(values, &Role::isWall, &WallValue::role);
}

WallSource tileSource(std::vector<WallValue> tiles) {
    WallSource source{.kind = WallSource::Kind::Tiles, .name = "tile"};
    if (tiles.size() <= mostTileKinds) {
        source.values = std::move(tiles);
    }
    for (const WallValue& tile : source.values) {
        source.items += tile.cells;
    }
    return source;
}

WallSource voidSource(std::size_t tiles) {
    return {.kind = WallSource::Kind::Void, .name = "void", .items = tiles};
}

WallSource layerSource(WallSource::Kind kind, const std::string& name, std::size_t items, std::size_t index) {
    WallSource source{.kind = kind, .name = name, .items = items, .index = index};
    source.role = items > 0 ? roleNamed(kindNamed(name)) : Role();
    if (!source.role.isTaken()) {
        source.likelihood = std::max(wallLikelihood(name), namesPlatforms(name) ? 30 : 0);
    } else if (kind == WallSource::Kind::TileLayer && wallLikelihood(name) == 0) {
        source.role = asPassable(source.role); // It may be only a picture, with a bridge over it.
    } else if (namesCollision(name) && !source.role.collides()) {
        source.role.kind.speed = 0;
    }
    return source;
}

WallSource markSource(const std::string& mark, std::size_t items, std::size_t index) {
    WallSource source{.kind = mark.starts_with("property:") ? WallSource::Kind::TileProperty
                                                            : WallSource::Kind::Class,
                      .name = mark,
                      .aliases = {mark.substr(mark.find(':') + 1)},
                      .items = items,
                      .index = index,
                      .role = roleOfMark(mark)};
    if (const int named = markLikelihood(mark); named > 0 && !source.role.replacesWall()) {
        // Below a layer named for walls, and above one that only mentions them.
        source.likelihood = named * 3 / 4 - (source.kind == WallSource::Kind::Class ? 1 : 0);
        source.role = {};
    }
    return source;
}

void shareNumbersOfMarks(std::vector<WallSource>& sources,
                         std::span<const std::vector<std::string>> carriers) {
    for (WallSource& source : sources) {
        TerrainKind numbers;
        if (!source.isMark() || source.likelihood > 0 || source.role.isDoor() ||
            takeNumberOfMark(source.name, numbers) ||
            (source.kind == WallSource::Kind::TileProperty && !source.role.isTaken())) {
            continue;
        }
        std::vector<std::string> shared;
        bool isFirst = true;
        for (const std::vector<std::string>& marks : carriers) {
            if (std::ranges::count(marks, source.name) > 0) {
                shared = isFirst ? marks : shared;
                isFirst = false;
                std::erase_if(shared,
                              [&](const std::string& mark) { return std::ranges::count(marks, mark) == 0; });
            }
        }
        for (const std::string& mark : shared) {
            if (takeNumberOfMark(mark, numbers)) {
                // Ground that has a price can be crossed.
                source.role = source.role.isTaken() ? asPassable(source.role)
                                                    : Role{{.name = lowerCase(source.aliases.front())}};
                takeNumberOfMark(mark, source.role.kind);
            }
        }
    }
}

std::vector<LevelPart> partsOf(std::span<const WallSource> sources) {
    std::vector<LevelPart> parts;
    for (const WallSource& source : sources) {
        const std::ptrdiff_t first = std::ssize(parts);
        if (source.role.isTaken()) {
            parts.push_back({&source, {}, source.role});
        }
        for (const WallValue& value : source.values) {
            if (value.role.isTaken()) {
                const auto same =
                    std::ranges::find(parts.begin() + first, parts.end(), value.role, &LevelPart::role);
                (same != parts.end() ? *same : parts.emplace_back(LevelPart{&source, {}, value.role}))
                    .values.insert(value.value);
            }
        }
    }
    std::ranges::stable_sort(parts, {}, heightOfPart);
    return parts;
}

std::vector<const LevelPart*> partsAbove(const LevelPart& part, std::span<const LevelPart> parts) {
    std::vector<const LevelPart*> above;
    if (part.source->kind == WallSource::Kind::Tiles || part.source->isInverse()) {
        return above;
    }
    for (const LevelPart& other : parts) {
        const bool isCloser = other.source->kind == WallSource::Kind::Tiles ||
                              (other.source->isMark() && other.role.replacesWall() &&
                               (part.role.isWall() || !part.source->isMark()));
        if (isCloser && other.role.name() != part.role.name()) {
            above.push_back(&other);
        }
    }
    return above;
}

} // namespace chaselab::internal
