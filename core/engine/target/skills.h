#pragma once

#include <chaselab/scenario.h>

#include <array>
#include <string_view>

namespace chaselab::internal {

inline constexpr std::array allSkills{Skill::Novice, Skill::Average, Skill::Expert};

/// As a file spells it.
constexpr std::string_view keyOf(Skill skill) {
    constexpr std::array<std::string_view, allSkills.size()> keys{"novice", "average", "expert"};
    return keys[static_cast<std::size_t>(skill)];
}

/// True if the way that the target takes depends on the chasers.
constexpr bool reactsToChasers(const Motion& motion) {
    return motion.kind == MotionKind::Dodge || motion.kind == MotionKind::Player;
}

} // namespace chaselab::internal
