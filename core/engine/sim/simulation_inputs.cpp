// The calls of Simulation that act on a run, record it, save it and restore it.
#include "io/json.h"
#include "math/angles.h"
#include "scenario/shifting.h"
#include "sim/inputs.h"
#include "sim/saved_state.h"
#include "sim/simulation_state.h"
#include "text/places.h"

#include <chaselab/scenario_file.h>

namespace chaselab {

using internal::InputKind;

namespace {

/// New walls alone are logged as such, so that they leave what the user has tuned in a replay.
LoggedInput inputThatChanges(Scenario old, Scenario now, std::int64_t tick) {
    const Point origin = now.level.origin;
    internal::moveOrigin(old, origin);
    for (Scenario* scenario : {&old, &now}) {
        scenario->level = {.origin = origin, .ruleOrigin = scenario->level.ruleOrigin};
        scenario->log.clear();
        scenario->comments.clear();
    }
    old.world = now.world;
    const std::string text = formatScenario(now);
    if (old != now) {
        return {.tick = tick, .kind = internal::nameOfInput(InputKind::Scenario), .text = text};
    }
    return {.tick = tick,
            .kind = internal::nameOfInput(InputKind::World),
            .numbers = {origin.x, origin.y},
            .text = internal::Json::parse(text)["world"].dump()};
}

} // namespace

void Simulation::State::give(InputKind kind, std::optional<BodyRef> body, std::vector<double> numbers,
                             std::string_view text) {
    LoggedInput input{engine.tick(),    internal::nameOfInput(kind), "", 0, std::move(numbers),
                      std::string(text)};
    if (body) {
        group(body->group);
        const bool isNameTaken = body->group == engine.targetGroup() &&
                                 std::ranges::count(engine.scenario().groups, "target", &Group::name) > 0;
        input.group = isNameTaken ? "" : engine.settingsOf(body->group).name;
        input.id = body->id;
    }
    if (const std::string refusal = engine.give(input); !refusal.empty()) {
        throw InputError("", refusal);
    }
    if (recorder) {
        recorder->inputs.push_back(std::move(input));
    }
}

void Simulation::State::changeBy(InputKind kind, std::vector<double> numbers, std::string_view text) {
    LoggedInput input{engine.tick(),    internal::nameOfInput(kind), "", 0, std::move(numbers),
                      std::string(text)};
    const auto scenario = std::make_shared<const Scenario>(internal::changedBy(input, engine.scenario()));
    changeTo(scenario, std::move(input));
}

void Simulation::State::changeTo(const std::shared_ptr<const Scenario>& scenario,
                                 std::optional<LoggedInput> input) {
    const Scenario& old = engine.scenario();
    if (internal::restartsRun(old, *scenario)) {
        engine.apply(internal::ChangeScenario{scenario});
        recorder = recorder ? std::optional(Recorder{scenario}) : std::nullopt;
        return;
    }
    if (recorder) {
        input = input ? input : inputThatChanges(old, *scenario, engine.tick());
        recorder->isReplayable = recorder->isReplayable && internal::hasSameCast(old, *scenario);
        recorder->inputs.push_back(*input);
    }
    if (input || (scenario->log.empty() && scenario->level.origin != old.level.origin)) {
        engine.carryOnWith(scenario);
    }
    if (!input) {
        engine.apply(internal::ChangeScenario{scenario});
    }
}

void Simulation::setScenario(const Scenario& scenario) {
    validate(scenario);
    Scenario copy = scenario;
    if (state_->recorder) {
        copy.log.clear();
    }
    state_->changeTo(std::make_shared<const Scenario>(std::move(copy)), std::nullopt);
}

void Simulation::set(std::string_view setting) {
    state_->changeBy(InputKind::Set, {}, setting);
}

void Simulation::setTerrain(std::string_view kind, Point from, Point to) {
    state_->changeBy(InputKind::Terrain, {from.x, from.y, to.x, to.y}, kind);
}

void Simulation::setDoor(std::string_view door, bool open) {
    state_->give(InputKind::Door, std::nullopt, {open ? 1.0 : 0.0}, door);
}

void Simulation::moveTarget(Point position) {
    move({targetGroup(), chaserId(targetGroup(), 0)}, position);
}

void Simulation::placeTarget(Point position) {
    place({targetGroup(), chaserId(targetGroup(), 0)}, position);
}

std::size_t Simulation::addChaser(std::size_t group, Point position, std::optional<double> heading) {
    if (group == targetGroup()) {
        throw InputError("group", "that is the target; spawn() adds a player");
    }
    if (heading && !std::isfinite(*heading)) {
        throw InputError("heading", "must be a finite number of degrees");
    }
    spawn(group, position, heading ? internal::unitVector(*heading) : Point{}, heading.has_value());
    return chasers(group).size() - 1;
}

void Simulation::removeChaser(std::size_t group, std::size_t chaser) {
    remove({group, chaserId(group, chaser)});
}

void Simulation::move(BodyRef body, Point position) {
    state_->give(InputKind::Move, body, {position.x, position.y});
}

void Simulation::steer(BodyRef body, Point direction) {
    state_->give(InputKind::Steer, body, {direction.x, direction.y});
}

void Simulation::attack(BodyRef body, Point direction) {
    state_->give(InputKind::Attack, body, {direction.x, direction.y});
}

BodyRef Simulation::spawn(std::size_t group, Point position, Point facing, bool launched) {
    state_->give(InputKind::Spawn, BodyRef{group},
                 {position.x, position.y, facing.x, facing.y, launched ? 1.0 : 0.0});
    return {group, chaserId(group, chasers(group).size() - 1)};
}

void Simulation::remove(BodyRef body) {
    state_->give(InputKind::Remove, body, {});
}

void Simulation::place(BodyRef body, Point position) {
    state_->give(InputKind::Place, body, {position.x, position.y});
}

void Simulation::push(BodyRef body, Point velocity) {
    state_->give(InputKind::Push, body, {velocity.x, velocity.y});
}

void Simulation::hurt(BodyRef body, double damage) {
    state_->give(InputKind::Hurt, body, {damage});
}

void Simulation::pause(BodyRef body, bool paused) {
    state_->give(InputKind::Pause, body, {paused ? 1.0 : 0.0});
}

void Simulation::setState(BodyRef body, std::string_view state) {
    state_->give(InputKind::State, body, {}, state);
}

void Simulation::setVariable(BodyRef body, std::string_view name, double value) {
    state_->give(InputKind::Variable, body, {value}, name);
}

void Simulation::restart() {
    Scenario start = scenario();
    start.log = state_->recorder ? std::vector<LoggedInput>() : state_->engine.log();
    state_->engine = internal::Engine(start, state_->engine);
    if (state_->recorder) {
        state_->recorder = {state_->engine.sharedScenario()};
    }
}

void Simulation::record() {
    state_->recorder = State::Recorder{};
    restart();
}

Scenario Simulation::recording() const {
    const std::optional<State::Recorder>& recorder = state_->recorder;
    if (!recorder || !recorder->isReplayable) {
        throw InputError("recording", recorder
                                          ? "groups or states were added, removed or renamed during the run"
                                          : "none was started");
    }
    Scenario recorded = *recorder->start;
    recorded.log = recorder->inputs;
    return recorded;
}

std::vector<std::uint8_t> Simulation::save() const {
    const internal::Engine& engine = state_->engine;
    State::Written& written = state_->written;
    if (written.scenario != engine.sharedScenario()) {
        Scenario whole = engine.scenario();
        whole.log = engine.log();
        written = {engine.sharedScenario(), std::make_shared<const std::string>(formatScenario(whole))};
    }
    internal::SavedRun run{*written.text};
    if (const std::optional<State::Recorder>& recorder = state_->recorder) {
        run = {*written.text, formatScenario(*recorder->start), recorder->inputs, recorder->isReplayable};
    }
    return internal::saveRun(run, engine);
}

void Simulation::restore(std::span<const std::uint8_t> bytes) {
    internal::SavedRun run;
    const std::span<const std::uint8_t> rest = internal::openSavedRun(bytes, run);
    const auto parsed = [](const std::string& text) {
        return internal::atPlace("saved state", [&] { return parseScenario(text); });
    };
    const State::Written& written = state_->written;
    const bool isSame = written.scenario == state_->engine.sharedScenario() && *written.text == run.scenario;
    const auto started = [&] {
        // What the log did at the start is in the scenario already, so the log joins after the start.
        Scenario scenario = parsed(run.scenario);
        const auto whole = std::make_shared<const Scenario>(scenario);
        scenario.log.clear();
        internal::Engine fresh(scenario, state_->engine);
        fresh.apply(internal::ChangeScenario{whole});
        return fresh;
    };
    internal::Engine engine = isSame ? state_->engine : started();
    engine.restore(rest);
    std::optional<State::Recorder> recorder;
    if (!run.start.empty()) {
        recorder = {std::make_shared<const Scenario>(parsed(run.start)), std::move(run.inputs),
                    run.isReplayable};
    }
    state_->engine = std::move(engine);
    state_->recorder = std::move(recorder);
}

} // namespace chaselab
