#pragma once

#include "params/param_spec.h"

#include <chaselab/scenario.h>

#include <memory>

// Values that name another part of the scenario.
namespace chaselab::internal {

/// What such a value may be, in one scenario.
class NameLists {
public:
    /// The scenario's rules must compile, and it must outlive this.
    explicit NameLists(const Scenario& scenario);

    /// `spec` as a choice between the names that there are. `group` is the one that holds the value.
    /// Each is made once, since thousands of states may share a list of a thousand routes.
    std::shared_ptr<const ParamSpec> completed(const ParamSpec& spec, const Group& group) const;
    /// As checkedValue() on the completed spec.
    ParamValue checked(const ParamSpec& spec, const Group& group, const ParamValue& value) const;

private:
    /// `states` is working memory.
    const std::vector<ParamChoice>& choices(NameOf kind, const Group& group,
                                            std::vector<ParamChoice>& states) const;

    const Scenario& scenario_;
    std::vector<ParamChoice> behaviours_;
    std::vector<ParamChoice> routes_;
    std::vector<ParamChoice> groups_;
    mutable std::map<std::pair<const ParamSpec*, const Group*>, std::shared_ptr<const ParamSpec>> completed_;
};

/// The group at whose chasers `group` spawns, or null.
const Group* parentOf(const Scenario& scenario, const Group& group);

/// Throws InputError, without a place, for a name that is blank, too long or not on one line.
void checkName(std::string_view what, std::string_view name);

} // namespace chaselab::internal
