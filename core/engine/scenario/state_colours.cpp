#include "scenario/state_colours.h"

#include "scenario/groups.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

double colourLikeness(std::uint32_t one, std::uint32_t other) {
    double squaredGap = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double gap = static_cast<double>((one >> shift) & 0xffU) - ((other >> shift) & 0xffU);
        squaredGap += gap * gap;
    }
    return 1 / (1 + squaredGap);
}

} // namespace

bool looksAlike(std::uint32_t one, std::uint32_t other) {
    constexpr double leastGap = 60; // Of 255, over the three channels.
    return colourLikeness(one, other) > 1 / (leastGap * leastGap);
}

std::vector<std::uint32_t> stateColours(const Group& group) {
    std::vector<std::uint32_t> inUse{group.colour};
    for (const EnemyState& state : group.states) {
        if (state.colour) {
            inUse.push_back(*state.colour);
        }
    }
    const auto likeness = [&inUse](std::uint32_t colour) {
        double sum = 0;
        for (const std::uint32_t used : inUse) {
            sum += colourLikeness(colour, used);
        }
        return sum;
    };
    std::vector<std::uint32_t> colours;
    for (const EnemyState& state : group.states) {
        if (state.colour || colours.empty()) {
            colours.push_back(state.colour.value_or(group.colour));
        } else {
            colours.push_back(inUse.emplace_back(std::ranges::min(groupPalette(), {}, likeness)));
        }
    }
    return colours;
}

} // namespace chaselab::internal
