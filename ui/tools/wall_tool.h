#pragma once

#include "ui/canvas/canvas_tool.h"
#include "world/wall_strokes.h"

#include <QCoreApplication>

namespace chaselab::internal::ui {

class ScenarioDocument;

/// The settings that the wall tools share.
struct WallBrush {
    TerrainKind kind{.name = "wall"};
    int size = 1; ///< Cells.
    bool erases = false;
    bool fills = true;                                  ///< Rectangles.
    std::function<void(const std::string&)> chooseDoor; ///< Hears of each door that is drawn or clicked.
};

/// Paints and erases walls and other kinds of ground, or draws doors. A stroke is one undo step, and the
/// first one makes the grid.
class WallTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    enum class Shape { Brush, Line, Rectangle, Door };

    WallTool(ScenarioDocument& document, Shape shape, std::shared_ptr<const WallBrush> brush)
        : document_(document), shape_(shape), brush_(std::move(brush)) {}

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const Scene& scene) const override;

    /// Drops a stroke that was begun with the keyboard, and hides the keyboard's cursor.
    void abandon();

private:
    struct Stroke {
        GridCell from;
        bool paints = true;
    };

    WallGrid grid() const;
    /// What the stroke adds, from `from` to the cursor.
    std::vector<GridBox> boxes(GridCell from) const;
    void begin(bool paints);
    void moveTo(GridCell cell);
    void finish();
    void apply();
    /// Opens, shuts or removes the door at the cursor. False if there is none.
    bool workDoor(bool removes);
    void drawDoor(const GridBox& box);

    ScenarioDocument& document_;
    Shape shape_;
    std::shared_ptr<const WallBrush> brush_;
    GridCell cursor_;
    bool byKeyboard_ = false;
    std::optional<Stroke> stroke_;
};

} // namespace chaselab::internal::ui
