#pragma once

#include "ui/canvas/canvas_tool.h"

#include <QCoreApplication>

#include <span>

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Adds, moves and removes the target's waypoints.
class WaypointTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(WaypointTool)

public:
    explicit WaypointTool(ScenarioDocument& document) : document_(document) {}

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const Scene& scene) const override;

protected:
    // A tool for other points overrides these.
    virtual std::span<const Point> points() const;
    virtual std::vector<Point>& pointsToEdit(Scenario& scenario) const;

private:
    std::optional<std::size_t> pointNear(const Pointer& pointer) const;
    /// Where a new point belongs: inside the leg that was clicked, or else at the end.
    std::size_t placeFor(const Pointer& pointer) const;
    void insert(std::size_t index, Point place);
    void moveCurrent(Point place);
    void removeCurrent();

    ScenarioDocument& document_;
    std::size_t current_ = 0; ///< Can be past the end, after an undo.
};

} // namespace chaselab::internal::ui
