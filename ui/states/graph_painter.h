#pragma once

#include "run/frame.h"
#include "ui/states/graph_shapes.h"

#include <QPainter>
#include <QPalette>

namespace chaselab::internal::ui {

/// What the running chase adds to a graph. It is empty while the frame has other states than the graph.
struct GraphActivity {
    GraphActivity() = default;
    GraphActivity(const Frame& frame, std::size_t group, const Group& settings);

    std::vector<int> counts;
    std::optional<StateStay> stay;  ///< Of the selected chaser.
    std::optional<GraphPart> taken; ///< The arrow that it came by.
    /// For each transition that may leave its state, as transitionNumbered() counts: what each clause reads
    /// now.
    std::vector<QStringList> values;
    std::vector<bool> holds;
};

struct GraphPainter {
    QPainter& painter;
    const QPalette& palette;
    const GraphShapes& shapes;
    std::span<const EnemyState> states;
    const GraphActivity& activity;

    void paint(GraphPart selection, bool hasFocus) const;
    void paintHandle(std::size_t state) const;
    void paintDrag(QPointF from, QPointF to, bool mayAddState) const;

private:
    void paintCard(std::size_t state) const;
    void paintHead(std::size_t state) const;
    /// From the line `line` down.
    void paintActions(const QStringList& actions, QRectF line) const;
    void paintRow(GraphPart part) const;
    void paintTransition(GraphPart part, const QColor& colour, double width) const;
    /// Elided. Returns the width that it took.
    double write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour,
                 bool bold = false) const;
};

} // namespace chaselab::internal::ui
