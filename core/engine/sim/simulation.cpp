#include <chaselab/simulation.h>

#include "sim/body_columns.h"
#include "sim/simulation_state.h"
#include "sim/state_digest.h"
#include "text/words.h"
#include "world/kinds.h"

#include <chaselab/error.h>

#include <numeric>

namespace chaselab {
namespace {

std::shared_ptr<const Scenario> validatedCopy(const Scenario& scenario) {
    validate(scenario);
    return std::make_shared<const Scenario>(scenario);
}

void checkIndex(const char* what, std::size_t index, std::size_t count) {
    if (index >= count) {
        throw InputError(what,
                         "there is no index " + std::to_string(index) + " among " + std::to_string(count));
    }
}

} // namespace

const internal::GroupState& Simulation::State::group(std::size_t index) const {
    checkIndex("group", index, engine.allGroups().size());
    return engine.allGroups()[index];
}

const internal::Chasers& Simulation::State::groupWith(std::size_t index, std::size_t chaser) const {
    checkIndex("chaser", chaser, group(index).chasers.size());
    return group(index).chasers;
}

Simulation::Simulation(const Scenario& scenario, int threads)
    : state_(std::make_unique<State>(
          State{internal::Engine(validatedCopy(scenario), internal::Executor(threads))})) {}

Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>(*other.state_)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;

Simulation& Simulation::operator=(const Simulation& other) {
    return *this = Simulation(other);
}

Simulation& Simulation::operator=(Simulation&& other) noexcept = default;

Simulation::~Simulation() = default;

const Scenario& Simulation::scenario() const {
    return state_->engine.scenario();
}

std::vector<Catch> Simulation::step() {
    state_->engine.step();
    return state_->engine.lastCatches();
}

std::vector<StateChange> Simulation::stateChanges() const {
    return state_->engine.lastStateChanges();
}

std::int64_t Simulation::tick() const {
    return state_->engine.tick();
}

double Simulation::time() const {
    return state_->engine.time();
}

Point Simulation::target(std::size_t group) const {
    const internal::Engine& engine = state_->engine;
    if (scenario().race == RaceLayout::Split) {
        checkIndex("group", group, engine.targets().size());
    }
    return engine.targets()[engine.arenaOf(group)].position;
}

ChaserView Simulation::chasers(std::size_t group) const {
    const internal::Chasers& columns = state_->group(group).chasers;
    return {columns.position.x, columns.position.y, columns.heading.x, columns.heading.y,
            columns.status,     columns.state,      columns.health};
}

Point Simulation::velocity(std::size_t group, std::size_t chaser) const {
    const internal::Chasers& columns = state_->groupWith(group, chaser);
    const double rate = scenario().tickRate;
    return {columns.velocity.x[chaser] * rate, columns.velocity.y[chaser] * rate};
}

Point Simulation::gaze(std::size_t group, std::size_t chaser) const {
    return internal::toPoint(state_->groupWith(group, chaser).gazeOf(chaser));
}

std::size_t Simulation::chaserId(std::size_t group, std::size_t chaser) const {
    return state_->groupWith(group, chaser).idOf(chaser);
}

std::optional<std::size_t> Simulation::findChaser(std::size_t group, std::size_t id) const {
    return state_->group(group).chasers.find(id);
}

Score Simulation::score(std::size_t group) const {
    return state_->group(group).score();
}

Score Simulation::targetScore() const {
    return state_->engine.allGroups().back().score();
}

std::uint64_t Simulation::hash() const {
    return internal::stateHash(state_->engine);
}

std::size_t Simulation::targetGroup() const {
    return state_->engine.targetGroup();
}

std::size_t Simulation::findGroup(std::string_view name) const {
    std::vector<std::string> known;
    for (std::size_t group = 0; group <= targetGroup(); ++group) {
        if (known.emplace_back(state_->engine.settingsOf(group).name) == name) {
            return group;
        }
    }
    throw InputError("", internal::unknownName("group", name, known));
}

std::vector<Event> Simulation::events() const {
    const auto named = [](internal::BodyId body) {
        return body.group == internal::noGroup ? std::nullopt : std::optional(BodyRef{body.group, body.id});
    };
    std::vector<Event> events;
    events.reserve(state_->engine.events().size());
    for (const internal::Event& event : state_->engine.events()) {
        events.push_back(
            {event.kind, named(event.body), named(event.other), event.time, internal::toPoint(event.position),
             event.value,
             event.kind == EventKind::State
                 ? state_->group(event.body.group).modes->all[static_cast<std::size_t>(event.value)].name
                 : event.name});
    }
    return events;
}

std::optional<Outcome> Simulation::outcome() const {
    return state_->engine.outcome();
}

std::span<const float> Simulation::column(std::size_t group, std::string_view name) const {
    const internal::GroupState& state = state_->group(group);
    return internal::columnNamed(state, state_->engine.settingsOf(group), scenario().tickRate, name,
                                 state_->columns[{group, std::string(name)}]);
}

std::span<const std::uint32_t> Simulation::ids(std::size_t group) const {
    const internal::Chasers& chasers = state_->group(group).chasers;
    if (!chasers.id.empty()) {
        return chasers.id;
    }
    std::vector<std::uint32_t>& ids = state_->ids[group];
    if (ids.size() != chasers.size()) {
        ids.resize(chasers.size());
        std::iota(ids.begin(), ids.end(), 0U);
    }
    return ids;
}

bool Simulation::isDoorOpen(std::string_view door) const {
    const std::optional<std::size_t> number = internal::doorNumber(scenario().world, door);
    if (!number) {
        throw InputError("", "there is no door " + internal::inQuotes(door));
    }
    return state_->engine.terrain().doorsOpen()[*number];
}

} // namespace chaselab
