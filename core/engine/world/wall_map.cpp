#include "world/wall_map.h"

#include <algorithm>
#include <array>
#include <limits>

namespace chaselab::internal {
namespace {

constexpr std::uint8_t mostClearance = 254;

/// Lowers each clearance of a row to one more than its three neighbours' in the row `beside`.
void spreadClearanceAcross(std::uint8_t* row, const std::uint8_t* beside, int width) {
    const auto lower = [=](int left, int column, int right) {
        const std::uint8_t least = lesser(beside[column], lesser(beside[left], beside[right]));
        row[column] = lesser<std::uint8_t>(row[column], least + 1);
    };
    lower(0, 0, lesser(1, width - 1));
    for (int column = 1; column < width - 1; ++column) {
        lower(column - 1, column, column + 1);
    }
    lower(greater(width - 2, 0), width - 1, width - 1);
}

/// Lowers each clearance to one more than that of the one before it.
template <class Iterator>
void spreadClearanceAlong(Iterator cell, Iterator end) {
    for (int last = mostClearance; cell != end; ++cell) {
        last = lesser<int>(*cell, last + 1);
        *cell = static_cast<std::uint8_t>(last);
    }
}

BitRows packedWalls(const WallGrid& grid, std::span<const std::uint8_t> clearance) {
    BitRows bits(grid.width(), grid.height());
    for (int row = 0; row < grid.height(); ++row) {
        const std::uint8_t* cells = &clearance[static_cast<std::size_t>(row) * grid.width()];
        for (int first = 0; first < grid.width(); first += BitRows::wordBits) {
            BitRows::Word word = 0;
            for (int column = lesser(first + BitRows::wordBits, grid.width()); column-- > first;) {
                word = 2 * word + (cells[column] == 0 ? 1 : 0);
            }
            bits.row(row)[first / BitRows::wordBits] = word;
        }
    }
    return bits;
}

/// A disc on its way, and the first thing that it has met so far. It is stopped only by what it would
/// enter deeper than the slack, and then stops where it just touches.
class DiscSweep {
public:
    DiscSweep(const WallMap& walls, Point centre, Point step, double radius)
        : walls_(walls), centre_(centre), step_(step), radius_(radius), core_(radius - walls.slack()) {}

    /// The share of the step at which the first hit happens; above 1 without one.
    double earliest() const { return earliest_; }
    const std::optional<WallHit>& hit() const { return hit_; }

    void meetBorder(Point size) {
        constexpr double endless = std::numeric_limits<double>::infinity();
        meetFace(&Point::x, &Point::y, step_.x > 0 ? size.x : 0, -endless, endless);
        meetFace(&Point::y, &Point::x, step_.y > 0 ? size.y : 0, -endless, endless);
    }

    /// Only faces and corners that stand out count, so that the seams of a flat wall catch nothing.
    void meetCell(int column, int row) {
        const double cell = walls_.cell();
        const std::array<double, 2> xs{column * cell, (column + 1) * cell};
        const std::array<double, 2> ys{row * cell, (row + 1) * cell};
        const std::array openX{!walls_.isWall(column - 1, row), !walls_.isWall(column + 1, row)};
        const std::array openY{!walls_.isWall(column, row - 1), !walls_.isWall(column, row + 1)};
        if (const int side = step_.x > 0 ? 0 : 1; openX[side]) {
            meetFace(&Point::x, &Point::y, xs[side], ys[0], ys[1]);
        }
        if (const int side = step_.y > 0 ? 0 : 1; openY[side]) {
            meetFace(&Point::y, &Point::x, ys[side], xs[0], xs[1]);
        }
        for (int corner = 0; corner < 4; ++corner) {
            if (openX[corner % 2] && openY[corner / 2]) {
                meetCorner({xs[corner % 2], ys[corner / 2]});
            }
        }
    }

private:
    /// A face at `place` on the axis `across`, which runs from `low` to `high` on the other.
    void meetFace(double Point::*across, double Point::*along, double place, double low, double high) {
        const double sign = step_.*across > 0 ? 1 : -1;
        const double speed = step_.*across * sign;
        const double gap = (place - centre_.*across) * sign;
        if (speed == 0 || gap < 0 || gap - core_ >= speed) {
            return;
        }
        const double share = greater(gap - core_, 0) / speed;
        const double where = centre_.*along + step_.*along * share;
        if (share < earliest_ && where >= low && where <= high) {
            earliest_ = share;
            hit_ = WallHit{greater(gap - radius_, 0) / speed};
            hit_->normal.*across = -sign;
        }
    }

    void meetCorner(Point corner) {
        const Point offset = centre_ - corner;
        const double approach = -dot(offset, step_);
        const double speedSquared = lengthSquared(step_);
        const double missSquared = cross(offset, step_) * cross(offset, step_);
        // The second test lets a disc leave along the tangent, whichever way that was rounded.
        if (missSquared >= core_ * core_ * speedSquared || approach <= 1e-9 * std::sqrt(missSquared)) {
            return;
        }
        const auto entry = [&](double radius) {
            return greater(approach - std::sqrt(radius * radius * speedSquared - missSquared), 0) /
                   speedSquared;
        };
        if (const double share = entry(core_); share < lesser(earliest_, 1)) {
            earliest_ = share;
            const double touch = entry(radius_);
            hit_ = WallHit{touch, directionOr(offset + step_ * touch, {})};
        }
    }

    const WallMap& walls_;
    Point centre_;
    Point step_;
    double radius_;
    double core_;
    double earliest_ = 2;
    std::optional<WallHit> hit_;
};

} // namespace

WallMap::WallMap(WallGrid grid, Point size, const Profile& profile, std::span<const GridBox> shutDoors)
    : grid_(std::move(grid)), cells_(grid_.cells()), profile_(profile), size_(size), perCell_(1 / cell()),
      slack_(2e-7 * greater(size.x, size.y)), clearance_(grid_.cells().size()), wallBits_(0, 0) {
    std::array<std::uint8_t, 256> first{};
    std::ranges::transform(profile.speed, first.begin(),
                           [](float speed) { return speed == 0 ? 0 : mostClearance; });
    std::ranges::transform(grid_.cells(), clearance_.begin(),
                           [&first](std::uint8_t cell) { return first[cell]; });
    wallBits_ = packedWalls(grid_, clearance_);
    for (const GridBox door : shutDoors.first(profile.stops(WallGrid::wallCell) ? shutDoors.size() : 0)) {
        markDoor(door, false);
    }
    const int width = grid_.width();
    const auto row = [&](int index) { return &clearance_[static_cast<std::size_t>(index) * width]; };
    // Down and to the right, then up and to the left, which between them cover every way that a king goes.
    for (int index = 0; index < grid_.height(); ++index) {
        if (index > 0) {
            spreadClearanceAcross(row(index), row(index - 1), width);
        }
        spreadClearanceAlong(row(index), row(index) + width);
    }
    for (int index = grid_.height() - 1; index >= 0; --index) {
        if (index + 1 < grid_.height()) {
            spreadClearanceAcross(row(index), row(index + 1), width);
        }
        spreadClearanceAlong(std::reverse_iterator(row(index) + width), std::reverse_iterator(row(index)));
    }
}

WallMap::WallMap(const std::shared_ptr<const WallMap>& shut, std::span<const GridBox> doors,
                 const std::vector<bool>& open)
    : WallMap(*shut) {
    shut_ = shut;
    for (std::size_t door = 0; door < doors.size(); ++door) {
        if (open[door]) {
            markDoor(openings_.emplace_back(doors[door]), true);
        }
    }
    for (std::size_t door = 0; door < doors.size(); ++door) {
        if (!open[door]) {
            markDoor(doors[door], false); // It may overlap an open one.
        }
    }
}

void WallMap::markDoor(GridBox door, bool isOpen) {
    for (int row = door.from.y; row <= door.to.y; ++row) {
        for (int column = door.from.x; column <= door.to.x; ++column) {
            const bool isSolid = !isOpen || profile_.stops(grid_.kindAt(column, row));
            clearance_[row * grid_.width() + column] = isSolid ? 0 : 1;
            wallBits_.set(column, row, isSolid);
        }
    }
}

Crossing WallMap::crossing(Point from, Point to, float limit) const {
    const Point way = to - from;
    const double distance = length(way);
    // For each axis: the cell, and the distance along the line at which it is left.
    struct Axis {
        int index;
        int step;
        double leftAt;
        double stride;
    };
    const auto axis = [&](int index, double start, double span) {
        const double perPixel = span != 0 ? distance / span : 0;
        return Axis{index, span > 0 ? 1 : -1,
                    span != 0 ? ((index + (span > 0 ? 1 : 0)) * cell() - start) * perPixel : distance,
                    cell() * std::abs(perPixel)};
    };
    Axis x = axis(columnAt(from.x), from.x, way.x);
    Axis y = axis(rowAt(from.y), from.y, way.y);
    Crossing paid;
    for (double done = 0; done < distance && paid.dearest <= limit && grid_.contains(x.index, y.index);) {
        const float toll = profile_.toll[cells_[y.index * grid_.width() + x.index]];
        Axis& first = x.leftAt < y.leftAt ? x : y;
        const double inside = clamped(first.leftAt, done, distance) - done;
        paid.toll += toll * inside;
        paid.entersWall |= (toll == 0) & (inside > slack_) & (paid.dearest > 0);
        paid.dearest = inside > slack_ ? greater(paid.dearest, toll) : paid.dearest;
        done = greater(done, first.leftAt);
        first.index += first.step;
        first.leftAt += first.stride;
    }
    return paid;
}

std::optional<Point> WallMap::nearestWall(Point point, double range) const {
    std::optional<Point> nearest;
    double least = range * range;
    const auto offer = [&](Point place) {
        if (const double distance = lengthSquared(place - point); distance < least) {
            least = distance;
            nearest = place;
        }
    };
    offer({2 * point.x < size_.x ? lesser(point.x, 0) : greater(point.x, size_.x), point.y});
    offer({point.x, 2 * point.y < size_.y ? lesser(point.y, 0) : greater(point.y, size_.y)});
    if (roomAt(point) < range) {
        forEachWallIn(point - Point{range, range}, point + Point{range, range}, [&](int column, int row) {
            offer({clamped(point.x, column * cell(), (column + 1) * cell()),
                   clamped(point.y, row * cell(), (row + 1) * cell())});
        });
    }
    return nearest;
}

bool WallMap::isClear(Point centre, double radius) const {
    return !nearestWall(centre, solidRadius(radius) - 2 * slack_);
}

std::optional<WallHit> WallMap::firstHit(Point centre, Point step, double radius) const {
    const double solid = solidRadius(radius);
    const double span = greater(std::abs(step.x), std::abs(step.y));
    if (!(span > tinyLength)) {
        return std::nullopt;
    }
    DiscSweep sweep(*this, centre, step, solid);
    sweep.meetBorder(size_);
    // Strides over open floor, and looks at the cells only of the pieces that come near a wall.
    const double perSpan = 1 / span;
    const double piece = greater(2 * cell(), solid) * perSpan;
    const Point margin{solid, solid};
    for (double share = 0; share < lesser(sweep.earliest(), 1);) {
        const Point from = centre + step * share;
        if (const double room = roomAt(from) - solid; room >= cell()) {
            share += room * perSpan;
            continue;
        }
        share = lesser(share + piece, 1);
        const Point to = centre + step * share;
        forEachWallIn(Point{lesser(from.x, to.x), lesser(from.y, to.y)} - margin,
                      Point{greater(from.x, to.x), greater(from.y, to.y)} + margin,
                      [&sweep](int column, int row) { sweep.meetCell(column, row); });
    }
    return sweep.hit();
}

Point WallMap::slide(Point centre, Point step, double radius) const {
    const Point wanted = step;
    constexpr int mostHits = 4;
    for (int hits = 0; hits < mostHits && dot(step, wanted) > 0; ++hits) {
        const std::optional<WallHit> hit = firstHit(centre, step, radius);
        if (!hit) {
            return centre + step;
        }
        centre = centre + step * hit->share;
        const Point along = perpendicular(hit->normal);
        step = along * (dot(step, along) * (1 - hit->share));
    }
    return centre;
}

Point WallMap::approach(Point centre, Point goal, double radius) const {
    constexpr int mostSlides = 4;
    for (int round = 0; round < mostSlides; ++round) {
        const Point reached = slide(centre, goal - centre, radius);
        if (length(goal - reached) >= length(goal - centre) - slack_) {
            break;
        }
        centre = reached;
    }
    return centre;
}

} // namespace chaselab::internal
