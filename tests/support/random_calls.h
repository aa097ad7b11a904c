#pragma once

#include <chaselab/c.h>

#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <string>
#include <vector>

namespace chaselab::internal::test {

/// A small fight with something of everything that a call can name.
inline constexpr std::string_view callsScenario = R"({"version": 1,
  "world": {"walls": {"cell": 40, "rows": ["..........", "....#.....", "....#..,,.", "....#..,,.", ".........."]},
            "terrain": {",": {"name": "mud", "speed": 0.5, "damage": 5}},
            "doors": {"gate": {"from": [160, 160], "to": [200, 200]}}},
  "level": {"origin": [100, 50]},
  "target": {"position": [350, 30], "health": 5000, "radius": 8},
  "groups": [
    {"name": "guards", "count": 4, "radius": 8, "navigation": "a-star", "crowd": "separate", "health": 40, "jump": 350,
     "damage": 5, "damage_every": 0.2, "knockback": 100, "reaction": 0.1, "vars": {"ammo": 3, "spot": [1, 2]},
     "target": {"group": ["target", "ally"]},
     "states": [{"name": "hunt", "behaviour": "line-of-sight", "next": [{"when": "me.ammo < 1", "to": "rest"}]},
                {"name": "rest", "behaviour": "wander", "sight": {"range": 90}, "enter": "signal(\u0022yawn\u0022) "}]},
    {"name": "bolts", "behaviour": "straight", "radius": 2, "speed": 300, "damage": 10, "lifetime": 1,
     "on_catch": "expire", "target": {"group": "guards"}, "spawn": {"from": "target", "every": 0.1, "trigger": true}},
    {"name": "horde", "count": 6, "radius": 5, "behaviour": "line-of-sight", "navigation": "flow-field",
     "jump": 300, "opens": ["gate"]},
    {"name": "ally", "count": 1, "radius": 8, "health": 50, "motion": {"kind": "wander"}}]})";

/// Makes one call of the C API that may change `sim`, with arguments that are mostly sound, and returns its
/// result. `below(n)` draws a number under n.
inline int callAtRandom(ChaseSim* sim, const std::function<unsigned(unsigned)>& below) {
    const auto oneOf = [&](const auto& items) { return items[below(items.size())]; };
    const std::array<double, 8> oddNumbers{0, -1, 99'000, -99'000, 1e9, 1e300, INFINITY, NAN};
    const auto number = [&] { return below(16) == 0 ? oneOf(oddNumbers) : below(250) - 60.0; };
    const auto name = [&](const std::vector<const char*>& sound) {
        return below(8) == 0 ? oneOf(std::array<const char*, 3>{nullptr, "", "\xff\n"}) : oneOf(sound);
    };
    const int group = static_cast<int>(below(7)) - 1;
    const int id = below(2) == 0 ? 0 : static_cast<int>(below(9)) - 1;
    const double x = number();
    const double y = number();
    const int flag = static_cast<int>(below(2));
    switch (below(24)) {
    case 0:
        return chase_move(sim, group, id, x, y);
    case 1:
        return chase_steer(sim, group, id, x, y);
    case 2:
        return chase_attack(sim, group, id, x, y);
    case 3:
        return chase_spawn(sim, group, x, y, flag * x, 0, static_cast<int>(below(2)));
    case 4:
        return chase_remove(sim, group, id);
    case 5:
        return chase_place(sim, group, id, x, y);
    case 6:
        return chase_push(sim, group, id, x, y);
    case 7:
        return chase_hurt(sim, group, id, x / 4);
    case 8:
        return chase_pause(sim, group, id, flag);
    case 9:
        return chase_set_state(sim, group, id, name({"hunt", "rest"}));
    case 10:
        return chase_set_variable(sim, group, id, name({"health", "ammo", "spot.y"}), x);
    case 11:
        return chase_set_door(sim, name({"gate"}), flag);
    case 12:
        return chase_set_terrain(sim, name({"wall", "floor", "mud"}), x, y, 50, 50);
    case 13:
        return chase_set(sim, name({"groups.0.speed=90", "groups.2.radius=9", "groups.2.count=9", "speed",
                                    "groups.2.crowd=avoid", "target.untouchable=true",
                                    "target.untouchable=false", "world.gravity=900", "world.gravity=0"}));
    case 14: {
        std::array<std::uint8_t, 50> cells{};
        cells[below(cells.size())] = oneOf(std::array<std::uint8_t, 3>{1, ',', 200});
        return chase_set_walls(sim, cells.data(), 10, below(8) == 0 ? -1 : 5, below(8) == 0 ? x : 40, -100,
                               -50);
    }
    default:
        return chase_step(sim);
    }
}

/// Reads all that the C API lends, and returns whether every place was a finite number.
inline bool readsSoundly(const ChaseSim* sim) {
    bool isSound = true;
    for (int group = 0; group < chase_group_count(sim); ++group) {
        for (const char* name : {"x", "y", "velocity.x", "gaze.y", "radius", "push.x"}) {
            const float* column = chase_column(sim, group, name);
            for (int i = 0; i < chase_count(sim, group); ++i) {
                isSound = isSound && std::isfinite(column[i]);
            }
        }
        for (int i = 0; i < chase_count(sim, group); ++i) {
            isSound = isSound && chase_index(sim, group, chase_ids(sim, group)[i]) == i &&
                      chase_statuses(sim, group)[i] <= CHASE_EXPIRED && chase_states(sim, group)[i] < 64;
        }
    }
    return isSound;
}

} // namespace chaselab::internal::test
