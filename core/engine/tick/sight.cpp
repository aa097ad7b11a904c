#include "tick/sight.h"

#include "math/angles.h"
#include "tick/careful_steering.h"

#include <bit>

namespace chaselab::internal {
namespace {

/// What the chasers of a group see, and what they do when they see nothing.
class Lookout {
public:
    explicit Lookout(const GroupTick& tick)
        : tick_(tick), chasers_(tick.state.chasers), sight_(tick.setting.group().sight.value_or(Sight{})),
          halfCone_(unitVector(sight_.cone / 2)), radius_(static_cast<float>(tick.setting.group().radius)),
          second_(tick.setting.scenario.tickRate),
          searchTicks_(ticksIn(sight_.search, tick.setting.scenario.tickRate)) {}

    /// Empty if it sees the target, so that its behaviour steers.
    std::optional<Steering> steer(std::size_t index) const {
        const Chaser self{chasers_.position[index], chasers_.velocity[index], chasers_.heading[index]};
        if (sees(self)) {
            enter(index, SightState::Sees);
            chasers_.lastSeen.set(index, tick_.situation.target.position);
            return std::nullopt;
        }
        const SightState& state = chasers_.sight[index];
        if (state == SightState::Sees) {
            enter(index, SightState::GoingToLastSeen);
        }
        if (state == SightState::GoingToLastSeen) {
            if (!hasArrived(self, index)) {
                return headFor(self, chasers_.lastSeen[index], tick_.state.speed, tick_.state.limits);
            }
            enter(index, SightState::Searching);
        }
        if (state == SightState::Searching) {
            if (chasers_.sightTicks[index] < searchTicks_) {
                return search(self, index);
            }
            enter(index, SightState::GaveUp);
        }
        return Steering{self.heading};
    }

private:
    bool sees(const Chaser& self) const {
        const Point from = toPoint(self.position);
        const Point target = toPoint(tick_.situation.target.position);
        const double distance = length(target - from);
        if (distance <= tick_.reach) {
            return true; // It feels a touch from any side.
        }
        const WallMap* walls = tick_.setting.terrain.walls().get();
        return distance <= sight_.range &&
               dot(toPoint(self.heading), target - from) >= distance * (halfCone_.x - 1e-6) &&
               (walls == nullptr || walls->hasClearWay(from, target, 0));
    }

    void enter(std::size_t index, SightState state) const {
        if (chasers_.sight[index] != state) {
            chasers_.sight[index] = state;
            chasers_.sightTicks[index] = 0;
            forgetRoute(tick_.state, index);
        }
    }

    /// It is there; or for a second it has been held up, or been next to the place without reaching it.
    bool hasArrived(const Chaser& self, std::size_t index) const {
        const float distance = length(chasers_.lastSeen[index] - self.position);
        const float speed = tick_.state.speed;
        std::uint32_t& heldUp = chasers_.sightTicks[index];
        heldUp = length(self.velocity) <= 0.05F * speed || distance <= 2 * radius_ ? heldUp + 1 : 0;
        return distance <= speed || heldUp > second_;
    }

    /// Walks to a new spot near the place twice a second, which also sweeps its cone about.
    Steering search(const Chaser& self, std::size_t index) const {
        const float pace = tick_.state.speed / 2;
        const std::uint32_t legTicks = std::max(second_ / 2, 1U);
        if (const std::uint32_t ticks = chasers_.sightTicks[index]++; ticks % legTicks == 0) {
            // Keyed by its own place and not by its index, so that it searches alike in any group.
            Random random(tick_.setting.scenario.seed, RandomStream::Search,
                          std::bit_cast<std::uint32_t>(self.position.x),
                          std::bit_cast<std::uint32_t>(self.position.y), ticks);
            const double stroll = lesser<double>(pace * static_cast<float>(legTicks), sight_.range / 4);
            const Point spot =
                toPoint(chasers_.lastSeen[index]) + unitVector(random.between(0, 360)) * stroll;
            chasers_.waypoint.set(index, toVec2(spot));
        }
        return headFor(self, chasers_.waypoint[index], pace, tick_.state.limits);
    }

    const GroupTick& tick_;
    Chasers& chasers_;
    Sight sight_;
    Point halfCone_; ///< (cos, sin).
    float radius_;
    std::uint32_t second_; ///< In ticks.
    std::size_t searchTicks_;
};

} // namespace

void applySight(const GroupTick& tick, const Block& block, const Wishes& wishes) {
    const Lookout lookout(tick);
    for (std::size_t i = 0; i < block.count; ++i) {
        if (!isActive(block.status[i])) {
            continue;
        }
        if (const std::optional<Steering> blind = lookout.steer(block.first + i)) {
            wishes.set(i, *blind);
        }
    }
}

} // namespace chaselab::internal
