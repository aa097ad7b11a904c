#include "group/record.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {

void Record::addFirstCatches(std::vector<float> times, bool thins) {
    constexpr std::size_t mostKept = 8192;
    const auto had = std::ssize(firstCatches);
    std::ranges::sort(times);
    for (const float time : times) {
        if (caught++ % stride == 0) {
            firstCatches.push_back(time);
        }
    }
    if (const auto added = firstCatches.begin() + had;
        had > 0 && added != firstCatches.end() && *added < added[-1]) {
        std::inplace_merge(firstCatches.begin(), added, firstCatches.end());
    }
    for (; thins && firstCatches.size() >= mostKept; stride *= 2) {
        for (std::size_t i = 0; i < firstCatches.size() / 2; ++i) {
            firstCatches[i] = firstCatches[2 * i];
        }
        firstCatches.resize(firstCatches.size() / 2);
    }
}

void Record::removeFirstCatch(float time) {
    firstCatches.erase(std::ranges::upper_bound(firstCatches, time) - 1);
    --caught;
    firstCatch = firstCatches.empty() ? std::nullopt : std::optional<double>(firstCatches.front());
}

Score Record::score() const {
    Score result{.caught = caught,
                 .catches = catches,
                 .firstCatch = firstCatch,
                 .distance = distance,
                 .turning = turning * degreesPerRadian,
                 .hits = hits,
                 .hitsTaken = hitsTaken,
                 .damageDealt = damageDealt,
                 .damageTaken = damageTaken,
                 .kills = kills,
                 .deaths = deaths};
    if (const std::size_t count = firstCatches.size(); count > 0) {

        result.medianCatch = (double{firstCatches[(count - 1) / 2]} + firstCatches[count / 2]) / 2;
    }
    if (std::isfinite(closestSquared)) {
        result.closest = std::sqrt(closestSquared);
    }
    return result;
}

} // namespace chaselab::internal
