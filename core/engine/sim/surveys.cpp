#include "sim/surveys.h"

#include "crowd/crowd.h"
#include "math/angles.h"

namespace chaselab::internal {

void handOutRingPlaces(GroupState& state, Vec2 centre, const Terrain& terrain) {
    Chasers& chasers = state.chasers;
    std::vector<std::pair<double, std::uint32_t>> order;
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

void surveyFlocks(GroupState& state, const Situation& situation, NeighbourGrid& grid,
                  const Executor& executor) {
    Chasers& chasers = state.chasers;
    Vec2Column pulls;
    for (std::size_t number = 0; number < state.modes->all.size() && chasers.size() > 0; ++number) {
        const BoundRule& rule = state.modes->all[number].rule;
        if (rule.program().flock.empty()) {
            continue;
        }
        const auto argument = [&](std::size_t which, float least) {
            return clamped(valueOnce(situation, rule, rule.program().flock[which]), least, 1e5F);
        };
        const float range = argument(4, 1e-3F);
        const ConstVec2Span headings{chasers.heading.x.data(), chasers.heading.y.data()};
        pulls.x.resize(chasers.state.size());
        pulls.y.resize(chasers.state.size());
        pullOfFlock({.count = chasers.size(),
                     .position = {chasers.position.x.data(), chasers.position.y.data()},
                     .velocity = headings,
                     .status = chasers.status.data(),
                     .wish = headings,
                     .step = (pulls.empty() ? chasers.flockPull : pulls).from(0),
                     .radius = range / 12, // Only sets how fine the grid is.
                     .lookAhead = range},
                    {argument(0, -1e5F), argument(1, -1e5F), argument(2, -1e5F), argument(3, 0)},
                    situation.setting.scenario.world, grid, executor);
        for (std::size_t i = 0; i < chasers.state.size(); ++i) {
            chasers.flockPull.set(i, chasers.state[i] == number ? pulls[i] : chasers.flockPull[i]);
        }
    }
}

void rememberPrey(GroupState& state, std::shared_ptr<const Herd> prey, std::int64_t tick) {
    // A longer reaction gets every so many ticks, and the prey's steps fill the gaps.
    constexpr std::int64_t mostKept = 16;
    const auto delay = static_cast<std::int64_t>(state.delay);
    std::vector<PastHerd>& past = state.pastPrey;
    if (past.empty() || tick - past.back().tick >= (delay + mostKept - 1) / mostKept) {
        past.push_back({tick, std::move(prey)});
    }
    while (past.size() > 1 && past[1].tick <= tick - delay) {
        past.erase(past.begin());
    }
}

std::shared_ptr<const Herd> Herds::of(std::size_t group) {
    if (!made_[group]) {
        const GroupState& state = groups_[group];
        made_[group] =
            std::make_shared<const Herd>(state.chasers, terrain_, instructions_, state.modes->needsMates);
    }
    return made_[group];
}

void Herds::fill(Situation& situation) {
    const GroupSetting& setting = situation.setting;
    const GroupState& state = groups_[setting.index];
    if (state.prey) {
        const std::size_t group = *state.prey;
        PreyInView& prey = situation.prey.emplace(PreyInView{group, of(group), of(group)});
        situation.targetRadius = static_cast<float>(setting.scenario.groups[group].radius);
        situation.reach = static_cast<float>(setting.group().radius + setting.scenario.groups[group].radius);
        if (state.inCrowd && groups_[group].inCrowd) {
            // In a crowd one body follows another a step behind, and never quite touches it.
            situation.reach = 1.05F * situation.reach + groups_[group].modes->topSpeed;
        }
        if (!state.pastPrey.empty()) {
            const auto& [tick, herd] = state.pastPrey.front();
            prey.known = herd;
            prey.lead = static_cast<float>(
                std::max<std::int64_t>(setting.tick - static_cast<std::int64_t>(state.delay) - tick + 1, 0));
        }
    }
    if (state.modes->needsMates) {
        situation.mates = of(setting.index);
    }
    for (std::uint64_t left = state.modes->countedStates; left != 0; left &= left - 1) {
        const auto number = static_cast<std::uint8_t>(std::countr_zero(left));
        situation.matesInState.resize(state.modes->all.size());
        situation.matesInState[number] =
            std::make_shared<const Herd>(state.chasers, terrain_, instructions_, true, number);
    }
}

} // namespace chaselab::internal
