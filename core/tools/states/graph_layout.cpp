#include "states/graph_layout.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// The rows that the arrows into one state span, on one side.
struct TrackStretch {
    std::size_t top = 0;
    std::size_t bottom = 0;
    std::vector<GraphLayout::Arrow*> arrows;
};

std::size_t destinationOf(std::span<const EnemyState> states, const Transition& transition) {
    return std::ranges::find(states, transition.to, &EnemyState::name) - states.begin();
}

/// Depth first. Read backwards, `finished` has each state before those that it leads to.
void visitState(std::span<const EnemyState> states, std::size_t state, std::vector<bool>& seen,
                std::vector<std::size_t>& finished) {
    seen[state] = true;
    // Where the arrows leave a choice, the states keep the order of the file.
    for (std::size_t next = states.size(); next-- > 0;) {
        if (!seen[next] && std::ranges::count(states[state].next, states[next].name, &Transition::to) > 0) {
            visitState(states, next, seen, finished);
        }
    }
    finished.push_back(state);
}

/// Short stretches go innermost, so that nested arrows do not cross. Returns the number of tracks.
int assignTracks(std::vector<TrackStretch> stretches) {
    std::ranges::stable_sort(stretches, {}, [](const TrackStretch& one) { return one.bottom - one.top; });
    int tracks = 0;
    for (auto stretch = stretches.begin(); stretch != stretches.end(); ++stretch) {
        int track = 0;
        for (auto inner = stretches.begin(); inner != stretch; ++inner) {
            if (inner->top <= stretch->bottom && stretch->top <= inner->bottom) {
                track = std::max(track, inner->arrows.front()->track + 1);
            }
        }
        for (GraphLayout::Arrow* arrow : stretch->arrows) {
            arrow->track = track;
        }
        tracks = std::max(tracks, track + 1);
    }
    return tracks;
}

int routeSide(std::vector<GraphLayout::Arrow>& arrows, const std::vector<std::size_t>& topRows, bool down) {
    std::vector<TrackStretch> stretches;
    stretches.reserve(topRows.size());
    for (const std::size_t top : topRows) {
        stretches.push_back({top, top});
    }
    for (GraphLayout::Arrow& arrow : arrows) {
        if (arrow.goesDown == down) {
            TrackStretch& stretch = stretches[arrow.to];
            const std::size_t row = topRows[arrow.from] + 1 + arrow.transition;
            stretch.top = std::min(stretch.top, row);
            stretch.bottom = std::max(stretch.bottom, row);
            stretch.arrows.push_back(&arrow);
        }
    }
    std::erase_if(stretches, [](const TrackStretch& stretch) { return stretch.arrows.empty(); });
    return assignTracks(std::move(stretches));
}

} // namespace

GraphLayout layOutGraph(std::span<const EnemyState> states, const std::vector<Transition>& fromAny) {
    GraphLayout layout;
    std::vector<bool> seen(states.size());
    const auto addFrom = [&](std::size_t root) {
        if (root < states.size() && !seen[root]) {
            std::vector<std::size_t> finished;
            visitState(states, root, seen, finished);
            layout.order.insert(layout.order.end(), finished.rbegin(), finished.rend());
        }
    };
    if (!fromAny.empty()) {
        layout.order.push_back(states.size());
    }
    addFrom(0);
    for (const Transition& transition : fromAny) {
        addFrom(destinationOf(states, transition));
    }
    layout.reachable = layout.order.size();
    for (std::size_t root = 0; root < states.size(); ++root) {
        addFrom(root);
    }
    const auto arrowsOf = [&](std::size_t card) -> const std::vector<Transition>& {
        return card < states.size() ? states[card].next : fromAny;
    };
    std::vector<std::size_t> topRows(layout.order.size());
    std::size_t rows = 0;
    for (const std::size_t card : layout.order) {
        topRows[card] = rows;
        rows += 1 + arrowsOf(card).size();
    }
    for (const std::size_t from : layout.order) {
        for (std::size_t transition = 0; transition < arrowsOf(from).size(); ++transition) {
            const std::size_t to = destinationOf(states, arrowsOf(from)[transition]);
            layout.arrows.push_back({from, transition, to, topRows[to] > topRows[from]});
        }
    }
    layout.downTracks = routeSide(layout.arrows, topRows, true);
    layout.upTracks = routeSide(layout.arrows, topRows, false);
    return layout;
}

} // namespace chaselab::internal
