#pragma once

#include "behaviours/overlay.h"
#include "params/param_spec.h"

#include <chaselab/scenario.h>

#include <memory>
#include <span>
#include <string_view>

namespace chaselab::internal {

class Steerer;
class RuleParams;

/// One way to chase: what users read about it, its parameters, and its steering rule.
struct Behaviour {
    std::string id;
    std::string label;
    std::string summary;  ///< One or two sentences on what it does.
    std::string formula;  ///< Plain text; may have several lines.
    std::string pickWhen; ///< What it suits, and where it fails.
    std::vector<ParamSpec> params;
    bool seeksContact = true; ///< False if keeping away from the target is its purpose.
    bool actsAlone = true;    ///< False if a chaser's path depends on the rest of its group.
    bool dashesPast = false;  ///< True if running past the target is its purpose.
    bool needsWalls = false;  ///< True if it makes no sense in the open.
    std::shared_ptr<const Steerer> (*makeSteerer)(const RuleParams& params) = nullptr;
};

/// The catalogue, in the order that users see it.
std::span<const Behaviour> behaviours();

/// Throws InputError, suggesting the nearest id, if there is none.
const Behaviour& findBehaviour(std::string_view id);

/// The value of one of the behaviour's parameters in `params`, or its default.
ParamValue behaviourParam(const ParamSpec& spec, const Params& params);
/// Stores a value from checkedValue().
void setBehaviourParam(const ParamSpec& spec, Params& params, const ParamValue& value);
/// Throws InputError, suggesting the nearest key, if the behaviour has no such parameter.
const ParamSpec& findParam(const Behaviour& behaviour, std::string_view key);

} // namespace chaselab::internal
