#pragma once

#include "export/notation/program.h"
#include "export/templates.h"

namespace chaselab::internal {

/// A constant that a game engine shows in its inspector.
struct Tunable {
    std::string constant;
    std::string state; ///< The name of the state that it belongs to, if any.
    ParamSpec spec;    ///< A route is a Pair.
    notation::Expression value;

    std::string help() const {
        return spec.help + (spec.unit.empty() ? "" : (spec.help.empty() ? "(" : " (") + spec.unit + ')');
    }
};

/// An exported class while it is put together.
struct ClassDraft {
    notation::Program program;
    std::vector<Tunable> tunables;
    TemplateValues flags;          ///< "word NAME" for each built-in word that its rules use.
    TemplateValues stateConstants; ///< By the state's name.
    int names = 0;
    int shares = 0; ///< Uses of share_of().

    /// A name that nothing else has.
    std::string newName(std::string_view text);
    void addTunable(Tunable tunable);
    /// Finishes the program. With `isTunable`, the tunables that it uses become public fields; the rest are
    /// dropped.
    void finish(bool isSquad, bool isTunable);
};

} // namespace chaselab::internal
