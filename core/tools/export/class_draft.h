#pragma once

#include "export/notation/program.h"
#include "export/templates.h"

namespace chaselab::internal {

/// An exported class while it is put together.
struct ClassDraft {
    notation::Program program;
    TemplateValues flags;          ///< "word NAME" for each built-in word that its rules use.
    TemplateValues stateConstants; ///< By the state's name.
    int names = 0;
    int shares = 0; ///< Uses of share_of().

    /// A name that nothing else has.
    std::string newName(std::string_view text);
    /// A constant at the top of the file, with its help.
    void addSetting(const std::string& constant, const ParamSpec& spec, notation::Expression value);
};

} // namespace chaselab::internal
