#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Those of a block's worth of chasers, from `first`, for whose ground a profile's `table` is not `usual`.
class LanesOnGround {
public:
    LanesOnGround(const Situation& tick, std::size_t first, std::size_t count, const Profile::Table& table,
                  float usual);

    const std::uint32_t* begin() const { return lanes_.data(); }
    const std::uint32_t* end() const { return lanes_.data() + count_; }

private:
    std::array<std::uint32_t, blockSize> lanes_;
    std::size_t count_ = 0;
};

/// Slows or speeds each wish by the ground under the chaser. `errands` are read only if the group has them.
void paceByGround(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes);

} // namespace chaselab::internal
