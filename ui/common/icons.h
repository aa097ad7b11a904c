#pragma once

#include <QIcon>
#include <QPainter>

#include <functional>

namespace chaselab::internal::ui {

enum class Icon {
    Play,
    Pause,
    Step,
    Restart,
    Scatter,
    Record,
    Target,
    Select,
    Waypoints,
    Fit,
    Trails,
    Arrows,
    Race,
    Split,
    Scores,
    Lessons,
    Add,
    More,
    Close,
    Open,
    Save,
    Undo,
    Redo,
    Collapsed,
    Expanded,
};

QIcon standardIcon(Icon icon);

/// An icon that is sharp at any size and follows the palette. `draw` works on a 20 x 20 grid, with the
/// pen already set.
QIcon drawnIcon(std::function<void(QPainter&)> draw);

/// A disc of one colour, such as a group's; a ring if `hollow`.
QIcon swatchIcon(const QColor& colour, bool hollow = false);

} // namespace chaselab::internal::ui
