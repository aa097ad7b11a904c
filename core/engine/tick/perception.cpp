#include "tick/perception.h"

#include "group/chaser_life.h"
#include "parallel/lanes.h"
#include "tick/field_of_view.h"

#include <cstring>
#include <utility>

namespace chaselab::internal {
namespace {

constexpr float outOfKen = std::numeric_limits<float>::infinity();

/// How the chasers of one group pick their prey.
class PreyPicker {
public:
    PreyPicker(const Situation& situation, const PreyInView& prey, const Chasers& chasers)
        : terrain_(situation.setting.terrain), chasers_(chasers),
          huntsItself_(prey.group == situation.setting.index),
          picksNext_(situation.setting.group().target.value_or(GroupTarget{}).pick == Pick::Next) {}

    /// Whether or not it sees it. `from` is its position.
    Sighted pick(const Herd& herd, std::size_t index, Vec2 from) const {
        if (!picksNext_) {
            return herd.nearest(from, ownId(index));
        }
        const Sighted next = herd.after(chasers_.idOf(index), ownId(index));
        return {next.member, terrain_.nearestCopy(next.position, from)};
    }

    Sighted nearestSeen(const Herd& herd, std::size_t index, const FieldOfView& eyes) const {
        if (picksNext_) {
            return {};
        }
        // Bounds the work of a chaser in a dense herd that is behind it, or behind a wall.
        int looksLeft = 256;
        const auto range = static_cast<float>(1.0001 * eyes.furthest());
        float bound = range * range;
        Sighted best;
        herd.search(chasers_.position[index], bound, [&](Sighted prey, float gap) {
            if (prey.member->id != ownId(index) &&
                eyes.holds(chasers_.position[index], chasers_.gazeOf(index), prey.position)) {
                best = prey;
                bound = gap;
            }
            bound = --looksLeft > 0 ? bound : 0;
        });
        return best;
    }

private:
    std::optional<std::uint32_t> ownId(std::size_t index) const {
        return huntsItself_ ? std::optional(chasers_.idOf(index)) : std::nullopt;
    }

    const Terrain& terrain_;
    const Chasers& chasers_;
    bool huntsItself_;
    bool picksNext_;
};

PreyPick pickOf(Sighted prey) {
    return prey.member != nullptr ? PreyPick{prey.position, prey.member->step, prey.member->heading}
                                  : PreyPick{};
}

/// These two leave `unseenFor` at 0 for a chaser that sees its target, and infinite for any other.
void lookAtPrey(const Situation& situation, const PreyInView& prey, const Chasers& chasers, std::size_t first,
                std::size_t count, const Percepts& out) {
    const PreyPicker picker(situation, prey, chasers);
    const std::optional<Sight>& sight = situation.setting.group().sight;
    const FieldOfView eyes(sight.value_or(Sight{}), situation.setting.terrain, situation.reach);
    for (std::size_t i = 0, index = first; i < count; ++i, ++index) {
        const Vec2 own = chasers.position[index];
        const PreyPick real =
            prey.picks.empty() ? pickOf(picker.pick(*prey.now, index, own)) : prey.picks[index];
        PreyPick known =
            prey.known == prey.now || !real.isAny() ? real : pickOf(picker.pick(*prey.known, index, own));
        if (sight && known.isAny() && !eyes.holds(own, chasers.gazeOf(index), known.position)) {
            known = pickOf(picker.nearestSeen(*prey.known, index, eyes));
        }
        out.position.set(i, known.position + known.step * prey.lead);
        out.step.set(i, prey.lead > 0 ? known.step : Vec2{});
        out.swerve.set(i, {});
        out.heading.set(i, known.heading);
        out.unseenFor[i] = known.isAny() ? 0 : outOfKen;
        out.actual.set(i, real.position + real.step);
    }
}

void lookAtTarget(const Situation& situation, const Chasers& chasers, std::size_t first, std::size_t count,
                  const Percepts& out, InstructionSet instructions) {
    const ConstVec2Span own = chasers.position.from(first);
    forEachLane(instructions, count,
                [out, target = situation.target, actual = situation.actual.position](std::size_t i) {
                    out.position.set(i, target.position);
                    out.step.set(i, target.velocity);
                    out.swerve.set(i, target.acceleration);
                    out.heading.set(i, target.facing);
                    out.unseenFor[i] = 0;
                    out.actual.set(i, actual);
                });
    if (const Terrain& terrain = situation.setting.terrain; terrain.wraps()) {
        forEachLane(instructions, count, [out, own, size = toVec2(terrain.size())](std::size_t i) {
            out.position.set(i, nearestCopyIn(size, out.position[i], own[i]));
            out.actual.set(i, nearestCopyIn(size, out.actual[i], own[i]));
        });
    }
    const std::optional<Sight>& sight = situation.setting.group().sight;
    if (!sight) {
        return;
    }
    const FieldOfView eyes(*sight, situation.setting.terrain, situation.reach);
    const ConstVec2Span heading = chasers.heading.from(first);
    const ConstVec2Span gaze = chasers.gaze.empty() ? heading : chasers.gaze.from(first);
    forEachLane(instructions, count, [=](std::size_t i) {
        const Vec2 look = choose(lengthSquared(gaze[i]) > 0, gaze[i], heading[i]);
        out.unseenFor[i] = choose(eyes.covers(own[i], look, out.position[i]), 0, outOfKen);
    });
    for (std::size_t i = 0; situation.setting.terrain.walls() && i < count; ++i) {
        if (out.unseenFor[i] == 0 && eyes.isWalledOff(own[i], out.position[i])) {
            out.unseenFor[i] = outOfKen;
        }
    }
}

/// Those that see nothing know only where they last saw a target, if there still is one.
void recall(const Situation& situation, const Chasers& chasers, std::size_t first, std::size_t count,
            const Percepts& out, InstructionSet instructions) {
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

void perceive(const Situation& situation, const Chasers& chasers, std::size_t first, std::size_t count,
              const Percepts& percepts, InstructionSet instructions) {
    if (situation.prey) {
        lookAtPrey(situation, *situation.prey, chasers, first, count, percepts);
    } else {
        lookAtTarget(situation, chasers, first, count, percepts, instructions);
    }
    if (situation.prey || !chasers.sight.empty()) {
        recall(situation, chasers, first, count, percepts, instructions);
    }
}

void remember(const Percepts& percepts, GroupState& state, const Block& block, std::int64_t tick,
              InstructionSet instructions) {
    Chasers& chasers = state.chasers;
    std::array<SightState, blockSize> next;
    const SightState* now = &chasers.sight[block.first];
    forEachLane(instructions, block.count,
                [percepts, now, out = next.data(), status = block.status,
                 lastSeen = chasers.lastSeen.from(block.first), seenTick = &chasers.seenTick[block.first],
                 stamp = static_cast<std::uint32_t>(tick)](std::size_t i) {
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
                enterSightState(state, block.first + i, next[i]);
            }
        }
    }
}

Sighted preyOf(const Situation& situation, const Chasers& chasers, std::size_t index) {
    return situation.prey ? PreyPicker(situation, *situation.prey, chasers)
                                .pick(*situation.prey->now, index, chasers.position[index])
                          : Sighted{};
}

void pickPrey(Situation& situation, Chasers& chasers, const Executor& executor) {
    if (!situation.prey || chasers.size() == 0) {
        return;
    }
    PreyInView& prey = *situation.prey;
    const PreyPicker picker(situation, prey, chasers);
    // Hunters that are near one another, taken in turn, find the same part of the herd in the cache.
    const std::vector<PlacedPoint>& order = prey.hunters =
        alongHilbertCurve(std::as_const(chasers).position.from(0), chasers.size(), executor.instructions());
    prey.picks.resize(order.size());
    constexpr std::size_t huntersInJob = 4096;
    executor.forEachRun(order.size(), huntersInJob, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            prey.picks[order[i].index] = pickOf(picker.pick(*prey.now, order[i].index, order[i].position));
        }
    });
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        chasers.preyGap[i] = length(prey.picks[i].position - chasers.position[i]);
    }
}

} // namespace chaselab::internal
