#include "ui/states/state_graph.h"

#include "states/state_editing.h"
#include "ui/common/convert.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"
#include "ui/states/state_words.h"

#include <QAction>
#include <QMouseEvent>
#include <QToolTip>

namespace chaselab::internal::ui {

StateGraph::StateGraph(StateEditor& editor, Playback& playback) : editor_(editor), playback_(playback) {
    setAccessibleName(tr("State graph"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMouseTracking(true);
    connect(&editor, &StateEditor::changed, this, [this] {
        drag_.reset();
        measure();
    });
    connect(&playback, &Playback::figuresChanged, this, &StateGraph::followFrame);
}

void StateGraph::measure() {
    shapes_ = editor_.states().empty() ? GraphShapes()
                                       : GraphShapes(editor_.document.scenario(), *editor_.group(), width(),
                                                     fontMetrics().height());
    setMinimumSize(qCeil(shapes_.leastWidth), qCeil(std::max(shapes_.size.height(), 0.0)));
    setAccessibleDescription(shapes_.cards.empty() ? QString() : describe(editor_.selection()));
    hovered_ = hovered_ < shapes_.cards.size() ? hovered_ : std::nullopt;
    followFrame();
}

void StateGraph::followFrame() {
    activity_ = isVisible() && editor_.group() != nullptr
                    ? GraphActivity(playback_.frame(), editor_.document.currentGroup(), *editor_.group())
                    : GraphActivity();
    update();
}

QString StateGraph::describe(GraphPart part) const {
    const GraphShapes::Card& card = shapes_.cards[part.state];
    const bool isAny = part.state == editor_.states().size();
    const QString name = isAny ? tr("any state") : toQt(editor_.states()[part.state].name);
    if (!part.transition) {
        return isAny ? tr("These arrows are tried first, in whatever state a chaser is.")
                     : (tr("%1: %2").arg(name, card.summary) + '\n' +
                        actionWords(editor_.states()[part.state].enter).join('\n'))
                           .trimmed();
    }
    const Transition& transition = arrowsFrom(*editor_.group(), part.state)[*part.transition];
    return (tr("From %1 to %2: %3").arg(name, toQt(transition.to), conditionWords(transition.when)) + '\n' +
            actionWords(transition.action).join('\n'))
        .trimmed();
}

QAction* StateGraph::actionFor(const QKeyEvent& key) const {
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
    const QList<QAction*> own = actions();
    const auto found = std::ranges::find_if(
        own, [&](const QAction* action) { return action->shortcuts().contains(pressed); });
    return found != own.end() ? *found : nullptr;
}

bool StateGraph::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        event->setAccepted(actionFor(key) != nullptr || key.key() == Qt::Key_F2 ||
                           (drag_ && key.key() == Qt::Key_Escape));
        return event->isAccepted();
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<GraphPart> part = shapes_.partAt(help->pos());
        QToolTip::showText(help->globalPos(), part ? plainTooltip(describe(*part)) : QString(), this);
        return true;
    }
    return QWidget::event(event);
}

void StateGraph::paintEvent(QPaintEvent* /*event*/) {
    if (shapes_.cards.empty()) {
        return;
    }
    QPainter painter(this);
    const GraphPainter graph{painter, palette(), shapes_, editor_.states(), activity_};
    graph.paint(editor_.selection(), hasFocus());
    if (drag_ && drag_->hasLeft) {
        graph.paintDrag(drag_->from, drag_->to, !editor_.selection().transition);
    } else if (hovered_) {
        graph.paintHandle(*hovered_);
    }
}

void StateGraph::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void StateGraph::keyPressEvent(QKeyEvent* event) {
    const std::vector<GraphPart>& parts = shapes_.parts;
    const auto moveTo = [&](std::ptrdiff_t place) {
        editor_.select(parts[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(parts) - 1)]);
    };
    const GraphPart selection = editor_.selection();
    const std::ptrdiff_t place = std::ranges::find(parts, selection) - parts.begin();
    const int key = parts.empty() ? 0 : event->key();
    if (QAction* action = actionFor(*event)) {
        action->trigger();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveTo(place + (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        moveTo(key == Qt::Key_Home ? 0 : std::ssize(parts));
    } else if (key == Qt::Key_Right && selection.transition) {
        editor_.select({shapes_.cards[selection.state].rows[*selection.transition].to});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        emit selectionOpened();
    } else if (key == Qt::Key_Escape) {
        drag_.reset();
        update();
    } else {
        event->ignore();
    }
}

void StateGraph::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<GraphPart> part = shapes_.partAt(event->position())) {
        editor_.select(*part);
        if (event->button() == Qt::LeftButton) {
            drag_ = {event->position(), event->position()};
        }
    }
}

void StateGraph::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = shapes_.cardAt(event->position());
    if (drag_) {
        const GraphPart part = editor_.selection();
        drag_->to = event->position();
        drag_->hasLeft = drag_->hasLeft || ((drag_->to - drag_->from).manhattanLength() > shapes_.line &&
                                            !shapes_.boxOf(part).contains(drag_->to));
    }
    update();
}

void StateGraph::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->hasLeft && rect().contains(event->pos())) {
        drop(event->position());
    }
    update();
}

void StateGraph::drop(QPointF place) {
    const GraphPart dragged = editor_.selection();
    const std::optional<std::size_t> card = shapes_.cardAt(place);
    const bool isState = card < editor_.states().size();
    if (!dragged.transition) {
        if (!card) {
            editor_.addState(dragged.state);
        } else if (*card != dragged.state && isState) {
            editor_.addTransition(dragged.state, *card);
        }
    } else if (card == dragged.state) {
        const std::vector<GraphShapes::Row>& rows = shapes_.cards[dragged.state].rows;
        editor_.moveTransitionTo(
            std::count_if(rows.begin() + 1, rows.end(),
                          [place](const GraphShapes::Row& row) { return row.box.top() <= place.y(); }));
    } else if (card && isState) {
        editor_.setDestination(*card);
    }
}

void StateGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    if (shapes_.partAt(event->position())) {
        emit selectionOpened();
    } else if (event->button() == Qt::LeftButton) {
        editor_.addState();
    }
}

} // namespace chaselab::internal::ui
