#include "export/word_uses.h"

#include "lang/lowering.h"

#include <cmath>

namespace chaselab::internal::notation {

int roundsOf(const Expression& count, const lang::Tree& rule) {
    lang::Tree probe{.constants = rule.constants, .shared = {{"(rounds)", "num"}}};
    probe.body = {
        {.kind = Statement::Kind::Assign,
         .name = "=",
         .operands = {
             {.kind = Expression::Kind::Name, .text = "(rounds)", .type = "num", .meaning = Meaning::Shared},
             count}}};
    const lang::FlatProgram flat = lang::lower(probe, {});
    const float rounds = std::bit_cast<float>(flat.nodes[flat.newShared[0]].index);
    return static_cast<int>(std::clamp<float>(std::ceil(rounds), 0, lang::mostOperations));
}

int WordUses::in(const Block& block) {
    std::int64_t uses = 0;
    for (const Statement& statement : block) {
        for (const Expression& operand : statement.operands) {
            forEachPart(operand, [&](const Expression& part) {
                uses += part.meaning == Meaning::Function    ? in(*named(tree_.functions, part.text))
                        : isCall(part) && part.text == word_ ? 1
                                                             : 0;
            });
        }
        const std::int64_t inside = in(statement.body) + in(statement.otherwise);
        uses += inside * (inside > 0 && statement.kind == Statement::Kind::Repeat
                              ? roundsOf(statement.operands[0], tree_)
                              : 1);
    }
    return static_cast<int>(std::min<std::int64_t>(uses, lang::mostOperations));
}

int WordUses::in(const Function& function) {
    if (!uses_.contains(function.name)) {
        uses_[function.name] = in(function.body);
    }
    return uses_[function.name];
}

} // namespace chaselab::internal::notation
