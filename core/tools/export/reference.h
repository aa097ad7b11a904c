#pragma once

#include <chaselab/scenario.h>

// The path that a correct port follows.
namespace chaselab::internal {

inline constexpr double referenceTolerance = 0.1; ///< px

/// One chaser at the end of one tick, and the target as it was given to it for that tick.
struct ReferenceRow {
    int run = 0;
    int tick = 0; ///< 0 is the start.
    int chaser = 0;
    Vector2<float> target;
    Vector2<float> targetVelocity; ///< px/s
    Vector2<float> position;
    Vector2<float> heading;
};

struct Reference {
    std::vector<ReferenceRow> rows;
    std::size_t positions = 0; ///< The rows after tick 0.
    std::string summary;
};

/// Two runs of up to 5 s, without what is not exported. Run 1 is the scenario's own chase. Run 2 is after
/// a circling target, which tests the lead and the reaction even if the scenario's target stands still.
/// A run ends early where rounding alone would change the path.
Reference recordReference(const Scenario& scenario, std::size_t group);

std::string referenceAsCsv(const Reference& reference);
std::string referenceAsGdScript(const Reference& reference);

/// The group with nothing that an export lacks, and at most `mostChasers`. `index` is its place in its
/// scenario, on which its random starts depend.
Group groupInTheOpen(Group group, std::size_t index, int mostChasers);

} // namespace chaselab::internal
