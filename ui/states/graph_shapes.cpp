#include "ui/states/graph_shapes.h"

#include "scenario/state_colours.h"
#include "states/state_editing.h"
#include "ui/states/state_words.h"

#include <QLineF>

namespace chaselab::internal::ui {

namespace {

constexpr double graphMargin = 8;
constexpr double firstTrackGap = 15; ///< Room for an arrowhead and a bend.

/// Out sideways, along the track, and back in, with round corners.
QPainterPath trackPath(QPointF from, double trackX, QPointF to) {
    constexpr double bend = 6;
    const double inward = from.x() > trackX ? bend : -bend;
    const double onward = to.y() > from.y() ? bend : -bend;
    QPainterPath path(from);
    path.lineTo(trackX + inward, from.y());
    path.quadTo(trackX, from.y(), trackX, from.y() + onward);
    path.lineTo(trackX, to.y() - onward);
    path.quadTo(trackX, to.y(), trackX + inward, to.y());
    path.lineTo(to);
    return path;
}

QStringList actionLines(const std::string& action) {
    constexpr qsizetype mostLines = 3;
    QStringList lines = actionWords(action);
    if (lines.size() > mostLines) {
        lines = lines.first(mostLines - 1) << QObject::tr("and %1 more").arg(lines.size() - mostLines + 1);
    }
    return lines;
}

} // namespace

GraphShapes::GraphShapes(const Scenario& scenario, const Group& group, double width, double lineHeight)
    : cards(group.states.size() + (group.next.empty() ? 0 : 1)), line(lineHeight) {
    const GraphLayout layout = layOutGraph(group.states, group.next);
    const double spacing = layout.upTracks + layout.downTracks > 8 ? 5 : 8;
    const auto sideRoom = [spacing](int tracks) {
        return graphMargin + firstTrackGap + std::max(tracks - 1, 0) * spacing;
    };
    const double left = sideRoom(layout.upTracks);
    leastWidth = left + 11 * line + sideRoom(layout.downTracks);
    const double cardWidth = std::min(11 * line + std::max(width - leastWidth, 0.0), 26 * line);

    const std::vector<std::uint32_t> colours = stateColours(group);
    const QStringList initials = stateInitials(group);
    double y = graphMargin;
    for (std::size_t place = 0; place < layout.order.size(); ++place) {
        const std::size_t state = layout.order[place];
        Card& card = cards[state];
        if (state < group.states.size()) {
            card = {.colour = QColor(colours[state]),
                    .initial = initials[static_cast<qsizetype>(state)],
                    .summary = stateSummary(scenario, group.states[state]),
                    .actions = actionLines(group.states[state].enter),
                    .isReachable = place < layout.reachable};
        }
        const auto lines = static_cast<double>(state < group.states.size() ? 2 + card.actions.size() : 1);
        card.head = {left, y, cardWidth, lines * line + 10};
        parts.push_back({state});
        y = card.head.bottom();
        for (const Transition& transition : arrowsFrom(group, state)) {
            parts.push_back({state, card.rows.size()});
            Row& row = card.rows.emplace_back(
                Row{.clauses = clausesOf(transition.when), .actions = actionLines(transition.action)});
            row.box = {left, y, cardWidth,
                       static_cast<double>(std::ssize(row.clauses) + row.actions.size()) * line + 8};
            y = row.box.bottom();
        }
        card.box = {card.head.topLeft(), QPointF(card.head.right(), y)};
        y += line;
    }
    size = {std::max(width, leastWidth), y};

    for (const GraphLayout::Arrow& arrow : layout.arrows) {
        Row& row = cards[arrow.from].rows[arrow.transition];
        const double edge = arrow.goesDown ? row.box.right() : row.box.left();
        const double out = firstTrackGap + arrow.track * spacing;
        row.to = arrow.to;
        row.arrow = trackPath({edge, row.box.center().y()}, edge + (arrow.goesDown ? out : -out),
                              {edge, cards[arrow.to].head.center().y()});
    }
}

QRectF GraphShapes::boxOf(GraphPart part) const {
    const Card& card = cards.at(part.state);
    return part.transition ? card.rows.at(*part.transition).box : card.head;
}

std::optional<GraphPart> GraphShapes::partAt(QPointF place) const {
    QPainterPathStroker reach;
    reach.setWidth(7);
    for (const GraphPart& part : parts) {
        const Card& card = cards[part.state];
        if (boxOf(part).contains(place) ||
            (part.transition ? reach.createStroke(card.rows[*part.transition].arrow).contains(place)
                             : QLineF(card.handle(), place).length() <= 7)) {
            return part;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> GraphShapes::cardAt(QPointF place) const {
    for (std::size_t state = 0; state < cards.size(); ++state) {
        if (cards[state].box.adjusted(-line, -line / 2, line, line / 2).contains(place)) {
            return state;
        }
    }
    return std::nullopt;
}

} // namespace chaselab::internal::ui
