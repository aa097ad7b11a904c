#pragma once

#include <chaselab/point.h>
#include <chaselab/wall_grid.h>

#include <optional>

namespace chaselab::internal {

/// A level's main open area: the largest connected set of cells on whose centres a disc fits. An area
/// that is walled in counts double, so that the margin round a building is not taken for the level.
/// Only plain floor counts. If the disc fits nowhere, any floor will do.
class OpenArea {
public:
    /// With `beside`, it is the area nearest to that place instead.
    OpenArea(const WallGrid& grid, double radius, std::optional<Point> beside = {});

    /// In cells. 0 if there is no floor.
    std::size_t size() const { return cells_.size(); }
    /// The centre of one of its cells, in pixels.
    Point place(std::size_t index) const { return centreOf(cells_[index]); }
    /// A roomy place near its middle.
    Point heart() const { return heart_; }
    /// Whether it holds all of the level's floor.
    bool isOnlyArea() const { return onlyArea_; }

private:
    Point centreOf(int cell) const;

    int width_ = 0;
    double cell_ = 0;
    std::vector<int> cells_;
    Point heart_;
    bool onlyArea_ = false;
};

} // namespace chaselab::internal
