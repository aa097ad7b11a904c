#include "raster/disc_bins.h"

#include "raster/disc_stamps.h"

#include <cmath>

namespace chaselab::internal {
namespace {

/// Fewer or smaller discs are drawn in less time than it takes to look for clumps among them.
constexpr std::size_t leastDiscsForClumps = 4096;
constexpr double leastRadiusForClumps = 4;

/// Copies the centres for which `keep` is true, with no branch for a crowd's edge to make unpredictable.
template <class Keep>
std::size_t gatherSeen(const CentreBlock& block, DiscCentre* shown, const Keep& keep) {
    DiscCentre* next = shown;
    const std::size_t count = block.count;
    for (std::size_t i = 0; i < count; ++i) {
        const DiscCentre centre{block.x[i], block.y[i]};
        *next = centre;
        next += (centre.x >= 0) & keep(DiscCentre{centre.x & ~(centre.x >> 31), centre.y});
    }
    return next - shown;
}

} // namespace

void DiscBins::add(std::span<const DiscCentre> centres, int margin, std::vector<Bin>& bins) const {
    if (centres.empty()) {
        return;
    }
    for (Bin& bin : bins) {
        bin.room.resize(std::max(bin.room.size(), bin.count + centres.size()));
    }
    const int lastBand = static_cast<int>(bins.size()) - 1;
    const int reach = copyReach_;
    for (const DiscCentre& centre : centres) {
        const int y = (centre.y >> subpixelBits) - margin;
        const int last = std::min((y + reach) >> Band::heightBits, lastBand);
        int band = std::min(std::max((y - reach) >> Band::heightBits, 0), lastBand);
        do {
            bins[band].room[bins[band].count++] = centre;
        } while (++band <= last);
    }
}

void DiscBins::fill(const Projection& projection, const CrowdInterior* interior, const Executor& executor) {
    const bool dropClumps =
        projection.count() >= leastDiscsForClumps && projection.radius() >= leastRadiusForClumps;
    const bool small = projection.radius() <= DiscStamps::largestRadius;
    const int reach =
        projection.radius() < leastOutlinedRadius ? 0 : static_cast<int>(std::ceil(projection.radius()));
    copyReach_ = small ? reach : 0;
    searchReach_ = small ? 0 : reach / Band::fullHeight + 1;
    partsInUse_ = projection.parts();
    parts_.resize(std::max(parts_.size(), partsInUse_));

    executor.forEach(partsInUse_, [&](std::size_t index) {
        Part& part = parts_[index];
        part.bins.resize(Band::countFor(projection.height()));
        for (Bin& bin : part.bins) {
            bin.count = 0;
        }
        if (dropClumps) {
            part.clumps.reset(projection.radius(), projection.count() / partsInUse_);
        }
        std::array<DiscCentre, CentreBlock::capacity> shown;
        projection.forEachBlock(index, [&](const CentreBlock& block) {
            std::size_t count = interior != nullptr
                                    ? gatherSeen(block, shown.data(), interior->reachesOutside())
                                    : gatherSeen(block, shown.data(), [](DiscCentre) { return true; });
            if (dropClumps) {
                count = part.clumps.admit(std::span(shown).first(count));
            }
            add(std::span(shown).first(count), projection.margin(), part.bins);
        });
        if (dropClumps) {
            for (Bin& bin : part.bins) {
                bin.count = part.clumps.review(std::span(bin.room).first(bin.count));
            }
        }
    });
}

std::vector<std::span<const DiscCentre>> DiscBins::near(int index) const {
    std::vector<std::span<const DiscCentre>> lists;
    for (const Part& part : std::span(parts_).first(partsInUse_)) {
        const int last = std::min(index + searchReach_, static_cast<int>(part.bins.size()) - 1);
        for (int band = std::max(index - searchReach_, 0); band <= last; ++band) {
            if (const Bin& bin = part.bins[band]; bin.count > 0) {
                lists.emplace_back(bin.room.data(), bin.count);
            }
        }
    }
    return lists;
}

} // namespace chaselab::internal
