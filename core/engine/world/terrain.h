#pragma once

#include "world/clear_places.h"
#include "world/shared_cache.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The copy of `point` that is nearest to `from`, in a world of this size that wraps.
template <class T>
inline Vector2<T> nearestCopyIn(Vector2<T> size, Vector2<T> point, Vector2<T> from) {
    return {point.x - size.x * std::floor((point.x - from.x) / size.x + T{0.5}),
            point.y - size.y * std::floor((point.y - from.y) / size.y + T{0.5})};
}

/// False if a body finds every terrain as one with no settings does.
inline bool hasOwnGround(const Body& body) {
    return body.flies || !body.terrain.empty() || !body.opens.empty() || canDie(body);
}

/// An upright rectangle, in px.
struct Area {
    Point low;
    Point high;

    Point nearestTo(Point point) const {
        return {clamped(point.x, low.x, high.x), clamped(point.y, low.y, high.y)};
    }
};

/// A world as one body finds it, with each door open or shut: what is solid, what the ground does, and how
/// discs move over it. Immutable and cheap to copy. Views that come from one another share all that they can.
class Terrain {
public:
    /// For a body with no settings of its own, and with the doors as they start.
    explicit Terrain(const World& world);

    Terrain seenBy(const Body& body) const;
    /// `open` goes by doorNumber().
    Terrain withDoors(std::vector<bool> open) const;
    const std::vector<bool>& doorsOpen() const { return doorsOpen_; }
    /// The numbers of the doors that this body opens.
    std::span<const std::size_t> ownDoors() const { return ownDoors_; }
    Area doorway(std::size_t door) const;

    /// True if nothing stops a body anywhere.
    bool isOpen() const { return !solid_; }
    /// The far corner of the area that holds the bodies. The near one is (0,0).
    Point size() const { return size_; }
    /// All that stops this body. Null without a grid.
    const std::shared_ptr<const WallMap>& walls() const { return walls_; }
    /// The walls, or without any the solid edges round an empty grid. Null in the open.
    const std::shared_ptr<const WallMap>& floor() const { return floor_; }
    /// The same as floor(), but with the body's own doors open.
    const std::shared_ptr<const WallMap>& plannedWalls() const { return planned_; }
    /// All that hides. A look that starts inside it gets out, so one sees from a bush but not into it. Null
    /// without a grid.
    const std::shared_ptr<const WallMap>& sightWalls() const { return sight_; }

    const Profile& profile() const { return *profile_; }
    /// What the cell under a point holds.
    std::uint8_t cellAt(Point point) const { return walls_ ? walls_->cellAt(point) : WallGrid::floorCell; }
    float speedAt(Point point) const { return profile_->speed[cellAt(point)]; }
    float damageAt(Point point) const { return profile_->damage[cellAt(point)]; }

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

    /// A blow crosses water, which does not hide, and bushes, which do not stop. Only what does both is in
    /// its way.
    bool isOpenToBlow(Point from, Point to) const {
        return !walls_ || walls_->hasClearWay(from, to, 0) || sight_->hasClearWay(from, to, 0);
    }
    bool isClear(Point centre, double radius) const;
    /// `centre` if a disc fits there, or else the nearest place where one does. A disc that fits nowhere
    /// is only kept inside the border.
    Point nearestClear(Point centre, double radius) const;
    /// Where a disc goes when `door` has shut on it: straight out by the nearest side that has room.
    Point outOfDoorway(std::size_t door, Point centre, double radius) const;
    /// Where a disc ends up that tries to move by `step`, sliding along what it meets. Among walls, one
    /// that is not clear is first put at the nearest clear place; if there is none, it stays.
    Point slide(Point centre, Point step, double radius) const;

private:
    struct Layer;
    struct Land;

    void findLayers();

    Point size_;
    bool solid_;
    bool wraps_;
    std::shared_ptr<const Land> land_;
    std::shared_ptr<const Profile> profile_;
    std::vector<bool> doorsOpen_;
    std::vector<std::size_t> ownDoors_;
    std::shared_ptr<const Layer> layer_;
    std::shared_ptr<const WallMap> walls_;
    std::shared_ptr<const WallMap> floor_;
    std::shared_ptr<const WallMap> planned_;
    std::shared_ptr<const WallMap> sight_;
};

/// Keeps a disc inside the rectangle from (0,0) to `size`; in the middle, if it is too big to fit.
template <class T>
Vector2<T> insideBorder(Vector2<T> centre, T radius, Vector2<T> size) {
    const Vector2<T> margin{lesser(radius, size.x / 2), lesser(radius, size.y / 2)};
    return {clamped(centre.x, margin.x, size.x - margin.x), clamped(centre.y, margin.y, size.y - margin.y)};
}

} // namespace chaselab::internal
