#pragma once

#include "states/graph_layout.h"
#include "states/plain_conditions.h"
#include "ui/states/state_editor.h"

#include <QColor>
#include <QPainterPath>

namespace chaselab::internal::ui {

/// A group's graph, measured for one width and one font.
struct GraphShapes {
    struct Row {
        QRectF box; ///< A line for each clause, and for each action.
        std::vector<Clause> clauses;
        QStringList actions;
        std::size_t to = 0;
        QPainterPath arrow;
    };

    struct Card {
        QRectF box;
        QRectF head; ///< The name, over the summary and the actions.
        QColor colour;
        QString initial;
        QString summary;
        QStringList actions;
        bool isReachable = true;
        std::vector<Row> rows;

        /// Where a drag for a new arrow is invited.
        QPointF handle() const { return {box.center().x(), box.bottom()}; }
    };

    GraphShapes() = default;
    GraphShapes(const Scenario& scenario, const Group& group, double width, double lineHeight);

    QRectF boxOf(GraphPart part) const;
    /// A card's head or handle, or a row or its arrow.
    std::optional<GraphPart> partAt(QPointF place) const;
    std::optional<std::size_t> cardAt(QPointF place) const;

    std::vector<Card> cards;      ///< In the order of the states, and then "any state" if it has arrows.
    std::vector<GraphPart> parts; ///< From the top.
    double line = 0;              ///< The height of a line of text.
    QSizeF size;
    double leastWidth = 0;
};

} // namespace chaselab::internal::ui
