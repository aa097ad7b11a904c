#include "scenario/overrides.h"
#include "tests/ui/analysis_window.h"
#include "ui/dialogs/lesson_gallery.h"
#include "ui/panels/side_panel.h"
#include "ui/rules/condition_edit.h"
#include "ui/states/state_bands.h"
#include "ui/states/state_graph.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <random>

namespace chaselab::internal::test {

class WindowStatesTest : public QObject {
    Q_OBJECT

    /// A sleeper that wakes at 4 s, when the target comes within 100 px, and rests a second later.
    static Scenario sleeper() {
        Scenario scenario = stillChasers({{50, 200}});
        scenario.target = {{350, 200}, 2, {.kind = MotionKind::Line, .velocity = {-50, 0}}};
        scenario.groups[0].states = {
            {.name = "sleep", .next = {{"target.distance < 100", "chase"}, {"arrived", "rest"}}},
            {.name = "chase",
             .behaviour = "line-of-sight",
             .colour = 0x00ff00,
             .next = {{"state_time > 1", "rest"}}},
            {.name = "rest"}};
        return scenario;
    }

    struct App : AnalysisWindow {
        explicit App(const Scenario& scenario = sleeper()) : AnalysisWindow(scenario) {}

        ui::StateGraph* graph() const { return shown<ui::StateGraph>(); }
        const std::vector<EnemyState>& states() const { return scenario().groups[0].states; }
        /// Such as "a>b,c b>a c>".
        QString outline() const {
            QStringList parts;
            for (const EnemyState& state : states()) {
                QStringList next;
                for (const Transition& transition : state.next) {
                    next << transition.to.c_str();
                }
                parts << state.name.c_str() + ('>' + next.join(','));
            }
            return parts.join(' ');
        }
        QPoint placeOf(ui::GraphPart part) const { return graph()->shapes().boxOf(part).center().toPoint(); }
        void pick(ui::GraphPart part) const { QTest::mouseClick(graph(), Qt::LeftButton, {}, placeOf(part)); }
        void pull(ui::GraphPart part, QPoint to) const {
            QTest::mousePress(graph(), Qt::LeftButton, {}, placeOf(part));
            hover(graph(), to);
            QTest::mouseRelease(graph(), Qt::LeftButton, {}, to);
            QCoreApplication::processEvents();
        }
        void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
            QWidget* popup = QApplication::activePopupWidget();
            QTest::keyClick(popup != nullptr ? popup : window.focusWidget(), pressed, modifiers);
            frame();
        }
    };

private slots:
    void aPlainGroupKeepsItsChaseAsItsFirstState() {
        Scenario plain;
        plain.groups[0].behaviour = "standoff";
        plain.groups[0].params["distance"] = 77.0;
        App app(plain);
        const Vec2 place = app.step(60).groups[0].sample[3].position;
        QVERIFY(app.graph() == nullptr);
        app.shortcut(Qt::Key_K, Qt::ControlModifier);
        app.press("addSecondState");
        QCOMPARE(app.outline(), "standoff> state-2>");
        app.bench.playback.restart();
        QVERIFY(app.step(60).groups[0].sample[3].position == place);
        app.bench.document.history().undo();
        QVERIFY(app.scenario() == plain);
    }

    void theMouseAddsRedirectsAndReordersArrows() {
        App app;
        app.pull({2}, app.placeOf({0}));
        QCOMPARE(app.outline(), "sleep>chase,rest chase>rest rest>sleep");
        app.pull({1, 0}, app.placeOf({0}));
        app.pull({0, 1}, app.placeOf({0, 0}));
        QCOMPARE(app.outline(), "sleep>rest,chase chase>sleep rest>sleep");
        app.pull({1}, {100, qRound(app.graph()->shapes().size.height()) - 2});
        QCOMPARE(app.outline(), "sleep>rest,chase chase>sleep,state-4 rest>sleep state-4>");
        QCOMPARE(app.bench.document.history().count(), 4);
        app.bench.document.history().setIndex(0);
        QVERIFY(app.scenario() == sleeper());
    }

    void theKeyboardDoesItAll() {
        App app;
        app.graph()->setFocus();
        app.key(Qt::Key_Insert);
        QTest::keyClicks(app.window.focusWidget(), "run");
        app.key(Qt::Key_Return);
        QCOMPARE(app.states().back().name, "run");
        app.key(Qt::Key_F2);
        QTest::keyClicks(app.window.focusWidget(), "flee");
        app.key(Qt::Key_Return);
        app.key(Qt::Key_A);
        app.key(Qt::Key_Return);
        app.key(Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(app.outline(), "flee>sleep sleep>chase,rest chase>rest rest>");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down}) {
            app.key(key);
        }
        app.key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(app.outline(), "flee>sleep sleep>rest,chase chase>rest rest>");
        app.key(Qt::Key_Delete);
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Return);
        app.key(Qt::Key_Up);
        QCOMPARE(app.outline(), "flee>sleep sleep>chase chase>rest rest>");
    }

    void choicesAndTextShowEachOtherAndAMistakeChangesNothing() {
        App app;
        const auto when = [&app] { return QString::fromStdString(app.states()[0].next[0].when); };
        app.pick({0, 0});
        auto* text = app.shown<ui::ConditionEdit>("conditionText");
        auto* choice = app.shown<QComboBox>("conditionChoice");
        QTest::keyClick(choice, Qt::Key_Down);
        app.shown<QDoubleSpinBox>("conditionNumber")->setValue(62.5);
        app.press("addClause");
        QCOMPARE(when(), "target.distance > 62.5 and state_time > 1");
        QCOMPARE(text->toPlainText(), when());

        const auto enter = [text](const QString& condition) {
            text->setPlainText(condition);
            QTest::keyClick(text, Qt::Key_Return);
        };
        enter("arrived");
        QCOMPARE(choice->currentText(), "has arrived");
        enter("target.visibel");
        QVERIFY(app.textOf("conditionMistake").contains("visible"));
        enter("mates_in(\"chsae\", 5) > 0");
        QVERIFY(app.textOf("conditionMistake").contains("chsae"));
        QCOMPARE(when(), "arrived");
    }

    void aShooterThatStaggersNeedsNoTyping() {
        App app;
        const auto choose = [&app](const char* box, const QString& text) {
            auto* list = app.shown<QComboBox>(box);
            QVERIFY2(list->findText(text) >= 0, qPrintable(text));
            emit list->activated(list->findText(text));
        };
        app.pick({1});
        app.press("addAction");
        choose("actionChoice", "fire at the target");
        QCOMPARE(app.states()[1].enter, "fire(\"shots\", target.position - me.position)");
        QCOMPARE(app.step(260).scenario->groups.at(1).name, "shots");
        QCOMPARE(app.graph()->shapes().cards[1].actions, QStringList{"fire shots at the target"});

        app.pick({2});
        app.action("addArrow")->trigger();
        app.action("addArrowFromAny")->trigger();
        QVERIFY(app.scenario().groups[0].next == (std::vector<Transition>{{"me.hurt > 0", "rest"}}));
        choose("conditionChoice", "health is under");
        app.pull({3}, app.placeOf({0}));
        app.pull({3, 1}, app.placeOf({3}) + QPoint(0, 5));
        QCOMPARE(app.scenario().groups[0].next[0].to, "sleep");
        QCOMPARE(app.scenario().groups[0].next[1].when, "me.health < me.max_health * 50 / 100");
        app.action("removeGraphPart")->trigger();
        app.pick({3, 0});
        app.action("removeGraphPart")->trigger();
        QCOMPARE(app.graph()->shapes().cards.size(), 3U);
    }

    void variablesAndOverridesAreEditedInTheWindow() {
        App app;
        app.pick({1});
        emit app.shown<QPushButton>("overrideSetting")->menu()->aboutToShow();
        app.action("override-damage")->trigger();
        app.type("groups.0.states.1.damage", "12");
        QCOMPARE(settingsIn(app.scenario().groups[0], 1).body.damage, 12.0);
        QVERIFY(app.graph()->shapes().cards[1].summary.endsWith("damage 12"));

        app.action("editVariables")->trigger();
        auto* dialog = app.window.findChild<QDialog*>("variables");
        for (const char* name : {"ammo", "ammo"}) {
            dialog->findChild<QLineEdit*>("variableName")->setText(name);
            dialog->findChild<QPushButton*>("addVariable")->click();
        }
        QVERIFY(app.scenario().groups[0].body.vars == (Variables{{"ammo", 0.0}}));
        QVERIFY(dialog->findChild<QLabel*>("variableRefusal")->text().contains("already taken"));
        dialog->findChild<QAbstractButton*>("removeVariable")->click();
        QVERIFY(app.scenario().groups[0].body.vars.empty());
    }

    void theSidePanelEditsTheSelectedStateAndRemovingAsks() {
        App app;
        app.pick({1});
        QCOMPARE(app.bench.panel.currentIndex(), static_cast<int>(ui::Page::State));
        app.choose("groups.0.states.1.behaviour", "arrive");
        QVERIFY(app.states()[1].behaviour == "arrive");
        for (const char* name : {"hunt", "rest", " "}) {
            auto* line = app.shown<QLineEdit>("stateName");
            line->selectAll();
            QTest::keyClicks(line, name);
            QTest::keyClick(line, Qt::Key_Return);
            QCOMPARE(line->text(), "hunt");
        }
        app.action("removeGraphPart")->trigger();
        QCOMPARE(app.outline(), "sleep>hunt,rest hunt>rest rest>");
        auto* question = app.shown<QInputDialog>();
        question->setTextValue(question->comboBoxItems().last());
        question->accept();
        QCOMPARE(app.outline(), "sleep>rest,rest rest>");
    }

    void theGraphTheCanvasAndTheInspectorFollowTheChaser() {
        App app;
        app.step(120);
        const ui::GraphActivity& activity = app.graph()->activity();
        QTRY_COMPARE(activity.values.at(0), QStringList("199 px")); // What the next tick will test.
        QCOMPARE(activity.values.at(1), QStringList("no"));
        QCOMPARE(app.colourAt({46, 200}), QColor(Qt::blue));
        app.step(150);
        QTRY_VERIFY(activity.counts == std::vector<int>({0, 1, 0}));
        QVERIFY(activity.stay->state == 1 && (activity.stay->cameBy == TransitionId{0, 0}));
        QCOMPARE(app.colourAt({46, 200}), QColor(Qt::green));
        QVERIFY2(app.textOf("chaserDoing").contains("nearer than 100 px"),
                 qPrintable(app.textOf("chaserDoing")));
    }

    void aLargeGroupHasTheColoursOfItsStates() {
        Scenario scenario = sleeper();
        scenario.groups[0].count = 1000;
        scenario.groups[0].start.positions.push_back({300, 250});
        App app(scenario);
        QVERIFY(app.step(5).groups[0].stateCounts == std::vector<int>({500, 500, 0}));
        QCOMPARE(app.colourAt({46, 204}), QColor(Qt::blue));
        QCOMPARE(app.colourAt({296, 254}), QColor(Qt::green));
    }

    void bandsShowThePastOfALateSelectionAndLeadThere() {
        App app;
        app.bench.playback.runner().select(std::nullopt);
        app.step(280);
        app.shortcut(Qt::Key_N);
        const std::vector<StateBand> bands = app.step(80).stateBands.value();
        QCOMPARE(bands.size(), 3U);
        VERIFY_NEAR(bands[1].firstTick, 241, 1);
        VERIFY_NEAR(bands[2].firstTick - bands[1].firstTick, 60, 1);
        QCOMPARE(bands[2].lastTick, 360);

        auto* strip = app.shown<ui::StateBands>();
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->boxOf(bands[1]).center().toPoint());
        QVERIFY(app.frame().tick == bands[1].firstTick && app.frame().stay->state == 1);
        QTest::keyClick(strip, Qt::Key_Left);
        QVERIFY(app.frame().tick == 0 && app.frame().stateBands->size() == 3);

        app.bench.document.edit("",
                                [](Scenario& edited) { edited.groups[0].states[0].next[0].when = "false"; });
        QCOMPARE(app.step(360).stateBands->size(), 1U);
    }

    void aRouteIsDrawnWalkedRenamedAndRemoved() {
        Scenario scenario = stillChasers({{50, 50}});
        scenario.groups[0].speed = 60;
        App app(scenario);
        app.shortcut(Qt::Key_P, Qt::ShiftModifier);
        for (const Point point : {Point{100, 50}, Point{300, 50}, Point{300, 300}, Point{200, 50}}) {
            app.click(point);
        }
        VERIFY_NEAR(app.scenario().routes.at("route").points.at(1).x, 200, 1);
        app.press("patrolRoute");
        app.press("routeLoops");
        VERIFY_NEAR(app.step(300).groups[0].sample[0].position.y, 100, 3);

        app.action("renameRoute")->trigger();
        app.shown<QInputDialog>()->setTextValue("yard");
        app.shown<QInputDialog>()->accept();
        QVERIFY(app.scenario().groups[0].route == "yard" && !app.scenario().routes.at("yard").loop);
        app.action("removeRoute")->trigger();
        QCOMPARE(app.scenario().routes.size(), 1U);
        app.shown<QMessageBox>()->button(QMessageBox::Yes)->click();
        QVERIFY(app.scenario().routes.empty() && app.scenario().groups[0].route.empty());
    }

    void randomEditsOfARunningChaseCanAllBeUndone() {
        App app;
        std::mt19937 random(5);
        const auto oneOf = [&random](const auto& items) { return items[random() % items.size()]; };
        for (int round = 0; round < 15; ++round) {
            if (const std::vector<ui::GraphPart> parts = app.graph()->shapes().parts; !parts.empty()) {
                app.pull(oneOf(parts), app.placeOf(oneOf(parts)));
            }
            app.action(oneOf(QStringList{"addState", "makeFirstState", "arrowEarlier", "removeGraphPart",
                                         "removeGraphPart", "undo", "stepBack"}))
                ->trigger();
            if (auto* question = app.shown<QInputDialog>()) {
                question->setTextValue(oneOf(question->comboBoxItems()));
                question->accept();
            }
            const Frame& frame = app.step(static_cast<int>(random() % 3) * 40);
            if (frame.stay) {
                QCOMPARE(frame.groups[0].stateCounts.at(frame.stay->state), 1);
            }
        }
        QVERIFY(app.scenario() != sleeper());
        app.bench.document.history().setIndex(0);
        QVERIFY(app.scenario() == sleeper());
    }

    void aTemplateOpensOnItsGraph() {
        App app{Scenario()};
        app.action("gallery")->trigger();
        app.shown<ui::LessonGallery>()->findChild<QTabBar*>()->setCurrentIndex(2);
        app.shown<ui::LessonGallery>()->accept();
        QVERIFY(app.frame().stay && app.graph() != nullptr && app.bench.document.path().isEmpty());
        QVERIFY(app.scenario().title == "Stealth guard");
    }
};

CHASELAB_SUITE(WindowStatesTest)

} // namespace chaselab::internal::test

#include "window_states_test.moc"
