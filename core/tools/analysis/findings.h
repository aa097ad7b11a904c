#pragma once

#include "analysis/finding_kinds.h"
#include "inspect/inspection.h"
#include "parallel/job.h"
#include "params/param_spec.h"
#include "sim/replay.h"

#include <functional>

namespace chaselab::internal {

class RemedyList;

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

/// What the canvas shows of a finding: two places, each with a ring.
struct Evidence {
    Point enemy;
    Point player;
    double reach = 0; ///< px round the enemy.
    double room = 0;  ///< px round the player.
};

/// A run that shows a finding: the scenario from tick 0, with these inputs in place of the user's.
struct Demo {
    EditLog inputs;
    std::int64_t from = 0; ///< The tick from which it is worth watching.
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
    std::optional<Evidence> evidence;
    std::optional<Demo> demo;                 ///< If it shows in another run than the trial's.
    std::function<void(RemedyList&)> suggest; ///< Adds what its check thinks might cure it.
    bool isExcused = false;                   ///< A miss that is no fault of the design.
    bool needsStandingPlayer = false; ///< It was found with a player who stands, in place of one who dodges.
};

/// The behaviour that the finding is about: its state's, or else its group's.
std::shared_ptr<const Behaviour> behaviourOf(const Finding& finding, const Scenario& scenario);

/// A run to look into: a scenario from tick 0, with what the user did to the target.
struct Trial {
    Scenario scenario;
    double seconds = 10;
    EditLog inputs;
};

struct Explanation {
    std::vector<Finding> findings; ///< By group and then by time, each with a fix if one was found.
    /// For each group that is meant to catch, does not, and has no finding that says why: its nearest miss.
    std::vector<Finding> notes;
};

enum class Fixes { Sought, Skipped };

/// Throws Cancelled.
Explanation explain(const Trial& trial, const Executor& executor, Job& job, Fixes fixes = Fixes::Sought);

/// Throws InputError, and changes nothing, if a setting does not apply.
void applySettings(Scenario& scenario, std::span<const Setting> settings);

} // namespace chaselab::internal
