#include "run/state_batches.h"

#include "behaviours/chasers.h"
#include "scenario/state_colours.h"

#include <utility>

namespace chaselab::internal {

void StateBatches::addTo(std::vector<DiscBatch>& batches, const Chasers& chasers, const Group& group) {
    const std::vector<std::uint32_t> colours = stateColours(group);
    std::vector<std::size_t> nextFree(colours.size()); // At first, the count of each state.
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        nextFree[chasers.state[i]] += chasers.status[i] != ChaserStatus::Expired ? 1 : 0;
    }
    x_.resize(chasers.size());
    y_.resize(chasers.size());
    for (std::size_t state = 0, first = 0; state < nextFree.size(); ++state) {
        const std::size_t count = std::exchange(nextFree[state], first);
        batches.push_back({std::span(x_).subspan(first, count),
                           std::span(y_).subspan(first, count),
                           {},
                           static_cast<float>(group.radius),
                           colours[state]});
        first += count;
    }
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        if (chasers.status[i] != ChaserStatus::Expired) {
            const std::size_t slot = nextFree[chasers.state[i]]++;
            x_[slot] = chasers.position.x[i];
            y_[slot] = chasers.position.y[i];
        }
    }
}

} // namespace chaselab::internal
