#pragma once

#include "side/gait.h"
#include "side/ground.h"

#include <span>
#include <vector>

namespace chaselab::internal {

/// In place of the number of an opening, a surface or a link.
inline constexpr std::uint32_t noIndex = 0xffffffff;

/// A range of heights over which a body overlaps the same rows of cells.
struct HeightBand {
    double top = 0;
    double bottom = 0;
    std::uint32_t firstOpening = 0;
};

/// Where a body fits, between two walls, anywhere in one band. Each band's openings run from left to right,
/// and end with one that lies at infinity.
struct Opening {
    Stretch stretch;
    std::uint32_t band = 0;
    std::uint32_t above = noIndex; ///< The first of the band above that does not lie wholly to the left.
    std::uint32_t below = noIndex;
    std::uint32_t firstSurface = 0; ///< Those along its bottom, from left to right.
    std::uint32_t endSurface = 0;
};

/// Joined: the ground goes on, as another kind or after a step.
enum class SurfaceEnd : std::uint8_t { Wall, Ledge, Joined };

/// A level stretch, of one kind of ground, on which a body stands. At a ledge it reaches as far as the body
/// can overhang.
struct Surface {
    Stretch stretch;
    double y = 0;
    double speed = 1; ///< The share of its run that a body keeps.
    double toll = 1;  ///< What a path counts for a pixel of it.
    std::uint32_t opening = 0;
    std::array<std::uint32_t, 2> beside{noIndex, noIndex}; ///< To the left and to the right.
    std::array<SurfaceEnd, 2> ends{};
    bool hurts = false;
    bool rung = false; ///< A hold on a ladder, which stops nothing that falls.

    SurfaceEnd end(int direction) const { return ends[direction > 0 ? 1 : 0]; }
    std::uint32_t next(int direction) const { return beside[direction > 0 ? 1 : 0]; }
    /// Without `margin` px at each end that is not a wall.
    Stretch inset(double margin) const {
        const double most = lesser(margin, (stretch.high - stretch.low) / 2);
        return {stretch.low + (ends[0] == SurfaceEnd::Wall ? 0 : most),
                stretch.high - (ends[1] == SurfaceEnd::Wall ? 0 : most)};
    }
};

/// Everywhere that the centre of a body of one size can be, and can stand. The body is the square round its
/// disc, so it does not roll off a corner. It walks up and down steps as high as its radius. Immutable.
class SideSpace {
public:
    SideSpace(Ground ground, double radius);

    const Ground& ground() const { return ground_; }
    double cell() const { return ground_.walls ? ground_.walls->cell() : 1; }
    double radius() const { return radius_; }
    /// Differences this small, in px, are the rounding of 32-bit positions.
    double slack() const { return slack_; }
    std::span<const HeightBand> bands() const { return bands_; }
    std::span<const Opening> openings() const { return openings_; }
    std::span<const Surface> surfaces() const { return surfaces_; }

    /// Each of these gives `noIndex` if there is none.
    std::uint32_t openingAt(Point centre) const;
    /// The opening that holds x, among a band's from `first` on.
    std::uint32_t openingFrom(std::uint32_t first, double x) const;
    /// The nearest surface that is no further from `centre` than `range`, along each axis.
    std::uint32_t surfaceNear(Point centre, Point range) const;
    /// The nearest place where the body fits, or `centre` if it fits nowhere.
    Point nearestFree(Point centre) const;
    /// The nearest x at the same height where it fits, or infinity.
    double nearestAlong(Point centre) const { return nearestIn(bandAt(centre.y), centre.x); }
    /// Whether a point lies in a cell that can be climbed.
    bool isLadder(Point point) const;

private:
    class Builder;

    std::size_t bandAt(double y) const;
    /// The first opening of a band that does not lie wholly to the left of x.
    std::uint32_t firstReaching(std::size_t band, double x) const;
    double nearestIn(std::size_t band, double x) const;

    Ground ground_;
    double slack_;
    double radius_;
    std::vector<HeightBand> bands_; ///< From the top down.
    std::vector<Opening> openings_;
    std::vector<Surface> surfaces_;
};

} // namespace chaselab::internal
