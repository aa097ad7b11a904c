#include "import/level/wall_names.h"

#include "text/words.h"

#include <algorithm>
#include <vector>

namespace chaselab::internal {
namespace {

/// "WallShadows_2" gives wall, shadow and 2: lower case, and without a plural's s.
std::vector<std::string> wordsOfLevelName(std::string_view name) {
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::vector<std::string> words;
    char last = ' ';
    for (const char letter : name.substr(0, 200)) {
        if (isLower(letter) || isUpper(letter) || isDigit(letter)) {
            const bool continues =
                isDigit(letter) ? isDigit(last) : isUpper(last) || (isLower(last) && isLower(letter));
            if (!continues) {
                words.emplace_back();
            }
            words.back() += letter;
        }
        last = letter;
    }
    for (std::string& word : words) {
        word = lowerCase(word);
        if (word.ends_with('s') && !word.ends_with("ss")) {
            word.pop_back();
        }
    }
    return words;
}

bool hasAnyLevelWord(const std::vector<std::string>& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

} // namespace

int wallLikelihood(std::string_view name) {
    const std::vector<std::string> words = wordsOfLevelName(name);
    if (hasAnyLevelWord(words, {"no", "non", "not", "shadow", "deco", "decor", "decoration", "bg",
                                "background", "camera", "light"})) {
        return 0;
    }
    int likelihood = 0;
    if (std::ranges::any_of(words, [](const std::string& word) {
            return word.starts_with("collis") || word.starts_with("collid");
        })) {
        likelihood = 100;
    } else if (hasAnyLevelWord(words, {"obstacle", "solid", "blocked", "blocking", "blocker", "impassable",
                                       "unwalkable", "barrier"})) {
        likelihood = 90;
    } else if (hasAnyLevelWord(words, {"wall"})) {
        likelihood = 80;
    }
    // "walls" is likelier than "walls2" or "wall tops".
    return likelihood > 0 && words.size() > 1 ? likelihood - 15 : likelihood;
}

int markLikelihood(std::string_view name) {
    name.remove_prefix(name.find(':') + 1);
    const std::size_t equals = name.find('=');
    const std::string_view key = name.substr(0, equals);
    // A member that speaks of walls is surer than the class that holds it; any other says nothing.
    const std::size_t dot = key.rfind('.');
    const int ofMember = wallLikelihood(key.substr(dot + 1));
    const int ofKey = dot == std::string_view::npos || ofMember == 0
                          ? ofMember
                          : std::max(ofMember, wallLikelihood(key.substr(0, dot))) + 2;
    if (equals == std::string_view::npos) {
        return ofKey;
    }
    if (name.ends_with("=false")) {
        return lowerCase(key).ends_with("walkable") || lowerCase(key).ends_with("passable") ? 90 : 0;
    }
    // Under a key that speaks of walls, the key itself is the better guess.
    return ofKey > 0 ? 0 : std::max(wallLikelihood(name.substr(equals + 1)) - 10, 0);
}

bool namesCollision(std::string_view name) {
    const std::vector<std::string> words = wordsOfLevelName(name);
    return wallLikelihood(name) > (words.size() > 1 ? 65 : 80);
}

bool namesPlatforms(std::string_view name) {
    const std::vector<std::string> words = wordsOfLevelName(name);
    return words.size() == 1 && words.front() == "platform";
}

std::string kindNamed(std::string_view name) {
    const std::vector<std::string> words = wordsOfLevelName(name);
    const auto has = [&words](std::initializer_list<std::string_view> wanted) {
        return hasAnyLevelWord(words, wanted);
    };
    if (namesTrigger(name) ||
        has({"no",         "non",     "not",    "shadow", "deco",   "decor", "decoration", "bg",
             "background", "frame",   "switch", "lever",  "button", "sign",  "post",       "mat",
             "spawn",      "spawner", "tower",  "well",   "barrel", "bridge"}) ||
        (namesEnemy(name) && !has({"door", "gate"}))) {
        return "";
    }
    if (has({"oneway", "jumpthrough", "jumpthru", "semisolid"}) || (has({"one"}) && has({"way"})) ||
        (has({"jump", "drop"}) && has({"through", "thru"})) || (has({"semi"}) && has({"solid"}))) {
        return "platform";
    }
    if (has({"wall"})) {
        return has({"low", "half"}) ? "low wall" : "";
    }
    return has({"door", "gate", "portculli"})                                    ? "door"
           : has({"ladder", "climb", "climbable"})                               ? "ladder"
           : has({"lava", "magma", "acid"})                                      ? "lava"
           : has({"spike", "hazard"})                                            ? "spikes"
           : has({"water", "river", "lake", "ocean", "sea", "pond"})             ? "water"
           : has({"pit", "hole", "chasm", "abyss"})                              ? "pit"
           : has({"mud", "swamp", "bog", "quicksand"})                           ? "mud"
           : has({"bush", "bushe"}) || (has({"tall", "long"}) && has({"grass"})) ? "bushes"
                                                                                 : "";
}

bool namesSortOfGround(std::string_view name) {
    return wallLikelihood(name) > 0 ||
           hasAnyLevelWord(wordsOfLevelName(name),
                           {"type", "kind", "class", "terrain", "material", "surface", "ground", "tag"});
}

GroundNumber groundNumberNamed(std::string_view name) {
    std::vector<std::string> words = wordsOfLevelName(name);
    std::erase_if(words, [](const std::string& word) {
        return hasAnyLevelWord({word},
                               {"move", "movement", "walk", "travel", "path", "nav", "navigation", "tile",
                                "terrain", "multiplier", "modifier", "factor", "scale", "per", "second"});
    });
    const std::string word = words.size() == 1 ? words.front() : "";
    return word == "cost" || word == "weight" ? GroundNumber::Cost
           : word == "speed"                  ? GroundNumber::Speed
           : word == "damage"                 ? GroundNumber::Damage
                                              : GroundNumber::None;
}

bool namesTrigger(std::string_view name) {
    return hasAnyLevelWord(wordsOfLevelName(name),
                           {"coin", "item", "pickup", "collectible", "collectable", "loot", "key", "trigger",
                            "hitbox", "hitboxe", "hurtbox", "hurtboxe", "bullet", "projectile", "camera"});
}

bool namesPassable(std::string_view name) {
    return hasAnyLevelWord(wordsOfLevelName(name),
                           {"floor",   "ladder", "stair",      "rope",     "vine",   "door",   "path",
                            "road",    "bridge", "walkable",   "passable", "empty",  "air",    "spawn",
                            "start",   "exit",   "goal",       "coin",     "item",   "pickup", "checkpoint",
                            "trigger", "water",  "lava",       "spike",    "hazard", "bg",     "background",
                            "deco",    "decor",  "decoration", "shadow"});
}

bool namesHardMaterial(std::string_view name) {
    return hasAnyLevelWord(wordsOfLevelName(name),
                           {"stone", "rock", "brick", "block", "metal", "cliff", "tree"});
}

bool deniesWall(std::string_view value) {
    const std::vector<std::string> words = wordsOfLevelName(value);
    const bool open = hasAnyLevelWord(words, {"walkable", "passable", "pass", "passthrough", "floor", "empty",
                                              "open", "free", "air", "ladder", "trigger", "sensor", "none",
                                              "off", "disabled", "null", "nocollision", "nonsolid"});
    return open != hasAnyLevelWord(words, {"no", "non", "not"});
}

bool namesPlayer(std::string_view name) {
    const std::vector<std::string> words = wordsOfLevelName(name);
    return namesActor(name) && !namesEnemy(name) &&
           hasAnyLevelWord(words, {"player", "hero", "character", "start", "playerstart"});
}

bool namesSpawnPoint(std::string_view name) {
    const std::vector<std::string> words = wordsOfLevelName(name);
    return namesActor(name) && !namesEnemy(name) && !hasAnyLevelWord(words, {"npc"}) &&
           hasAnyLevelWord(words, {"spawn", "spawnpoint", "respawn"});
}

bool namesEnemy(std::string_view name) {
    return hasAnyLevelWord(wordsOfLevelName(name), {"enemy", "enemie", "monster", "mob", "boss", "guard",
                                                    "chaser", "zombie", "ghost", "foe"});
}

bool namesRoute(std::string_view name) {
    return hasAnyLevelWord(wordsOfLevelName(name), {"path", "route", "patrol", "waypoint"});
}

bool namesActor(std::string_view name) {
    bool found = false;
    for (const std::string& word : wordsOfLevelName(name)) {
        if (namesEnemy(word) ||
            hasAnyLevelWord({word},
                            {"player", "hero", "character", "npc", "start", "playerstart", "spawn", "spawner",
                             "spawnpoint", "respawn", "checkpoint", "patrol", "waypoint", "route"})) {
            found = true;
        } else if (word.size() > 1 && word.front() > '9' &&
                   !hasAnyLevelWord({word},
                                    {"point", "position", "po" /* pos */, "marker", "path", "body"})) {
            return false;
        }
    }
    return found;
}

} // namespace chaselab::internal
