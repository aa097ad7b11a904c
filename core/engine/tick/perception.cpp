#include "tick/perception.h"

#include "sim/chaser_life.h"

namespace chaselab::internal {
namespace {

constexpr float outOfKen = std::numeric_limits<float>::infinity();
/// Bounds the work of a chaser in a dense herd that is behind it, or behind a wall.
constexpr int mostPreyLookedAt = 256;

} // namespace

Perception::Perception(const Situation& situation, const GroupState& state)
    : situation_(situation), chasers_(state.chasers), terrain_(situation.setting.terrain),
      sight_(situation.setting.group().sight),
      picksNext_(situation.prey &&
                 situation.setting.group().target.value_or(GroupTarget{}).pick == Pick::Next),
      view_(sight_.value_or(Sight{}), terrain_, situation.reach) {}

std::optional<std::uint32_t> Perception::ownId(std::size_t index) const {
    return situation_.prey && situation_.prey->group == situation_.setting.index
               ? std::optional(chasers_.idOf(index))
               : std::nullopt;
}

Sighted Perception::pick(const Herd& herd, std::size_t index) const {
    const Vec2 from = chasers_.position[index];
    if (!picksNext_) {
        return herd.nearest(from, ownId(index));
    }
    const Sighted next = herd.after(chasers_.idOf(index), ownId(index));
    return {next.member, terrain_.nearestCopy(next.position, from)};
}

Sighted Perception::nearestSeen(const Herd& herd, std::size_t index) const {
    const float range =
        1.0001F * greater(static_cast<float>(sight_.value_or(Sight{}).range), situation_.reach);
    const std::optional<std::uint32_t> self = ownId(index);
    float bound = range * range;
    int looks = 0;
    Sighted best;
    herd.search(chasers_.position[index], bound, [&](Sighted prey, float gap) {
        if (prey.member->id != self && sees(index, prey.position)) {
            best = prey;
            bound = gap;
        }
        bound = ++looks < mostPreyLookedAt ? bound : 0;
    });
    return best;
}

bool Perception::sees(std::size_t index, Vec2 place) const {
    return !sight_ || view_.holds(chasers_.position[index], chasers_.gazeOf(index), place);
}

Sighting Perception::sightingOf(Sighted prey) const {
    const float lead = situation_.prey ? situation_.prey->lead : 0;
    return {.position = prey.position + prey.member->step * lead,
            .velocity = lead > 0 ? prey.member->step : Vec2{},
            .facing = prey.member->heading};
}

Percept Perception::of(std::size_t index) const {
    const Vec2 own = chasers_.position[index];
    const Percept nothing{{.position = own}, outOfKen, {outOfKen, outOfKen}, outOfKen};
    Percept percept{situation_.target};
    bool isSeen = false;
    if (const std::optional<PreyInView>& prey = situation_.prey) {
        const Sighted real = pick(*prey->now, index);
        if (real.member == nullptr) {
            return nothing;
        }
        percept.actual = real.position + real.member->step;
        percept.preyGap = length(real.position - own);
        Sighted known = prey->known == prey->now ? real : pick(*prey->known, index);
        if (known.member != nullptr && !sees(index, known.position)) {
            known = picksNext_ ? Sighted{} : nearestSeen(*prey->known, index);
        }
        isSeen = known.member != nullptr;
        percept.target = isSeen ? sightingOf(known) : Sighting{};
    } else {
        percept.target.position = terrain_.nearestCopy(percept.target.position, own);
        percept.actual = terrain_.nearestCopy(situation_.actual.position, own);
        isSeen = sees(index, percept.target.position);
    }
    if (isSeen) {
        return percept;
    }
    if (!sight_ || chasers_.sight[index] == SightState::NeverSeen) {
        return {nothing.target, outOfKen, percept.actual, percept.preyGap};
    }
    const std::uint32_t ticks =
        static_cast<std::uint32_t>(situation_.setting.tick) - chasers_.seenTick[index];
    percept.target = {.position = terrain_.nearestCopy(chasers_.lastSeen[index], own)};
    percept.unseenFor =
        static_cast<float>(std::max(ticks, 1U)) / static_cast<float>(situation_.setting.scenario.tickRate);
    return percept;
}

void remember(const Percept& percept, GroupState& state, std::size_t index, std::int64_t tick) {
    Chasers& chasers = state.chasers;
    if (!chasers.preyGap.empty()) {
        chasers.preyGap[index] = percept.preyGap;
    }
    if (chasers.sight.empty()) {
        return;
    }
    if (percept.unseenFor == 0) {
        enterSightState(state, index, SightState::Sees);
        chasers.lastSeen.set(index, percept.target.position);
        chasers.seenTick[index] = static_cast<std::uint32_t>(tick);
    } else if (percept.unseenFor == outOfKen) {
        enterSightState(state, index, SightState::NeverSeen);
    } else if (chasers.sight[index] == SightState::Sees) {
        enterSightState(state, index, SightState::GoingToLastSeen);
    }
}

} // namespace chaselab::internal
