#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// A file may write a name or a choice in another case. This puts in the standard spellings, once all that
/// can be named has been read. Throws InputError, with the place, for a name that matches nothing.
void respellNames(Scenario& scenario);

} // namespace chaselab::internal
