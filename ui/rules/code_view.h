#pragma once

#include "editing/rule_names.h"
#include "lang/rule_error.h"

#include <QTextEdit>

#include <optional>

namespace chaselab::internal::ui {

class RuleHighlighter;

/// Text in the rule language: coloured, with a mistake underlined, and each name explained by a tooltip.
/// It is a QTextEdit because only that can indent the rest of a wrapped line.
class CodeView : public QTextEdit {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    /// Keeps the cursor's line and the scroll position, and forgets the undo history.
    void setCode(const QString& code);
    void setMistake(const std::optional<lang::RuleError>& mistake);
    const std::optional<lang::RuleError>& mistake() const { return mistake_; }
    /// Selects what is underlined. Null without a mistake.
    QTextCursor mistakeCursor() const;

    /// Those of the group that runs the text, which are then completed and explained too.
    void setVariables(const Variables& variables) { variables_ = variables; }
    std::vector<NameHelp> names() const { return namesIn(toPlainText().toStdString(), variables_); }
    /// The forms of a name, and what they mean. Empty for an unknown one.
    QString explain(std::string_view name) const;

signals:
    void mistakeChanged();

protected:
    void setFontScale(double scale);
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QString tooltipAt(QPoint place) const;
    void underline();

    RuleHighlighter* highlighter_;
    Variables variables_;
    std::optional<lang::RuleError> mistake_;
};

/// The core's sentence as the window shows it: with a capital and a full stop, and no backticks.
QString asSentence(std::string_view text);

} // namespace chaselab::internal::ui
