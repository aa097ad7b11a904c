#pragma once

#include "ui/tools/wall_tool.h"

namespace chaselab::internal::ui {

/// Draws doors, opens and shuts them, and removes them.
class DoorTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(DoorTool)

public:
    /// `choose` hears the name of each door that is drawn or clicked.
    DoorTool(ScenarioDocument& document, std::function<void(const std::string&)> choose)
        : document_(document), choose_(std::move(choose)) {}

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paint(const Scene& scene) const override;

private:
    Door drawnDoor() const;

    ScenarioDocument& document_;
    std::function<void(const std::string&)> choose_;
    std::optional<GridCell> from_; ///< While a door is being drawn.
    GridCell to_;
};

} // namespace chaselab::internal::ui
