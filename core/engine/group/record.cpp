#include "group/record.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {

void Record::addFirstCatches(std::span<float> times, bool thins) {
    constexpr std::size_t mostKept = 8192;
    std::ranges::sort(times);
    std::size_t added = 0;
    for (const float time : times) {
        if (caught++ % stride == 0) {
            times[added++] = time;
        }
    }
    // Merged from the back, which needs no other memory.
    const auto had = std::ssize(firstCatches);
    firstCatches.resize(firstCatches.size() + added);
    for (auto end = firstCatches.begin() + had; added > 0; --added) {
        const auto place = std::upper_bound(firstCatches.begin(), end, times[added - 1]);
        std::move_backward(place, end, end + static_cast<std::ptrdiff_t>(added))[-1] = times[added - 1];
        end = place;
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
