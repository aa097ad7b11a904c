#include "tests/support/files.h"
#include "tests/ui/rule_window.h"
#include "ui/panels/side_panel.h"
#include "ui/rules/formula_box.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QMimeData>

namespace chaselab::internal::test {

class WindowRulesTest : public QObject {
    Q_OBJECT

    static constexpr const char* slider = "param pace = 20 in 0..90 px/s\nreturn move(vec(pace, 0))\n";
    static constexpr const char* branches = "let gap = target.position - me.position\nif gap.x > 290:\n    "
                                            "return move(vec(60, 0))\nreturn hold()\n";

private slots:
    void aCopyKeepsTheValuesAndTheRun() {
        TestWindow app;
        TestWindow original;
        for (TestWindow* each : {&app, &original}) {
            each->bench.document.setValue("groups.0.params.normalize", true);
            each->step(20);
        }
        app.bench.panel.currentWidget()->findChild<QAbstractButton*>("editRule")->click();
        QCOMPARE(app.scenario().groups[0].behaviour, "my-simple");
        QCOMPARE(app.control<QComboBox>("groups.0.behaviour")->currentText(), "My simple");
        QCOMPARE(app.window.focusWidget(), app.window.findChild<ui::RuleText*>());
        QVERIFY(app.step(20).groups[0].sample[7].position == original.step(20).groups[0].sample[7].position);
    }

    void theListHasHeadingsAndEndsWithOwnRules() {
        RuleWindow app;
        app.action("newRule")->trigger();
        app.action("example-boo")->trigger();
        const auto* list = app.control<QComboBox>("groups.0.behaviour");
        QStringList rows;
        for (const int row : {0, 1, 2, list->count() - 3, list->count() - 2, list->count() - 1}) {
            rows << list->itemText(row);
        }
        QCOMPARE(rows.join('|'),
                 "Classic|Simple (axis by axis)|Line of sight|Your rules|Boo (Super Mario)|My rule");
        app.bench.panel.currentWidget()->findChild<QAbstractButton*>("showRule")->click();
        QVERIFY(app.shown<ui::FormulaBox>()->toPlainText().startsWith("let to_me"));
    }

    void typingInABuiltInRunsAtOnceAndIsOneStep() {
        RuleWindow app;
        const Scenario before = app.scenario();
        app.step(10);
        app.retype("target.position", "vec(10, 500)");
        QCOMPARE(app.scenario().groups[0].behaviour, "my-line-of-sight");
        VERIFY_NEAR(app.velocity().y, 60, 0.01);
        QCOMPARE(app.frame().tick, 11);
        QCOMPARE(app.bench.document.history().count(), 1);
        app.action("undo")->trigger();
        QVERIFY(app.scenario() == before);
        QVERIFY(app.text().toPlainText().contains("go_to(target.position)"));
    }

    void aBareReturnOnTheWayToALineStopsNobody() {
        RuleWindow app("let pace = 20\nreturn move(vec(pace, 0))\n");
        app.retype("return move(vec(pace, 0))", "r");
        for (const QChar key : QString("eturn move(vec(pace, 0")) {
            QTest::keyClicks(&app.text(), key);
            VERIFY_NEAR(app.velocity().x, 20, 0.01);
        }
        app.retype("return move(vec(pace, 0", "return");
        VERIFY_NEAR(app.velocity().x, 20, 0.01);
        app.text().moveCursor(QTextCursor::Start); // Left as it is, it is meant.
        VERIFY_NEAR(app.velocity().x, 0, 0.01);
        QVERIFY(app.scenario().drafts.empty());
    }

    void aHintIsThereWhileTheCompletionsClose() {
        RuleWindow app;
        app.text().setFocus();
        QTest::keyClicks(&app.text(), "go");
        QVERIFY(app.text().isCompleting());
        // A window manager moves the focus as the list closes, which asks for the hint.
        struct Asker : QObject {
            ui::RuleText* text = nullptr;
            QString hint;
            bool eventFilter(QObject*, QEvent* event) override {
                if (event->type() == QEvent::Hide) {
                    // The list still counts as open then.
                    auto* list = static_cast<QWidget*>(parent());
                    list->setAttribute(Qt::WA_WState_Visible);
                    hint = text->hint();
                    list->setAttribute(Qt::WA_WState_Visible, false);
                }
                return false;
            }
        } asker;
        asker.text = &app.text();
        asker.setParent(QApplication::activePopupWidget());
        asker.parent()->installEventFilter(&asker);
        QTest::keyClicks(&app.text(), "z");
        QVERIFY(asker.hint.contains("go_to"));
    }

    void anUnknownStateIsPointedOut() {
        RuleWindow app("let near = mates_near(50)\nreturn move(vec(near, mates_in('chase', 50)))");
        QCOMPARE(app.message(), "Line 2: Unknown state \"chase\": the group has no states.\n"
                                "The rule runs, but this counts nobody.");
    }

    void undoInTheTextIsItsOwnOnceItHasBeenTypedIn() {
        RuleWindow app(slider);
        app.bench.document.setValue("groups.0.radius", 3.0);
        app.bench.document.setValue("groups.0.radius", 4.0);
        app.pressControl(Qt::Key_Z);
        QCOMPARE(app.scenario().groups[0].radius, 3);
        app.retype("20", "35");
        for (int press = 0; press < 5; ++press) {
            app.pressControl(Qt::Key_Z);
        }
        QCOMPARE(app.scenario().rules.at("mine"), slider);
        QCOMPARE(app.scenario().groups[0].radius, 3);
        QCOMPARE(app.bench.document.history().index(), 1);
        app.pressControl(Qt::Key_Y);
        QVERIFY(app.velocity().x != 20);
    }

    void controlEnterPlaysFromTheStart() {
        RuleWindow app(slider);
        app.step(6000);
        app.pressControl(Qt::Key_Return);
        QVERIFY(app.bench.playback.isPlaying() && app.frame().tick < 6000);
        QCOMPARE(app.text().toPlainText(), slider);
    }

    void escapeClosesTheCompletionsAndNothingElse() {
        RuleWindow app("if time > 9:\n    mark(me.home)\nelse:\n    # Why.\n    mark(me.home)\n");
        app.press("ruleAdvice");
        app.text().moveCursor(QTextCursor::End);
        QTest::keyClicks(&app.text(), "me.");
        QVERIFY(app.text().isCompleting());
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Escape);
        QVERIFY(!app.text().isCompleting());
        QCOMPARE(app.notes(), "1: false; 2: -; 3: ; 5: ");
    }

    void aMistakeIsShownSavedAndMended() {
        RuleWindow app(slider);
        app.retype("(pace", "(paec");
        QTRY_COMPARE(
            app.message(),
            "Line 2: Unknown name \"paec\"; did you mean \"pace\"?\nThe last good rule keeps running.");
        QCOMPARE(app.text().extraSelections().value(0).cursor.selectedText(), "paec");
        VERIFY_NEAR(app.velocity().x, 20, 0.01);

        const ScratchFolder folder;
        app.bench.document.saveAs(folder.qtPath("a.chase"));
        app.bench.files.newScenario();
        app.action("ruleEditor")->trigger();
        app.bench.files.open(folder.qtPath("a.chase"));
        QVERIFY(app.text().toPlainText().contains("vec(paec, 0)"));
        app.press("ruleAdvice");
        QVERIFY(app.scenario().drafts.empty() && !app.text().mistake());
        QCOMPARE(app.scenario().rules.at("mine"), slider);
    }

    void aParamIsASliderThatOutlivesHalfTypedText() {
        RuleWindow app("return move(vec(1, 0))");
        QTest::keyClicks(&app.text(), "param pace = 20 in 0..90 px/s");
        QTest::keyClick(&app.text(), Qt::Key_Return);
        app.retype("(1", "(pace");
        app.type("groups.0.params.pace", "75");
        VERIFY_NEAR(app.velocity().x, 75, 0.01);
        app.retype("90", "300"); // On the way, the range ends at 30.
        VERIFY_NEAR(app.velocity().x, 75, 0.01);
        app.retype("20", "40");
        QCOMPARE(app.control<QDoubleSpinBox>("groups.0.params.pace")->value(), 40);
    }

    void aParamMayHaveTheNameOfASetting() {
        RuleWindow app(
            "param behaviour = 'shy':\n  'shy'\n  'bold'\nreturn move(vec(behaviour == 'shy' ? 1 : 2, 0))");
        app.choose("groups.0.params.behaviour", "bold");
        VERIFY_NEAR(app.velocity().x, 2, 0.01);
    }

    void valuesFollowTheChaserThroughRewindsAndEdits() {
        RuleWindow app(branches);
        QCOMPARE(app.notes(), "");
        app.press("ruleAdvice");
        QCOMPARE(app.notes(), "1: 301, 0; 2: true; 3: ← does this; 4: -");
        app.step(20);
        QCOMPARE(app.notes(), "1: 290, 0; 2: false; 3: -; 4: ← does this");
        app.retype("290", "280");
        app.step(5);
        QCOMPARE(app.notes(), "1: 285, 0; 2: true; 3: ← does this; 4: -");
        app.bench.playback.runner().seek(15); // The second line was another then.
        QCOMPARE(app.notes(), "1: 290, 0; 3: -; 4: ← does this");
        QCOMPARE(app.step(10).groups[0].sample[0].position.x, 16);

        app.text().moveCursor(QTextCursor::Start);
        app.text().insertPlainText("broken(\n");
        QCOMPARE(app.notes(), "2: 285, 0; 3: true; 4: ← does this; 5: -");
    }

    void aValueThatIsNotFiniteIsNamed() {
        RuleWindow app("let a = 1\nlet b = sqrt(-a - time)\nreturn move(vec(b, 0))");
        app.press("ruleAdvice");
        QVERIFY2(app.notes().contains("2: not finite"), qPrintable(app.notes()));
        QVERIFY(app.message().startsWith("Line 2 gives"));
    }

    void renamingAndDeletingMendTheGroup() {
        RuleWindow app(slider);
        app.action("renameRule")->trigger();
        app.shown<QInputDialog>()->setTextValue("slow walker");
        app.shown<QInputDialog>()->accept();
        QCOMPARE(app.scenario().groups[0].behaviour, "slow-walker");
        QCOMPARE(app.textOf("ruleTitle"), "slow-walker");
        app.action("removeRule")->trigger();
        QVERIFY(app.scenario().rules.empty() && !app.action("removeRule")->isEnabled());
        VERIFY_NEAR(app.velocity().x, 60, 0.01);
    }

    void aFileIsImportedFollowedAndExported() {
        RuleWindow app;
        const ScratchFolder folder;
        folder.write("walker.rule", "\xef\xbb\xbfif true:\r\n\treturn move(vec(5, 0)\r\n");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(folder.qtPath("walker.rule"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.text().viewport(), &enter);
        QDropEvent drop({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.text().viewport(), &drop);
        QTRY_COMPARE(app.scenario().groups[0].behaviour, "walker");
        QCOMPARE(app.message().section('\n', 0, 0), "Line 2: This bracket is never closed.");
        folder.write("walker.rule", "return move(vec(7, 0))");
        QTRY_VERIFY(app.scenario().drafts.empty());
        VERIFY_NEAR(app.velocity().x, 7, 0.01);

        app.retype("7", "8");
        folder.write("walker.rule", "return move(vec(9, 0))");
        QTRY_VERIFY(app.shown<QMessageBox>() != nullptr);
        VERIFY_NEAR(app.velocity().x, 8, 0.01);
        app.shown<QMessageBox>()->button(QMessageBox::Yes)->click();
        VERIFY_NEAR(app.velocity().x, 9, 0.01);

        QVERIFY(QFile::remove(folder.qtPath("walker.rule")));
        QTimer::singleShot(0, this, [&] {
            auto* name = app.shown<QLineEdit>("fileNameEdit");
            name->setText(folder.qtPath("out"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        app.action("exportRule")->trigger();
        QCOMPARE(folder.read("out.rule"), "return move(vec(9, 0))");
    }

    void aStateGetsItsOwnCopy() {
        RuleWindow app;
        app.bench.document.edit("States", [](Scenario& scenario) {
            scenario.groups[0].states = {{.name = "wait", .next = {{"true", "run"}}},
                                         {.name = "run", .behaviour = "straight"}};
        });
        QTest::keyClick(app.shown<QComboBox>("ruleState"), Qt::Key_Down);
        app.retype("* speed", "* 11");
        QCOMPARE(app.scenario().groups[0].states[0].behaviour, "hold");
        app.step(2);
        VERIFY_NEAR(app.velocity().x, 11, 0.01);
    }
};

CHASELAB_SUITE(WindowRulesTest)

} // namespace chaselab::internal::test

#include "window_rules_test.moc"
