#include "tick/fights.h"

#include "group/chaser_life.h"
#include "group/walkers.h"
#include "tick/resolve.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// exp(-x) for x >= 0, with the same bits on every machine.
double decayOver(double x) {
    int halvings = 0;
    for (; x > 0.01; x /= 2) {
        ++halvings;
    }
    double value = 1 - x * (1 - x / 2 * (1 - x / 3 * (1 - x / 4 * (1 - x / 5))));
    for (; halvings > 0; --halvings) {
        value *= value;
    }
    return value;
}

} // namespace

Fights::Fights(std::span<const GroupTick> ticks, std::span<GroupState> groups, std::vector<Event>& events)
    : ticks_(ticks), groups_(groups), events_(events) {
    for (GroupState& state : groups) {
        if (std::exchange(state.wasHurt, false)) {
            std::ranges::fill(state.chasers.hurt, 0.0F);
        }
    }
}

/// A shot's owner is to blame for it: the first of the dealer and its forebears that the victim could go
/// after.
BodyId Fights::whoToBlame(BodyIndex dealer, const GroupState& victims) const {
    constexpr int mostGenerations = 4;
    BodyId who{dealer.group, groups_[dealer.group].chasers.idOf(dealer.index)};
    for (int generation = 0; generation < mostGenerations; ++generation) {
        const Chasers& chasers = groups_[who.group].chasers;
        if (chasers.parent.empty() ||
            victims.modes->anyBuild([&](const Build& build) { return build.isAfter(who.group); })) {
            break;
        }
        const std::optional<std::size_t> index = generation == 0 ? dealer.index : chasers.find(who.id);
        if (!index || chasers.parent[*index].group >= groups_.size()) {
            break;
        }
        who = chasers.parent[*index];
    }
    return who;
}

void Fights::hit(const Blow& blow) {
    constexpr double rounding = 1e-3; // Ticks.
    const auto [group, index] = blow.victim;
    GroupState& state = groups_[group];
    Chasers& chasers = state.chasers;
    const GroupSetting& setting = ticks_[group].setting();
    const double moment = static_cast<double>(setting.tick) + blow.share;
    makeWoundColumns(state);
    if (!state.isTouchable(index) || moment + rounding < chasers.safeUntil[index]) {
        return;
    }
    if (const double seconds = state.settingsOf(index).body.invulnerable; seconds > 0) {
        chasers.safeUntil[index] = moment + seconds * setting.scenario.tickRate;
    }
    chasers.hurtFrom.set(index, blow.from);
    chasers.hurtTick[index] = static_cast<std::uint32_t>(setting.tick + 1);
    pushBody(state, index, blow.push);

    Event event = eventOf(EventKind::Hit, setting, chasers, index, blow.share);
    event.other = std::exchange(event.body, {});
    event.otherIndex = std::exchange(event.index, blow.dealer.index);
    event.value = blow.damage;
    if (blow.dealer.group != noGroup) {
        event.body = {blow.dealer.group, groups_[blow.dealer.group].chasers.idOf(blow.dealer.index)};
        chasers.attacker[index] = whoToBlame(blow.dealer, state);
    }
    events_.push_back(std::move(event));
    takeHealth(blow.dealer, blow.victim, blow.damage, blow.share);
}

void Fights::wound(BodyIndex victim, float damage) {
    if (GroupState& state = groups_[victim.group]; state.chasers.lives(victim.index)) {
        makeWoundColumns(state);
        state.record.damageTaken += damage;
        takeHealth({}, victim, damage, 1);
    }
}

void Fights::takeHealth(BodyIndex dealer, BodyIndex victim, float damage, double share) {
    GroupState& state = groups_[victim.group];
    state.chasers.hurt[victim.index] += damage;
    state.wasHurt = true;
    if (state.chasers.health.empty()) {
        return;
    }
    // Ten hits of 0.1 take a health of 1, whatever their rounding.
    float& health = state.chasers.health[victim.index];
    health -= damage;
    if (health > 1e-4F * damage) {
        return;
    }
    health = 0;
    dead_.push_back(victim);
    Event& event = events_.emplace_back(
        eventOf(EventKind::Death, ticks_[victim.group].setting(), state.chasers, victim.index, share));
    if (dealer.group != noGroup) {
        event.other = {dealer.group, groups_[dealer.group].chasers.idOf(dealer.index)};
        event.otherIndex = dealer.index;
    }
}

void Fights::heal(BodyIndex body, float amount) {
    if (Chasers& chasers = groups_[body.group].chasers; !chasers.health.empty() && amount > 0) {
        chasers.health[body.index] =
            lesser(chasers.health[body.index] + amount, chasers.maxHealth[body.index]);
    }
}

void Fights::settleDeaths() {
    for (const auto [group, index] : std::exchange(dead_, {})) {
        GroupState& state = groups_[group];
        const OnDeath onDeath = state.settingsOf(index).body.onDeath;
        if (onDeath == OnDeath::Respawn) {
            respawnAfterTick(ticks_[group].setting(), state, index);
        } else if (onDeath == OnDeath::Expire) {
            restChaser(state.chasers, index, ChaserStatus::Expired, state.chasers.position[index]);
        }
    }
}

void pushBody(GroupState& state, std::size_t chaser, Vec2 velocity) {
    constexpr float fastest = 1e6F;
    if (velocity != Vec2{}) {
        makeWoundColumns(state);
        const auto mass = static_cast<float>(state.settingsOf(chaser).body.mass);
        Vec2 push = capped(capped(velocity, 1e9F) / greater(mass, 1e-6F), 2 * fastest);
        if (walkerOf(state, chaser) != nullptr) {
            // Gravity, and not drag, takes back the upward part.
            throwUp(footingOf(state, chaser), lesser(greater(-push.y, length(push) / 2), fastest));
            push.y = 0;
        }
        state.chasers.push.set(chaser, capped(state.chasers.push[chaser] + push, fastest));
        state.isPushed = true;
    }
}

void applyPushes(const GroupTick& tick, GroupState& state) {
    constexpr double faded = 0.01; // px/s.
    Chasers& chasers = state.chasers;
    const double rate = tick.setting().scenario.tickRate;
    if (!std::exchange(state.isPushed, false)) {
        return;
    }
    for (std::size_t i = 0; i < chasers.push.x.size(); ++i) {
        if (chasers.push[i] == Vec2{}) {
            continue;
        }
        const GroupSetting& setting = tick.ofChaser(i).setting;
        const Terrain& terrain = setting.terrain;
        const double drag = setting.group().body.drag;
        const double kept = decayOver(drag / rate);
        // The whole of the fading push over the tick, so that it goes as far at any tick rate.
        const Point push = toPoint(chasers.push[i]);
        const Point step = push * (drag > 1e-6 ? (1 - kept) / drag : 1 / rate);
        const Point from = state.isDriven ? state.motions[i].position : toPoint(chasers.position[i]);
        const bool moves = chasers.status[i] != ChaserStatus::Expired;
        const Walker* walker = walkerOf(state, i);
        const Point to = !moves              ? from
                         : walker != nullptr ? walker->pushed(sideBodyOf(state, i), step.x)
                                             : terrain.slide(from, step, setting.group().radius);
        const Point normal = to == from + step ? Point{} : directionOr(to - from - step, {});
        const Point left = (push - normal * lesser(dot(push, normal), 0)) * kept;
        const bool lasts = moves && length(left) > faded;
        chasers.push.set(i, lasts ? toVec2(left) : Vec2{});
        state.isPushed = state.isPushed || lasts;
        chasers.position.set(i, toVec2(terrain.wrapped(to)));
        if (state.isDriven) {
            state.motions[i].position = terrain.wrapped(to);
            state.motions[i].detour = {};
        }
        if (!chasers.post.empty()) {
            chasers.postTicks[i] = -1; // It stays where a blow leaves it.
        }
    }
}

} // namespace chaselab::internal
