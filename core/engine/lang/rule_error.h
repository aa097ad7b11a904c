#pragma once

#include <chaselab/error.h>

#include <cstddef>
#include <string>

namespace chaselab::internal::lang {

inline constexpr std::size_t mostRuleBytes = std::size_t{64} << 10U;
inline constexpr int mostOperations = 10'000; ///< After functions are inlined and loops unrolled.
inline constexpr int mostNesting = 64;
inline constexpr std::size_t mostMemory = 32; ///< Numbers for each chaser. A vector is two.
inline constexpr std::size_t mostShares = 4;  ///< Uses of share_of().
inline constexpr std::size_t mostParams = 64;
inline constexpr std::size_t mostCommands = 256; ///< From one body in a tick.

/// A stretch of one line. Lines and columns count from 1, and a column is a character.
struct TextSpan {
    int line = 1;
    int column = 1;
    int length = 1;
};

/// A mistake in a rule. what() reads "LINE:COLUMN: cause".
class RuleError : public InputError {
public:
    RuleError(TextSpan span, const std::string& cause)
        : InputError(std::to_string(span.line) + ':' + std::to_string(span.column), cause), span_(span) {}

    TextSpan span() const { return span_; }
    std::string cause() const {
        const std::string message = what();
        return message.substr(message.find(' ') + 1);
    }

private:
    TextSpan span_;
};

} // namespace chaselab::internal::lang
