#include "tests/support/suite.h"
#include "ui/rules/condition_edit.h"
#include "ui/rules/rule_highlighter.h"
#include "ui/rules/rule_text.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>
#include <QTextBlock>

namespace chaselab::internal::test {

class RuleTextTest : public QObject {
    Q_OBJECT

    /// A line end is Enter, and a tab is Tab.
    static QString afterTyping(ui::CodeEdit& edit, const QString& keys) {
        edit.show();
        for (const QChar key : keys) {
            key == '\n'   ? QTest::keyClick(&edit, Qt::Key_Return)
            : key == '\t' ? QTest::keyClick(&edit, Qt::Key_Tab)
                          : QTest::keyClicks(&edit, key);
        }
        return edit.toPlainText();
    }

private slots:
    void typing_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const char* keys, const char* text) {
            QTest::newRow(name) << keys << text;
        };
        add("completes", "ret\tgo_\ttarget.po\n)", "return go_to(target.position)");
        add("by a later part", "unsee\t", "target.unseen_for");
        add("no arguments", "hol\n", "hold()");
        add("own names", "each stamina: num\nlet slack = me.st\t\nsla\t",
            "each stamina: num\nlet slack = me.stamina\nslack");
        add("not a whole name", "let a = time\n", "let a = time\n");
        add("not a new name", "let spe\n", "let spe\n");
        add("not in a comment", "# the tar\n", "# the tar\n");
        add("not a unit", "param a = 1 in 0..2 px\n", "param a = 1 in 0..2 px\n");
        add("indents", "if arrived:  # Why\nreturn hold()\n1", "if arrived:  # Why\n    return hold()\n1");
        add("else moves out", "if true:\nmark(1)\nelse:\n2", "if true:\n    mark(1)\nelse:\n    2");
        add("but only once",
            "if true:\nif false:\nreturn\nelse:", "if true:\n    if false:\n        return\n    else:");
    }

    void typing() {
        QFETCH(QString, keys);
        ui::RuleText edit;
        QTEST(afterTyping(edit, keys), "text");
    }

    void hintsGiveTheMeaningAndTheUnit() {
        ui::RuleText edit;
        afterTyping(edit, "me.vel");
        QVERIFY(edit.isCompleting());
        QCOMPARE(edit.hint(), "me.velocity  (vector, px/s)  How it moved in the last tick.");
        QCOMPARE(openCall("rotate(unit(a), (1 + "), "rotate");
        QCOMPARE(openCall("(unit(a) + "), "");
    }

    void commandsOnLinesAreOneStepEach() {
        ui::RuleText edit;
        const QString code = "if a:\n\tb\nc";
        edit.setCode(code);
        edit.selectAll();
        QTest::keyClick(&edit, Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(edit.toPlainText(), "# if a:\n\t# b\n# c");
        QTest::keyClick(&edit, Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(edit.toPlainText(), code);
        QTest::keyClick(&edit, Qt::Key_Backtab);
        QCOMPARE(afterTyping(edit, "\t"), "    if a:\n    b\n    c");
        edit.undo();
        edit.undo();
        QCOMPARE(edit.toPlainText(), code);
    }

    void nudgesTheLastDigit() {
        ui::RuleText edit;
        for (const auto& [from, to] : {std::pair{"a * 0.10", "a * 0.08"},
                                       {"(0.1", "(-0.1"},
                                       {"a-5", "a-3"},
                                       {"vec(-9", "vec(-11"},
                                       {"0..90", "0..88"},
                                       {"b2", "b2"}}) {
            edit.setCode(from);
            edit.moveCursor(QTextCursor::End);
            QTest::keyClick(&edit, Qt::Key_Down, Qt::AltModifier);
            QTest::keyClick(&edit, Qt::Key_Down, Qt::AltModifier);
            QCOMPARE(edit.toPlainText(), to);
        }
    }

    void coloursKnownNamesOnly() {
        ui::RuleText edit;
        edit.setCode("return go_to(me.home * spede, 2)  # if");
        QCoreApplication::processEvents();
        QStringList coloured;
        const QTextBlock line = edit.document()->firstBlock();
        for (const QTextLayout::FormatRange& range : line.layout()->formats()) {
            coloured << line.text().mid(range.start, range.length);
        }
        QCOMPARE(coloured, QStringList({"return", "go_to", "me.home", "2", "# if"}));
        QCOMPARE(line.layout()->formats()[1].format.foreground().color(),
                 inkColour(ui::Ink::Intent, edit.palette()));
    }

    void aConditionIsOneLineThatChecksItself() {
        ui::ConditionEdit edit;
        const QSignalSpy finished(&edit, &ui::CodeEdit::editingFinished);
        QCOMPARE(afterTyping(edit, "target.dis\n < 5\n"), "target.distance < 5");
        QVERIFY(!edit.mistake() && finished.size() == 1);
        QApplication::clipboard()->setText("0 and\r\nmates_in(\"😀\", rnage) > 0");
        edit.paste();
        QCOMPARE(edit.document()->blockCount(), 1);
        QCOMPARE(edit.extraSelections().value(0).cursor.selectedText(), "rnage");
    }
};

CHASELAB_SUITE(RuleTextTest)

} // namespace chaselab::internal::test

#include "rule_text_test.moc"
