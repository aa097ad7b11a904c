#include "export/class_draft.h"

#include "export/notation/names.h"

namespace chaselab::internal {

std::string ClassDraft::newName(std::string_view text) {
    return notation::taggedName(text, ++names);
}

void ClassDraft::addTunable(Tunable tunable) {
    program.constants.push_back(
        {tunable.constant, "", tunable.help(), tunable.constant == "SPEED", tunable.value});
    tunables.push_back(std::move(tunable));
}

void ClassDraft::finish(bool isSquad, bool isTunable) {
    if (isTunable) {
        notation::Program trial = program;
        notation::finish(trial, isSquad);
        std::erase_if(tunables, [&](const Tunable& tunable) {
            return std::ranges::none_of(trial.functions, [&](const notation::Function& function) {
                return notation::mentions(function.body, tunable.constant);
            });
        });
        for (const Tunable& tunable : tunables) {
            notation::makeTunable(program, tunable.constant);
        }
    }
    notation::finish(program, isSquad);
}

} // namespace chaselab::internal
