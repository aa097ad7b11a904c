#pragma once

#include <chaselab/score.h>

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

namespace chaselab::internal {

/// A number of a Score, by the name that the command line, the C API and the sweeps all give it.
struct ScoreNumber {
    std::string_view key;
    std::optional<double> (*of)(const Score& score);
    bool isOfFight = false;
};

template <auto member>
std::optional<double> scoreMember(const Score& score) {
    return std::invoke(member, score);
}

inline constexpr auto scoreNumbers = std::to_array<ScoreNumber>({
    {"count", scoreMember<&Score::count>},
    {"caught", scoreMember<&Score::caught>},
    {"first_catch", scoreMember<&Score::firstCatch>},
    {"median_catch", scoreMember<&Score::medianCatch>},
    {"closest", scoreMember<&Score::closest>},
    {"catches", scoreMember<&Score::catches>},
    {"distance", scoreMember<&Score::distance>},
    {"turning", scoreMember<&Score::turning>},
    {"spawned", scoreMember<&Score::spawned>},
    {"alive", scoreMember<&Score::alive>},
    {"caught_share", scoreMember<&Score::caughtShare>},
    {"underway", scoreMember<&Score::underway>},
    {"hits", scoreMember<&Score::hits>, true},
    {"hits_taken", scoreMember<&Score::hitsTaken>, true},
    {"damage_dealt", scoreMember<&Score::damageDealt>, true},
    {"damage_taken", scoreMember<&Score::damageTaken>, true},
    {"kills", scoreMember<&Score::kills>, true},
    {"deaths", scoreMember<&Score::deaths>, true},
    {"health", scoreMember<&Score::health>, true},
});

/// Null if there is none with this key.
inline const ScoreNumber* findScoreNumber(std::string_view key) {
    const auto found = std::ranges::find(scoreNumbers, key, &ScoreNumber::key);
    return found == scoreNumbers.end() ? nullptr : &*found;
}

} // namespace chaselab::internal
