#include "ui/states/states_panel.h"

#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"
#include "ui/states/clause_form.h"
#include "ui/states/removal_question.h"
#include "ui/states/state_graph.h"
#include "ui/states/transition_form.h"
#include "ui/states/variables_dialog.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

QIcon graphArrowIcon(QPointF from, QPointF to) {
    return drawnIcon([from, to](QPainter& painter) {
        const Point back = capped(fromQt(from - to), 4.5);
        painter.drawLine(from, to);
        painter.drawPolyline(
            QPolygonF({to + toQt(back + perpendicular(back)), to, to + toQt(back - perpendicular(back))}));
    });
}

void drawFirstStateIcon(QPainter& painter) {
    painter.drawLine(QLineF(5.5, 3, 5.5, 17));
    painter.drawPolygon(QPolygonF({{5.5, 3.5}, {15.5, 7}, {5.5, 10.5}}));
}

void drawVariablesIcon(QPainter& painter) {
    painter.drawLine(QLineF(2.5, 6.5, 9, 13.5));
    painter.drawLine(QLineF(9, 6.5, 2.5, 13.5));
    painter.drawLine(QLineF(12, 8.3, 17.5, 8.3));
    painter.drawLine(QLineF(12, 11.7, 17.5, 11.7));
}

void drawBinIcon(QPainter& painter) {
    painter.drawPolyline(QPolygonF({{5.5, 6}, {6.3, 16.5}, {13.7, 16.5}, {14.5, 6}}));
    painter.drawLine(QLineF(3.5, 6, 16.5, 6));
    painter.drawLine(QLineF(8, 3.5, 12, 3.5));
}

} // namespace

StatesPanel::StatesPanel(StateEditor& editor, Playback& playback)
    : editor_(editor), playback_(playback), graph_(new StateGraph(editor, playback)),
      scroller_(scrolling(graph_)), groupName_(noteLabel()), hint_(noteLabel()) {
    groupName_->setWordWrap(false);
    groupName_->setAlignment(Qt::AlignCenter);
    groupName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setContentsMargins(10, 4, 10, 8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeCommands());
    column->addWidget(makeInvitation());
    column->addWidget(scroller_, 1);
    column->addWidget(hint_);
    auto* form = new TransitionForm(editor);
    auto* forms = new QVBoxLayout;
    forms->setContentsMargins(8, 4, 8, 6);
    forms->setSpacing(4);
    forms->addWidget(form);
    forms->addWidget(new ClauseForm(editor, Code::Statements));
    column->addLayout(forms);
    setFocusProxy(graph_);

    connect(graph_, &StateGraph::selectionOpened, this, [this, form] {
        if (editor_.transition() != nullptr) {
            form->setFocus();
        } else {
            emit renameWanted();
        }
    });
    // Later, when the form has taken its room. Not under a pressed button, where it would begin a drag.
    connect(
        &editor, &StateEditor::picked, this,
        [this] {
            if (editor_.state() != nullptr && QGuiApplication::mouseButtons() == Qt::NoButton) {
                layout()->activate();
                const QRect box = graph_->shapes().boxOf(editor_.selection()).toRect();
                scroller_->ensureVisible(box.center().x(), box.center().y(), 0, box.height());
            }
        },
        Qt::QueuedConnection);
    connect(&editor, &StateEditor::changed, this, &StatesPanel::follow);
    connect(&playback, &Playback::figuresChanged, this, &StatesPanel::follow);
    follow();
}

QWidget* StatesPanel::makeCommands() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(0);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, const QIcon& icon,
                         const std::function<bool()>& applies, const std::function<void()>& run) {
        QAction* action = graph_->addAction(icon, text, this, run);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
        action->setEnabled(applies());
        connect(&editor_, &StateEditor::changed, action,
                [action, applies] { action->setEnabled(applies()); });
        return action;
    };
    const auto addButton = [&](QAction* action, const QString& text = {}) {
        auto* button = new QToolButton;
        button->setAccessibleName(action->iconText());
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus); // The graph keeps it, and has a key for each.
        button->setIconSize({18, 18});
        if (!text.isEmpty()) {
            action->setIconText(text);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        row->addWidget(button);
    };
    const auto hasState = [this] { return editor_.state() != nullptr; };
    const auto isOnState = [this, hasState] { return hasState() && !editor_.isOnAnyState(); };
    const auto place = [this] { return editor_.selection().transition.value_or(0); };

    addButton(add(
                  "addState", tr("Add a &State"), Qt::Key_Insert, standardIcon(Icon::Add),
                  [this] { return editor_.group() != nullptr; }, [this] { addState({}); }),
              tr("State"));
    addButton(add("addArrow", tr("Add an &Arrow"), Qt::Key_A, graphArrowIcon({3, 10}, {16, 10}), hasState,
                  [this] { offerDestinations(); }),
              tr("Arrow"));
    addButton(add(
        "editVariables", tr("&Variables…"), Qt::SHIFT | Qt::Key_V, drawnIcon(drawVariablesIcon),
        [this] { return editor_.group() != nullptr; },
        [this] { (new VariablesDialog(editor_, this))->open(); }));
    row->addWidget(groupName_, 1);
    add("renameState", tr("Re&name the State"), {}, {}, isOnState, [this] { emit renameWanted(); });
    addButton(add(
        "makeFirstState", tr("Start in &This State"), Qt::CTRL | Qt::Key_Home, drawnIcon(drawFirstStateIcon),
        [this, isOnState] { return isOnState() && editor_.stateIndex() > 0; },
        [this] { editor_.makeFirst(); }));
    addButton(add(
        "arrowEarlier", tr("Try This Arrow &Earlier"), Qt::CTRL | Qt::Key_Up,
        graphArrowIcon({10, 16}, {10, 4}), [place] { return place() > 0; },
        [this, place] { editor_.moveTransitionTo(place() - 1); }));
    addButton(add(
        "arrowLater", tr("Try This Arrow &Later"), Qt::CTRL | Qt::Key_Down, graphArrowIcon({10, 4}, {10, 16}),
        [this, place] { return editor_.transition() != nullptr && place() + 1 < editor_.arrows().size(); },
        [this, place] { editor_.moveTransitionTo(place() + 1); }));
    addButton(add(
        "removeGraphPart", tr("&Remove"), Qt::Key_Delete, drawnIcon(drawBinIcon),
        [this, isOnState] { return isOnState() || editor_.transition() != nullptr; },
        [this] { removeSelection(); }));
    return bar;
}

QWidget* StatesPanel::makeInvitation() {
    auto* invitation = new QWidget;
    auto* button = new QPushButton(tr("Add a Second State"));
    button->setObjectName("addSecondState");
    button->setAccessibleName(button->text());
    auto* column = new QVBoxLayout(invitation);
    column->setSpacing(10);
    column->addWidget(
        plainLabel(tr("This group does one thing all the time. With states it can patrol, notice the "
                      "target, chase it, lose it and go home.")));
    column->addWidget(button);
    column->addWidget(
        noteLabel(tr("What it does now becomes its first state. For whole enemies to start from, see "
                     "File > Gallery.")));
    connect(button, &QPushButton::clicked, this, [this] { addState({}); });
    connect(&editor_, &StateEditor::changed, invitation, [this, invitation] {
        invitation->setVisible(editor_.group() != nullptr && editor_.states().empty());
    });
    return invitation;
}

void StatesPanel::addState(std::optional<std::size_t> from) {
    editor_.addState(from);
    emit renameWanted();
}

void StatesPanel::offerDestinations() {
    const std::size_t from = editor_.selection().state;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&editor_, &StateEditor::changed, menu, &QMenu::close);
    for (const GraphPart& part : graph_->shapes().parts) {
        if (!part.transition && part.state != from && part.state < editor_.states().size()) {
            menu->addAction(swatchIcon(graph_->shapes().cards[part.state].colour),
                            tr("To %1").arg(menuText(toQt(editor_.states()[part.state].name))), this,
                            [this, from, to = part.state] { editor_.addTransition(from, to); });
        }
    }
    menu->addAction(tr("To a &New State"), this, [this, from] { addState(from); });
    if (!editor_.isOnAnyState()) {
        menu->addSeparator();
        menu->addAction(tr("From &Any State to This One"), this,
                        [this, from] { editor_.addTransition(editor_.states().size(), from); })
            ->setObjectName("addArrowFromAny");
    }
    menu->setActiveAction(menu->actions().constFirst());
    menu->popup(graph_->mapToGlobal(graph_->shapes().cards[from].box.bottomLeft().toPoint()));
}

void StatesPanel::removeSelection() {
    if (editor_.transition() != nullptr) {
        editor_.removeTransition();
    } else {
        askToRemoveState(editor_, this);
    }
}

void StatesPanel::follow() {
    const bool isOneOfSeveral = editor_.document.scenario().groups.size() > 1;
    groupName_->setText(isOneOfSeveral ? fontMetrics().elidedText(toQt(editor_.group()->name), Qt::ElideRight,
                                                                  groupName_->width())
                                       : QString());
    hint_->setVisible(editor_.state() != nullptr && editor_.transition() == nullptr &&
                      editor_.state()->enter.empty());
    const QString drag = tr("Drag from one state to another for an arrow. Click a condition to change it.");
    hint_->setText(playback_.frame().stay ? drag
                                          : drag + ' ' + tr("Inspect a chaser (N) to follow it here."));
}

} // namespace chaselab::internal::ui
