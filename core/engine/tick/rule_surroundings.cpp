#include "tick/rule_surroundings.h"

#include "group/walkers.h"
#include "nav/maze_walk.h"
#include "nav/refuge.h"
#include "tick/perception.h"
#include "world/kinds.h"

namespace chaselab::internal {

const Herd* herdCountedBy(const lang::NativeCall& call, const Situation& situation) {
    if (call.native == lang::Native::MatesIn) {
        const std::uint8_t which = situation.state.modes->stateNamed(call.text);
        return which != noState ? situation.matesInState[which].get() : nullptr;
    }
    if (call.native == lang::Native::CountNear) {
        return situation.others[groupNumber(situation.setting.scenario, call.text)].get();
    }
    return call.native == lang::Native::Mates && call.results.size() == 1 ? situation.mates.get() : nullptr;
}

Vec2 RuleSurroundings::routePoint(float number, Vec2 home, std::size_t index) const {
    const Vec2 from = state_.chasers.position[index];
    const std::vector<Point>& points = mode->routeOf(state_.chasers.idOf(index)).points;
    if (points.empty()) {
        return home;
    }
    const std::int64_t count = std::ssize(points);
    const std::int64_t lap =
        mode->routeOf(state_.chasers.idOf(index)).loop ? count : std::max<std::int64_t>(2 * count - 2, 1);
    const std::int64_t along = (static_cast<std::int64_t>(std::floor(number)) % lap + lap) % lap;
    if (walksBack_ != nullptr && !walksBack_->empty()) {
        (*walksBack_)[index] = along >= count || (along == 0 && number > 0) ? 1 : 0;
    }
    return situation().setting.terrain.nearestCopy(toVec2(points[along < count ? along : lap - along]), from);
}

float RuleSurroundings::nearestRoutePoint(std::size_t index) const {
    const Vec2 from = state_.chasers.position[index];
    const std::vector<Point>& points = mode->routeOf(state_.chasers.idOf(index)).points;
    const auto gap = [&](Point point) {
        return lengthSquared(situation().setting.terrain.nearestCopy(toVec2(point), from) - from);
    };
    const std::ptrdiff_t nearest = std::ranges::min_element(points, {}, gap) - points.begin();
    // Each point has a second number, on the way back.
    const bool walksBack = !mode->routeOf(state_.chasers.idOf(index)).loop &&
                           !state_.chasers.walksBack.empty() && state_.chasers.walksBack[index] != 0;
    return static_cast<float>(walksBack ? 2 * std::ssize(points) - 2 - nearest : nearest);
}

void RuleSurroundings::stepInMaze(std::size_t index, const float* arguments, float* results) const {
    const WallMap* walls = situation().setting.terrain.walls().get();
    const Maze maze{walls, walls != nullptr ? walls->cell() : greater(arguments[2], 1e-3F),
                    situation().setting.group().radius,
                    state_.inCrowd && std::abs(state_.chasers.fatigue[index]) > 0.25F};
    const Vec2 goal{arguments[0], arguments[1]};
    // Memory starts as zeros, so it holds the direction plus one.
    MazeWay way{{arguments[3], arguments[4]}, static_cast<int>(clamped(arguments[5], 0, 4)) - 1};
    // One that is stuck behind another turns back. Each looks once a second, and not when its neighbour does.
    const int rate = situation().setting.scenario.tickRate;
    if (maze.isJammed && way.direction >= 0 && length(state_.chasers.velocity[index]) < 0.05F * mode->speed &&
        (situation().setting.tick + std::int64_t{state_.chasers.idOf(index)} * (rate / 3 + 1)) % rate == 0) {
        turnBackInMaze(maze, state_.chasers.position[index], way);
    }
    const Vec2 point = walkMaze(maze, state_.chasers.at(index), mode->speed, goal, way)
                           .value_or(situation().lone ? situation().target.position : goal);
    const Vec2 next = toVec2(way.next);
    std::ranges::copy(std::array{point.x, point.y, next.x, next.y, static_cast<float>(way.direction + 1)},
                      results);
}

float RuleSurroundings::countWithin(const Herd& herd, std::size_t index, float range) const {
    const auto made = std::ranges::find_if(tick_.counts, [&](const NearCounts& counts) {
        return counts.herd == &herd && counts.range == range;
    });
    const float count = made != tick_.counts.end() ? made->byChaser[index]
                        : range >= 0
                            ? static_cast<float>(herd.countWithin(state_.chasers.position[index], range))
                            : 0;
    const bool isOwn = count > 0 && herd.member(0).member->who.group == tick_.setting().index;
    return isOwn && (herd.size() == state_.chasers.size() || herd.holds(index)) ? count - 1 : count;
}

HerdSums RuleSurroundings::matesWithin(const Herd* herd, std::size_t index, float range) const {
    if (herd == nullptr || herd->empty() || range < 0) {
        return {};
    }
    HerdSums sums = herd->sumsWithin(state_.chasers.position[index], range);
    if (sums.count > 0 && herd->holds(index)) {
        --sums.count;
        sums.step = sums.step - toPoint(state_.chasers.velocity[index]);
    }
    return sums;
}

void RuleSurroundings::command(const lang::NativeCall& call, std::size_t index,
                               const float* arguments) const {
    const std::span<const float> numbers(arguments, call.arguments.size());
    if (commands_ == nullptr ||
        !std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        return;
    }
    const auto kind =
        static_cast<CommandKind>(static_cast<int>(call.native) - static_cast<int>(lang::Native::Fire));
    Command& made = commands_->emplace_back(Command{static_cast<std::uint32_t>(index), kind, call.text});
    constexpr float largest = 1e12F; // Its square is still finite.
    if (numbers.size() == 2) {
        made.vector = Vec2{numbers[0], numbers[1]} /
                      greater(1.0F, greater(std::abs(numbers[0]), std::abs(numbers[1])) / largest);
    } else if (numbers.size() == 1) {
        made.amount = clamped(numbers[0], 0, largest);
    }
}

void RuleSurroundings::lookAtOthers(const lang::NativeCall& call, std::size_t index, float* results) const {
    const Situation& own = situation();
    const Vec2 place = state_.chasers.position[index];
    if (call.native == lang::Native::Parent) {
        const BodyId parent = state_.chasers.parent.empty() ? BodyId{} : state_.chasers.parent[index];
        const Sighted found =
            parent.group < own.others.size() ? own.others[parent.group]->find(parent) : Sighted{};
        const Vec2 where =
            found.member != nullptr ? own.setting.terrain.nearestCopy(found.position, place) : place;
        std::ranges::copy(std::array{found.member != nullptr ? 1.0F : 0.0F, where.x, where.y}, results);
        return;
    }
    const Sighted found = own.others[groupNumber(own.setting.scenario, call.text)]->nearest(
        place, {static_cast<std::uint32_t>(own.setting.index), state_.chasers.idOf(index)});
    const Vec2 where = found.member != nullptr ? found.position : place;
    std::ranges::copy(std::array{where.x, where.y}, results);
}

void RuleSurroundings::answer(const lang::NativeCall& call, std::size_t lane, const float* arguments,
                              float* results) const {
    if (call.native >= lang::Native::Fire) {
        return command(call, first + lane, arguments);
    }
    // Far outside any world, and still exact as a count.
    constexpr float largest = 1e7F;
    std::array<float, lang::mostNativeValues> in{};
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        in[i] = clamped(arguments[i], -largest, largest);
    }
    const std::size_t index = first + lane;
    if (const Herd* herd = herdCountedBy(call, situation())) {
        results[0] = countWithin(*herd, index, in[0]);
        return;
    }
    const Vec2 own = state_.chasers.position[index];
    const Point point{in[0], in[1]};
    const Terrain& terrain = situation().setting.terrain;
    const WallMap* walls = terrain.walls().get();
    const double radius = situation().setting.group().radius;
    const auto give = [results](std::size_t at, Vec2 value) {
        results[at] = value.x;
        results[at + 1] = value.y;
    };
    switch (call.native) {
    case lang::Native::CanSee:
        // Nothing is seen from beyond the solid border.
        results[0] = walls == nullptr || (insideBorder(point, 0.0, walls->size()) == point &&
                                          terrain.sightWalls()->hasClearWay(point, {in[2], in[3]}, 0))
                         ? 1
                         : 0;
        break;
    case lang::Native::CanReach:
        results[0] = (walls != nullptr ? walls->hasClearWay(toPoint(own), point, radius)
                                       : length(terrain.nearestClear(point, radius) - point) < 1e-3)
                         ? 1
                         : 0;
        break;
    case lang::Native::CoverFrom:
        give(0, walls == nullptr ? own
                                 : toVec2(findCover(terrain, situation().ways.grid.get(), toPoint(own),
                                                    radius, point, in[2])
                                              .value_or(toPoint(own))));
        break;
    case lang::Native::Grounded:
    case lang::Native::LedgeAhead:
    case lang::Native::WallAhead:
        results[0] =
            feelsUnderfoot(state_, index, call.native, 1.0 / situation().setting.scenario.tickRate) ? 1 : 0;
        break;
    case lang::Native::RoutePoint:
        give(0, routePoint(in[0], {in[1], in[2]}, index));
        break;
    case lang::Native::RouteNearest:
        results[0] = nearestRoutePoint(index);
        break;
    case lang::Native::MazeWalk:
        stepInMaze(index, in.data(), results);
        break;
    case lang::Native::Mates: {
        const HerdSums sums = matesWithin(situation().mates.get(), index, in[0]);
        results[0] = static_cast<float>(sums.count);
        give(1, sums.count > 0 ? own + toVec2(sums.offset / sums.count) : own);
        give(3, sums.count > 0 ? toVec2(sums.step / sums.count) : Vec2{});
        break;
    }
    default:
        break;
    case lang::Native::NearestOf:
    case lang::Native::Parent:
        lookAtOthers(call, index, results);
        break;
    case lang::Native::IsOpen:
        if (const std::optional<std::size_t> door =
                doorNumber(situation().setting.scenario.world, call.text)) {
            results[0] = terrain.doorsOpen()[*door] ? 1 : 0;
        }
        break;
    case lang::Native::TargetExists:
    case lang::Native::TargetHealth:
        if (const std::optional<BodyIndex> target = targetOf(situation(), index)) {
            const Column<float>& health = situation().groups[target->group].chasers.health;
            results[0] = call.native == lang::Native::TargetExists ? 1
                         : health.empty()                          ? std::numeric_limits<float>::infinity()
                                                                   : health[target->index];
        }
        break;
    case lang::Native::NearestMate: {
        const Sighted mate = situation().mates->nearest(
            own, {static_cast<std::uint32_t>(situation().setting.index), state_.chasers.idOf(index)});
        give(0, mate.member != nullptr ? mate.position : own);
        break;
    }
    }
}

} // namespace chaselab::internal
