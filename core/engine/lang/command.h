#pragma once

#include "math/vec2.h"

#include <string_view>

namespace chaselab::internal::lang {

enum class CommandKind : std::uint8_t { Fire, Hurt, Heal, Expire, Teleport, Signal, Open, Shut, Jump };

/// What a rule asks for besides motion. Its numbers are finite.
struct Command {
    std::uint32_t body = 0; ///< Its index in its group.
    CommandKind kind = CommandKind::Fire;
    std::string_view name; ///< Of a group, a door or a signal. It lasts as long as the compiled text.
    Vec2 vector;           ///< The direction to fire in, or the place to teleport to.
    float amount = 0;
};

} // namespace chaselab::internal::lang
