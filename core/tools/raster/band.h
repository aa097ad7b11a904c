#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

namespace chaselab::internal {

/// How much of each pixel one batch covers, from 0 to 255, in a strip across the picture.
/// A strip is one thread's job, and fits its cache.
class Band {
public:
    static constexpr int heightBits = 5;
    static constexpr int fullHeight = 1 << heightBits;
    /// Bytes that may be written before and after each row, so that nothing is clipped sideways.
    static constexpr int slack = 192;

    /// How many cover a picture of this height.
    static int countFor(int pictureHeight) { return (pictureHeight + fullHeight - 1) / fullHeight; }

    /// Makes this the empty strip number `index` of a picture.
    void reset(int index, int pictureWidth, int pictureHeight) {
        width_ = pictureWidth;
        top_ = index * fullHeight;
        bottom_ = std::min(top_ + fullHeight, pictureHeight);
        coverage_.assign(static_cast<std::size_t>(stride()) * fullHeight + slack, 0);
    }

    void clear() { std::memset(coverage_.data(), 0, coverage_.size()); }

    int index() const { return top_ / fullHeight; }
    int width() const { return width_; }
    int top() const { return top_; }
    /// One past the last row.
    int bottom() const { return bottom_; }
    int stride() const { return width_ + slack; }

    /// `y` counts from the top of the picture.
    std::uint8_t* row(int y) { return coverage_.data() + slack + (y - top_) * stride(); }
    const std::uint8_t* row(int y) const { return coverage_.data() + slack + (y - top_) * stride(); }

private:
    int width_ = 0;
    int top_ = 0;
    int bottom_ = 0;
    std::vector<std::uint8_t> coverage_;
};

/// The coverage of a pixel whose middle is `distance` from a disc's centre. It never rises with the
/// distance, so a crowd's coverage is that of the nearest centre, and hidden discs can be left out.
template <class Real>
std::uint8_t discCoverage(Real radius, Real distance) {
    const Real level = (radius - distance) * 255 + 128;
    const Real floored = level > 0 ? level : 0;
    return static_cast<std::uint8_t>(static_cast<int>(floored < 255 ? floored : 255));
}

} // namespace chaselab::internal
