#pragma once

#include <chaselab/scenario.h>

// What an export leaves out, in words for users.
namespace chaselab::internal {

/// Throws InputError, pointing to the library, if the group makes no sense in the open.
void requireExportable(const Group& group);

/// For one group's source file. These hold none of the user's text.
std::vector<std::string> omissionsOfGroup(const Scenario& scenario, std::size_t group);
std::vector<std::string> omissionsOfPage(const Scenario& scenario);

} // namespace chaselab::internal
