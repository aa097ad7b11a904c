#include "import/level/roles.h"

#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"
#include "world/kinds.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Its value is empty where it is only true.
std::pair<std::string_view, std::string_view> keyAndValueOfMark(std::string_view mark) {
    mark.remove_prefix(mark.find(':') + 1);
    const std::size_t equals = std::min(mark.find('='), mark.size());
    return {mark.substr(0, equals), mark.substr(std::min(equals + 1, mark.size()))};
}

} // namespace

Role roleNamed(std::string_view name) {
    if (name == "wall" || name == "door") {
        return {{.name = std::string(name), .speed = 0, .hides = true}};
    }
    Role role{standardKind(name == "spikes" ? "lava" : name)};
    role.kind.name = name;
    return role;
}

Role asPassable(Role role) {
    role.open = role.isDoor();
    if (!role.isDoor()) {
        role.kind.speed = role.kind.speed == 0 ? 1 : role.kind.speed;
        role.kind.hides = false;
    }
    return role;
}

bool takeNumberOfMark(std::string_view mark, TerrainKind& kind) {
    const auto [key, value] = keyAndValueOfMark(mark);
    const double number = parseNumber(value).value_or(0);
    const GroundNumber meaning = groundNumberNamed(key);
    if (meaning == GroundNumber::Cost && number > 1) {
        kind.cost = std::min(number - 1, 1000.0); // Games count plain ground as 1.
    } else if (meaning == GroundNumber::Speed && number > 0 && number <= 3 && number != 1) {
        kind.speed = number;
    } else if (meaning == GroundNumber::Damage && number > 0) {
        kind.damage = std::min(number, 1e9);
    } else {
        return false;
    }
    return true;
}

Role roleOfMark(std::string_view mark) {
    const auto [key, value] = keyAndValueOfMark(mark);
    if (Role role; takeNumberOfMark(mark, role.kind)) {
        role.kind.name = role.kind.cost > 0 ? "cost " : role.kind.damage > 0 ? "damage " : "speed ";
        role.kind.name += formatNumber(parseNumber(value).value_or(0));
        return role;
    }
    if (value.empty() || value == "1") {
        return roleNamed(kindNamed(key));
    }
    return roleNamed(namesSortOfGround(key) ? kindNamed(value) : "");
}

} // namespace chaselab::internal
