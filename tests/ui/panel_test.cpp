#include "behaviours/behaviour.h"
#include "scenario/groups.h"
#include "scenario/parameters.h"
#include "tests/ui/test_window.h"
#include "ui/panels/number_inputs.h"
#include "ui/panels/side_panel.h"
#include "ui/rules/formula_box.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QStatusBar>
#include <QToolButton>
#include <QWindow>

namespace chaselab::internal::test {

class PanelTest : public QObject {
    Q_OBJECT

private slots:
    void countAndSpeedChangeTheRunInPlace() {
        TestWindow app;
        const Vec2 before = app.step(10).groups[0].sample[4].position;
        app.type("groups.0.count", "5");
        QCOMPARE(app.frame().groups[0].sample.size(), 5U);
        QVERIFY(app.frame().groups[0].sample[4].position == before);
        app.type("groups.0.speed", "120");
        VERIFY_NEAR(std::abs(app.step(1).groups[0].sample[4].position.x - before.x), 2, 1e-3);
    }

    void everyAlgorithmShowsItsTextsAndParameters() {
        TestWindow app;
        for (const Behaviour& behaviour : behaviours()) {
            app.choose("groups.0.behaviour", QString::fromStdString(behaviour.id));
            if (behaviour.needsWalls) {
                continue;
            }
            QCOMPARE(app.frame().scenario->groups[0].behaviour, behaviour.id);
            QStringList texts;
            for (QLabel* label :
                 app.window.findChild<QWidget*>("groups.0.behaviour")->findChildren<QLabel*>()) {
                texts << label->text();
            }
            QVERIFY(texts.contains(behaviour.summary.c_str()));
            const QString formula =
                app.bench.panel.currentWidget()->findChild<ui::FormulaBox*>()->toPlainText();
            QCOMPARE(formula, QString::fromStdString(behaviour.formula).trimmed());
            for (const Parameter& parameter : allParameters(app.scenario())) {
                QCOMPARE(app.window.findChildren<QWidget*>(parameter.path.c_str()).size(),
                         parameter.spec->section == ParamSection::Hidden || !parameter.isUsed ? 0 : 1);
            }
            QCOMPARE(QApplication::focusWidget(), app.control<QComboBox>("groups.0.behaviour"));
        }
    }

    void eachSliderDragIsOneUndoStep() {
        TestWindow app;
        auto* slider = app.control<QSlider>("groups.0.speed");
        for (const int end : {slider->width() / 2, slider->width() * 3 / 4}) {
            QTest::mousePress(slider, Qt::LeftButton, {}, {20, 8});
            for (int x = 30; x <= end; x += 10) {
                QTest::mouseMove(slider, {x, 8});
            }
            QTest::mouseRelease(slider, Qt::LeftButton, {}, {end, 8});
        }
        QCOMPARE(app.bench.document.history().count(), 2);
        QVERIFY(app.scenario().groups[0].speed > 60);
        app.control<QDoubleSpinBox>("groups.0.speed")->setFocus();
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.scenario() == classicScenario());
        QCOMPARE(app.control<QDoubleSpinBox>("groups.0.speed")->value(), 60.0);
        QVERIFY(!app.window.isWindowModified());
    }

    void theCountSliderIsLogarithmicAndNeverSticks() {
        ui::NumberSlider slider(parameterSpec(classicScenario(), "groups.0.count"));
        slider.setValue(slider.maximum() / 2);
        VERIFY_NEAR(slider.number(), std::sqrt(2e6), 50);
        slider.setValue(0);
        QCOMPARE(slider.number(), 1.0);
        for (int press = 0; press < 100; ++press) {
            QTest::keyClick(&slider, Qt::Key_Right);
            slider.showNumber(slider.number());
        }
        QCOMPARE(slider.number(), 2e6);
    }

    void anOptionalValueSwitchesOnAndOff() {
        TestWindow app;
        auto* limited = app.control<QCheckBox>("groups.0.turn_rate");
        QVERIFY(!limited->isVisible());
        for (QToolButton* header : app.bench.panel.findChildren<QToolButton*>()) {
            if (header->text() == "Movement") {
                header->click();
            }
        }
        QVERIFY(limited->isVisible());
        limited->setFocus();
        QTest::keyClick(app.window.windowHandle(), Qt::Key_Space);
        QVERIFY(!app.bench.playback.isPlaying());
        app.type("groups.0.turn_rate", "77.5");
        limited->click();
        QVERIFY(!app.scenario().groups[0].turnRate);
        limited->click();
        QCOMPARE(app.scenario().groups[0].turnRate.value_or(0), 77.5);
    }

    void anOpenedScenarioShowsTheLimitsThatItUses() {
        TestWindow app;
        Scenario scenario;
        scenario.groups[0].turnRate = 57;
        app.bench.document.replace(scenario);
        QVERIFY(app.control<QDoubleSpinBox>("groups.0.turn_rate")->isVisible());
    }

    void aHalfTypedValueDoesNotOutliveAnUndoOrAnOpen() {
        for (const bool opens : {false, true}) {
            TestWindow app;
            const Scenario limited{.groups = {{.turnRate = 57}}};
            app.bench.document.replace(limited);
            app.bench.document.setValue("groups.0.lifetime", 3.0);
            auto* box = app.control<QDoubleSpinBox>("groups.0.lifetime");
            box->setFocus();
            box->selectAll();
            QTest::keyClicks(box, "7");
            opens ? app.bench.document.replace(limited) : app.bench.document.history().undo();
            app.frame();
            QVERIFY(app.scenario() == limited);
            QCOMPARE(app.bench.document.history().count(), opens ? 0 : 1);
            QVERIFY(!box->isVisible());
        }
    }

    void aRefusedValueIsExplainedAndPutBack() {
        TestWindow app;
        app.action("addGroup")->trigger();
        const int count = app.scenario().groups[1].count;
        app.type("groups.1.count", "2000000");
        QCOMPARE(app.scenario().groups[1].count, count);
        QCOMPARE(app.control<QDoubleSpinBox>("groups.1.count")->value(), double(count));
        VERIFY_CONTAINS(app.window.statusBar()->currentMessage().toStdString(), "2,000,000");
    }

    void theWheelLeavesUnfocusedInputsAlone() {
        TestWindow app;
        app.wheel(app.control<QSlider>("groups.0.speed"), {5, 5}, -1);
        app.wheel(app.control<QDoubleSpinBox>("groups.0.speed"), {5, 5}, -1);
        app.wheel(app.control<QComboBox>("groups.0.behaviour"), {5, 5}, -1);
        QVERIFY(!app.bench.document.isModified());
    }

    void tabFollowsThePanelAfterItChanges() {
        TestWindow app;
        app.action("addGroup")->trigger();
        app.frame();
        app.window.findChild<QComboBox*>("groups")->setFocus();
        int stops = 0;
        int lastTop = 0;
        for (; app.bench.panel.isAncestorOf(QApplication::focusWidget()) && stops < 100; ++stops) {
            const QWidget* focused = QApplication::focusWidget();
            const int top = focused->mapTo(&app.window, focused->rect().center()).y();
            QVERIFY2(top >= lastTop - 4, qPrintable(focused->accessibleName()));
            lastTop = top;
            QTest::keyClick(app.window.windowHandle(), Qt::Key_Tab);
        }
        QVERIFY(stops >= 12 && stops < 100);
    }

    void everyControlHasANameAndTheWindowFitsASmallScreen() {
        TestWindow app;
        for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
            const bool partOfAnother = widget->focusProxy() != nullptr || widget->window() != &app.window ||
                                       widget->objectName().startsWith("qt_") ||
                                       qobject_cast<QTabBar*>(widget->parent()) != nullptr ||
                                       widget->inherits("QTableCornerButton");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !partOfAnother) {
                QVERIFY2(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
            }
        }
        QVERIFY(app.window.width() <= 1280 && app.window.height() <= 690);
    }

    void noTwoCommandsShareAShortcut() {
        TestWindow app;
        QSet<QKeySequence> seen;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!seen.contains(keys), qPrintable(keys.toString()));
                seen << keys;
            }
        }
        QVERIFY(seen.contains(QKeySequence::Save));
    }

    void themesChangeThePalette() {
        TestWindow app;
        app.action("darkTheme")->trigger();
        QVERIFY(QApplication::palette().window().color().lightness() < 80);
        app.action("lightTheme")->trigger();
        QVERIFY(QApplication::palette().window().color().lightness() > 200);
    }
};

CHASELAB_SUITE(PanelTest)

} // namespace chaselab::internal::test

#include "panel_test.moc"
