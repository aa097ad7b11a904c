#include "run/timeline.h"

#include "sim/state_digest.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

/// In ticks. At this spacing the copies add a few percent.
constexpr std::int64_t keyframeSpacing = 256;
/// So that a small run's memory levels off too.
constexpr std::size_t mostKeyframes = 96;
/// A generous figure for what a terrain works out from each cell.
constexpr std::size_t terrainBytesPerCell = 12;

/// A large state needs fresh pages, which cost some 25 ticks in the open. Such ticks are quick to replay.
bool isKeyframeDue(const Engine& engine) {
    constexpr std::size_t largeState = std::size_t{16} << 20U;
    const auto ticksSlowly = [](const GroupState& group) {
        return group.inCrowd || group.modes->findsRoutes;
    };
    return engine.tick() % keyframeSpacing == 0 &&
           (engine.tick() % (2 * keyframeSpacing) == 0 || stateBytes(engine) < largeState ||
            std::ranges::any_of(engine.groups(), ticksSlowly));
}

std::size_t bytesBesideWalls(const Scenario& scenario) {
    const Motion& motion = scenario.target.motion;
    std::size_t bytes = sizeof scenario + scenario.title.size() + scenario.notes.size() +
                        motion.points.size() * sizeof(Point) + motion.samples.size() * sizeof(TrackSample);
    for (const Group& group : scenario.groups) {
        bytes += 2 * sizeof group + group.name.size() + group.start.positions.size() * sizeof(Point);
    }
    return bytes;
}

} // namespace

Timeline::Timeline(Engine start, EditLog future, std::size_t budget)
    : log_(std::move(future)), keyframes_{{std::make_shared<const Engine>(start), 0, stateBytes(start)}},
      now_(std::move(start), log_), endTick_(log_.empty() ? tick() : std::max(tick(), log_.back().tick)),
      budget_(budget) {
    recountLog();
}

std::size_t Timeline::bytes() const {
    std::size_t total = logBytes_;
    const Terrain* previous = nullptr;
    for (const Keyframe& keyframe : keyframes_) {
        total += keyframe.bytes;
        // Only a terrain that has since been replaced is kept alive by its keyframes.
        const Terrain* terrain = &keyframe.engine->terrain();
        if (std::exchange(previous, terrain) != terrain && terrain != &engine().terrain()) {
            total += keyframe.engine->scenario().world.walls.cells().size() * terrainBytesPerCell;
        }
    }
    return total;
}

void Timeline::step() {
    now_.step(log_);
    endTick_ = std::max(endTick_, tick());
    if (isKeyframeDue(engine())) {
        addKeyframe();
        keepWithinBudget();
    }
}

void Timeline::apply(const Edit& edit) {
    if (tick() < endTick_) {
        endTick_ = tick();
        std::erase_if(keyframes_,
                      [this](const Keyframe& keyframe) { return keyframe.engine->tick() > endTick_; });
        log_.resize(now_.editsApplied());
        recountLog();
    }
    applyAtEnd(edit);
}

void Timeline::applyAtEnd(const Edit& edit) {
    log(endTick_, edit);
    now_.applyDue(log_);
    if (std::holds_alternative<ChangeScenario>(edit)) {
        keepWithinBudget();
    }
}

bool Timeline::jumpToward(std::int64_t goal) {
    const auto after =
        std::ranges::upper_bound(keyframes_, std::max(goal, firstTick()), {},
                                 [](const Keyframe& keyframe) { return keyframe.engine->tick(); });
    const Keyframe& keyframe = *(after - 1);
    if (tick() <= goal && tick() >= keyframe.engine->tick()) {
        return false;
    }
    now_ = Replay(*keyframe.engine, log_, keyframe.editsApplied);
    return true;
}

Recording Timeline::whole() const {
    return {keyframes_.front().engine, log_, endTick_};
}

Recording Timeline::future() const {
    return {std::make_shared<const Engine>(engine()),
            EditLog(log_.begin() + static_cast<std::ptrdiff_t>(now_.editsApplied()), log_.end()), endTick_};
}

void Timeline::addKeyframe() {
    const auto place = std::ranges::lower_bound(
        keyframes_, tick(), {}, [](const Keyframe& keyframe) { return keyframe.engine->tick(); });
    if (place == keyframes_.end() || place->engine->tick() != tick()) {
        keyframes_.insert(
            place, {std::make_shared<const Engine>(engine()), now_.editsApplied(), stateBytes(engine())});
    }
}

void Timeline::log(std::int64_t tick, const Edit& edit) {
    log_.push_back({tick, edit});
    logBytes_ += 2 * sizeof(TimedEdit); // A growing vector holds up to twice its size.
    if (const auto* change = std::get_if<ChangeScenario>(&edit)) {
        const std::span<const std::uint8_t> walls = change->scenario->world.walls.cells();
        logBytes_ += bytesBesideWalls(*change->scenario) +
                     (std::exchange(loggedWalls_, walls.data()) != walls.data() ? walls.size() : 0);
    }
}

void Timeline::recountLog() {
    logBytes_ = 0;
    loggedWalls_ = nullptr;
    for (const TimedEdit& entry : std::exchange(log_, {})) {
        log(entry.tick, entry.edit);
    }
}

void Timeline::keepWithinBudget() {
    while (logBytes_ > budget_ / 2 && now_.editsApplied() > 0) {
        forgetOldest();
    }
    while (keyframes_.size() > 1 && (keyframes_.size() > mostKeyframes || bytes() > budget_)) {
        thinKeyframes();
    }
}

/// Drops the keyframe whose loss leaves the smallest gap for its distance from the present. Those
/// that stay are dense nearby, where people scrub, and sparse far away.
void Timeline::thinKeyframes() {
    const auto loss = [this](std::size_t i) {
        const std::int64_t next =
            i + 1 < keyframes_.size() ? keyframes_[i + 1].engine->tick() : endTick_ + keyframeSpacing;
        return static_cast<double>(next - keyframes_[i - 1].engine->tick()) /
               static_cast<double>(std::abs(tick() - keyframes_[i].engine->tick()) + keyframeSpacing);
    };
    std::size_t cheapest = 1;
    for (std::size_t i = 2; i < keyframes_.size(); ++i) {
        cheapest = loss(i) < loss(cheapest) ? i : cheapest;
    }
    keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(cheapest));
}

/// Edits cannot be thinned, so when they fill their share, the start of the run goes.
void Timeline::forgetOldest() {
    keyframes_.erase(keyframes_.begin());
    if (keyframes_.empty() || firstTick() > tick()) {
        addKeyframe();
    }
    const std::size_t forgotten = keyframes_.front().editsApplied;
    log_.erase(log_.begin(), log_.begin() + static_cast<std::ptrdiff_t>(forgotten));
    now_.forgetEdits(forgotten);
    for (Keyframe& keyframe : keyframes_) {
        keyframe.editsApplied -= forgotten;
    }
    recountLog();
}

} // namespace chaselab::internal
