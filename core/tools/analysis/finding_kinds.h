#pragma once

#include <array>
#include <string_view>

namespace chaselab::internal {

enum class FindingKind {
    Orbit,
    Jitter,
    TooSlow,
    Overshoot,
    Stuck,
    Unreachable,
    Stacked,
    LostSight,
    Dither,
    Jam,
    Flicker,
    DeadState,
    BadValue,
    NoCatch,
    Loop,
    BlockedShot,
    NoLead,
    AlwaysDodged,
    Overkill,
    TickDependent,
    Unfair,
    StunLock,
    SafeSpot
};

/// It settles what a fix has to show, besides that the finding is gone.
enum class Nature {
    Miss,    ///< It must catch more.
    Looks,   ///< No fewer may catch.
    Mistake, ///< In states or rules. A chase that it spoilt may show other faults once it is gone.
    Exploit  ///< What a player would find. The enemy must still attack.
};

struct FindingKindInfo {
    std::string_view id;
    std::string_view title;
    Nature nature = Nature::Miss;
    bool dependsOnStart = true; ///< Its fix is confirmed from other starts of the player.
};

/// In the order of FindingKind.
inline constexpr auto findingKinds = std::to_array<FindingKindInfo>({
    {"orbit", "Orbit"},
    {"jitter", "Jitter", Nature::Looks},
    {"too-slow", "Too slow"},
    {"overshoot", "Overshoot", Nature::Looks},
    {"stuck", "Stuck"},
    {"unreachable", "Unreachable"},
    {"stacked", "Stacked", Nature::Looks},
    {"lost-sight", "Lost sight"},
    {"dither", "Dither", Nature::Looks},
    {"jam", "Jam"},
    {"flicker", "Flicker", Nature::Mistake},
    {"dead-state", "Dead state", Nature::Mistake, false},
    {"bad-value", "Bad value", Nature::Mistake, false},
    {"no-catch", "No catch"},
    {"loop", "Loop"},
    {"blocked-shot", "Blocked shot"},
    {"no-lead", "No lead"},
    {"always-dodged", "Always dodged"},
    {"overkill", "Overkill", Nature::Looks},
    {"tick-dependent", "Tick-dependent", Nature::Mistake, false},
    {"unfair", "Unfair", Nature::Exploit},
    {"stun-lock", "Stun-lock", Nature::Exploit},
    {"safe-spot", "Safe spot", Nature::Exploit, false},
});

constexpr const FindingKindInfo& aboutKind(FindingKind kind) {
    return findingKinds.at(static_cast<std::size_t>(kind));
}

constexpr std::string_view findingId(FindingKind kind) {
    return aboutKind(kind).id;
}

constexpr Nature natureOf(FindingKind kind) {
    return aboutKind(kind).nature;
}

} // namespace chaselab::internal
