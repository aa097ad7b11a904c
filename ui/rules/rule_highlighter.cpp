#include "ui/rules/rule_highlighter.h"

#include "lang/vocabulary.h"

#include <QRegularExpression>
#include <QWidget>

#include <algorithm>
#include <array>
#include <optional>

namespace chaselab::internal::ui {

namespace {

std::optional<Ink> inkOfName(const std::string& name, bool isCalled, bool declares) {
    if (std::ranges::count(lang::keywords(), name) > 0 ||
        (declares && (name == "in" || name == "within" || name == "as" || name == "below"))) {
        return name == "true" || name == "false" ? Ink::Literal : Ink::Keyword;
    }
    if (const lang::Word* word = lang::findWord(name, isCalled)) {
        return !isCalled ? Ink::Value : word->type == "intent" ? Ink::Intent : Ink::Function;
    }
    return std::nullopt;
}

} // namespace

QColor inkColour(Ink ink, const QPalette& palette) {
    constexpr auto onLightAndDark = std::to_array<std::array<QRgb, 2>>({{0x8a2bb5, 0xd49bf5},
                                                                        {0xb3410c, 0xffa96b},
                                                                        {0x1f5cc4, 0x82b1ff},
                                                                        {0x0b7276, 0x5fd0c8},
                                                                        {0x8a6100, 0xe5c76b},
                                                                        {0x6b7280, 0x949baa},
                                                                        {0x1a7f37, 0x6fd08c},
                                                                        {0xcf222e, 0xff8182}});
    return onLightAndDark.at(static_cast<std::size_t>(ink))[palette.base().color().lightness() < 128 ? 1 : 0];
}

RuleHighlighter::RuleHighlighter(QTextDocument* document, const QWidget& view)
    : QSyntaxHighlighter(document), view_(view) {}

void RuleHighlighter::highlightBlock(const QString& line) {
    static const QRegularExpression piece(R"((#.*)|("[^"]*"?|'[^']*'?|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?))"
                                          R"(|((?:(?:me|target|actual|world)\.)?\w+)(?=( *\()?))");
    const bool declares = line.trimmed().startsWith("param ") || line.trimmed().startsWith("for ");
    for (const QRegularExpressionMatch& match : piece.globalMatch(line)) {
        const std::optional<Ink> ink = match.hasCaptured(1)   ? Ink::Comment
                                       : match.hasCaptured(2) ? Ink::Literal
                                                              : inkOfName(match.captured(3).toStdString(),
                                                                          match.hasCaptured(4), declares);
        if (ink) {
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      inkColour(*ink, view_.palette()));
        }
    }
}

} // namespace chaselab::internal::ui
