#include "raster/projection.h"

#include "parallel/lanes.h"

#include <bit>

namespace chaselab::internal {
namespace {

/// In pixels. It keeps subpixel coordinates within 31 bits.
constexpr double largestDrawnRadius = 1 << 26;
/// Each part has working memory of its own, which fewer discs would not pay for.
constexpr std::size_t leastDiscsInPart = 32'768;
constexpr int mostProjectionParts = 8;

} // namespace

Projection::Projection(const DiscBatch& batch, const Viewport& viewport, const Executor& executor)
    : batch_(batch), viewport_(viewport), instructions_(executor.instructions()),
      count_(std::min(batch.x.size(), batch.y.size())),
      parts_(std::clamp<std::size_t>(count_ / leastDiscsInPart, 1,
                                     std::min(executor.threads(), mostProjectionParts))) {
    const double radius = batch.radius * viewport.scale;
    radius_ = radius > 0 ? std::min(radius, largestDrawnRadius) : 0;
    cellBits_ = static_cast<int>(std::bit_width(static_cast<unsigned>(radius_ / 8)));
    margin_ = ((static_cast<int>(std::lround(radius_)) >> cellBits_) + 1) << cellBits_;
}

void Projection::project(std::size_t first, CentreBlock& block) const {
    const float* worldX = batch_.x.data() + first;
    const float* worldY = batch_.y.data() + first;
    std::int32_t* x = block.x.data();
    std::int32_t* y = block.y.data();

    // What the origin loses as a float goes into the offsets. The half makes truncation round.
    const double exactScale = viewport_.scale * subpixels;
    const auto scale = static_cast<float>(exactScale);
    const auto originX = static_cast<float>(viewport_.origin.x);
    const auto originY = static_cast<float>(viewport_.origin.y);
    const double corner = margin_ * subpixels + 0.5;
    const auto offsetX = static_cast<float>(corner + (originX - viewport_.origin.x) * exactScale);
    const auto offsetY = static_cast<float>(corner + (originY - viewport_.origin.y) * exactScale);
    const auto right = static_cast<float>((width() + 2 * margin_) * subpixels);
    const auto bottom = static_cast<float>((height() + 2 * margin_) * subpixels);

    forEachLane(instructions_, block.count, [=](std::size_t i) {
        const float across = (worldX[i] - originX) * scale + offsetX;
        const float down = (worldY[i] - originY) * scale + offsetY;
        const bool seen = (across >= 0) & (across < right) & (down >= 0) & (down < bottom);
        x[i] = static_cast<std::int32_t>(seen ? across : float{CentreBlock::unseen});
        y[i] = static_cast<std::int32_t>(seen ? down : 0.0F);
    });
    if (batch_.status.size() >= count_) {
        const ChaserStatus* status = batch_.status.data() + first;
        forEachLane(instructions_, block.count, [=](std::size_t i) {
            x[i] |= status[i] == ChaserStatus::Expired ? CentreBlock::unseen : 0;
        });
    }
}

} // namespace chaselab::internal
