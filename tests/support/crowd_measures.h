#pragma once

#include "sim/engine.h"

#include <algorithm>

namespace chaselab::internal::test {

struct Disc {
    Point centre;
    double radius = 0;
};

/// The deepest overlap of any two discs, as a share of the sum of their radii. 0 if none touch.
inline double worstOverlap(std::vector<Disc> discs) {
    std::ranges::sort(discs, {}, [](const Disc& disc) { return disc.centre.x - disc.radius; });
    double worst = 0;
    for (auto a = discs.begin(); a != discs.end(); ++a) {
        for (auto b = a + 1; b != discs.end() && b->centre.x - b->radius < a->centre.x + a->radius; ++b) {
            const double touch = a->radius + b->radius;
            const double squared = lengthSquared(a->centre - b->centre);
            if (squared < touch * touch) {
                worst = std::max(worst, 1 - std::sqrt(squared) / touch);
            }
        }
    }
    return worst;
}

/// The chasers of every group.
inline std::vector<Disc> discsOf(const Engine& engine) {
    std::vector<Disc> discs;
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        const Chasers& chasers = engine.groups()[group].chasers;
        for (std::size_t i = 0; i < chasers.size(); ++i) {
            discs.push_back({toPoint(chasers.position[i]), engine.scenario().groups[group].radius});
        }
    }
    return discs;
}

} // namespace chaselab::internal::test
