// What a game does to a run, live or from a recording's log.
#include "sim/inputs.h"

#include "group/chaser_life.h"
#include "params/limits.h"
#include "scenario/groups.h"
#include "scenario/settings.h"
#include "scenario/shifting.h"
#include "sim/body_columns.h"
#include "text/words.h"
#include "world/kinds.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <utility>

namespace chaselab::internal {
namespace {

std::vector<std::string> stateNamesOf(const Group& group) {
    std::vector<std::string> names;
    std::ranges::transform(group.states, std::back_inserter(names), &EnemyState::name);
    return names;
}

std::string setBodyState(GroupState& state, const Group& group, std::size_t body, const std::string& name,
                         std::int64_t tick) {
    const std::uint8_t to = group.states.empty() ? noState : state.modes->stateNamed(name);
    if (to == noState) {
        return unknownName("state", name, stateNamesOf(group));
    }
    enterState(state.chasers, state.chasers, state.chasers, body, to, tick);
    state.needsRoles = true;
    return "";
}

std::string setBodyVariable(Chasers& chasers, const Group& group, std::size_t body, const std::string& name,
                            float value) {
    if (name == "health") {
        if (chasers.health.empty()) {
            return "health: " + inQuotes(group.name) + " has none";
        }
        if (!(value > 0)) {
            return "health: must be above 0; to kill a body, hurt it";
        }
        chasers.health[body] = value;
        chasers.maxHealth[body] = greater(chasers.maxHealth[body], value);
        return "";
    }
    std::vector<std::string> known = variableColumnNames(group.body.vars);
    const auto found = std::ranges::find(known, name);
    if (found == known.end()) {
        known.emplace_back("health");
        return unknownName("variable", name, known);
    }
    const auto whole = group.body.vars.find(name);
    const bool isFlag = whole != group.body.vars.end() && std::holds_alternative<bool>(whole->second);
    chasers.vars[found - known.begin()][body] = isFlag && value != 0 ? 1 : value;
    return "";
}

std::string paintTerrain(World& world, const std::string& kind, Point from, Point to) {
    const std::optional<std::uint8_t> cell = cellNamed(world, kind);
    if (!cell || world.walls.empty()) {
        return cell ? "terrain: the world has no grid" : unknownName("kind", kind, kindNames(world));
    }
    WallGrid& grid = world.walls;
    const auto firstPast = [&](double edge, int cells) {
        return static_cast<int>(clamped(std::ceil(edge / grid.cell() - 0.5), 0.0, 1.0 * cells));
    };
    for (int row = firstPast(lesser(from.y, to.y), grid.height());
         row < firstPast(greater(from.y, to.y), grid.height()); ++row) {
        for (int column = firstPast(lesser(from.x, to.x), grid.width());
             column < firstPast(greater(from.x, to.x), grid.width()); ++column) {
            grid.setKind(column, row, *cell);
        }
    }
    return "";
}

} // namespace

bool hasSameCast(const Scenario& one, const Scenario& other) {
    return one.race == other.race &&
           std::ranges::equal(one.groups, other.groups, [](const Group& a, const Group& b) {
               return a.name == b.name && stateNamesOf(a) == stateNamesOf(b);
           });
}

Scenario changedBy(const LoggedInput& input, Scenario scenario) {
    scenario.log.clear();
    const InputKind kind = checkedKind(input);
    if (kind == InputKind::Set) {
        applySetting(scenario, input.text);
    } else if (kind == InputKind::World) {
        World old = scenario.world;
        moveOrigin(scenario, {input.numbers[0], input.numbers[1]});
        scenario.world = std::move(old); // Its moved doors may lie outside its grid, which is not valid.
        applySetting(scenario, "world=" + input.text);
    } else if (kind == InputKind::Scenario) {
        Scenario now = parseScenario(input.text);
        moveOrigin(scenario, now.level.origin);
        scenario.level.ruleOrigin = now.level.ruleOrigin;
        now.level = std::move(scenario.level); // A log leaves out the picture.
        scenario = std::move(now);
    } else if (const std::string refusal =
                   paintTerrain(scenario.world, input.text, {input.numbers[0], input.numbers[1]},
                                {input.numbers[2], input.numbers[3]});
               !refusal.empty()) {
        throw InputError("", refusal);
    }
    scenario.log.clear();
    return scenario;
}

/// The user may have edited the scenario since, so an input that no longer fits is passed over.
void Engine::replayLog() {
    const auto first = std::ranges::lower_bound(log(), tick_, {}, &LoggedInput::tick);
    const auto last = std::ranges::upper_bound(log(), tick_, {}, &LoggedInput::tick);
    for (const LoggedInput& input : std::span(first, last)) {
        if (checkedKind(input) < InputKind::Terrain) {
            give(input);
            continue;
        }
        try {
            Scenario changed = changedBy(input, *scenario_);
            changed.seed = scenario_->seed; // A study may have chosen another.
            if (hasSameCast(changed, *scenario_) && !restartsRun(changed, *scenario_)) {
                carryOnWith(std::make_shared<const Scenario>(std::move(changed)));
            }
        } catch (const InputError&) {
        }
    }
}

std::string Engine::give(const LoggedInput& input) {
    const InputKind kind = checkedKind(input);
    const std::vector<double>& numbers = input.numbers;
    if (kind == InputKind::Door) {
        const std::optional<std::size_t> door = doorNumber(scenario_->world, input.text);
        if (door) {
            apply(SetDoor{*door, numbers[0] != 0});
        }
        return door ? "" : "there is no door " + inQuotes(input.text);
    }
    // An empty name is the scenario's target, even where a group of the user's has taken that name.
    const auto named = std::ranges::find(scenario_->groups, input.group, &Group::name);
    if (named == scenario_->groups.end() && !input.group.empty() && input.group != "target") {
        return "there is no group " + inQuotes(input.group);
    }
    const auto group = static_cast<std::uint32_t>(named - scenario_->groups.begin());
    if (kind == InputKind::Spawn) {
        return spawnFacing(group, {numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4] != 0);
    }
    const std::optional<std::size_t> index = groups_[group].chasers.find(input.id);
    if (!index) {
        return inQuotes(settingsOf(group).name) + " has no body with the id " + std::to_string(input.id);
    }
    return giveToBody(kind, {group, static_cast<std::uint32_t>(*index)}, input);
}

std::string Engine::spawnFacing(std::size_t group, Point place, Point facing, bool isLaunched) {
    if (roomForChasers() == 0) {
        return "chaser: one more is past the limit of 2,000,000";
    }
    if (group == targetGroup() && isSplit()) {
        return "in a split race, the target has one body for each group";
    }
    GroupState& state = groups_[group];
    addChasers(state, 1, groupSetting(group));
    const std::size_t body = state.chasers.size() - 1;
    const GroupSetting setting = groupSetting(group);
    // One that is of unit length already keeps its last bit.
    facing = std::abs(length(facing) - 1) < 1e-9 ? facing : directionOr(facing, {});
    if (isLaunched && facing == Point{}) {
        facing = directionOr(toPoint(setting.target) - place, {1, 0});
    }
    launchChaser(state, body, place, facing == Point{} ? std::nullopt : std::optional(facing), setting);
    if (!isLaunched) {
        state.chasers.velocity.set(body, {});
    }
    if (group == targetGroup()) {
        carryOnWith(scenario_); // Its hunters now have several to pick from.
    }
    return "";
}

std::string Engine::giveToBody(InputKind kind, BodyIndex slot, const LoggedInput& input) {
    GroupState& state = groups_[slot.group];
    Chasers& chasers = state.chasers;
    const Group& group = settingsOf(slot.group);
    const std::vector<double>& numbers = input.numbers;
    const Point vector = numbers.size() == 2 ? Point{numbers[0], numbers[1]} : Point{};
    const bool isTarget = slot.group == targetGroup();
    // In a split race the target is one player, in every pane.
    const std::optional<BodyId> body =
        isTarget && isSplit() ? std::nullopt : std::optional(BodyId{slot.group, chasers.idOf(slot.index)});
    if (kind <= InputKind::Steer && !state.isDriven) {
        return input.kind + ": " + inQuotes(group.name) + " has no motion, so its rules move it";
    }
    switch (kind) {
    case InputKind::Move:
        apply(MoveTarget{vector, body});
        break;
    case InputKind::Steer:
        apply(SteerTarget{vector, body});
        break;
    case InputKind::Attack:
        apply(Attack{Attack::Tap, std::nullopt, vector, body});
        break;
    case InputKind::Place:
        apply(PlaceTarget{vector, body});
        break;
    case InputKind::Push:
        apply(PushBody{vector, body});
        break;
    case InputKind::Hurt:
        apply(HitBody{numbers[0], body});
        break;
    case InputKind::Remove:
        removeChaser(slot.group, slot.index);
        break;
    case InputKind::Pause:
        if (numbers[0] != 0 && isActive(chasers.status[slot.index])) {
            restChaser(chasers, slot.index, ChaserStatus::Stopped, chasers.position[slot.index]);
            if (!std::exchange(state.hasRested, true) && isTarget) {
                carryOnWith(scenario_);
            }
        } else if (numbers[0] == 0 && chasers.status[slot.index] == ChaserStatus::Stopped) {
            chasers.status[slot.index] = ChaserStatus::Chasing;
        }
        break;
    case InputKind::State:
        return setBodyState(state, group, slot.index, input.text, tick_);
    default:
        return setBodyVariable(chasers, group, slot.index, input.text, static_cast<float>(numbers[0]));
    }
    return "";
}

} // namespace chaselab::internal
