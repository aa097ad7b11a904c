#pragma once

#include "parallel/job.h"
#include "sim/engine.h"

// What the jobs that run many simulations have in common.
namespace chaselab::internal {

/// The executor for each of `runs` simulations that `outer` shares out: with enough of them to fill the
/// threads, each keeps to one.
inline Executor executorForEach(std::size_t runs, const Executor& outer) {
    return runs >= static_cast<std::size_t>(outer.threads()) ? Executor(1, outer.instructions()) : outer;
}

/// Steps for `seconds`, or until `isSettled()`, which is asked after each tick. Either way it finishes one
/// unit of the job for each tick of `seconds`. Throws Cancelled.
template <class IsSettled>
void runToEnd(Engine& engine, double seconds, Job& job, const IsSettled& isSettled) {
    constexpr std::size_t ticksPerReport = 32; // Threads would otherwise fight over the counter.
    std::size_t unreported = ticksIn(seconds, engine.scenario().tickRate);
    for (std::size_t left = unreported; left > 0; --left) {
        job.checkCancelled();
        engine.step();
        if (isSettled()) {
            break;
        }
        if (unreported - left + 1 == ticksPerReport) {
            job.finish(ticksPerReport);
            unreported -= ticksPerReport;
        }
    }
    job.finish(unreported);
}

/// True if `group` hunts `other`, or spawns from it.
bool namesGroup(const Group& group, const Group& other);

/// True if each chaser of the group takes the path that it would take alone, so that a few of them
/// can stand for all, or one simulation for many.
bool chasersAreIndependent(const Scenario& scenario, std::size_t group);

/// True if one of the group's rules or conditions needs this.
bool groupReads(const Scenario& scenario, const Group& group, lang::Input input);

/// The groups, in order, without which `group` could run differently. It is one of them.
std::vector<std::size_t> groupsThatSway(const Scenario& scenario, std::size_t group);

/// A scenario of only these groups, which start where they did.
Scenario withOnlyGroups(Scenario scenario, std::span<const std::size_t> groups);

} // namespace chaselab::internal
