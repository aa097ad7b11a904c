#pragma once

#include "parallel/executor.h"
#include "raster/picture.h"

#include <chaselab/score.h>

#include <memory>
#include <span>

namespace chaselab::internal {

/// Discs of one size and colour, in world coordinates.
struct DiscBatch {
    std::span<const float> x;
    std::span<const float> y;
    std::span<const ChaserStatus> status; ///< Expired discs are left out. Empty: all are drawn.
    float radius = 1;
    std::uint32_t colour = 0; ///< 0xRRGGBB.
};

/// Draws crowds of antialiased discs. It keeps its working memory from one picture to the next.
class DiscRasteriser {
public:
    DiscRasteriser();
    ~DiscRasteriser();

    /// Resizes `picture` to the viewport and draws the batches, later over earlier, on a transparent
    /// ground. The pixels are the same for every executor.
    void draw(std::span<const DiscBatch> batches, const Viewport& viewport, const Executor& executor,
              Picture& picture);

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

} // namespace chaselab::internal
