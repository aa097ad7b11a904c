#include "tick/perception.h"

#include "group/chaser_life.h"
#include "parallel/lanes.h"
#include "tick/picking.h"

#include <cstring>

namespace chaselab::internal {
namespace {

constexpr float outOfKen = std::numeric_limits<float>::infinity();

void notePick(const PreyPick& known, std::size_t i, const Percepts& out) {
    out.position.set(i, known.position);
    out.step.set(i, known.step);
    out.swerve.set(i, {});
    out.heading.set(i, known.heading);
    out.unseenFor[i] = known.isAny() ? 0 : outOfKen;
}

/// What each would know of its target if nothing hid it. `unseenFor` is 0, or infinite if it has none.
void pickTargets(const Situation& situation, std::size_t first, std::size_t count, const Percepts& out) {
    if (!situation.lone) {
        const std::optional<PreyInView>& prey = situation.prey;
        for (std::size_t i = 0; i < count; ++i) {
            const PreyPick real = preyOf(situation, first + i);
            notePick(prey && prey->known != prey->now && real.isAny()
                         ? asPick(pickFrom(*prey->known, situation, first + i))
                         : real,
                     i, out);
            out.actual.set(i, real.position + real.step);
        }
        return;
    }
    forEachLane(situation.instructions, count,
                [out, target = situation.target, actual = situation.actual.position](std::size_t i) {
                    out.position.set(i, target.position);
                    out.step.set(i, target.velocity);
                    out.swerve.set(i, target.acceleration);
                    out.heading.set(i, target.facing);
                    out.unseenFor[i] = 0;
                    out.actual.set(i, actual);
                });
    if (const Terrain& terrain = situation.setting.terrain; terrain.wraps()) {
        forEachLane(situation.instructions, count,
                    [out, own = situation.state.chasers.position.from(first),
                     size = toVec2(terrain.size())](std::size_t i) {
                        out.position.set(i, nearestCopyIn(size, out.position[i], own[i]));
                        out.actual.set(i, nearestCopyIn(size, out.actual[i], own[i]));
                    });
    }
}

/// Makes `unseenFor` infinite for those that see neither their pick nor any other.
void look(const Situation& situation, const Sight& sight, std::size_t first, std::size_t count,
          const Percepts& out) {
    const Chasers& chasers = situation.state.chasers;
    const FieldOfView eyes(sight, situation.setting.terrain, situation.reach);
    const ConstVec2Span own = chasers.position.from(first);
    const ConstVec2Span heading = chasers.heading.from(first);
    const ConstVec2Span gaze = chasers.gaze.empty() ? heading : chasers.gaze.from(first);
    forEachLane(situation.instructions, count, [=](std::size_t i) {
        const Vec2 way = choose(lengthSquared(gaze[i]) > 0, gaze[i], heading[i]);
        out.unseenFor[i] = choose(eyes.covers(own[i], way, out.position[i]), 0, outOfKen);
    });
    for (std::size_t i = 0; (situation.setting.terrain.walls() || situation.prey) && i < count; ++i) {
        if (out.unseenFor[i] == 0 && eyes.isWalledOff(own[i], out.position[i])) {
            out.unseenFor[i] = outOfKen;
        }
        if (out.unseenFor[i] > 0 && situation.prey && out.actual.x[i] < outOfKen) {
            notePick(asPick(nearestSeen(*situation.prey->known, situation, first + i, eyes)), i, out);
        }
    }
}

/// Those that see nothing know only where they last saw a target, if there still is one.
void recall(const Situation& situation, std::size_t first, std::size_t count, const Percepts& out) {
    const Chasers& chasers = situation.state.chasers;
    const InstructionSet instructions = situation.instructions;
    forEachLane(instructions, count, [out, own = chasers.position.from(first)](std::size_t i) {
        const bool sees = out.unseenFor[i] == 0;
        out.position.set(i, choose(sees, out.position[i], own[i]));
        out.step.set(i, choose(sees, out.step[i], {}));
        out.swerve.set(i, choose(sees, out.swerve[i], {}));
        out.heading.set(i, choose(sees, out.heading[i], {1, 0}));
    });
    if (chasers.sight.empty()) {
        return;
    }
    forEachLane(instructions, count,
                [out, lastSeen = chasers.lastSeen.from(first), sight = &chasers.sight[first],
                 seenTick = &chasers.seenTick[first],
                 now = static_cast<std::uint32_t>(situation.setting.tick),
                 rate = static_cast<float>(situation.setting.scenario.tickRate)](std::size_t i) {
                    const float unseenFor = out.unseenFor[i];
                    const bool recalls =
                        (unseenFor > 0) & (sight[i] != SightState::NeverSeen) & (out.actual.x[i] < outOfKen);
                    const float seconds =
                        static_cast<float>(greater(static_cast<std::int32_t>(now - seenTick[i]), 1)) / rate;
                    out.position.set(i, choose(recalls, lastSeen[i], out.position[i]));
                    out.unseenFor[i] = choose(recalls, seconds, unseenFor);
                });
    for (std::size_t i = 0; situation.setting.terrain.wraps() && i < count; ++i) {
        if (out.unseenFor[i] > 0) {
            out.position.set(
                i, situation.setting.terrain.nearestCopy(out.position[i], chasers.position[first + i]));
        }
    }
}

} // namespace

void perceive(const Situation& situation, std::size_t first, std::size_t count, const Percepts& percepts) {
    const std::optional<Sight>& sight = situation.build.settings.sight;
    pickTargets(situation, first, count, percepts);
    if (sight) {
        look(situation, *sight, first, count, percepts);
    }
    if (situation.prey) {
        forEachLane(situation.instructions, count, [percepts, lead = situation.prey->lead](std::size_t i) {
            percepts.position.set(i, percepts.position[i] + percepts.step[i] * lead);
            percepts.step.set(i, choose(lead > 0, percepts.step[i], {}));
        });
    }
    if (sight || !situation.lone) {
        recall(situation, first, count, percepts);
    }
}

void remember(const GroupTick& tick, const Block& block, const Percepts& percepts, SenseColumns& senses,
              WayColumns& ways) {
    std::array<SightState, blockSize> next;
    const SightState* now = &senses.sight[block.first];
    forEachLane(tick.instructions, block.count,
                [percepts, now, out = next.data(), status = block.status,
                 lastSeen = senses.lastSeen.from(block.first), seenTick = &senses.seenTick[block.first],
                 stamp = static_cast<std::uint32_t>(tick.setting().tick)](std::size_t i) {
                    const float unseenFor = percepts.unseenFor[i];
                    const SightState old = now[i];
                    const bool sees = (unseenFor == 0) & isActive(status[i]);
                    const SightState lost = old == SightState::Sees ? SightState::GoingToLastSeen : old;
                    const SightState blind = unseenFor < outOfKen ? lost : SightState::NeverSeen;
                    out[i] = sees ? SightState::Sees : isActive(status[i]) ? blind : old;
                    lastSeen.set(i, choose(sees, percepts.position[i], lastSeen[i]));
                    seenTick[i] = sees ? stamp : seenTick[i];
                });
    if (std::memcmp(now, next.data(), block.count) != 0) {
        for (std::size_t i = 0; i < block.count; ++i) {
            if (next[i] != now[i]) {
                enterSightState(senses, ways, block.first + i, next[i]);
            }
        }
    }
}

std::optional<BodyIndex> targetOf(const Situation& situation, std::size_t chaser) {
    PreyPick pick = preyOf(situation, chaser);
    if (const std::optional<Sight>& sight = situation.build.settings.sight;
        sight && situation.prey && pick.isAny()) {
        const Chasers& chasers = situation.state.chasers;
        const FieldOfView eyes(*sight, situation.setting.terrain, situation.reach);
        if (!eyes.holds(chasers.position[chaser], chasers.gazeOf(chaser), pick.position)) {
            const PreyPick seen = asPick(nearestSeen(*situation.prey->now, situation, chaser, eyes));
            pick = seen.isAny() ? seen : pick;
        }
    }
    return pick.isAny() ? pick.body : situation.lone;
}

} // namespace chaselab::internal
