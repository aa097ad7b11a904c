#pragma once

#include "analysis/quarry.h"
#include "side/walker.h"

// In a side view: the gap or ledge that keeps a body from its target, worked out with no run.
namespace chaselab::internal {

struct Leap {
    std::string cause;          ///< "a gap of 320 px at (400, 200) stops it: ..."
    std::optional<double> jump; ///< The least that would do, with nothing else changed.
    std::optional<double> speed;
};

/// Bodies that move alike and stand on one surface share the work.
class LeapCheck {
public:
    /// `graphs` must outlive the check.
    explicit LeapCheck(const SideGraphs& graphs) : graphs_(graphs) {}

    /// Empty if the body has a way to its quarry, or is not one that walks.
    std::optional<Leap> leapAt(const Walker* walker, Point place, const Quarry& quarry);

private:
    const SideGraphs& graphs_;
    std::map<std::tuple<const Walker*, std::uint32_t, std::uint32_t>, Leap> known_;
};

} // namespace chaselab::internal
