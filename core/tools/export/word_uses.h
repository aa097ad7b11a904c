#pragma once

#include "export/notation/program.h"

#include <map>

namespace chaselab::internal::notation {

/// The simulation numbers each use of random() and of share_of() as if calls were inlined and loops
/// unrolled. This counts the uses of one such word so, in a checked rule.
class WordUses {
public:
    WordUses(const lang::Tree& rule, std::string_view word) : tree_(rule), word_(word) {}

    int in(const Block& block);
    int in(const Function& function);

private:
    const lang::Tree& tree_;
    std::string_view word_;
    std::map<std::string, int, std::less<>> uses_; ///< By function.
};

/// Of a loop with this count, in a checked rule.
int roundsOf(const Expression& count, const lang::Tree& rule);

} // namespace chaselab::internal::notation
