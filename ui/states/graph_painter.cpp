#include "ui/states/graph_painter.h"

#include "scenario/overrides.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/states/state_layers.h"
#include "ui/states/state_words.h"

namespace chaselab::internal::ui {

namespace {

constexpr double cardCorner = 6;
constexpr double cardPadding = 8;

QColor blendedColour(const QColor& ground, const QColor& ink, float share) {
    return QColor::fromRgbF(std::lerp(ground.redF(), ink.redF(), share),
                            std::lerp(ground.greenF(), ink.greenF(), share),
                            std::lerp(ground.blueF(), ink.blueF(), share));
}

/// A state's colour is made for the black canvas. This one also shows as a line on the dock.
QColor colourOnPalette(const QColor& colour, const QPalette& palette) {
    const bool isLight = palette.window().color().lightness() > 128;
    return isLight ? colour.darker(std::max(100, qGray(colour.rgb()) * 100 / 135)) : lineColour(colour);
}

} // namespace

GraphActivity::GraphActivity(const Frame& frame, std::size_t group, const Group& settings) {
    const auto alike = [](const EnemyState& one, const EnemyState& other) {
        return one.name == other.name &&
               std::ranges::equal(one.next, other.next, {}, &Transition::to, &Transition::to);
    };
    if (group >= frame.groups.size() ||
        !std::ranges::equal(frame.scenario->groups[group].states, settings.states, alike) ||
        frame.scenario->groups[group].next.size() != settings.next.size()) {
        return;
    }
    counts = frame.groups[group].stateCounts;
    if (!frame.selected || frame.selected->id.group != group || !frame.stay) {
        return;
    }
    stay = frame.stay;
    if (const std::optional<TransitionId>& by = frame.stay->cameBy) {
        const std::size_t own = settings.states[by->state].next.size();
        taken = by->index < own ? GraphPart{by->state, by->index}
                                : GraphPart{settings.states.size(), by->index - own};
    }
    for (const TracedCondition& trace : frame.selected->conditions) {
        const Transition* way = transitionNumbered(settings, frame.stay->state, holds.size());
        if (way == nullptr) {
            break;
        }
        holds.push_back(trace.holds);
        values.push_back(clauseValues(clausesOf(way->when), trace));
    }
}

void GraphPainter::paint(GraphPart selection, bool hasFocus) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const auto colourOf = [this](GraphPart part) {
        return colourOnPalette(shapes.cards[shapes.cards[part.state].rows[*part.transition].to].colour,
                               palette);
    };
    for (const GraphPart& part : shapes.parts) {
        if (part.transition) {
            paintRow(part);
            paintTransition(part, colourOf(part), 1.3);
        } else {
            paintCard(part.state);
        }
    }
    if (activity.taken) {
        paintTransition(*activity.taken, colourOf(*activity.taken), 3.6);
    }
    if (selection.transition) {
        paintTransition(selection, palette.highlight().color(), 2);
    }
    painter.setPen(QPen(palette.highlight(), hasFocus ? 2 : 1.2, hasFocus ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(shapes.boxOf(selection).adjusted(3, 3, -3, -2), 3, 3);
}

void GraphPainter::paintHandle(std::size_t state) const {
    const QPointF centre = shapes.cards[state].handle();
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.highlight());
    painter.drawEllipse(centre, 6.5, 6.5);
    painter.setPen(QPen(palette.highlightedText(), 1.5));
    painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    painter.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
}

void GraphPainter::paintDrag(QPointF from, QPointF to, bool mayAddState) const {
    painter.setPen(QPen(palette.highlight(), 2));
    painter.setBrush(Qt::NoBrush);
    paintArrow(painter, from, to);
    if (const std::optional<std::size_t> state = shapes.cardAt(to)) {
        painter.drawRoundedRect(shapes.cards[*state].box, cardCorner, cardCorner);
    } else if (mayAddState) {
        paintTag(painter, {shapes.cards.front().box.left(), to.y() + 6},
                 QObject::tr("Let go for a new state"));
    }
}

void GraphPainter::paintCard(std::size_t state) const {
    const GraphShapes::Card& card = shapes.cards[state];
    const bool isLit = activity.stay && activity.stay->state == state;
    const QColor ground = palette.base().color();
    const QColor colour = colourOnPalette(card.colour, palette);
    painter.setPen(isLit ? QPen(colour, 3)
                         : QPen(blendedColour(ground, palette.text().color(), 0.3F), 1,
                                card.isReachable ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(isLit ? blendedColour(ground, card.colour, 0.2F) : ground);
    painter.drawRoundedRect(card.box.translated(0.5, 0.5), cardCorner, cardCorner);
    paintHead(state);
}

void GraphPainter::paintHead(std::size_t state) const {
    const GraphShapes::Card& card = shapes.cards[state];
    if (state == states.size()) {
        QRectF line = card.head.adjusted(cardPadding, 0, -cardPadding, 0);
        line.adjust(write(line, Qt::AlignLeft, QObject::tr("Any state"), palette.text().color(), true), 0, 0,
                    0);
        write(line, Qt::AlignLeft, QObject::tr("tried first"), palette.placeholderText().color());
        return;
    }
    const double badge = shapes.line + 8;
    paintStateBadge(
        painter,
        {card.head.left() + cardPadding, card.head.top() + shapes.line + 5 - badge / 2, badge, badge},
        card.initial, card.colour);
    QRectF first(card.head.left() + 2 * cardPadding + badge, card.head.top() + 6, 0, shapes.line);
    first.setRight(card.head.right() - cardPadding);
    QRectF second = first.translated(0, shapes.line - 1);
    const QColor faint = palette.placeholderText().color();
    if (state < activity.counts.size()) {
        const int count = activity.counts[state];
        QString text = fixedNumber(count, 0);
        if (const std::optional<int> limit = states[state].limit) {
            text = QObject::tr("%1 of %2").arg(text, fixedNumber(*limit, 0));
        }
        first.adjust(
            0, 0, -write(first, Qt::AlignRight, text, count > 0 ? palette.text().color() : faint, count > 0),
            0);
    }
    first.adjust(write(first, Qt::AlignLeft, toQt(states[state].name), palette.text().color(), true), 0, 0,
                 0);
    if (state == 0 || !card.isReachable) {
        write(first, Qt::AlignLeft, state == 0 ? QObject::tr("starts here") : QObject::tr("no way in"),
              faint);
    }
    write(second, Qt::AlignLeft, card.summary, faint);
    paintActions(card.actions, second.translated(0, shapes.line).adjusted(-cardPadding - badge, 0, 0, 0));
}

void GraphPainter::paintActions(const QStringList& actions, QRectF line) const {
    const QColor ink = palette.text().color();
    for (const QString& action : actions) {
        const QPointF mark(line.left() + 2, line.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette.highlight());
        painter.drawPolygon(
            QPolygonF({mark + QPointF(0, -3.5), mark + QPointF(6, 0), mark + QPointF(0, 3.5)}));
        write(line.adjusted(13, 0, 0, 0), Qt::AlignLeft, action, ink);
        line.translate(0, shapes.line);
    }
}

void GraphPainter::paintRow(GraphPart part) const {
    const std::size_t index = part.transition.value_or(0);
    const GraphShapes::Row& row = shapes.cards[part.state].rows[index];
    const QColor ink = palette.text().color();
    painter.setPen(blendedColour(palette.base().color(), ink, 0.14F));
    painter.drawLine(row.box.topLeft() + QPointF(cardPadding, 0.5),
                     row.box.topRight() + QPointF(-cardPadding, 0.5));
    const bool isFromAny = part.state == states.size();
    const std::size_t present = activity.stay ? activity.stay->state : states.size();
    const std::size_t number = index + (isFromAny && activity.stay ? states[present].next.size() : 0);
    const bool isLive = activity.stay && number < activity.values.size() &&
                        (isFromAny ? row.to != present : part.state == present);
    const bool wasTaken = activity.taken == part;
    QRectF line(row.box.left() + cardPadding, row.box.top() + 4, row.box.width() - 2 * cardPadding,
                shapes.line);
    // The order matters only between several.
    if (shapes.cards[part.state].rows.size() > 1) {
        line.adjust(write(line, Qt::AlignLeft, QString::number(index + 1), palette.placeholderText().color()),
                    0, 0, 0);
    }
    for (std::size_t i = 0; i < row.clauses.size(); ++i, line.translate(0, shapes.line)) {
        QString value = isLive ? activity.values[number].value(static_cast<qsizetype>(i)) : QString();
        if (isLive && i == 0 && activity.holds[number]) {
            const std::optional<int> limit = states[row.to].limit;
            const bool isFull = limit && activity.counts[row.to] >= *limit;
            value = isFull ? QObject::tr("no room") : value + QStringLiteral(" ✓");
        }
        const double taken = value.isEmpty() ? 0
                                             : write(line.adjusted(line.width() / 2, 0, 0, 0), Qt::AlignRight,
                                                     value, ink, true);
        write(line.adjusted(0, 0, -taken, 0), Qt::AlignLeft, clauseWords(row.clauses[i], i == 0), ink,
              wasTaken);
    }
    paintActions(row.actions, line);
}

void GraphPainter::paintTransition(GraphPart part, const QColor& colour, double width) const {
    QPainterPath path = shapes.cards[part.state].rows[part.transition.value_or(0)].arrow;
    const QPointF start = path.elementAt(0);
    const QPointF tip = path.currentPosition();
    const double back = path.elementAt(1).x > start.x() ? 8 : -8;
    path.setElementPositionAt(path.elementCount() - 1, tip.x() + back, tip.y());
    painter.strokePath(path, QPen(colour, width));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(start, 2 + width / 2, 2 + width / 2);
    painter.drawPolygon(
        QPolygonF({tip, tip + QPointF(back, 3.5 + width / 2), tip + QPointF(back, -3.5 - width / 2)}));
}

double GraphPainter::write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour,
                           bool bold) const {
    constexpr double gap = 6;
    painter.save();
    QFont font = painter.font();
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width());
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    painter.restore();
    return QFontMetricsF(font).horizontalAdvance(shown) + gap;
}

} // namespace chaselab::internal::ui
