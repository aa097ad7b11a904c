#pragma once

#include "io/json.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The comments of `text`, of which `document` was parsed. Each belongs to the value on its line, or else to
/// the next one. A place is a dotted path, in which an item of a list is its index, or `index:name` if it has
/// a name. The whole file's is empty.
std::vector<FileComment> jsonComments(std::string_view text, const Json& document);

/// The lines of `text` as JSON comments. Those that are comments already stay as they are.
std::vector<std::string> commentLines(std::string_view text);

} // namespace chaselab::internal
