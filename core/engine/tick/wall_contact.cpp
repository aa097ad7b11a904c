#include "tick/wall_contact.h"

#include "parallel/lanes.h"

namespace chaselab::internal {
namespace {

void stopAtBorder(const Situation& tick, const Block& block, const Wishes& wishes) {
    const auto radius = static_cast<float>(tick.setting.group().radius);
    const Vec2 size = toVec2(tick.setting.terrain.size());
    forEachLane(tick.instructions, block.count, [=](std::size_t i) {
        const Vec2 wanted = block.position[i] + wishes.step[i];
        const Vec2 reached = insideBorder(wanted, radius, size);
        const bool stopped = (reached.x != wanted.x) | (reached.y != wanted.y);
        wishes.step.set(i, choose(stopped, reached - block.position[i], wishes.step[i]));
        wishes.cruise[i] = choose(stopped, 0, wishes.cruise[i]);
    });
}

void slideAlongWalls(const Situation& tick, const Block& block, const Wishes& wishes) {
    const Terrain& terrain = tick.setting.terrain;
    const WallMap& walls = *terrain.walls();
    const double radius = tick.setting.group().radius;
    for (std::size_t i = 0; i < block.count; ++i) {
        const Point position = toPoint(block.position[i]);
        const Point step = toPoint(wishes.step[i]);
        if (step == Point{} || walls.isSurelyFree(position, step, radius)) {
            continue;
        }
        if (const Point reached = terrain.slide(position, step, radius); reached != position + step) {
            wishes.step.set(i, toVec2(reached - position));
            wishes.cruise[i] = 0;
        }
    }
}

/// Without walls, a shot flies out over the edges that hold everything else in, and ends once it is outside.
void leaveWorld(const Situation& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    const auto radius = static_cast<float>(tick.setting.group().radius);
    const Vec2 size = toVec2(tick.setting.terrain.size());
    for (std::size_t i = 0; i < block.count; ++i) {
        const Vec2 end = block.position[i] + wishes.step[i];
        if (insideBorder(end, -radius, size) != end && isActive(block.status[i])) {
            tally.wallMeetings.push_back({static_cast<std::uint32_t>(block.first + i), end});
        }
    }
}

void endOrBounce(const Situation& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    const WallMap& walls = *tick.setting.terrain.floor();
    const double radius = tick.setting.group().radius;
    const bool bounces = tick.setting.group().onWall == OnWall::Bounce;
    for (std::size_t i = 0; i < block.count; ++i) {
        const Point start = toPoint(block.position[i]);
        Point onward = toPoint(wishes.step[i]);
        if (onward == Point{} || walls.isSurelyFree(start, onward, radius)) {
            continue;
        }
        Point place = tick.setting.terrain.nearestClear(start, radius);
        constexpr int mostBounces = 4;
        int hits = 0;
        for (double left = 1; left > 0 && hits < (bounces ? mostBounces : 1); ++hits) {
            const std::optional<WallHit> hit = walls.firstHit(place, onward * left, radius);
            place = place + onward * (left * (hit ? hit->share : 1));
            if (!hit) {
                break;
            }
            left *= 1 - hit->share;
            onward = onward - hit->normal * (2 * lesser(dot(onward, hit->normal), 0));
        }
        if (hits > 0) {
            // One that ends covers its short step at full speed, as one that lands does.
            wishes.cruise[i] = bounces ? 0 : greater(wishes.cruise[i], length(wishes.step[i]));
            wishes.step.set(i, toVec2(place - start));
            tally.wallMeetings.push_back({static_cast<std::uint32_t>(block.first + i),
                                          block.position[i] + wishes.step[i], toVec2(onward)});
        }
    }
}

} // namespace

void meetWalls(const Situation& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    const OnWall onWall = tick.setting.group().onWall;
    const bool hasWalls = tick.setting.terrain.walls() != nullptr;
    if (onWall == OnWall::Slide) {
        (hasWalls ? slideAlongWalls : stopAtBorder)(tick, block, wishes);
    } else {
        (hasWalls || onWall == OnWall::Bounce ? endOrBounce : leaveWorld)(tick, block, wishes, tally);
    }
}

} // namespace chaselab::internal
