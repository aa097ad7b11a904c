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
    Jam,
    Flicker,
    DeadState,
    BadValue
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

/// What keeps a body from touching the target.
struct Barrier {
    enum class Kind {
        None,
        Narrow, ///< A smaller body would get there.
        Door,
        Ground,
        Sealed ///< By walls.
    };

    Kind kind = Kind::None;
    std::string name; ///< Of the door, or of the kind of ground.

    bool operator==(const Barrier&) const = default;
};

/// One of a group's transitions.
struct StateExit {
    std::size_t state = 0;
    std::size_t exit = 0;

    bool operator==(const StateExit&) const = default;
};

/// A fault that one chaser shows.
struct Symptom {
    FindingKind kind = FindingKind::Orbit;
    std::int64_t tick = 0;
    std::string message;                ///< A sentence with the numbers, such as "circles the target: ...".
    std::optional<std::size_t> blocker; ///< For a jam: the other group that is in the way.
    std::optional<std::size_t> state;   ///< The one that it was in, or that is dead.
    /// Those that flicker; or the way into a dead state, and then any that is taken first.
    std::vector<StateExit> exits;
    std::optional<int> line; ///< For a bad value: of the rule.
};

/// Something that went wrong for a group.
struct Finding : Symptom {
    ChaserId chaser; ///< The first chaser that showed it.
    double time = 0;
    std::optional<Fix> fix;          ///< Only one that a rerun has shown to work.
    std::optional<double> widestFit; ///< For a way that is too narrow: the largest radius that passes.
    std::optional<double> leastJump; ///< For a gap or a ledge: the least of each that would do.
    std::optional<double> leastSpeed;
    Barrier barrier;
};

/// The behaviour that the finding is about: its state's, or else its group's.
std::shared_ptr<const Behaviour> behaviourOf(const Finding& finding, const Scenario& scenario);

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
