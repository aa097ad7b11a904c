#pragma once

#include "analysis/guard_rounds.h"

// A way past the guards, in space and time.
namespace chaselab::internal {

/// With this many seconds to spare, a way is as safe as it need be.
inline constexpr double ampleSlack = 2;

/// Where a way is tightest, or what closes it.
struct Pinch {
    Point place;
    double time = 0;
    std::optional<BodyId> guard; ///< Absent for a shut door.
    Sector view;                 ///< The guard's, as it looks at the place.
};

struct Sneak {
    enum class Result {
        Found,
        Walled,  ///< There is no way even without guards.
        TooFar,  ///< The shortest way takes `time`.
        Watched, ///< At `pinch`.
        Unsure   ///< Every way that looked safe was noticed in a real run, the last of them at `pinch`.
    };

    Result result = Result::Walled;
    double time = 0;
    std::vector<TrackSample> path; ///< If none was found: the shortest, whoever sees it.
    std::optional<double>
        slack; ///< Seconds by which it could be early or late. Absent: no guard ever looks at it.
    std::optional<Pinch> pinch;

    bool isFound() const { return result == Result::Found; }
};

/// From the target's start, at its speed. Of the ways with the most slack, up to `ampleSlack`, it is the
/// quickest, and a real run has shown that nobody notices it. Throws InputError or Cancelled.
Sneak findSneak(const Scenario& scenario, Point goal, double seconds, Job& job);

/// A sentence or two for the user.
std::string describe(const Sneak& sneak, const Scenario& scenario);

/// The scenario with `path` as the target's track.
Scenario withSneakPath(Scenario scenario, std::vector<TrackSample> path);

} // namespace chaselab::internal
