#include "import/godot/godot_physics.h"

#include "import/godot/godot_masks.h"
#include "import/godot/godot_scenery.h"
#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

std::uint32_t usedCollisionLayers(std::span<const PlacedGodotLayer> layers,
                                  const std::vector<GodotBody>& bodies) {
    std::uint32_t used = 0;
    for (const PlacedGodotLayer& placed : layers) {
        for (const GodotCell& cell : placed.layer->cells) {
            for (const GodotShape& shape : placed.tileOf(cell).shapes) {
                used |= placed.collides() ? shape.layers : 0;
            }
        }
    }
    for (const GodotBody& body : bodies) {
        used |= isStaticBody(*body.node) ? body.shapes.front().layers : 0;
    }
    return used;
}

std::string kindOfGodotTile(const GodotTile& tile, const std::string& layer) {
    for (const std::string& mark : tile.marks) {
        if (const Role role = roleOfMark(mark); role.kind.speed == 0) {
            return role.name();
        }
    }
    return kindNamed(layer);
}

/// The scene or the name that it shares with its likes.
std::string nameOfMovingBodies(const GodotNode& body) {
    return body.scene.empty()
               ? body.name.substr(0, std::max<std::size_t>(body.name.find_last_not_of("0123456789") + 1, 1))
               : body.scene;
}

} // namespace

GodotPhysics::GodotPhysics(const GodotTree& tree, std::span<const PlacedGodotLayer> layers)
    : layers_(layers), bodies_(findGodotBodies(tree, notes_)) {
    const GodotMasks masks(tree, usedCollisionLayers(layers, bodies_));
    std::vector<int> values; // Those of one tile or body, which counts once for each.
    const auto count = [&] {
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
        for (const int value : values) {
            ++source_.values[value].cells;
        }
        source_.items += values.empty() ? 0 : 1;
        values.clear();
    };
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const PlacedGodotLayer& placed = layers[index];
        const std::string& name = placed.layer->name;
        for (const GodotCell& cell : placed.layer->cells) {
            const GodotTile& tile = placed.tileOf(cell);
            for (const GodotShape& shape : tile.shapes) {
                const auto [entry, isNew] = ofTileShape_.try_emplace({index, &shape});
                if (isNew) {
                    entry->second =
                        valueFor(name, masks.roleOf(shape, kindOfGodotTile(tile, name)), placed.collides());
                }
                values.push_back(entry->second);
            }
            count();
        }
    }
    for (const GodotBody& body : bodies_) {
        for (const GodotShape& shape : body.shapes) {
            const int value = isMovingBody(*body.node) ? valueFor(nameOfMovingBodies(*body.node), {}, false)
                              : isStaticBody(*body.node)
                                  ? valueFor("static-bodies", masks.roleOf(shape, body.kind), true)
                                  : valueFor("areas", asPassable(roleNamed(body.kind)), true);
            values.push_back(ofBodyShape_[&shape] = value);
            if (isMovingBody(*body.node)) {
                moving_.insert(value);
            }
        }
        count();
    }
    const bool stops = std::ranges::any_of(source_.values, &Role::collides, &WallValue::role);
    source_.likelihood = stops ? 110 : 0; // Above any name.
    if (const std::string note = masks.note(); !note.empty()) {
        notes_.insert(note);
    }
}

int GodotPhysics::valueFor(const std::string& owner, const Role& role, bool isOn) {
    std::string name = !isOn || role.isWall() ? owner : role.name();
    std::ranges::replace(name, ',', ' ');
    const Role taken = isOn ? role : Role();
    for (auto [at, end] = valuesByName_.equal_range(name); at != end; ++at) {
        if (source_.values[at->second].role == taken) {
            return at->second;
        }
    }
    const auto value = static_cast<int>(source_.values.size());
    const std::size_t twins = valuesByName_.count(name);
    valuesByName_.emplace(name, value);
    source_.values.push_back(
        {value, twins == 0 ? name : name + "#" + std::to_string(twins + 1), 0, taken, name});
    return value;
}

std::vector<std::string> GodotPhysics::notes(const WallSource& source) const {
    std::vector<std::string> all;
    const auto moving = std::ranges::find_if(source.values, [&](const WallValue& value) {
        return !value.role.isTaken() && moving_.contains(value.value);
    });
    if (moving != source.values.end()) {
        all.push_back("Bodies that can move, such as " + inQuotes(moving->name) + " (" +
                      formatCount(static_cast<double>(moving->cells)) +
                      "), are not walls unless you choose them.");
    }
    all.insert(all.end(), notes_.begin(), notes_.end());
    return all;
}

void GodotPhysics::visit(const LevelPart& part,
                         const std::function<bool(std::size_t, const GodotCell&)>& isClaimed,
                         const ShapeVisitor& visitor) const {
    Outline outline;
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const PlacedGodotLayer& placed = layers_[index];
        for (const GodotCell& cell : placed.layer->cells) {
            for (const GodotShape& shape : placed.tileOf(cell).shapes) {
                if (part.takes(ofTileShape_.at({index, &shape})) && !isClaimed(index, cell)) {
                    outline = shape.outline;
                    std::ranges::transform(outline.points, outline.points.begin(),
                                           placed.frameOf(cell)(turnOfFlips(cell.flips)));
                    visitor.outline(outline);
                }
            }
        }
    }
    for (const GodotBody& body : bodies_) {
        visitor.item(body.name, body.isOff);
        for (const GodotShape& shape : body.shapes) {
            if (part.takes(ofBodyShape_.at(&shape)) && (!body.isOff || part.role.isDoor())) {
                visitor.outline(shape.outline);
            }
        }
    }
}

} // namespace chaselab::internal
