#include "tick/crowd_tick.h"

#include "parallel/lanes.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

/// Those that mind no target have no heap to wait in. They rank one another by a place outside the world.
Vec2 focusOfNobody(const GroupTick& tick) {
    return -toVec2(tick.setting().terrain.size());
}

/// What all of the group are after, unless they differ.
std::optional<Vec2> commonFocus(const GroupTick& tick) {
    if (!tick.state.modes->heedsTarget) {
        return focusOfNobody(tick);
    }
    const std::optional<BodyIndex> lone = tick.builds[0].lone;
    const bool isShared =
        lone && std::ranges::count(tick.builds, lone, &Situation::lone) == std::ssize(tick.builds);
    return isShared ? std::optional(tick.builds[0].actual.position) : std::nullopt;
}

bool huntsInCrowd(const Situation& situation) {
    return std::ranges::any_of(situation.build.quarry,
                               [&](std::uint32_t group) { return situation.groups[group].inCrowd; });
}

PartyRole roleOf(const GroupTick& tick, const Mode& mode) {
    const Behaviour& behaviour = *mode.behaviour;
    const Group& group = tick.of(mode).build.settings;
    const auto radius = static_cast<float>(group.radius);
    const bool isFixed = mode.speed == 0 || tick.state.isDriven;
    return {.radius = radius,
            .pace = tick.state.modes->topSpeed > 0 ? tick.state.modes->topSpeed : radius,
            .manner = isFixed                  ? Manner::Fixed
                      : behaviour.dashesPast   ? Manner::Barges
                      : behaviour.seeksContact ? Manner::Ordinary
                                               : Manner::Yields,
            .give = static_cast<float>(1 / greater(group.body.mass, 1e-6)),
            .closesIn = behaviour.seeksContact && huntsInCrowd(tick.of(mode)),
            .walls = tick.of(mode).setting.terrain.walls().get()};
}

Party partyOf(const GroupTick& tick, Column<float>& fatigue, CrowdPlans& plans) {
    const Chasers& chasers = tick.state.chasers;
    const auto keep = [&chasers](bool isUsed, Vec2Column& pair) {
        pair.x.resize(isUsed ? chasers.size() : 0);
        pair.y.resize(pair.x.size());
    };
    for (Vec2Column* pair : {&plans.facing, &plans.step, &plans.wish}) {
        keep(true, *pair);
    }
    plans.cruise.resize(chasers.size());
    keep(!commonFocus(tick), plans.focus);
    keep(std::ranges::any_of(tick.builds, huntsInCrowd), plans.tried);
    if (tick.state.isDriven) {
        plans.step = plans.wish = chasers.velocity; // It has made up its mind, and takes no notice.
    }
    plans.roles.clear();
    for (const Mode& mode : tick.state.modes->all) {
        plans.roles.push_back(roleOf(tick, mode));
    }
    const float radius = std::ranges::max(plans.roles, {}, &PartyRole::radius).radius;
    const bool looksAhead = steersRoundOthers(tick) && !tick.state.isDriven;
    return {.count = chasers.size(),
            .position = chasers.position.from(0),
            .velocity = chasers.velocity.from(0),
            .status = chasers.status.data(),
            .wish = std::as_const(plans).wish.from(0),
            .step = plans.step.from(0),
            .fatigue = fatigue.data(),
            .radius = radius,
            .lookAhead =
                looksAhead ? static_cast<float>(tick.setting().group().neighbourRange * 2 * radius) : 0,
            .roles = plans.roles,
            .state = chasers.state.empty() ? nullptr : chasers.state.data(),
            .focus = commonFocus(tick).value_or(Vec2{}),
            .ownFocus = plans.focus.empty() ? ConstVec2Span{} : std::as_const(plans).focus.from(0)};
}

} // namespace

void noteCrowdWishes(const GroupTick& tick, const Block& block, const Percepts& percepts, int active,
                     CrowdPlans& plans) {
    const Wishes wishes = plans.wishesFrom(block.first);
    if (active < static_cast<int>(block.count)) {
        holdRestingChasers(block, wishes, tick.instructions);
    }
    std::copy_n(wishes.step.x, block.count, &plans.wish.x[block.first]);
    std::copy_n(wishes.step.y, block.count, &plans.wish.y[block.first]);
    for (std::size_t i = 0; i < block.count && !plans.focus.empty(); ++i) {
        const bool hasOne = active > 0 && std::isfinite(percepts.actual.x[i]);
        plans.focus.set(block.first + i, hasOne ? percepts.actual[i] : focusOfNobody(tick));
    }
}

void adaptToCrowd(const GroupTick& tick, const Block& block, CrowdPlans& plans) {
    const Wishes wishes = plans.wishesFrom(block.first);
    // A swerve is steering, so the chaser turns to face it, as far as its limits let it.
    if (steersRoundOthers(tick)) {
        forEachLane(tick.instructions, block.count,
                    [wishes, wish = plans.wish.from(block.first)](std::size_t i) {
                        const Steering steering = wishes[i];
                        const bool swerves = lengthSquared(steering.step - wish[i]) > 0;
                        wishes.facing.set(
                            i, choose(swerves, directionOr(steering.step, steering.facing), steering.facing));
                        wishes.cruise[i] = choose(swerves, length(steering.step), steering.cruise);
                    });
    }
    // Chasers that swung wide after every bump would mill about for ever. So one that has been held up, and
    // faces away from where it wants to go, brakes and turns on the spot.
    if (tick.state.modes->limitsTurn) {
        forEachLane(tick.instructions, block.count,
                    [wishes, heading = block.heading,
                     fatigue = &tick.state.chasers.fatigue[block.first]](std::size_t i) {
                        const bool brakes = (fatigue[i] != 0) & (dot(heading[i], wishes.facing[i]) < 0.3F);
                        wishes.step.set(i, choose(brakes, Vec2{}, wishes.step[i]));
                        wishes.cruise[i] = choose(brakes, 0, wishes.cruise[i]);
                    });
    }
}

void noteBumps(const GroupTick& tick, const Block& block, CrowdPlans& plans) {
    forEachLane(tick.instructions, block.count,
                [wishes = plans.wishesFrom(block.first), wish = plans.wish.from(block.first)](std::size_t i) {
                    const float cruise = wishes.cruise[i];
                    wishes.cruise[i] = choose(lengthSquared(wishes.step[i] - wish[i]) > 0, 0, cruise);
                });
}

void CrowdTick::prepare(std::span<const GroupTick> ticks, std::span<GroupState> groups) {
    parties_.clear();
    plans_.resize(ticks.size());
    for (std::size_t group = 0; group < ticks.size(); ++group) {
        if (!groups[group].inCrowd || groups[group].chasers.size() == 0) {
            plans_[group].tried.x.clear();
            continue;
        }
        parties_.push_back(partyOf(ticks[group], groups[group].chasers.fatigue, plans_[group]));
    }
    scenario_ = &ticks[0].setting().scenario;
}

template <class Visit>
void CrowdTick::forEachGathering(const Visit& visit) const {
    const std::size_t size = scenario_->race == RaceLayout::Split ? 1 : parties_.size();
    for (std::size_t first = 0; first < parties_.size(); first += size) {
        visit(std::span(parties_).subspan(first, size),
              CrowdSetting{scenario_->world, static_cast<float>(scenario_->tickRate)});
    }
}

void CrowdTick::avoid(const Executor& executor) {
    forEachGathering([&](std::span<const Party> parties, const CrowdSetting& setting) {
        if (std::ranges::any_of(parties, [](const Party& party) { return party.lookAhead > 0; })) {
            avoidNeighbours(parties, setting, grid_, executor);
        }
    });
}

void CrowdTick::separate(const Executor& executor) {
    for (CrowdPlans& plans : plans_) {
        if (!plans.tried.empty()) {
            plans.tried = plans.step;
        }
    }
    forEachGathering([&](std::span<const Party> parties, const CrowdSetting& setting) {
        separateBodies(parties, setting, grid_, executor);
    });
}

} // namespace chaselab::internal
