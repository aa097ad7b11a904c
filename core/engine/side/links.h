#pragma once

#include "side/flight.h"
#include "side/side_space.h"

namespace chaselab::internal {

/// Fall: off a ledge, or through a one-way platform.
enum class LinkKind : std::uint8_t { Walk, Climb, Fall, Jump };

/// A way from one surface to another.
struct Link {
    LinkKind kind = LinkKind::Walk;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t firstGate = 0;
    std::uint32_t gateCount = 0;
    double seconds = 0;
    double bump = unbounded; ///< When its head meets a ceiling.

    // One way that is known to work: from any x of `takeOff`, at the velocity `run`, making for x + `lead`,
    // it lands at x + `carry`.
    Stretch takeOff;
    double run = 0;
    double lead = 0;
    double carry = 0;

    Stretch window; ///< Where else it may be worth trying to take off.
    Stretch safe;   ///< The landings that have most room to spare.
};

struct Links {
    std::vector<Link> all;            ///< In the order of the surfaces that they leave.
    std::vector<std::uint32_t> first; ///< For each surface, and one more.
    std::vector<Gate> gates;

    std::span<const Gate> gatesOf(const Link& link) const {
        return std::span(gates).subspan(link.firstGate, link.gateCount);
    }
};

/// Every walk, climb, fall and jump that a body with this gait needs, to get wherever it can.
Links findLinks(const SideSpace& space, const Gait& gait);

} // namespace chaselab::internal
