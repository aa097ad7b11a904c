#pragma once

#include "lang/interpreter.h"
#include "lang/syntax.h"

#include <memory>
#include <mutex>

namespace chaselab::internal::lang {

/// A flat program, ready to be interpreted.
struct Runnable {
    explicit Runnable(FlatProgram flat)
        : program(std::move(flat)), interpreter(program), fingerprint(program.fingerprint()) {}

    FlatProgram program;
    Interpreter interpreter;
    std::uint64_t fingerprint;
};

/// A rule or a condition that has no mistake in it. Safe on any thread.
class CompiledText {
public:
    /// Checks the tree. Throws RuleError.
    explicit CompiledText(Tree tree);

    const Tree& tree() const { return tree_; }
    /// Made when it is first asked for.
    const Runnable& under(Premises premises) const;
    /// The program that takes nothing for granted, and so shows all that the text can need.
    const FlatProgram& general() const { return under({true, true, true}).program; }
    /// Whether it looks at the rest of its group.
    bool needsMates() const;
    bool callsNative(Native native) const;

private:
    Tree tree_;
    mutable std::mutex mutex_;
    mutable std::array<std::unique_ptr<const Runnable>, 16> runnables_;
};

} // namespace chaselab::internal::lang
