#pragma once

#include "analysis/diagnosis.h"
#include "analysis/quarry.h"

// A check watches one group through a run, and says what is wrong with it and what might cure that.
// docs/analysis.md states each test.
namespace chaselab::internal {

/// One of the watched bodies, after a tick. One that has just ended is seen once more.
struct Seen {
    std::uint32_t id = 0;
    std::size_t index = 0;
    std::size_t state = 0;
    Point place;
    Point step;
    bool isActive = true;
    std::optional<Quarry> quarry;
};

/// What a check is about. All that it refers to outlives the check.
struct Subject {
    const Trial& trial;
    std::size_t group = 0;
    Inquiry inquiry;
    const Engine& stage;
    const Job& job;

    const Scenario& scenario() const { return trial.scenario; }
    const Group& settings() const { return trial.scenario.groups[group]; }
    double secondsIn(std::int64_t ticks) const { return static_cast<double>(ticks) / scenario().tickRate; }
    Finding finding(FindingKind kind, std::uint32_t id, std::int64_t tick, std::string message) const {
        return {{kind, tick, std::move(message)}, {group, id}, secondsIn(tick)};
    }
};

class Check {
public:
    explicit Check(const Subject& subject) : subject_(subject) {}
    virtual ~Check() = default;

    /// Called before the first tick, and after each until the run is won or lost.
    virtual void observe(const Engine& engine, std::span<const Seen> bodies) = 0;
    /// `found` holds the group's findings so far. A check may take out one that it explains better.
    virtual void conclude(const Engine& engine, std::vector<Finding>& found) = 0;

protected:
    Subject subject_;
};

/// Null if the check does not apply to the group. `start` is the run at tick 0.
using CheckMaker = std::unique_ptr<Check>(const Subject& subject, const Engine& start);

CheckMaker checkTickDependence;
CheckMaker checkShots;
CheckMaker checkOverkill;
CheckMaker checkMisses;
CheckMaker checkFairness;
CheckMaker checkStunLocks;
CheckMaker checkSafeSpots;

/// In the order in which they conclude.
inline constexpr std::array allChecks{checkTickDependence, checkShots,     checkOverkill, checkMisses,
                                      checkFairness,       checkStunLocks, checkSafeSpots};

} // namespace chaselab::internal
