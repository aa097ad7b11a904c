#include "raster/large_discs.h"

#include <cmath>
#include <cstring>
#include <limits>

#define HWY_TARGET_INCLUDE "raster/large_discs_simd.cpp"
#include "raster/band_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

double squared(double x, double y) {
    return x * x + y * y;
}

class LargeDiscPainter {
public:
    LargeDiscPainter(double radius, Band& band) : radius_(radius), band_(band) {}

    void paint(std::span<const std::span<const DiscCentre>> lists, int margin) {
        for (const std::span<const DiscCentre> list : lists) {
            for (const DiscCentre centre : list) {
                centres_.push_back({static_cast<double>(centre.x) / subpixels - margin - 0.5,
                                    static_cast<double>(centre.y) / subpixels - margin - 0.5});
            }
        }
        if (!centres_.empty()) {
            paintBox({0, band_.top(), band_.width(), band_.bottom() - band_.top()}, centres_.size());
        }
    }

private:
    static constexpr int leafSide = 16;

    struct Box {
        int left;
        int top;
        int width;
        int height;
    };

    /// Draws the first `count` centres, and may reorder them.
    void paintBox(Box box, std::size_t count) {
        const double halfWidth = (box.width - 1) / 2.0;
        const double halfHeight = (box.height - 1) / 2.0;
        const Point middle{box.left + halfWidth, box.top + halfHeight};

        double least = std::numeric_limits<double>::infinity();
        std::size_t nearestIndex = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const double distance = squared(centres_[i].x - middle.x, centres_[i].y - middle.y);
            if (distance < least) {
                least = distance;
                nearestIndex = i;
            }
        }
        const Point nearest = centres_[nearestIndex];
        if (squared(std::abs(nearest.x - middle.x) + halfWidth,
                    std::abs(nearest.y - middle.y) + halfHeight) <= radius_ * (radius_ - 1)) {
            for (int y = box.top; y < box.top + box.height; ++y) {
                std::memset(band_.row(y) + box.left, 255, box.width);
            }
            return;
        }

        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Point centre = centres_[i];
            const double dx = std::abs(centre.x - middle.x);
            const double dy = std::abs(centre.y - middle.y);
            // The most that the squared distance can gain on the nearest's, which is at a corner.
            const double gain = 2 * (halfWidth * std::abs(centre.x - nearest.x) +
                                     halfHeight * std::abs(centre.y - nearest.y));
            if ((squared(dx, dy) - least < gain || i == nearestIndex) &&
                squared(std::max(dx - halfWidth, 0.0), std::max(dy - halfHeight, 0.0)) <
                    radius_ * (radius_ + 1)) {
                std::swap(centres_[kept++], centres_[i]);
            }
        }

        if (kept == 0) {
            return;
        }
        if (box.width > leafSide && box.width >= box.height) {
            const int half = (box.width / 2 + leafSide - 1) / leafSide * leafSide;
            paintBox({box.left, box.top, half, box.height}, kept);
            paintBox({box.left + half, box.top, box.width - half, box.height}, kept);
        } else if (box.height > leafSide) {
            paintBox({box.left, box.top, box.width, leafSide}, kept);
            paintBox({box.left, box.top + leafSide, box.width, box.height - leafSide}, kept);
        } else {
            paintLeaf(box, kept);
        }
    }

    /// Always `leafSide` wide: only the last box of a row is narrower, and it has the band's slack.
    void paintLeaf(Box box, std::size_t count) {
        const hn::ScalableTag<double> tag;
        std::array<double, leafSide * leafSide> least; // Squared distances, which doubles hold exactly.
        least.fill(std::numeric_limits<double>::max());
        for (const Point centre : std::span(centres_).first(count)) {
            std::array<double, leafSide> across;
            for (int x = 0; x < leafSide; ++x) {
                across[x] = (box.left + x - centre.x) * (box.left + x - centre.x);
            }
            for (int y = 0; y < leafSide; ++y) {
                const double down = (box.top + y - centre.y) * (box.top + y - centre.y);
                for (std::size_t x = 0; x < leafSide; x += hn::Lanes(tag)) {
                    double* pixel = &least[y * leafSide + x];
                    const auto gap = hn::Add(hn::Set(tag, down), hn::LoadU(tag, &across[x]));
                    hn::StoreU(hn::Min(hn::LoadU(tag, pixel), gap), tag, pixel);
                }
            }
        }
        // Within half a pixel of so wide a circle, (d^2 - r^2) / 2r is as good as d - r.
        const double squaredRadius = radius_ * radius_;
        const auto perDiameter = static_cast<float>(0.5 / radius_);
        std::array<std::uint8_t, leafSide * leafSide> coverage;
        for (std::size_t i = 0; i < coverage.size(); ++i) {
            coverage[i] = discCoverage(0.0F, static_cast<float>(least[i] - squaredRadius) * perDiameter);
        }
        for (int y = 0; y < box.height; ++y) {
            keepGreater<leafSide>(band_.row(box.top + y) + box.left, &coverage[y * leafSide]);
        }
    }

    double radius_;
    Band& band_;
    std::vector<Point> centres_; ///< In pixels, from the middle of the picture's first pixel.
};

} // namespace

void paintEachLargeDisc(std::span<const std::span<const DiscCentre>> lists, const Projection& projection,
                        Band& band) {
    LargeDiscPainter(projection.radius(), band).paint(lists, projection.margin());
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void chaselab::internal::paintLargeDiscs(std::span<const std::span<const DiscCentre>> lists,
                                         const Projection& projection, InstructionSet instructions,
                                         Band& band) {
    CHASELAB_FORM(instructions, paintEachLargeDisc)(lists, projection, band);
}
#endif
