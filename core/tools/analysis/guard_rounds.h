#pragma once

#include "parallel/job.h"
#include "sim/engine.h"
#include "target/player_threats.h"

// What the guards do while they know of no target, and when they look at each place.
namespace chaselab::internal {

/// The groups that can notice the target: those that are after it, but for shots.
std::vector<std::size_t> guardsOf(const Scenario& scenario);

/// Whole seconds for the longest patrol to walk its route and come back; at least 10. Throws Cancelled.
double longestLap(const Scenario& scenario, const Job& job);

/// Seconds from the start of the run.
struct Watch {
    double from = 0;
    double until = 0;
    BodyId guard; ///< With no group, it is a shut door.
};

/// One run without a target, sampled many times a second.
class GuardRounds {
public:
    /// A place within `margin` px of a view counts as in it. Throws Cancelled.
    GuardRounds(const Scenario& scenario, double seconds, double margin, const Job& job);

    /// The times at which the target cannot stand there, in the order of their starts. They may overlap.
    std::vector<Watch> watchesOf(Point place) const;
    /// From now on, the group notices all that is this near, on any side and through walls.
    void sharpenEars(std::size_t group, double earshot);
    /// The guard's view at the nearest moment that was sampled.
    Sector viewOf(BodyId guard, double time) const;

private:
    struct Look {
        std::size_t moment = 0;
        Sector view;
        double earshot = 0;
        double delay = 0; ///< Seconds: it sees where the target was this long ago.
    };

    /// Some looks of one guard, one after the other.
    struct Stretch {
        BodyId guard;
        double furthest = 0; ///< From the first look's eye, of all that they cover.
        std::vector<Look> looks;
    };

    void note(const Engine& engine, BodyIndex body, double earshot, std::map<BodyId, std::size_t>& open);
    bool notices(const Look& look, double earshot, Point place) const;

    double radius_;
    double margin_;
    double interval_ = 0;           ///< Seconds between moments.
    std::vector<Terrain> terrains_; ///< The target's, at each moment.
    std::vector<double> earshots_;  ///< By group.
    std::vector<Stretch> stretches_;
};

} // namespace chaselab::internal
