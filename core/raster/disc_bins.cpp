#include "raster/disc_bins.h"

namespace chaselab::internal {
namespace {

/// Fewer or smaller discs are drawn in less time than it takes to look for clumps among them.
constexpr std::size_t leastDiscsForClumps = 4096;
constexpr double leastRadiusForClumps = 4;

} // namespace

void DiscBins::fill(const Projection& projection, const CrowdInterior* interior, const Executor& executor) {
    const int bands = Band::countFor(projection.height());
    const int margin = projection.margin();
    const bool dropClumps =
        projection.count() >= leastDiscsForClumps && projection.radius() >= leastRadiusForClumps;
    reach_ = static_cast<int>(projection.radius() + 0.5) / Band::fullHeight + 1;
    partsInUse_ = projection.parts();
    parts_.resize(std::max(parts_.size(), partsInUse_));

    executor.forEach(partsInUse_, [&](std::size_t index) {
        Part& part = parts_[index];
        part.bands.resize(bands);
        for (std::vector<DiscCentre>& band : part.bands) {
            band.clear();
        }
        if (dropClumps) {
            part.clumps.reset(projection.radius());
        }
        projection.forEachBlock(index, [&](const CentreBlock& block) {
            // Gathered without branches, which a crowd's edge would make unpredictable.
            std::array<DiscCentre, CentreBlock::capacity> shown;
            std::size_t count = 0;
            for (std::size_t i = 0; i < block.count; ++i) {
                const DiscCentre centre{std::max(block.x[i], 0), block.y[i]};
                shown[count] = centre;
                count += (block.x[i] >= 0) & (interior == nullptr || interior->reachesOutside(centre));
            }
            for (const DiscCentre centre : std::span(shown).first(count)) {
                if (!dropClumps || part.clumps.admit(centre)) {
                    const int band = ((centre.y >> subpixelBits) - margin) >> Band::heightBits;
                    part.bands[std::clamp(band, 0, bands - 1)].push_back(centre);
                }
            }
        });
    });
}

std::vector<std::span<const DiscCentre>> DiscBins::near(int index) const {
    std::vector<std::span<const DiscCentre>> lists;
    for (const Part& part : std::span(parts_).first(partsInUse_)) {
        const int last = std::min(index + reach_, static_cast<int>(part.bands.size()) - 1);
        for (int band = std::max(index - reach_, 0); band <= last; ++band) {
            if (!part.bands[band].empty()) {
                lists.emplace_back(part.bands[band]);
            }
        }
    }
    return lists;
}

} // namespace chaselab::internal
