#pragma once

#include "params/param_spec.h"

#include <QString>

namespace chaselab::internal::ui {

/// What a designer asks of a body, in the order in which settings are listed.
enum class Topic { Main, Moves, Senses, Fights, Appears, Ends, Advanced };

Topic topicOf(const ParamSpec& spec);
/// Empty for the main settings.
QString titleOf(Topic topic);

} // namespace chaselab::internal::ui
