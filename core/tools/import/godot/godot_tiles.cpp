#include "import/godot/godot_tiles.h"

#include "import/level/wall_names.h"
#include "params/limits.h"
#include "text/numbers.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Both spellings hold six 16-bit words for each cell.
std::vector<GodotCell> cellsOfWords(const std::vector<std::uint16_t>& words, const GodotValue& data) {
    constexpr std::uint16_t noSource = 0xffff;
    if (words.size() % 6 != 0) {
        data.refuse("ends in the middle of a cell");
    }
    if (words.size() / 6 > 2 * limits::levelItems) {
        data.refuse("is past the limit of 2,000,000 tiles");
    }
    std::vector<GodotCell> cells;
    for (std::size_t at = 0; at < words.size(); at += 6) {
        const unsigned alternative = words[at + 5];
        if (words[at + 2] != noSource) {
            cells.push_back(
                {static_cast<std::int16_t>(words[at]),
                 static_cast<std::int16_t>(words[at + 1]),
                 {words[at + 2], words[at + 3], words[at + 4]},
                 static_cast<int>(alternative & 0x0fffU),
                 {(alternative & 0x1000U) != 0, (alternative & 0x2000U) != 0, (alternative & 0x4000U) != 0}});
        }
    }
    std::ranges::stable_sort(cells, {}, [](const GodotCell& cell) { return std::pair(cell.y, cell.x); });
    return cells;
}

int godotChoice(const GodotValue& value, int count) {
    const double number = value.number();
    if (number < 0 || number >= count) {
        value.refuse("is not a choice that Godot 4 has");
    }
    return static_cast<int>(number);
}

/// Calls `visit(rest of the key, value)` for each property whose key starts with `prefix`.
template <class Visit>
void forEachPropertyUnder(const GodotSection& section, const std::string& prefix, const Visit& visit) {
    for (auto at = section.properties.lower_bound(prefix);
         at != section.properties.end() && at->first.starts_with(prefix); ++at) {
        visit(at->first.substr(prefix.size()), GodotValue{section.file, at->second});
    }
}

} // namespace

std::vector<GodotCell> cellsOfLayer(const GodotValue& data) {
    const std::vector<unsigned char> bytes = data.bytes();
    if (bytes.size() % 2 != 0 || (!bytes.empty() && (bytes[0] != 0 || bytes[1] != 0))) {
        data.refuse(bytes.size() % 2 != 0 ? "ends in the middle of a cell"
                                          : "is in a newer format than Godot 4's");
    }
    std::vector<std::uint16_t> words;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        words.push_back(static_cast<std::uint16_t>(bytes[at] + 256 * bytes[at + 1]));
    }
    return cellsOfWords(words, data);
}

std::vector<GodotCell> cellsOfOldLayer(const GodotValue& data) {
    std::vector<std::uint16_t> words;
    for (const double number : data.numbers()) {
        const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
        words.push_back(static_cast<std::uint16_t>(bits));
        words.push_back(static_cast<std::uint16_t>(bits >> 16U));
    }
    return cellsOfWords(words, data);
}

std::uint32_t bitsOfLayers(const GodotValue& value) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value.number(1)));
}

Tint tintOfGodot(const GodotValue& colour) {
    const std::vector<double> parts = colour.numbersLike({1, 1, 1, 1});
    return {parts[0], parts[1], parts[2], parts[3]};
}

GodotTileSet::GodotTileSet(GodotProject& project, const GodotSection& resource)
    : project_(project), resource_(resource), tileSize_(resource["tile_size"].point({16, 16})),
      shape_(static_cast<Shape>(godotChoice(resource["tile_shape"], 4))),
      layout_(godotChoice(resource["tile_layout"], 6)),
      offsetsColumns_(godotChoice(resource["tile_offset_axis"], 2) == 1) {
    if (std::min(tileSize_.x, tileSize_.y) < 1 || std::max(tileSize_.x, tileSize_.y) > limits::coordinate) {
        resource["tile_size"].refuse("is not within the limits of 1 to 100,000 px");
    }
}

Point GodotTileSet::centreOf(const GodotCell& cell) const {
    const double x = cell.x;
    const double y = cell.y;
    Point place{x, y};
    if (!isSquare()) {
        // By layout: stacked, stacked offset, stairs right, stairs down, diamond right, diamond down.
        const double half = (offsetsColumns_ ? cell.x : cell.y) % 2 != 0 ? 0.5 : 0;
        const std::array<Point, 6> inRows{{{x + half, y},
                                           {x + 0.5 - half, y},
                                           {x + y / 2, y},
                                           {x / 2, 2 * y + x},
                                           {(x + y) / 2, y - x},
                                           {(x - y) / 2, y + x}}};
        const std::array<Point, 6> inColumns{{{x, y + half},
                                              {x, y + 0.5 - half},
                                              {2 * x + y, y / 2},
                                              {x, y + x / 2},
                                              {x + y, (y - x) / 2},
                                              {x - y, (y + x) / 2}}};
        place = (offsetsColumns_ ? inColumns : inRows).at(layout_);
        (offsetsColumns_ ? place.x : place.y) *= shape_ == Shape::Isometric ? 0.5
                                                 : shape_ == Shape::Hexagon ? 0.75
                                                                            : 1;
    }
    return {(place.x + 0.5) * tileSize_.x, (place.y + 0.5) * tileSize_.y};
}

std::vector<Point> GodotTileSet::cellOutline() const {
    if (shape_ == Shape::Square || shape_ == Shape::HalfOffset) {
        return cornersOfBox(-tileSize_ / 2, tileSize_);
    }
    const double side = shape_ == Shape::Hexagon ? 0.25 : 0;
    std::vector<Point> corners{{0, -0.5}, {0.5, -side}, {0.5, side}, {0, 0.5}, {-0.5, side}, {-0.5, -side}};
    for (Point& corner : corners) {
        const Point turned = offsetsColumns_ ? Point{corner.y, corner.x} : corner;
        corner = {turned.x * tileSize_.x, turned.y * tileSize_.y};
    }
    return corners;
}

const GodotTile& GodotTileSet::tileOf(const GodotCell& cell) {
    const auto [entry, isNew] = tiles_.try_emplace({cell.tile, cell.alternative});
    if (isNew) {
        if (tiles_.size() > mostTileKinds) {
            throw InputError("", "the kinds of tile are past the limit of 65,536");
        }
        if (const GodotSection* source =
                project_.resource(resource_["sources/" + std::to_string(cell.tile[0])])) {
            entry->second = readTile(*source, cell);
        }
    }
    return entry->second;
}

GodotTile GodotTileSet::readTile(const GodotSection& source, const GodotCell& cell) const {
    const std::string place = std::to_string(cell.tile[1]) + ":" + std::to_string(cell.tile[2]) + "/";
    const std::string own = place + std::to_string(cell.alternative) + "/";
    const Point region = source["texture_region_size"].point({16, 16});
    const Point step = region + source["separation"].point();
    const Point span = source[place + "size_in_atlas"].point({1, 1});
    GodotTile tile{.scene = source["scenes/" + std::to_string(cell.alternative) + "/scene"],
                   .texture = source["texture"],
                   .corner = source["margins"].point() + Point{cell.tile[1] * step.x, cell.tile[2] * step.y},
                   .size = region + Point{(span.x - 1) * step.x, (span.y - 1) * step.y},
                   .origin = source[own + "texture_origin"].point(),
                   .flips = {source[own + "flip_h"].flag(false), source[own + "flip_v"].flag(false),
                             source[own + "transpose"].flag(false)},
                   .tint = tintOfGodot(source[own + "modulate"])};
    forEachPropertyUnder(source, own, [&](std::string_view key, const GodotValue& value) {
        constexpr std::string_view custom = "custom_data_";
        if (key.starts_with("physics_layer_") && key.ends_with("/points")) {
            // A physics layer that is on no collision layer stops nothing.
            const GodotShape shape{
                {value.points()},
                bitsOfLayers(resource_[std::string(key.substr(0, key.find('/'))) + "/collision_layer"]),
                source[own + std::string(key.substr(0, key.rfind('/'))) + "/one_way"].flag(false)};
            if (shape.layers != 0 && shape.outline.points.size() >= 3) {
                tile.shapes.push_back(shape);
            }
        } else if (key.starts_with("navigation_layer_") && value) {
            tile.isNavigable = true;
        } else if (key == "terrain") {
            const std::string set = "terrain_set_" + source[own + "terrain_set"].text();
            tile.marks.push_back("terrain:" + resource_[set + "/terrain_" + value.text() + "/name"].text());
        } else if (const std::string text = key.starts_with(custom) && value ? value.text() : "";
                   !text.empty() && text.size() <= 64 && text != "false" && parseNumber(text) != 0) {
            const std::string name =
                resource_["custom_data_layer_" + std::string(key.substr(custom.size())) + "/name"].text();
            const bool isTrue =
                text == "true" || (text == "1" && groundNumberNamed(name) == GroundNumber::None);
            tile.marks.push_back("property:" + name + (isTrue ? "" : "=" + text));
        }
    });
    return tile;
}

} // namespace chaselab::internal
