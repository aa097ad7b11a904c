#include "tick/surveys.h"

#include "crowd/crowd.h"
#include "math/angles.h"
#include "tick/picking.h"
#include "tick/rule_surroundings.h"

namespace chaselab::internal {

void handOutRingPlaces(GroupState& state, Vec2 centre, const Terrain& terrain) {
    Chasers& chasers = state.chasers;
    Recycled<std::pair<double, std::uint32_t>> order;
    for (std::uint32_t i = 0; i < chasers.size(); ++i) {
        if (state.modeOf(i).rule.program().uses(lang::Input::PlaceX)) {
            order.emplace_back(headingOf(toPoint(terrain.nearestCopy(chasers.position[i], centre) - centre)),
                               i);
        }
    }
    std::ranges::sort(order);
    const double spacing = 360 / static_cast<double>(std::max<std::size_t>(order.size(), 1));
    double first = 0; // The turn of the whole ring that leaves the least walking.
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        first += (order[rank].first - rank * spacing) / order.size();
    }
    const Point turn = unitVector(spacing);
    Point place = unitVector(first);
    for (const auto& [bearing, index] : order) {
        chasers.ringPlace.set(index, toVec2(place));
        place = rotated(place, turn);
    }
}

void surveyFlocks(const GroupTick& tick, Vec2Column& flockPull, NeighbourGrid& grid,
                  const Executor& executor) {
    const GroupState& state = tick.state;
    const Chasers& chasers = state.chasers;
    Recycled<float> spare(2 * chasers.state.size()); // With states, each mode's pulls go here first.
    const Vec2Span pulls =
        spare.empty() ? flockPull.from(0) : Vec2Span{spare.data(), &spare[spare.size() / 2]};
    for (std::size_t number = 0; number < state.modes->all.size() && chasers.size() > 0; ++number) {
        const BoundRule& rule = state.modes->all[number].rule;
        if (rule.program().flock.empty()) {
            continue;
        }
        const auto argument = [&](std::size_t which, float least) {
            return clamped(valueOnce(tick.of(state.modes->all[number]), rule, rule.program().flock[which]),
                           least, 1e5F);
        };
        const float range = argument(4, 1e-3F);
        const ConstVec2Span headings{chasers.heading.x.data(), chasers.heading.y.data()};
        const PartyRole role{range / 12}; // Only sets how fine the grid is.
        pullOfFlock({.count = chasers.size(),
                     .position = {chasers.position.x.data(), chasers.position.y.data()},
                     .velocity = headings,
                     .status = chasers.status.data(),
                     .wish = headings,
                     .step = pulls,
                     .radius = role.radius,
                     .lookAhead = range,
                     .roles = {&role, 1}},
                    {argument(0, -1e5F), argument(1, -1e5F), argument(2, -1e5F), argument(3, 0)},
                    tick.setting().scenario.world, grid, executor);
        for (std::size_t i = 0; i < chasers.state.size(); ++i) {
            flockPull.set(i, chasers.state[i] == number ? pulls[i] : flockPull[i]);
        }
    }
}

void surveyCounts(GroupTick& tick, const Executor& executor) {
    const Chasers& chasers = tick.state.chasers;
    Recycled<PlacedPoint> places;
    const auto survey = [&](const Situation& own, const BoundRule& text, const lang::NativeCall& call) {
        const Herd* herd = herdCountedBy(call, own);
        if (herd == nullptr || 4 * chasers.size() < herd->size() ||
            text.program().nodes[call.arguments[0]].varies) {
            return;
        }
        const float range = valueOnce(own, text, call.arguments[0]);
        if (!(range >= 0) || std::ranges::any_of(tick.counts, [&](const NearCounts& made) {
                return made.herd == herd && made.range == range;
            })) {
            return;
        }
        if (places.empty()) {
            places = alongHilbertCurve(chasers.position.from(0), chasers.size(), tick.instructions);
        }
        NearCounts& counts =
            tick.counts.emplace_back(NearCounts{herd, range, Recycled<float>(places.size())});
        executor.forEachRun(places.size(), 64 * packetSize, [&](std::size_t begin, std::size_t end) {
            for (; begin < end; begin += packetSize) {
                herd->countWithinOfEach(std::span(places).subspan(begin, lesser(packetSize, end - begin)),
                                        range, counts.byChaser);
            }
        });
    };
    for (std::size_t i = 0; chasers.size() >= 4 * packetSize && i < tick.state.modes->all.size(); ++i) {
        const Mode& mode = tick.state.modes->all[i];
        mode.forEachText([&](const BoundRule& text, std::size_t /*number*/) {
            for (const lang::NativeCall& call : text.program().calls) {
                // An action is run too seldom, and a call that no output needs is never made.
                if (text.text->tree().code != Code::Statements &&
                    text.program().isScheduled(call.results[0])) {
                    survey(tick.of(mode), text, call);
                }
            }
        });
    }
}

void rememberPrey(std::vector<PastHerd>& past, std::shared_ptr<const Herd> prey, std::int64_t delay,
                  std::int64_t tick) {
    // A longer reaction gets every so many ticks, and the prey's steps fill the gaps.
    constexpr std::int64_t mostKept = 16;
    if (past.empty() || tick - past.back().tick >= (delay + mostKept - 1) / mostKept) {
        past.push_back({tick, std::move(prey)});
    }
    while (past.size() > 1 && past[1].tick <= tick - delay) {
        past.erase(past.begin());
    }
}

std::shared_ptr<const Herd> Herds::made(Recycled<HerdSource> sources) {
    for (const auto& [own, herd] : made_) {
        if (own == sources) {
            return herd;
        }
    }
    auto herd =
        makeRecycled<Herd>(sources, terrain_, instructions_, groups_[sources[0].group].modes->needsMates);
    made_.emplace_back(std::move(sources), herd);
    return herd;
}

std::shared_ptr<const Herd> Herds::of(std::uint32_t group) {
    return made({{&groups_[group].chasers, group}});
}

void Herds::forget(std::size_t group) {
    std::erase_if(made_, [group](const auto& entry) {
        return std::ranges::count(entry.first, group, &HerdSource::group) > 0;
    });
}

std::optional<BodyIndex> Herds::loneTargetOf(std::size_t group, const Build& build) const {
    if (build.quarry.size() != 1 || (build.quarry[0] == group && groups_[group].isDriven)) {
        return std::nullopt;
    }
    const GroupState& quarry = groups_[build.quarry[0]];
    const bool hasPanes = isSplit_ && build.quarry[0] + 1 == groups_.size();
    const auto index = static_cast<std::uint32_t>(hasPanes ? group : 0);
    const bool isLone =
        quarry.isDriven && (hasPanes || quarry.chasers.size() == 1) && quarry.isTouchable(index);
    return isLone ? std::optional(BodyIndex{build.quarry[0], index}) : std::nullopt;
}

std::shared_ptr<const Herd> Herds::preyOf(std::size_t group, const Build& build) {
    Recycled<HerdSource> sources;
    for (const std::uint32_t quarry : build.quarry) {
        const Modes& modes = *groups_[quarry].modes;
        HerdSource& source = sources.emplace_back(HerdSource{&groups_[quarry].chasers, quarry});
        if (std::popcount(modes.touchable) < std::ssize(modes.all)) {
            source.states = modes.touchable;
        }
        if (isSplit_ && quarry + 1 == groups_.size()) {
            source.only = static_cast<std::uint32_t>(group);
        }
    }
    return made(std::move(sources));
}

void Herds::findOthers(Situation& situation) {
    const GroupState& state = situation.state;
    const auto add = [&](std::uint32_t other) {
        situation.others.resize(groups_.size());
        if (!situation.others[other]) {
            HerdSource source{&groups_[other].chasers, other};
            if (isSplit_ && other + 1 == groups_.size()) {
                source.only = static_cast<std::uint32_t>(situation.setting.index);
            }
            situation.others[other] = made({source});
        }
    };
    for (std::size_t i = 0; i < state.modes->soughtGroups.size() && state.chasers.size() > 0; ++i) {
        add(groupNumber(situation.setting.scenario, state.modes->soughtGroups[i]));
    }
    for (std::size_t i = 0; state.modes->needsParent && i < state.chasers.parent.size(); ++i) {
        if (state.chasers.parent[i].group < groups_.size()) {
            add(state.chasers.parent[i].group);
        }
    }
}

void Herds::fill(Situation& situation, const Pursuit& pursuit) {
    const GroupSetting& setting = situation.setting;
    const GroupState& state = situation.state;
    const Build& build = situation.build;
    double radius = 0;
    for (const std::uint32_t quarry : build.quarry) {
        for (const Build& other : groups_[quarry].modes->builds) {
            radius = greater(radius, other.settings.radius);
        }
    }
    situation.targetRadius = static_cast<float>(radius);
    situation.reach = static_cast<float>(build.settings.radius + radius);
    situation.lone = loneTargetOf(setting.index, build);
    if (const std::optional<BodyIndex> lone = situation.lone) {
        const GroupState& quarry = groups_[lone->group];
        situation.target = quarry.motions[lone->index].seenWithDelay(build.delay);
        situation.actual = quarry.motions[lone->index].seenWithDelay(0);
        situation.catchesAtOnce =
            state.modes->builds.size() == 1 && !state.isDriven && !build.strikes && !terrain_.wraps() &&
            quarry.settingsOf(lone->index).onCaught == OnCaught::Continue &&
            !(state.inCrowd && quarry.inCrowd) && !quarry.lifetime &&
            (state.chasers.health.empty() || build.settings.onCatch == OnCatch::Continue);
    } else if (!build.quarry.empty()) {
        // A group with nobody in it need not pay for a search tree.
        const auto now = state.chasers.size() > 0 || build.delay > 0
                             ? preyOf(setting.index, build)
                             : makeRecycled<Herd>(std::span<const HerdSource>(), terrain_, instructions_);
        PreyInView& prey = situation.prey.emplace(PreyInView{now, now});
        if (!pursuit.pastPrey.empty()) {
            const auto& [tick, herd] = pursuit.pastPrey.front();
            prey.known = herd;
            prey.lead = static_cast<float>(
                std::max<std::int64_t>(setting.tick - static_cast<std::int64_t>(build.delay) - tick + 1, 0));
        }
        if (build.pick == Pick::Weakest) {
            rankByHealth(prey, groups_);
        }
    }
    const auto group = static_cast<std::uint32_t>(setting.index);
    findOthers(situation);
    if (state.modes->needsMates) {
        situation.mates = of(group);
    }
    for (std::uint64_t left = state.modes->countedStates; left != 0; left &= left - 1) {
        const int number = std::countr_zero(left);
        situation.matesInState.resize(state.modes->all.size());
        situation.matesInState[number] = made({{&state.chasers, group, std::uint64_t{1} << number}});
    }
}

} // namespace chaselab::internal
