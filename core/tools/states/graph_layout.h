#pragma once

#include <chaselab/scenario.h>

#include <span>

namespace chaselab::internal {

/// A group's states as one column of cards, each with a row for each of its transitions. An arrow leaves
/// its row, runs along a track beside the column, and ends at the top of a card.
struct GraphLayout {
    struct Arrow {
        std::size_t from = 0;
        std::size_t transition = 0;
        std::size_t to = 0;
        bool goesDown =
            false;     ///< Those that go down have their tracks on one side, and the rest on the other.
        int track = 0; ///< From 0, next to the cards. Arrows share a stretch only if they end together.
    };

    /// From the top. The first state leads. An arrow from a reachable state goes up only to close a cycle.
    std::vector<std::size_t> order;
    std::size_t reachable = 0; ///< No chain of arrows leads from the first state to the rest of `order`.
    std::vector<Arrow> arrows;
    int downTracks = 0;
    int upTracks = 0;
};

/// Every transition must lead to one of the states. Those `fromAny`, if there are any, get a card at the top,
/// whose number comes after the states'.
GraphLayout layOutGraph(std::span<const EnemyState> states, const std::vector<Transition>& fromAny = {});

} // namespace chaselab::internal
