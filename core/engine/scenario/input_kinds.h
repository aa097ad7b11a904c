#pragma once

#include <chaselab/scenario.h>

// What a game can do to a run. Every call of the library is one of these, so a log of them replays it.
namespace chaselab::internal {

/// Those up to `Variable` act on a body, and `Spawn` on a group.
enum class InputKind {
    Move,
    Steer,
    Attack,
    Place,
    Push,
    Remove,
    Hurt,
    Pause,
    State,
    Variable,
    Spawn,
    Door,
    Terrain,
    World,
    Set,
    Scenario,
};

const char* nameOfInput(InputKind kind);
/// Throws InputError if the input has no known kind, or not the numbers that its kind takes.
InputKind checkedKind(const LoggedInput& input);
/// Checks the form and the order. Names and ids are not checked, since an edit may have removed what they
/// name.
void checkLog(const std::vector<LoggedInput>& log);

} // namespace chaselab::internal
