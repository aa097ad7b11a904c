#pragma once

#include "tests/support/chases.h"
#include "tests/ui/analysis_window.h"
#include "ui/rules/rule_text.h"

namespace chaselab::internal::test {

/// The window with its rule editor open, on one chaser at the origin and a target at (301, 0).
class RuleWindow : public AnalysisWindow {
public:
    /// Without a text, the chaser goes by line of sight.
    explicit RuleWindow(const std::string& rule = {}) : AnalysisWindow("12-change-the-classic-rule") {
        Scenario start = duel(rule.empty() ? "line-of-sight" : "mine", 60, {0, 0}, {301, 0});
        if (!rule.empty()) {
            start.rules["mine"] = rule;
        }
        bench.document.replace(start);
        action("ruleEditor")->trigger();
        frame();
    }

    ui::RuleText& text() const { return *window.findChild<ui::RuleText*>(); }
    QString message() const { return textOf("ruleMessage"); }

    /// Selects the first `from`, and types `to` over it.
    void retype(const QString& from, const QString& to) {
        text().setFocus();
        text().moveCursor(QTextCursor::Start);
        QVERIFY2(text().find(from, QTextDocument::FindCaseSensitively), qPrintable(from));
        QTest::keyClicks(&text(), to);
        if (text().isCompleting()) {
            QTest::keyClick(&text(), Qt::Key_Escape);
        }
    }
    /// As the keyboard sends it, so that the window's commands get their chance.
    void pressControl(Qt::Key key) { QTest::keyClick(window.windowHandle(), key, Qt::ControlModifier); }
    /// px/s, in the next tick.
    Vec2 velocity() { return step(1).groups[0].sample[0].velocity; }

    /// Each line's note, with "-" for one that did not run.
    QString notes() {
        frame();
        QStringList all;
        for (const auto& [line, note] : text().notes().value_or(ui::LineNotes())) {
            all << QString("%1: %2").arg(line).arg(note.kind == ui::LineNote::Kind::Skipped ? "-"
                                                                                            : note.value);
        }
        return all.join("; ");
    }
};

} // namespace chaselab::internal::test
