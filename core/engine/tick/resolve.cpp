#include "tick/resolve.h"

#include "group/chaser_life.h"
#include "group/walkers.h"
#include "params/limits.h"
#include "tick/fights.h"
#include "tick/ground.h"
#include "tick/perception.h"
#include "tick/spawning.h"

#include <tuple>
#include <utility>

namespace chaselab::internal {
namespace {

void expireAt(Vec2 place, double share, const GroupSetting& setting, Chasers& chasers, std::size_t chaser,
              std::vector<Event>& events) {
    restChaser(chasers, chaser, ChaserStatus::Expired, place);
    events.push_back(eventOf(EventKind::Expire, setting, chasers, chaser, share));
}

class Resolver {
public:
    Resolver(std::span<const GroupTick> ticks, std::span<const Tally> tallies, std::span<GroupState> groups,
             std::vector<Event>& events, std::span<Aftermath> aftermaths)
        : ticks_(ticks), tallies_(tallies), groups_(groups), events_(events), fights_(ticks, groups, events),
          aftermaths_(aftermaths) {}

    void run(std::span<Touch> touches) {
        // Healing comes first, so that a body is not revived by what it asked for while it lived.
        forEachCommand([&](BodyIndex body, const Command& command) {
            if (command.kind == CommandKind::Heal) {
                fights_.heal(body, command.amount);
            }
        });
        meetAll(touches);
        dealOtherDamage();
        for (std::uint32_t group = 0; group < groups_.size(); ++group) {
            dealGroundDamage(group);
        }
        surface();
        for (const Tally& tally : tallies_) {
            for (const WallMeeting& meeting : tally.wallMeetings) {
                settleAtWall(tally.first.group, meeting);
            }
        }
        forEachCommand([&](BodyIndex body, const Command& command) { obey(body, command); });
        fights_.settleDeaths();
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            applyPushes(ticks_[group], groups_[group]);
            const Terrain& terrain = ticks_[group].setting().terrain;
            Vec2Column& position = groups_[group].chasers.position;
            for (std::size_t i = 0; terrain.wraps() && i < position.x.size(); ++i) {
                position.set(i, terrain.wrapped(position[i]));
            }
        }
    }

private:
    template <class Visit>
    void forEachCommand(const Visit& visit) const {
        for (const Tally& tally : tallies_) {
            for (const Command& command : tally.commands) {
                visit(BodyIndex{tally.first.group, command.body}, command);
            }
        }
    }

    const Situation& situationOf(BodyIndex body) const { return ticks_[body.group].ofChaser(body.index); }
    BodyId idOf(BodyIndex body) const { return {body.group, groups_[body.group].chasers.idOf(body.index)}; }

    void meetAll(std::span<Touch> touches) {
        std::ranges::sort(touches, {}, [](const Touch& touch) {
            return std::tuple(touch.share, touch.hunter, touch.victim);
        });
        for (std::size_t group = 0; group < groups_.size() && !touches.empty(); ++group) {
            aftermaths_[group].gone.assign(groups_[group].chasers.size(), false);
        }
        for (const Touch& touch : touches) {
            meet(touch);
        }
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            groups_[group].contacts.clear();
            groups_[group].contacts.swap(aftermaths_[group].contacts);
            std::ranges::sort(groups_[group].contacts, {}, &Contact::pair);
        }
    }

    void meet(const Touch& touch) {
        const auto [hunter, victim] = std::pair(touch.hunter, touch.victim);
        GroupState& state = groups_[hunter.group];
        GroupState& prey = groups_[victim.group];
        if (aftermaths_[hunter.group].gone[hunter.index] || !isActive(state.chasers.status[hunter.index]) ||
            aftermaths_[victim.group].gone[victim.index] || !prey.isTouchable(victim.index)) {
            return;
        }
        const Situation& own = situationOf(hunter);
        if (own.build.strikes && !strike(own, touch)) {
            state.chasers.status[hunter.index] = ChaserStatus::Touching;
            return;
        }
        const Group& settings = own.build.settings;
        const bool isLast = settings.body.pierce == 0 || state.chasers.pierced[hunter.index]++ >=
                                                             static_cast<std::uint32_t>(settings.body.pierce);
        aftermaths_[hunter.group].gone[hunter.index] = isLast && settings.onCatch == OnCatch::Respawn;
        makeCatch(own, touch, isLast, state, events_);

        const OnCaught onCaught = prey.settingsOf(victim.index).onCaught;
        aftermaths_[victim.group].gone[victim.index] = onCaught != OnCaught::Continue;
        if (onCaught == OnCaught::Expire) {
            const Vec2 place =
                prey.chasers.position[victim.index] - prey.chasers.velocity[victim.index] * (1 - touch.share);
            expireAt(place, touch.share, ticks_[victim.group].setting(), prey.chasers, victim.index, events_);
        } else if (onCaught == OnCaught::Respawn) {
            respawnAfterTick(ticks_[victim.group].setting(), prey, victim.index);
        }
    }

    /// Deals the hits of a body that strikes. True if the contact is new.
    bool strike(const Situation& own, const Touch& touch) {
        const Chasers& chasers = own.state.chasers;
        const Body& body = own.build.settings.body;
        const auto now = static_cast<double>(own.setting.tick);
        Contact contact{idOf(touch.hunter).id, idOf(touch.victim),
                        static_cast<std::uint32_t>(own.setting.tick), now + touch.share};
        const auto old = std::ranges::lower_bound(own.state.contacts, contact.pair(), {}, &Contact::pair);
        const bool isNew = old == own.state.contacts.end() || old->pair() != contact.pair() ||
                           (own.build.ownStrike && chasers.enteredTick[touch.hunter.index] > old->tick);
        contact = isNew ? contact : *old;
        contact.nextHit = greater(contact.nextHit, now);
        const Vec2 away = directionOr(touch.toVictim, chasers.gazeOf(touch.hunter.index));
        constexpr double mostHitsInTick = 64;
        for (bool isDue = isNew || (body.damageEvery && contact.nextHit < now + 1);
             isDue && (body.damage > 0 || body.knockback > 0);) {
            fights_.hit({touch.hunter, touch.victim, static_cast<float>(body.damage), contact.nextHit - now,
                         touch.position, away * static_cast<float>(body.knockback)});
            contact.nextHit +=
                greater(body.damageEvery.value_or(0) * own.setting.scenario.tickRate, 1 / mostHitsInTick);
            isDue = body.damageEvery && contact.nextHit < now + 1;
        }
        aftermaths_[touch.hunter.group].contacts.push_back(contact);
        return isNew;
    }

    void dealOtherDamage() {
        forEachCommand([&](BodyIndex body, const Command& command) {
            if (command.kind != CommandKind::Hurt || !(command.amount > 0)) {
                return;
            }
            const Situation& own = situationOf(body);
            if (const std::optional<BodyIndex> victim = targetOf(own, body.index)) {
                const Vec2 from = own.state.chasers.position[body.index];
                const Vec2 way = own.setting.terrain.nearestCopy(
                                     groups_[victim->group].chasers.position[victim->index], from) -
                                 from;
                fights_.hit({body, *victim, command.amount, 1, from,
                             directionOr(way, {}) * static_cast<float>(own.build.settings.body.knockback)});
            }
        });
        for (std::uint32_t group = 0; group < groups_.size(); ++group) {
            const Chasers& chasers = groups_[group].chasers;
            for (const auto [id, damage] : std::exchange(groups_[group].outsideHits, {})) {
                if (const std::optional<std::size_t> index = chasers.find(id)) {
                    fights_.hit({{},
                                 {group, static_cast<std::uint32_t>(*index)},
                                 damage,
                                 1,
                                 chasers.position[*index]});
                }
            }
        }
    }

    void dealGroundDamage(std::uint32_t group) {
        const GroupTick& tick = ticks_[group];
        const auto hurts = [](const Situation& own) { return own.setting.terrain.profile().hurts; };
        const auto count = std::ranges::any_of(tick.builds, hurts) ? tick.state.chasers.size() : 0;
        const auto burn = [&](std::size_t i) {
            const GroupSetting& setting = tick.ofChaser(i).setting;
            if (const float damage = setting.terrain.damageAt(groundPointOf(tick.state, i)); damage > 0) {
                fights_.wound({group, static_cast<std::uint32_t>(i)},
                              damage / static_cast<float>(setting.scenario.tickRate));
            }
        };
        const bool areAlike = tick.builds.size() == 1 && !tick.state.walkers;
        for (std::size_t i = 0; i < count && !areAlike; ++i) {
            burn(i);
        }
        for (std::size_t first = 0; first < count && areAlike; first += blockSize) {
            for (const std::size_t i :
                 LanesOnGround(tick.builds[0], first, std::min(blockSize, count - first),
                               tick.setting().terrain.profile().damage, 0)) {
                burn(first + i);
            }
        }
    }

    /// A new state may leave a body in something that is now solid for it.
    void surface() {
        const auto differs = [](const GroupTick& tick) { return tick.builds.size() > 1; };
        for (std::size_t i = 0, count = std::ranges::any_of(ticks_, differs) ? events_.size() : 0; i < count;
             ++i) {
            if (const Event& event = events_[i];
                event.kind == EventKind::State && differs(ticks_[event.body.group])) {
                const GroupSetting& setting = situationOf({event.body.group, event.index}).setting;
                Vec2Column& position = groups_[event.body.group].chasers.position;
                if (setting.terrain.walls()) {
                    position.set(event.index, toVec2(setting.terrain.nearestClear(
                                                  toPoint(position[event.index]), setting.group().radius)));
                }
            }
        }
    }

    /// Unless a catch has come first, a wall ends the chaser or sends it on its new way.
    void settleAtWall(std::uint32_t group, const WallMeeting& meeting) {
        Chasers& chasers = groups_[group].chasers;
        const auto [chaser, end, onward] = meeting;
        if (!isActive(chasers.status[chaser]) || chasers.position[chaser] != end) {
            return;
        }
        if (groups_[group].settingsOf(chaser).onWall == OnWall::Expire) {
            expireAt(end, 1, ticks_[group].setting(), chasers, chaser, events_);
        } else {
            chasers.velocity.set(chaser, onward);
            chasers.heading.set(chaser, directionOr(onward, chasers.heading[chaser]));
        }
    }

    void obey(BodyIndex body, const Command& command) {
        GroupState& state = groups_[body.group];
        const GroupSetting& setting = situationOf(body).setting;
        switch (command.kind) {
        case CommandKind::Fire:
            if (const std::uint32_t group = groupNumber(setting.scenario, command.name);
                group < setting.scenario.groups.size()) {
                GroupSetting afterTick = ticks_[group].setting();
                ++afterTick.tick;
                fireOne(groups_, body, directionOr(command.vector, state.chasers.gazeOf(body.index)),
                        afterTick, events_);
            }
            break;
        case CommandKind::Expire:
            if (state.chasers.status[body.index] != ChaserStatus::Expired) {
                state.hasRested = true;
                expireAt(state.chasers.position[body.index], 1, setting, state.chasers, body.index, events_);
            }
            break;
        case CommandKind::Teleport:
            placeChaser(state, body.index, limits::nearestAllowed(toPoint(command.vector)), setting);
            break;
        case CommandKind::Jump:
            makeJump(state, body.index);
            break;
        case CommandKind::Signal:
            events_.emplace_back(eventOf(EventKind::Signal, setting, state.chasers, body.index, 1)).name =
                command.name;
            break;
        default:
            break;
        }
    }

    std::span<const GroupTick> ticks_;
    std::span<const Tally> tallies_;
    std::span<GroupState> groups_;
    std::vector<Event>& events_;
    Fights fights_;
    std::span<Aftermath> aftermaths_; ///< By group.
};

} // namespace

void respawnAfterTick(GroupSetting setting, GroupState& state, std::size_t chaser) {
    ++setting.tick;
    respawnChaser(state, chaser, setting.forBuild(state.modes->builds[0]));
}

void makeCatch(const Situation& situation, const Touch& touch, bool isLast, GroupState& state,
               std::vector<Event>& events) {
    const GroupSetting& setting = situation.setting;
    const std::size_t chaser = touch.hunter.index;
    const Vec2 place = setting.terrain.wrapped(touch.position);
    Event& event =
        events.emplace_back(eventOf(EventKind::Catch, setting, state.chasers, chaser, touch.share));
    event.position = place;
    event.other = {touch.victim.group, situation.groups[touch.victim.group].chasers.idOf(touch.victim.index)};
    event.otherIndex = touch.victim.index;
    event.value = static_cast<float>(
        event.time -
        (state.spawns ? static_cast<double>(state.chasers.bornTick[chaser]) / setting.scenario.tickRate : 0));
    switch (isLast ? setting.group().onCatch : OnCatch::Continue) {
    case OnCatch::Continue:
        state.chasers.status[chaser] = ChaserStatus::Touching;
        break;
    case OnCatch::Stop:
        restChaser(state.chasers, chaser, ChaserStatus::Stopped, place);
        break;
    case OnCatch::Respawn:
        respawnAfterTick(setting, state, chaser);
        break;
    case OnCatch::Expire:
        expireAt(place, touch.share, setting, state.chasers, chaser, events);
        break;
    }
}

void resolve(std::span<const GroupTick> ticks, std::span<Touch> touches, std::span<const Tally> tallies,
             std::span<GroupState> groups, std::vector<Event>& events, std::span<Aftermath> aftermaths) {
    Resolver(ticks, tallies, groups, events, aftermaths).run(touches);
}

} // namespace chaselab::internal
