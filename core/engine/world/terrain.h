#pragma once

#include "world/clear_places.h"
#include "world/radius_cache.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The copy of `point` that is nearest to `from`, in a world of this size that wraps.
template <class T>
inline Vector2<T> nearestCopyIn(Vector2<T> size, Vector2<T> point, Vector2<T> from) {
    return {point.x - size.x * std::floor((point.x - from.x) / size.x + T{0.5}),
            point.y - size.y * std::floor((point.y - from.y) / size.y + T{0.5})};
}

/// What is solid in a world, and how discs move against it. Immutable, so simulations share it.
class Terrain {
public:
    explicit Terrain(const World& world);

    /// True if nothing stops a body anywhere.
    bool isOpen() const { return !solid_; }
    /// The far corner of the area that holds the bodies. The near one is (0,0).
    Point size() const { return size_; }
    /// Null without walls.
    const std::shared_ptr<const WallMap>& walls() const { return walls_; }
    /// The walls, or without any the solid edges round an empty grid. Null in the open.
    const std::shared_ptr<const WallMap>& floor() const { return floor_; }

    bool wraps() const { return wraps_; }
    /// In a world that wraps, the copy of `point` that is nearest to `from`. Otherwise `point`.
    template <class T>
    Vector2<T> nearestCopy(Vector2<T> point, Vector2<T> from) const {
        return wraps_ ? nearestCopyIn({static_cast<T>(size_.x), static_cast<T>(size_.y)}, point, from)
                      : point;
    }
    /// In a world that wraps, the copy of `point` that lies inside it.
    template <class T>
    Vector2<T> wrapped(Vector2<T> point) const {
        return nearestCopy(point, {static_cast<T>(size_.x / 2), static_cast<T>(size_.y / 2)});
    }

    bool isClear(Point centre, double radius) const;
    /// `centre` if a disc fits there, or else the nearest place where one does. A disc that fits nowhere
    /// is only kept inside the border.
    Point nearestClear(Point centre, double radius) const;
    /// Where a disc ends up that tries to move by `step`, sliding along what it meets. Among walls, one
    /// that is not clear is first put at the nearest clear place; if there is none, it stays.
    Point slide(Point centre, Point step, double radius) const;

private:
    Point size_;
    bool solid_;
    bool wraps_;
    std::shared_ptr<const WallMap> walls_;
    std::shared_ptr<const WallMap> floor_;
    RadiusCache<ClearPlaces> clearPlaces_;
};

/// Keeps a disc inside the rectangle from (0,0) to `size`; in the middle, if it is too big to fit.
template <class T>
Vector2<T> insideBorder(Vector2<T> centre, T radius, Vector2<T> size) {
    const Vector2<T> margin{lesser(radius, size.x / 2), lesser(radius, size.y / 2)};
    return {clamped(centre.x, margin.x, size.x - margin.x), clamped(centre.y, margin.y, size.y - margin.y)};
}

} // namespace chaselab::internal
