#include "export/class_draft.h"

#include "export/notation/names.h"

namespace chaselab::internal {

std::string ClassDraft::newName(std::string_view text) {
    return notation::taggedName(text, ++names);
}

void ClassDraft::addSetting(const std::string& constant, const ParamSpec& spec, notation::Expression value) {
    const std::string unit = spec.unit.empty() ? "" : (spec.help.empty() ? "(" : " (") + spec.unit + ')';
    program.constants.push_back({constant, "", spec.help + unit, constant == "SPEED", std::move(value)});
}

} // namespace chaselab::internal
