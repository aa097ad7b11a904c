#include "tests/bench/detour_crowd.h"

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <stdexcept>

namespace chaselab::internal::bench {
namespace {

void requireOfDetour(bool succeeded, const std::string& what) {
    if (!succeeded) {
        throw std::runtime_error("Detour could not " + what);
    }
}

/// One rectangle. Detour's y is up, so the world's y is its z.
void layDetourFloor(dtNavMesh& floor, Point size) {
    const auto width = static_cast<unsigned short>(size.x);
    const auto depth = static_cast<unsigned short>(size.y);
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, depth, width, 0, depth, width, 0, 0};
    constexpr unsigned short border = 0xffff;
    const std::array<unsigned short, 8> polygon{0, 1, 2, 3, border, border, border, border};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams params{.verts = corners.data(),
                                 .vertCount = 4,
                                 .polys = polygon.data(),
                                 .polyFlags = &flags,
                                 .polyAreas = &area,
                                 .polyCount = 1,
                                 .nvp = 4,
                                 .bmax = {static_cast<float>(width), 1, static_cast<float>(depth)},
                                 .walkableHeight = 2,
                                 .walkableClimb = 1,
                                 .cs = 1,
                                 .ch = 1};
    unsigned char* data = nullptr;
    int bytes = 0;
    requireOfDetour(dtCreateNavMeshData(&params, &data, &bytes) &&
                        dtStatusSucceed(floor.init(data, bytes, DT_TILE_FREE_DATA)),
                    "build the floor");
}

} // namespace

DetourPeer::DetourPeer(const Scenario& scenario)
    : scenario_(scenario), floor_(dtAllocNavMesh(), dtFreeNavMesh), crowd_(dtAllocCrowd(), dtFreeCrowd) {
    const Group& group = scenario.groups.front();
    const auto radius = static_cast<float>(group.radius);
    layDetourFloor(*floor_, scenario.world.size);
    requireOfDetour(crowd_->init(group.count, radius, floor_.get()), "start a crowd");
    const dtCrowdAgentParams agent{
        .radius = radius,
        .height = 2,
        .maxAcceleration = static_cast<float>(2 * group.speed * scenario.tickRate), // No limit.
        .maxSpeed = static_cast<float>(group.speed),
        .collisionQueryRange = static_cast<float>(group.neighbourRange) * 2 * radius,
        .separationWeight = 2,
        .updateFlags = static_cast<unsigned char>(group.crowd == Crowd::Avoid ? DT_CROWD_OBSTACLE_AVOIDANCE
                                                                              : DT_CROWD_SEPARATION)};
    for (const Point start : group.start.positions) {
        const std::array place{static_cast<float>(start.x), 0.0F, static_cast<float>(start.y)};
        const int index = crowd_->addAgent(place.data(), &agent);
        requireOfDetour(index >= 0 && crowd_->getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING,
                        "place an agent");
    }
}

DetourPeer::DetourPeer(const DetourPeer& other) : DetourPeer(other.scenario_) {
    for (int i = 0; i < crowd_->getAgentCount(); ++i) {
        const dtCrowdAgent& from = *other.crowd_->getAgent(i);
        dtCrowdAgent& to = *crowd_->getEditableAgent(i);
        std::copy_n(from.npos, 3, to.npos);
        std::copy_n(from.vel, 3, to.vel);
        to.corridor.reset(from.corridor.getFirstPoly(), from.npos);
    }
}

void DetourPeer::step() {
    const auto rate = static_cast<float>(scenario_.tickRate);
    for (int i = 0; i < crowd_->getAgentCount(); ++i) {
        const dtCrowdAgent& agent = *crowd_->getAgent(i);
        const Vec2 offset = toVec2(scenario_.target.position) - Vec2{agent.npos[0], agent.npos[2]};
        const Vec2 wish = capped(offset * rate, agent.params.maxSpeed);
        crowd_->requestMoveVelocity(i, std::array{wish.x, 0.0F, wish.y}.data());
    }
    crowd_->update(1 / rate, nullptr);
}

std::vector<test::Disc> DetourPeer::discs() const {
    std::vector<test::Disc> discs;
    for (int i = 0; i < crowd_->getAgentCount(); ++i) {
        const dtCrowdAgent& agent = *crowd_->getAgent(i);
        discs.push_back({{agent.npos[0], agent.npos[2]}, agent.params.radius});
    }
    return discs;
}

} // namespace chaselab::internal::bench
