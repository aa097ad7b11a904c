#pragma once

#include "tests/support/crowd_measures.h"

class dtCrowd;
class dtNavMesh;

namespace chaselab::internal::bench {

/// The first group of a scenario, heading straight for the target on an open floor, in DetourCrowd.
/// It is handed its velocities, so it spends no time on paths.
class DetourPeer {
public:
    /// The group's start positions must lie in the world.
    explicit DetourPeer(const Scenario& scenario);
    DetourPeer(const DetourPeer& other);

    void step();
    std::vector<test::Disc> discs() const;

private:
    Scenario scenario_;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> floor_;
    std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> crowd_;
};

} // namespace chaselab::internal::bench
