#pragma once

#include <chaselab/c.h>
#include <chaselab/simulation.h>

#include <map>

namespace chaselab::internal {

/// What a handle of the C API stands for.
struct OpenRun {
    /// What its calls have returned since the simulation last changed.
    struct Lent {
        std::string description;
        std::string scenario;
        std::string recording;
        std::vector<std::uint8_t> saved;
    };

    Simulation simulation;
    std::vector<ChaseEvent> events;
    std::vector<std::string> eventTexts;
    Lent lent;
    std::map<std::pair<std::size_t, char>, std::vector<float>> places; ///< By group and axis.
    std::vector<std::uint8_t> zeros;

    /// Where the game's (0, 0) lies in the scenario.
    Point origin() const { return simulation.scenario().level.origin; }
    Point fromGame(double x, double y) const { return {x + origin().x, y + origin().y}; }
    /// These throw InputError for a negative number.
    static std::size_t group(std::int32_t number);
    static BodyRef body(std::int32_t group, std::int32_t id);
};

/// Handles are serial numbers, so one that is closed or made up is known for that, and never followed.
ChaseSim* openRun(Simulation simulation);
void closeRun(const ChaseSim* handle);
/// These throw InputError for a bad handle.
OpenRun& runToRead(const ChaseSim* handle);
OpenRun& runToChange(ChaseSim* handle);

/// Throws InputError, naming `what`, for a null pointer.
std::string_view textArgument(const char* what, const char* text);

} // namespace chaselab::internal
