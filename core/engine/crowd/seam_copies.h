#pragma once

#include "crowd/party.h"
#include "parallel/recycled.h"

#include <span>
#include <vector>

namespace chaselab::internal {

/// In a world that wraps, a body near an edge is a neighbour of those near the other. It is copied there.
class SeamCopies {
public:
    /// The parties, and after them parties of copies, which last until the next call. `size` is the world's.
    Recycled<Party> after(std::span<const Party> parties, Vec2 size, float range);

private:
    struct Columns {
        std::array<std::vector<float>, 10>
            pairs; ///< x and y of the position, velocity, wish, step and focus.
        std::vector<std::uint8_t> state;
        std::vector<ChaserStatus> status;
    };

    std::vector<Columns> copies_;
};

} // namespace chaselab::internal
