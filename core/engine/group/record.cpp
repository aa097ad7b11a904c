#include "group/record.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {

void Record::addFirstCatches(std::span<const float> times, bool thins) {
    constexpr std::size_t mostKept = 8192;
    for (const float time : times) {
        if (caught++ % stride == 0) {
            firstCatches.push_back(time);
        }
        if (thins && firstCatches.size() >= mostKept) {
            for (std::size_t i = 0; i < mostKept / 2; ++i) {
                firstCatches[i] = firstCatches[2 * i];
            }
            firstCatches.resize(mostKept / 2);
            stride *= 2;
        }
    }
}

void Record::removeFirstCatch(float time) {
    firstCatches.erase(std::ranges::upper_bound(firstCatches, time) - 1);
    --caught;
}

Score Record::score() const {
    Score result{
        .caught = caught, .catches = catches, .distance = distance, .turning = turning * degreesPerRadian};
    if (const std::size_t count = firstCatches.size(); count > 0) {
        result.firstCatch = firstCatches.front();
        result.medianCatch = (double{firstCatches[(count - 1) / 2]} + firstCatches[count / 2]) / 2;
    }
    if (std::isfinite(closestSquared)) {
        result.closest = std::sqrt(closestSquared);
    }
    return result;
}

} // namespace chaselab::internal
