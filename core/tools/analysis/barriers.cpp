#include "analysis/barriers.h"

#include <algorithm>

namespace chaselab::internal {

bool BarrierCheck::reaches(Point place, const Quarry& quarry, double radius) {
    const Point target = quarry.position;
    const std::shared_ptr<const NavGrid> grid = grids_.get(walls_, radius);
    double gap = length(target - place);
    if (const std::optional<NavNode> entry = grid->entryFrom(place)) {
        const std::uint32_t region = grid->region(*entry);
        const auto [known, isNew] = nearest_.try_emplace({radius, region, target.x, target.y});
        if (isNew) {
            known->second = length(target - grid->lastPlace(grid->nearestIn(region, target), target));
        }
        gap = lesser(gap, known->second);
    }
    return gap <= radius + quarry.radius;
}

Barrier BarrierCheck::barrierAt(Point place, const Quarry& quarry) {
    if (!walls_ || reaches(place, quarry, radius_)) {
        return Barrier::None;
    }
    return reaches(place, quarry, slimRadius()) ? Barrier::Narrow : Barrier::Sealed;
}

std::optional<double> BarrierCheck::widestFit(Point place, const Quarry& quarry) {
    if (barrierAt(place, quarry) != Barrier::Narrow) {
        return std::nullopt;
    }
    // An opening spans a whole number of cells along each axis, so only a few radii need a look.
    const double half = walls_->cell() / 2;
    const auto longest = static_cast<int>(radius_ / half);
    constexpr int mostSlant = 64;
    std::vector<double> radii{slimRadius()};
    for (int along = 1; along <= longest; ++along) {
        for (int across = 0; across <= lesser(along, mostSlant); ++across) {
            if (const double fit = half * std::sqrt(1.0 * along * along + across * across); fit < radius_) {
                radii.push_back(fit);
            }
        }
    }
    std::ranges::sort(radii);
    radii.erase(std::unique(radii.begin(), radii.end()), radii.end());
    return *(std::partition_point(radii.begin() + 1, radii.end(),
                                  [&](double fit) { return reaches(place, quarry, fit); }) -
             1);
}

} // namespace chaselab::internal
