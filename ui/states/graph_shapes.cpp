#include "ui/states/graph_shapes.h"

#include "scenario/state_colours.h"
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

} // namespace

GraphShapes::GraphShapes(const Scenario& scenario, const Group& group, double width, double lineHeight)
    : cards(group.states.size()), line(lineHeight) {
    const GraphLayout layout = layOutGraph(group.states);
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
        card = {.head = {left, y, cardWidth, 2 * line + 10},
                .colour = QColor(colours[state]),
                .initial = initials[static_cast<qsizetype>(state)],
                .summary = stateSummary(scenario, group.states[state]),
                .isReachable = place < layout.reachable};
        parts.push_back({state});
        y = card.head.bottom();
        for (const Transition& transition : group.states[state].next) {
            parts.push_back({state, card.rows.size()});
            Row& row = card.rows.emplace_back(Row{.clauses = clausesOf(transition.when)});
            row.box = {left, y, cardWidth, static_cast<double>(row.clauses.size()) * line + 8};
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
