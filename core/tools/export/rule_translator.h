#pragma once

#include "export/class_draft.h"
#include "export/notation/dialect.h"

#include <chaselab/scenario.h>

// From a checked rule or condition to the notation, with the user's names and comments.
namespace chaselab::internal {

/// Where a rule or a condition runs.
struct RuleSite {
    std::string state;    ///< Empty in a group without states.
    TemplateValues words; ///< For resources/export/words.txt.
};

struct TranslatedRule {
    std::string function; ///< It takes nothing, and returns the Intent.
    std::vector<notation::Variable> memory;
    std::vector<notation::Variable> shared;
};

TranslatedRule translateRule(const lang::Tree& rule, const std::string& name, const Params& params,
                             const RuleSite& site, ClassDraft& draft);
notation::Expression translateCondition(const lang::Tree& condition, const RuleSite& site, ClassDraft& draft);

} // namespace chaselab::internal
