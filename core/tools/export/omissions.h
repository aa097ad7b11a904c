#pragma once

#include <chaselab/error.h>
#include <chaselab/scenario.h>

// Plain source prints only what it does exactly. The rest is the game's part, or is refused.
namespace chaselab::internal {

/// Names what plain source cannot do, and the exports that can.
struct LeftOut : InputError {
    explicit LeftOut(const std::string& what);
};

/// Throws LeftOut for the group's settings. A word of a rule is refused as it is translated.
void refuseWhatIsLeftOut(const Scenario& scenario, std::size_t group);
/// In whole sentences.
std::vector<std::string> whatTheGameSupplies(const Scenario& scenario, std::size_t group);

} // namespace chaselab::internal
