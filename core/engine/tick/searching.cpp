#include "tick/searching.h"

#include "group/chaser_life.h"
#include "math/angles.h"
#include "parallel/lanes.h"
#include "tick/careful_steering.h"

#include <bit>

namespace chaselab::internal {
namespace {

/// One chaser that has lost the target.
class Searcher {
public:
    Searcher(const Situation& tick, SenseColumns& senses, WayColumns& ways, std::size_t index, Vec2 lastSeen,
             float pace)
        : tick_(tick), senses_(senses), ways_(ways), sight_(tick.setting.group().sight.value_or(Sight{})),
          index_(index), self_(tick.state.chasers.at(index)), limits_(tick.state.modeOf(index).limits),
          lastSeen_(lastSeen), pace_(pace), second_(tick.setting.scenario.tickRate) {}

    Steering steer() const {
        const SightState& state = senses_.sight[index_];
        if (state == SightState::GoingToLastSeen) {
            if (!hasArrived()) {
                return headFor(self_, lastSeen_, pace_, limits_);
            }
            enterSightState(senses_, ways_, index_, SightState::Searching);
        }
        if (state == SightState::Searching) {
            if (ways_.sightTicks[index_] < ticksIn(sight_.search, tick_.setting.scenario.tickRate)) {
                return stroll();
            }
            enterSightState(senses_, ways_, index_, SightState::GaveUp);
        }
        return {self_.heading};
    }

private:
    /// It is there; or for a second it has been held up, or been next to the place without reaching it.
    bool hasArrived() const {
        const float distance = length(lastSeen_ - self_.position);
        std::uint32_t& heldUp = ways_.sightTicks[index_];
        heldUp = length(self_.velocity) <= 0.05F * pace_ || distance <= 2 * tick_.setting.group().radius
                     ? heldUp + 1
                     : 0;
        return distance <= pace_ || heldUp > second_;
    }

    /// Walks to a new spot near the place twice a second, which also sweeps its cone about.
    Steering stroll() const {
        const float pace = pace_ / 2;
        const std::uint32_t legTicks = std::max(second_ / 2, 1U);
        if (const std::uint32_t ticks = ways_.sightTicks[index_]++; ticks % legTicks == 0) {
            // Keyed by its own place and not by its index, so that it searches alike in any group.
            Random random(tick_.setting.scenario.seed, RandomStream::Search,
                          std::bit_cast<std::uint32_t>(self_.position.x),
                          std::bit_cast<std::uint32_t>(self_.position.y), ticks);
            const double way = lesser<double>(pace * static_cast<float>(legTicks), sight_.range / 4);
            ways_.waypoint.set(index_, toVec2(toPoint(lastSeen_) + unitVector(random.between(0, 360)) * way));
        }
        return headFor(self_, tick_.setting.terrain.nearestCopy(ways_.waypoint[index_], self_.position), pace,
                       limits_);
    }

    const Situation& tick_;
    SenseColumns& senses_;
    WayColumns& ways_;
    Sight sight_;
    std::size_t index_;
    Chaser self_;
    const MovementLimits& limits_;
    Vec2 lastSeen_;
    float pace_;
    std::uint32_t second_; ///< In ticks.
};

} // namespace

void searchForLostTargets(const Situation& tick, const Block& block, const Percepts& percepts,
                          SenseColumns& senses, WayColumns& ways, const Errands& errands,
                          const Wishes& wishes) {
    const bool fliesOn = tick.build.fliesOn;
    // One that knows of no target has nowhere to go.
    forEachLane(tick.instructions, block.count, [=, heading = block.heading](std::size_t i) {
        const bool stands = errands.is(i, lang::Purpose::Target) &
                            (percepts.unseenFor[i] > std::numeric_limits<float>::max());
        const Steering wish = wishes[i];
        wishes.set(i, {choose(stands, heading[i], wish.facing), choose(stands, {}, wish.step),
                       choose(stands, 0, wish.cruise)});
        errands.purposes[i] = choose(stands, static_cast<float>(lang::Purpose::None), errands.purposes[i]);
    });
    for (std::size_t i = 0; fliesOn && i < block.count; ++i) {
        if (const Mode& mode = tick.state.modeOf(block.first + i);
            mode.behaviour->seeksContact && std::isinf(percepts.unseenFor[i]) && wishes.step[i] == Vec2{}) {
            wishes.set(i, {block.heading[i], block.heading[i] * mode.speed, mode.speed});
            errands.setPurpose(i, lang::Purpose::None);
        }
    }
    for (std::size_t i = 0, index = block.first; i < block.count && !senses.sight.empty(); ++i, ++index) {
        if (senses.sight[index] < SightState::GoingToLastSeen || !errands.goes(i) ||
            errands.goal[i] != percepts.position[i]) {
            continue;
        }
        wishes.set(i, Searcher(tick, senses, ways, index, errands.goal[i], errands.pace[i]).steer());
        const bool isOnItsWay = senses.sight[index] == SightState::GoingToLastSeen;
        errands.setPurpose(i, isOnItsWay ? lang::Purpose::Target : lang::Purpose::None);
        if (!isOnItsWay && !ways.arrival.empty()) {
            ways.arrival[index] = 1;
        }
    }
}

} // namespace chaselab::internal
