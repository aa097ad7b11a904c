#pragma once

#include "math/vec2.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chaselab::internal {

/// One shape that explains what a chaser is doing, in world coordinates. The canvas needs no
/// knowledge of behaviours or navigation to draw it.
struct Mark {
    enum class Shape {
        Path,    ///< A line through `points`.
        Circle,  ///< Radius `size`, round each point.
        Cross,   ///< At each point, the same size on screen at any zoom.
        Squares, ///< Filled, of side `size`, centred on each point.
        Arrows,  ///< From each even point to the next.
        Area,    ///< The filled polygon of `points`.
    };
    /// Decides the pen.
    enum class Role {
        Aim,     ///< Where it is going: strong.
        Sight,   ///< What it sees: dashed.
        Limit,   ///< What it cannot do, such as its turning circle: dotted.
        Working, ///< Background detail, such as searched cells: faint.
    };

    Shape shape = Shape::Path;
    Role role = Role::Aim;
    std::vector<Vec2> points;
    float size = 0;
    std::string label;                   ///< Drawn at the last point. Often empty.
    std::optional<std::uint32_t> colour; ///< 0xRRGGBB. Absent: that of its overlay.
};

using Overlay = std::vector<Mark>;

} // namespace chaselab::internal
