#include "tests/ui/test_window.h"
#include "ui/analysis/curve_chart.h"

#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QSignalSpy>

namespace chaselab::internal::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    /// The entries, at any depth, whose letter an earlier entry of their menu has.
    static QStringList clashesIn(const QWidget& menu) {
        QStringList clashes;
        QSet<QKeySequence> taken;
        for (const QAction* action : menu.actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(action->text());
            if (!letter.isEmpty() && taken.contains(letter)) {
                clashes << action->text();
            }
            taken << letter;
            if (const QMenu* inner = QMenu::menuInAction(action)) {
                clashes << clashesIn(*inner);
            }
        }
        return clashes;
    }

private slots:
    void noMenuUsesALetterTwice() {
        const TestWindow test;
        QCOMPARE(clashesIn(*test.window.menuBar()).join(", "), QString());
    }

    void aListKeepsTheLettersTypedInItButTakesNoFocusFromAClick() {
        TestWindow app;
        auto* list = app.control<QComboBox>("groups.0.behaviour");
        QTest::mouseClick(list, Qt::LeftButton);
        list->hidePopup();
        QCOMPARE(app.window.focusWidget(), &app.bench.canvas);

        list->setFocus();
        QTest::keyClicks(list, "line"); // L, I, N and E are each a command.
        QCOMPARE(app.scenario().groups[0].behaviour, "line-of-sight");
        QCOMPARE(app.scenario().seed, Scenario().seed);
        QCOMPARE(app.window.focusWidget(), list);
        app.bench.document.replace({});
        QCOMPARE(app.window.focusWidget(), &app.bench.canvas);
    }

    void keysReadAChartAndPickFromIt() {
        ui::CurveChart chart;
        ui::Curve curve{"shot", Qt::blue, {}};
        for (int second = 0; second <= 40; ++second) {
            const double distance = 2.0 * second;
            curve.samples.push_back({distance / 2, Spread{distance, distance, distance}});
        }
        chart.setCurves({{"Time", "s"}, 0, 40}, {{"Distance", "px"}, 0, 80}, {curve}, false);
        QVERIFY((chart.focusPolicy() & Qt::TabFocus) != 0);
        QTest::keyClick(&chart, Qt::Key_Home);
        QTest::keyClick(&chart, Qt::Key_Left);
        QTest::keyClick(&chart, Qt::Key_Right);
        QCOMPARE(chart.readOut(), QStringList({"Time: 1 s", "shot: 2 px"}));

        const QSignalSpy picks(&chart, &ui::Chart::picked);
        QTest::keyClick(&chart, Qt::Key_End);
        QTest::keyClick(&chart, Qt::Key_Return);
        QCOMPARE(picks.size(), 1);
        QCOMPARE(picks[0][0].toDouble(), 40.0);
    }
};

CHASELAB_SUITE(KeyboardTest)

} // namespace chaselab::internal::test

#include "keyboard_test.moc"
