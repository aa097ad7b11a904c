#include "run/fight_frame.h"

#include "group/wind_ups.h"
#include "scenario/groups.h"
#include "scenario/state_colours.h"
#include "sim/engine.h"

namespace chaselab::internal {
namespace {

constexpr std::size_t mostFightersMarked = 300; ///< Of one group.
constexpr std::size_t mostBarsWhenUnhurt = 12;
constexpr std::size_t mostBars = 60;
constexpr std::size_t mostAttackShapes = 60;

std::size_t arenaOfBody(const Engine& engine, std::size_t group, std::size_t index) {
    return group == engine.targetGroup() ? index : engine.arenaOf(group);
}

/// A small group shows every bar, a larger one those of the hurt, and a horde only its flashes.
void addFighters(const Engine& engine, std::size_t group, std::vector<Fighter>& fighters) {
    constexpr float flashSeconds = 0.15F;
    const GroupState& state = engine.allGroups()[group];
    const Chasers& chasers = state.chasers;
    for (std::size_t i = 0; i < std::min(chasers.size(), mostFightersMarked); ++i) {
        if (chasers.status[i] == ChaserStatus::Expired) {
            continue;
        }
        Fighter fighter{arenaOfBody(engine, group, i), chasers.position[i],
                        static_cast<float>(state.settingsOf(i).radius)};
        if (!chasers.health.empty() && std::isfinite(chasers.maxHealth[i])) {
            const float share = clamped(chasers.health[i] / chasers.maxHealth[i], 0.0F, 1.0F);
            if (chasers.size() <= (share < 1 ? mostBars : mostBarsWhenUnhurt)) {
                fighter.healthShare = share;
            }
        }
        if (!chasers.hurtTick.empty() && chasers.hurtTick[i] > 0 && !engine.outcome()) {
            const float since = static_cast<float>(engine.tick() - chasers.hurtTick[i]) /
                                static_cast<float>(engine.scenario().tickRate);
            fighter.flash = greater(1 - since / flashSeconds, 0.0F);
        }
        if (fighter.healthShare || fighter.flash > 0) {
            fighters.push_back(fighter);
        }
    }
}

void addAttackShapes(const Engine& engine, std::size_t group, std::vector<AttackShape>& attacks) {
    const GroupState& state = engine.allGroups()[group];
    if (!state.modes->anyBuild([](const Build& build) { return build.settings.body.reach.has_value(); })) {
        return;
    }
    const Group& settings = engine.settingsOf(group);
    const Chasers& chasers = state.chasers;
    std::vector<std::optional<WindUp>> windUps(state.modes->all.size());
    for (std::size_t each = 0; each < settings.states.size(); ++each) {
        windUps[each] = windUpOf(settings, *state.modes, each);
    }
    const std::vector<std::uint32_t> colours =
        settings.states.empty() ? std::vector{settings.colour} : stateColours(settings);
    for (std::size_t i = 0; i < chasers.size() && attacks.size() < mostAttackShapes; ++i) {
        const std::optional<WindUp>& windUp = windUps[chasers.stateOf(i)];
        const std::size_t blow = windUp ? windUp->blow : chasers.stateOf(i);
        const Group& striking = state.modes->builds[state.modes->all[blow].build].settings;
        if (!isActive(chasers.status[i]) || !striking.body.reach) {
            continue;
        }
        AttackShape shape{arenaOfBody(engine, group, i),
                          chasers.position[i],
                          chasers.gazeOf(i),
                          static_cast<float>(striking.radius + striking.body.reach->range),
                          static_cast<float>(striking.body.reach->arc),
                          colours[blow],
                          !windUp};
        if (windUp && windUp->seconds > 0) {
            const double waited =
                static_cast<double>(engine.ticksRun() - chasers.enteredTick[i]) / engine.scenario().tickRate;
            shape.progress = static_cast<float>(lesser(waited / windUp->seconds.value_or(1), 1.0));
        }
        attacks.push_back(shape);
    }
}

FighterCard cardOf(const Engine& engine, ChaserId chaser) {
    const Chasers& chasers = engine.groups()[chaser.group].chasers;
    FighterCard card{.vars = engine.settingsOf(chaser.group).body.vars};
    if (!chasers.health.empty() && std::isfinite(chasers.maxHealth[chaser.index])) {
        card.health = greater(chasers.health[chaser.index], 0.0F);
        card.maxHealth = chasers.maxHealth[chaser.index];
    }
    auto column = chasers.vars.begin();
    const auto next = [&] { return double{(*column++)[chaser.index]}; };
    for (auto& [name, value] : card.vars) {
        if (std::holds_alternative<Point>(value)) {
            value = Point{next(), next()};
        } else if (std::holds_alternative<bool>(value)) {
            value = next() != 0;
        } else {
            value = next();
        }
    }
    return card;
}

bool isSelectedBody(BodyId body, std::optional<ChaserId> selected) {
    return selected && selected->group == body.group && selected->index == body.id;
}

} // namespace

FightFrame fightFrameOf(const Engine& engine, std::optional<ChaserId> selected) {
    FightFrame frame{.outcome = engine.outcome(), .endTime = engine.endTime().value_or(0)};
    if (isFight(engine.scenario())) {
        frame.target = engine.allGroups().back().score();
    }
    for (std::size_t group = 0; group < engine.allGroups().size(); ++group) {
        if (frame.target && !engine.settingsOf(group).hidden) {
            addFighters(engine, group, frame.fighters);
        }
        addAttackShapes(engine, group, frame.attacks);
    }
    if (selected) {
        frame.selected = cardOf(engine, *selected);
    }
    return frame;
}

void HitLog::follow(const Engine& engine, std::optional<ChaserId> selected) {
    constexpr std::size_t mostFromOneTick = 16;
    constexpr std::size_t mostKept = 2048;
    std::size_t taken = 0;
    for (const Event& event : engine.events()) {
        if (event.kind == EventKind::Hit &&
            (taken++ < mostFromOneTick || isSelectedBody(event.other, selected) ||
             engine.allGroups()[event.other.group].isDriven)) {
            entries_.push_back({event.time, event.value, event.position, event.body, event.other});
        }
    }
    while (entries_.size() > mostKept) {
        entries_.pop_front();
    }
}

void HitLog::addTo(FightFrame& frame, const Engine& engine, std::optional<ChaserId> selected) const {
    constexpr double numberSeconds = 0.7;
    constexpr std::size_t mostNumbers = 16;
    constexpr std::size_t mostLastHits = 3;
    const std::span<const GroupState> groups = engine.allGroups();
    for (std::size_t place = entries_.size(); place-- > 0;) {
        const Entry* hit = &entries_[place];
        // An edit may have removed a group since.
        if (hit->victim.group >= groups.size() || hit->time > engine.time()) {
            continue;
        }
        const bool onPlayer = groups[hit->victim.group].isDriven;
        const auto age = static_cast<float>((engine.time() - hit->time) / numberSeconds);
        if (age < 1 && hit->damage > 0 && frame.numbers.size() < (onPlayer ? 2 : 1) * mostNumbers) {
            frame.numbers.push_back({arenaOfBody(engine, hit->victim.group, hit->victim.id), hit->position,
                                     hit->damage, age, onPlayer});
        }
        if (isSelectedBody(hit->victim, selected) && frame.selected.lastHits.size() < mostLastHits) {
            frame.selected.lastHits.push_back(
                {hit->time, hit->damage,
                 hit->dealer.group < groups.size() ? engine.settingsOf(hit->dealer.group).name : ""});
        }
    }
}

} // namespace chaselab::internal
