#pragma once

#include "ui/canvas/canvas_tool.h"
#include "ui/canvas/key_steering.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <map>

namespace chaselab::internal::ui {

class Playback;

/// Shows the newest frame, in one pane for each arena, and passes the mouse to the current tool.
/// Its timer drives the simulation, and runs only while that is playing.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Playback& playback, QWidget* parent = nullptr);

    void addLayer(Depth depth, Layer layer);
    /// Paints every layer, on the canvas or anywhere else.
    void paintLayers(const Scene& scene) const;

    /// Any frame as the canvas would show it, without the tool's handles, scaled to the width of `size`.
    QImage pictureOf(const Frame& frame, QSize size) const;
    /// What it asks of the runner's frames.
    const View& view() const { return view_; }

    /// The tool must last for as long as it is set.
    void setTool(CanvasTool* tool);
    CanvasTool* tool() const { return tool_; }

    const Camera& camera() const { return camera_; }
    const std::vector<QRect>& panes() const { return panes_; }
    /// Where a world point is on the widget.
    QPointF toWidget(Point world, std::size_t arena = 0) const;
    /// Absent while the pointer is off the canvas.
    std::optional<Point> pointerInWorld() const;
    /// Shows the whole world, and keeps doing so until the user zooms or pans.
    void fit();
    void zoomBy(double factor);
    /// Keeps the target or the selected chaser in the middle, until the user pans or fits.
    void setFollow(Follow follow);
    Follow follow() const { return follow_; }
    /// The camera's part of a view: the overlays are left off.
    SavedView savedCamera() const;
    void restoreCamera(const SavedView& view);

    void showTrails(bool shown);
    void showNavigation(bool shown);
    /// The group whose surfaces show with the navigation.
    void selectGroup(std::size_t group);
    void showOldRun(bool shown);
    /// Whether frames are to carry the series of the groups, and of the selected chaser.
    void askForSeries(bool ofGroups, bool ofChaser);

    /// Selects the chaser at or near the pointer, or nothing.
    void selectAt(const Pointer& pointer);
    /// How many different frames it has painted.
    std::int64_t framesPainted() const { return framesPainted_; }

    QSize sizeHint() const override { return {860, 580}; }

signals:
    void toolChanged();
    void followChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        enum class Kind { Tool, Click, Pan }; ///< A click becomes a pan once it moves.
        Kind kind = Kind::Tool;
        Pointer pointer;
        QPointF position;
    };

    /// A part of the world that stays in view as the canvas is resized. What is absent is the world's own.
    struct Framing {
        std::optional<Point> centre;
        std::optional<Point> size;
    };

    Camera cameraOn(const Frame& frame) const;
    void panBy(QPointF distance);
    void paintPanes(QPainter& painter, const Camera& camera, const Frame& frame, CanvasTool* tool) const;
    void followPlaying(bool playing);
    void tick();
    /// Brings the panes, the camera and the runner's view up to date with the widget and the frame.
    void arrange();
    void cameraMoved();
    std::size_t arenaAt(QPointF position) const;
    Pointer pointerAt(const QMouseEvent& event, std::size_t arena, Qt::MouseButton button) const;
    void endDrag();
    void steer();

    Playback& playback_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    std::multimap<Depth, Layer> layers_;
    std::vector<QRect> panes_;
    Camera camera_;
    std::optional<Framing> framing_ = Framing(); ///< Until the user zooms or pans.
    Follow follow_ = Follow::None;
    View view_;
    View sentView_;
    bool frameIsNew_ = false;
    std::int64_t framesPainted_ = 0;
    CanvasTool* tool_ = nullptr;
    std::optional<Drag> drag_;
    KeySteering steering_;
};

} // namespace chaselab::internal::ui
