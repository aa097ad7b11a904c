#include "raster/batch_painter.h"

#include "raster/large_discs.h"

namespace chaselab::internal {
namespace {

/// Visiting one speck costs about as much as passing over this many pixels.
constexpr std::size_t pixelsForASpeck = 12;

/// Whether the discs are large and many enough that finding the hidden ones saves time.
bool isWorthFindingInterior(const Projection& projection) {
    const double squares = 4 * projection.radius() * projection.radius() * projection.count();
    return projection.radius() >= 4 && squares > 8.0 * projection.width() * projection.height();
}

} // namespace

void BatchPainter::prepare(const Projection& projection, std::uint32_t colour, DiscStamps& stamps,
                           const Executor& executor) {
    projection_ = projection;
    colour_ = colour;
    if (projection.radius() < leastOutlinedRadius) {
        shades_ = shadesByCount(projection.radius());
        const std::size_t pixels = static_cast<std::size_t>(projection.width()) * projection.height();
        method_ = projection.count() * pixelsForASpeck < pixels ? Method::Specks : Method::Density;
        if (method_ == Method::Specks) {
            bins_.fill(projection, nullptr, executor);
        } else {
            counts_.count(projection, executor);
        }
        return;
    }
    method_ = Method::Outlines;
    hasInterior_ = isWorthFindingInterior(projection);
    if (hasInterior_) {
        counts_.count(projection, executor);
        interior_.find(counts_, projection, executor);
    }
    bins_.fill(projection, hasInterior_ ? &interior_ : nullptr, executor);
    stamps_ = nullptr;
    if (projection.radius() <= DiscStamps::largestRadius) {
        stamps.prepare(projection.radius(), executor.instructions());
        stamps_ = &stamps;
    }
}

void BatchPainter::paint(Band& band, Compositor& compositor, InstructionSet instructions) const {
    switch (method_) {
    case Method::Density:
        paintDensity(counts_, projection_->margin(), shades_, band);
        compositor.addBehind(band, colour_, instructions);
        band.clear();
        break;
    case Method::Specks:
        addSpecks(bins_.near(band.index()), projection_->margin(), shades_, colour_, band, compositor);
        break;
    case Method::Outlines:
        paintOutlines(band, compositor, instructions);
    }
}

void BatchPainter::paintOutlines(Band& band, Compositor& compositor, InstructionSet instructions) const {
    const std::vector<std::span<const DiscCentre>> lists = bins_.near(band.index());
    if (hasInterior_) {
        interior_.paint(band);
    } else if (lists.empty()) {
        return;
    }
    if (stamps_ != nullptr) {
        for (const std::span<const DiscCentre> centres : lists) {
            stamps_->paint(centres, projection_->margin(), instructions, band);
        }
    } else {
        paintLargeDiscs(lists, *projection_, instructions, band);
    }
    compositor.addBehind(band, colour_, instructions);
    band.clear();
}

} // namespace chaselab::internal
