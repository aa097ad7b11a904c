#include "analysis/barriers.h"

#include <algorithm>

namespace chaselab::internal {

bool BarrierCheck::reaches(Point place, double radius) {
    const std::shared_ptr<const NavGrid> grid = grids_.get(walls_, radius);
    double gap = length(target_ - place);
    if (const std::optional<NavNode> entry = grid->entryFrom(place)) {
        const std::uint32_t region = grid->region(*entry);
        const auto [known, isNew] = nearest_.try_emplace({radius, region});
        if (isNew) {
            known->second = length(target_ - grid->lastPlace(grid->nearestIn(region, target_), target_));
        }
        gap = lesser(gap, known->second);
    }
    return gap <= radius + targetRadius_;
}

Barrier BarrierCheck::barrierAt(Point place, double radius) {
    if (!walls_ || reaches(place, radius)) {
        return Barrier::None;
    }
    return reaches(place, slimRadius(radius)) ? Barrier::Narrow : Barrier::Sealed;
}

double BarrierCheck::widestFit(Point place, double radius) {
    // An opening spans a whole number of cells along each axis, so only a few radii need a look.
    const double half = walls_->cell() / 2;
    const auto longest = static_cast<int>(radius / half);
    constexpr int mostSlant = 64;
    std::vector<double> radii{slimRadius(radius)};
    for (int along = 1; along <= longest; ++along) {
        for (int across = 0; across <= lesser(along, mostSlant); ++across) {
            if (const double fit = half * std::sqrt(1.0 * along * along + across * across); fit < radius) {
                radii.push_back(fit);
            }
        }
    }
    std::ranges::sort(radii);
    radii.erase(std::unique(radii.begin(), radii.end()), radii.end());
    return *(std::partition_point(radii.begin() + 1, radii.end(),
                                  [&](double fit) { return reaches(place, fit); }) -
             1);
}

} // namespace chaselab::internal
