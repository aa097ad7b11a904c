#pragma once

#include "raster/disc_rasteriser.h"
#include "run/frame.h"
#include "run/state_batches.h"

namespace chaselab::internal {

/// Takes snapshots of a simulation for drawing. It keeps its buffers from one to the next.
class FrameMaker {
public:
    FrameMaker();

    /// Everything but the trails and the state of playback. Pass `moved` = false if the engine is as
    /// it was at the last call, so that the crowd need not be drawn again.
    Frame make(const Engine& engine, const View& view, std::optional<ChaserId> selected, bool moved = true);

private:
    class PicturePool;

    void drawCrowds(const Engine& engine, const Frame& frame);

    DiscRasteriser rasteriser_;
    std::vector<StateBatches> stateBatches_; ///< One for each group.
    std::shared_ptr<PicturePool> pool_;
    std::vector<std::shared_ptr<const Picture>> crowds_;
    Viewport crowdViewport_;
    std::shared_ptr<const Scenario> guideScenario_;
    Overlay guide_;
};

} // namespace chaselab::internal
