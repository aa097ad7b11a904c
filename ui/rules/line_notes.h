#pragma once

#include "behaviours/behaviour.h"
#include "inspect/rule_trace.h"
#include "ui/rules/rule_text.h"

namespace chaselab::internal::ui {

/// The notes for `shown`, which may differ from the text of the `rule` that ran: lines that differ get none.
LineNotes lineNotes(const RuleTrace& trace, const Behaviour& rule, const Params& params,
                    std::string_view shown);

} // namespace chaselab::internal::ui
