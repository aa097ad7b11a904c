#pragma once

#include "run/frame.h"
#include "ui/canvas/camera.h"

#include <QPainter>

#include <functional>

namespace chaselab::internal::ui {

/// One pane being painted. The painter is antialiased, in pane coordinates and clipped to the pane;
/// a layer need not restore it.
struct Scene {
    QPainter& painter;
    const Camera& camera;
    const Frame& frame;
    std::size_t arena = 0;
    bool thumbnail = false; ///< A preview of some other scenario: draw only what `frame` holds.

    /// Whether a group is to be drawn in this pane.
    bool shows(std::size_t group) const {
        return group < frame.groups.size() && frame.groups[group].arena == arena &&
               !frame.scenario->groups[group].hidden;
    }
    QColor colourOf(std::size_t group) const { return {frame.scenario->groups[group].colour}; }
};

/// From the bottom up. Layers of one depth are painted in the order that they were added.
enum class Depth { Ground, Map, Walls, Guides, Bodies, Overlays, Labels };

using Layer = std::function<void(const Scene&)>;

} // namespace chaselab::internal::ui
