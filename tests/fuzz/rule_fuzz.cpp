// Any bytes give either a RuleError with a place in the text, or a program for each of the premises.
#include "lang/compiled_text.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chaselab::internal::lang;
    const std::string text(data, data + size);
    using enum chaselab::internal::Code;
    for (const auto code : {None, Condition, Statements, Formula, ScenarioCondition}) {
        std::optional<CompiledText> compiled;
        try {
            compiled.emplace(parse(text, code));
        } catch (const RuleError& error) {
            const TextSpan span = error.span();
            if (span.line < 1 || span.line > 1 + std::ranges::count(text, '\n') || span.column < 1) {
                std::abort();
            }
            continue;
        }
        compiled->under({});
        compiled->under({.ownTarget = true});
        compiled->under({.solid = true, .limited = true});
    }
    return 0;
}
