#pragma once

#include "lang/syntax.h"

namespace chaselab::internal::lang {

struct Token {
    enum class Kind { Word, Number, Text, Sign, End };

    Kind kind = Kind::End;
    std::string text; ///< A text is without its quotes.
    TextSpan span;
};

/// A line of code, with the comments that belong to it. Open brackets carry it over line ends.
struct SourceLine {
    int indent = 0;
    std::vector<Token> tokens; ///< The last is an End.
    Comment comment;
    std::string remark;
    bool followsBlank = false;
};

struct Source {
    Comment header;
    std::vector<SourceLine> lines;
};

/// Throws RuleError.
Source splitIntoLines(std::string_view text);

} // namespace chaselab::internal::lang
