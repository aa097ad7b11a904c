#pragma once

#include "inspect/inspection.h"
#include "parallel/job.h"
#include "params/param_spec.h"
#include "sim/replay.h"

namespace chaselab::internal {

enum class FindingKind {
    Orbit,
    Jitter,
    TooSlow,
    Overshoot,
    Stuck,
    Unreachable,
    Stacked,
    LostSight,
    Dither,
    Jam
};

/// "orbit", "too-slow"...
std::string_view findingId(FindingKind kind);

/// One value to give setParameter().
struct Setting {
    std::string path;
    ParamValue value;
};

struct Fix {
    std::vector<Setting> settings;
    std::string description; ///< "Switch on Break orbit", "Raise Speed from 60 to 108 px/s".
};

/// Something that went wrong for a group.
struct Finding {
    FindingKind kind = FindingKind::Orbit;
    ChaserId chaser; ///< The first chaser that showed it.
    std::int64_t tick = 0;
    double time = 0;
    std::string message;                ///< A sentence with the numbers, such as "circles the target: ...".
    std::optional<Fix> fix;             ///< Only one that a rerun has shown to work.
    std::optional<std::size_t> blocker; ///< For a jam: the other group that is in the way.
    std::optional<double> widestFit;    ///< For a way that is too narrow: the largest radius that passes.
};

/// A run to look into: a scenario from tick 0, with what the user did to the target.
struct Trial {
    Scenario scenario;
    double seconds = 10;
    EditLog inputs;
};

/// What went wrong, by group and then by time, each with the smallest fix found. Throws Cancelled.
std::vector<Finding> explain(const Trial& trial, const Executor& executor, Job& job);

/// Throws InputError, and changes nothing, if a setting does not apply.
void applySettings(Scenario& scenario, std::span<const Setting> settings);

} // namespace chaselab::internal
