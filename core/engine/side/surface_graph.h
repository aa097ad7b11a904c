#pragma once

#include "parallel/recent_cache.h"
#include "side/links.h"

namespace chaselab::internal {

/// A place to stand.
struct Spot {
    std::uint32_t surface = noIndex;
    double x = 0;
};

/// A spot to go to, or to get away from.
struct SideGoal {
    Spot spot;
    bool flees = false;
};

/// What to do on a surface: take a link at `x` and then make for `then`; or, with no link, go to `x` and
/// stay.
struct SideLeg {
    std::uint32_t link = noIndex;
    double x = 0;
    double then = 0;
    bool arrives = false; ///< The way ends at the goal.
};

class SurfaceRoutes;

/// The surfaces that a body can stand on, and the links that its gait gives it between them. Immutable.
class SurfaceGraph {
public:
    SurfaceGraph(std::shared_ptr<const SideSpace> space, const Gait& gait);

    const SideSpace& space() const { return *space_; }
    const Gait& gait() const { return gait_; }
    const Links& links() const { return links_; }
    /// Tells it from a graph of another level or gait. Never 0.
    std::uint32_t stamp() const { return stamp_; }
    /// The numbers of the links that end on a surface.
    std::span<const std::uint32_t> linksInto(std::uint32_t surface) const {
        return std::span(incoming_).subspan(firstIncoming_[surface],
                                            firstIncoming_[surface + 1] - firstIncoming_[surface]);
    }
    /// Whether a body that takes the link can get back.
    bool canUndo(const Link& link) const { return circuit_[link.from] == circuit_[link.to]; }
    /// For each surface, whether there is a way to it from one of `starts`.
    std::vector<bool> reachedFrom(std::vector<std::uint32_t> starts) const;

    /// Goals that are near one another have the same key, and share their routes.
    std::uint32_t keyOf(const SideGoal& goal) const;
    /// The first leg of the quickest way. To a goal that it cannot reach, it goes as near as it can without
    /// harm, and without a drop that it could not climb back up. Safe on any thread.
    SideLeg legFrom(Spot from, const SideGoal& goal) const;

    /// The height and the downward velocity of a body that is `seconds` along a link.
    std::pair<double, double> heightOn(const Link& link, double seconds) const;
    /// The line that the body's centre draws on the way that is known to work, taking off at `x`. `times`
    /// gets the seconds to each point.
    std::vector<Point> arcOf(const Link& link, double x, std::vector<double>* times = nullptr) const;

private:
    void listIncoming();
    void findCircuits();

    std::shared_ptr<const SideSpace> space_;
    Gait gait_;
    Links links_;
    std::vector<std::uint32_t> incoming_;
    std::vector<std::uint32_t> firstIncoming_;
    std::vector<std::uint32_t> circuit_;  ///< The same for surfaces that can each be reached from the other.
    std::vector<std::uint32_t> firstKey_; ///< Of each surface's goals.
    double keyWidth_;
    std::uint32_t stamp_ = 0;
    mutable RecentCache<std::uint32_t, SurfaceRoutes> routes_;
};

/// Where a body of this space stands in order to meet one of `radius`. One in the air, with `velocity` in
/// px/s, is met where it will come down. A plain place has radius 0.
Spot spotFor(const SideSpace& space, double gravity, Point centre, Point velocity, double radius);

} // namespace chaselab::internal
