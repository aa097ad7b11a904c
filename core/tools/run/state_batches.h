#pragma once

#include "raster/disc_rasteriser.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

struct Chasers;

/// A large group's places, sorted by state so that each state is drawn in its own colour.
class StateBatches {
public:
    /// The batches last until the next call.
    void addTo(std::vector<DiscBatch>& batches, const Chasers& chasers, const Group& group);

private:
    std::vector<float> x_;
    std::vector<float> y_;
};

} // namespace chaselab::internal
