#pragma once

#include "export/notation/program.h"

#include <map>

namespace chaselab::internal::notation {

/// The simulation numbers each use of random() as if calls were inlined and loops unrolled. This counts them
/// so, in a checked rule.
class RandomDraws {
public:
    explicit RandomDraws(const lang::Tree& rule) : tree_(rule) {}

    int in(const Block& block);
    int in(const Function& function);
    /// Of a loop with this count.
    int roundsOf(const Expression& count) const;

private:
    const lang::Tree& tree_;
    std::map<std::string, int, std::less<>> draws_; ///< By function.
};

} // namespace chaselab::internal::notation
