#pragma once

#include <chaselab/scenario.h>

// What a correct port does, step by step.
namespace chaselab::internal {

inline constexpr double referenceTolerance = 0.1; ///< px
inline constexpr double freeTolerance = 0.5;      ///< px, for a port that is left to itself.

/// One chaser at the end of one tick, and the target as it was given to it for that tick.
struct ReferenceRow {
    int run = 0;
    int tick = 0; ///< 0 is the start.
    int chaser = 0;
    Vector2<float> target;
    Vector2<float> targetVelocity; ///< px/s
    Vector2<float> position;
    Vector2<float> heading;
    Vector2<float> velocity; ///< px/s
    int state = 0;
    bool caught = false;
    /// False where a port may move otherwise: while the path finder steers, and where rounding decides.
    bool isCompared = false;
    /// Whether a port that is left to itself is still near: until a row is not compared, or rounding has
    /// grown.
    bool isFree = true;
};

struct PortReference {
    std::vector<ReferenceRow> rows;
    std::size_t positions = 0;     ///< The rows that are compared.
    std::size_t freePositions = 0; ///< Those of them that are free.
    int chasers = 1;               ///< More than any row's `chaser`.
    int window = 1;                ///< Ticks over which a checker sums its errors.
    std::string summary;
    std::vector<std::string> coverage; ///< What it covers and what it does not, in whole sentences.
};

/// Two runs of the group by itself. Run 1 is after the scenario's target. Run 2 is after a circling one,
/// which tests the lead and the reaction even if the scenario's stands still. A run lasts 5 s, or as much of
/// a minute as it takes to see each transition. Of chasers that act alone it keeps the first, and those that
/// show more.
PortReference recordReference(const Scenario& scenario, std::size_t group, bool isSquad);

std::string referenceAsCsv(const PortReference& reference);
std::string referenceAsGdScript(const PortReference& reference);

} // namespace chaselab::internal
