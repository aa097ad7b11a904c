#pragma once

#include "ui/canvas/canvas_tool.h"

#include <QCoreApplication>

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Draws the rectangle in which the current group starts at random.
class StartAreaTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(StartAreaTool)

public:
    explicit StartAreaTool(ScenarioDocument& document) : document_(document) {}

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const Scene& scene) const override;

private:
    /// Nothing if there is no group, or if it starts from listed positions.
    std::optional<QRectF> area() const;
    void setArea(const QRectF& area);

    ScenarioDocument& document_;
    QPointF anchor_;
};

} // namespace chaselab::internal::ui
