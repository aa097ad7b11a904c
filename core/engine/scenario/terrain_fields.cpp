#include "scenario/terrain_fields.h"

#include "scenario/fields.h"
#include "scenario/names.h"
#include "text/places.h"
#include "text/words.h"
#include "world/kinds.h"

#include <set>

namespace chaselab::internal {
namespace {

Field<TerrainKind> kindColourField() {
    return {.spec = {.key = "colour",
                     .label = "Colour",
                     .help = "How the window shows it.",
                     .kind = ParamKind::Colour,
                     .fallback = std::string("#c4a376"),
                     .whenAbsent = "automatic"},
            .get =
                [](const TerrainKind& kind) {
                    return kind.colour ? ParamValue(formatColour(*kind.colour)) : ParamValue();
                },
            .set =
                [](TerrainKind& kind, const ParamValue& value) {
                    const auto* text = std::get_if<std::string>(&value);
                    kind.colour = text != nullptr ? std::optional(parseColour(*text)) : std::nullopt;
                }};
}

bool isSideViewKind(const Scenario& scenario, const TerrainKind& /*kind*/) {
    return scenario.world.gravity > 0;
}

template <class Part>
void checkTerrainPart(std::span<const Field<Part>> fields, const Part& part, const std::string& prefix) {
    for (const Field<Part>& field : fields) {
        atPlace(prefix + field.spec.key, [&] { checkedValue(field.spec, field.get(part)); });
    }
}

void checkKinds(const World& world) {
    if (world.terrain.size() > mostKinds) {
        throw InputError("world.terrain",
                         std::to_string(world.terrain.size()) + " kinds are past the limit of 64");
    }
    std::set<std::string_view> names{"floor", "wall"};
    for (const auto& entry : world.terrain) {
        const TerrainKind& kind = entry.second;
        checkKindSymbol(std::string(1, entry.first));
        const std::string prefix = kindPrefix(entry.first);
        atPlace(prefix + "name", [&] { checkName("kind", kind.name); });
        if (!names.insert(kind.name).second) {
            throw InputError(prefix + "name", "the name " + inQuotes(kind.name) + " is already taken");
        }
        checkTerrainPart(kindFields(), kind, prefix);
    }
}

void checkCells(const World& world) {
    std::array<bool, 256> isKnown{true, true};
    for (const auto& entry : world.terrain) {
        isKnown[static_cast<std::uint8_t>(entry.first)] = true;
    }
    const std::span<const std::uint8_t> cells = world.walls.cells();
    const auto odd = std::ranges::find_if(cells, [&](std::uint8_t cell) { return !isKnown[cell]; });
    if (const std::ptrdiff_t index = odd - cells.begin(); odd != cells.end()) {
        throw InputError("world.walls.rows." + std::to_string(index / world.walls.width()) + ": column " +
                             std::to_string(index % world.walls.width() + 1),
                         std::string(unknownCellCause));
    }
}

void checkDoors(const World& world) {
    if (world.doors.size() > mostDoors) {
        throw InputError("world.doors",
                         std::to_string(world.doors.size()) + " doors are past the limit of 1,024");
    }
    for (const auto& entry : world.doors) {
        atPlace("world.doors", [&] { checkName("door", entry.first); });
        checkTerrainPart(doorFields(), entry.second, doorPrefix(entry.first));
        const GridBox box = cellsOfDoor(world.walls, entry.second);
        if (box.from.x > box.to.x || box.from.y > box.to.y) {
            throw InputError("world.doors." + entry.first,
                             world.walls.empty() ? "a door needs the cells of world.walls, and there are none"
                                                 : "the door lies outside the cells of world.walls");
        }
    }
}

} // namespace

std::span<const Field<TerrainKind>> kindFields() {
    static const std::vector<Field<TerrainKind>> fields{
        bindField<TerrainKind>(
            {.key = "name", .label = "Name", .help = "Unique in the world. Groups know the kind by it."},
            &TerrainKind::name),
        bindField<TerrainKind>({.key = "speed",
                                .label = "Speed",
                                .unit = "×",
                                .help = "The share of its speed that a body keeps there. 0 stops it.",
                                .range = {0, 10},
                                .usual = {0, 2}},
                               &TerrainKind::speed),
        bindField<TerrainKind>({.key = "hides", .label = "Blocks sight", .help = "Nobody sees through it."},
                               &TerrainKind::hides),
        bindField<TerrainKind>({.key = "damage",
                                .label = "Damage",
                                .unit = "/s",
                                .help = "The health that a body loses in each second there.",
                                .range = {0, 1e9},
                                .usual = {0, 100}},
                               &TerrainKind::damage),
        bindField<TerrainKind>({.key = "cost",
                                .label = "Cost",
                                .help = "How much a path shuns it. With 1, time spent there counts double.",
                                .range = {0, 1000},
                                .usual = {0, 20}},
                               &TerrainKind::cost),
        onlyUsedIf<TerrainKind>(
            isSideViewKind,
            bindField<TerrainKind>({.key = "one_way",
                                    .label = "One-way platform",
                                    .help = "With gravity, a body passes it from below and stands on it."},
                                   &TerrainKind::oneWay)),
        onlyUsedIf<TerrainKind>(
            isSideViewKind,
            bindField<TerrainKind>(
                {.key = "climb", .label = "Ladder", .help = "With gravity, a body can climb it."},
                &TerrainKind::climb)),
        kindColourField(),
    };
    return fields;
}

std::span<const Field<Door>> doorFields() {
    const auto corner = [](const char* key, const char* label, const char* help, Point Door::*member) {
        return bindField<Door>({.key = key,
                                .label = label,
                                .unit = "px",
                                .help = help,
                                .range = coordinateRange,
                                .usual = {0, 1000},
                                .section = ParamSection::Hidden},
                               member);
    };
    static const std::vector<Field<Door>> fields{
        corner("from", "From", "One corner of the door.", &Door::from),
        corner("to", "To", "The opposite corner.", &Door::to),
        bindField<Door>({.key = "open", .label = "Open", .help = "Whether it is open at the start."},
                        &Door::open),
        bindField<Door>({.key = "open_when",
                         .label = "Open when",
                         .help = "A condition on the whole scenario. The door opens when this becomes true, "
                                 "and shuts when it becomes false.",
                         .fallback = std::string("time > 5"),
                         .whenAbsent = "no condition"},
                        &Door::openWhen),
    };
    return fields;
}

void checkKindSymbol(const std::string& symbol) {
    if (symbol.size() != 1 || !isKindSymbol(symbol[0])) {
        throw InputError("world.terrain", inQuotes(symbol) +
                                              " cannot be the symbol of a kind; use one ASCII letter, digit "
                                              "or sign other than . (floor) and # (wall)");
    }
}

void checkTerrain(const World& world) {
    checkKinds(world);
    checkCells(world);
    checkDoors(world);
}

} // namespace chaselab::internal
