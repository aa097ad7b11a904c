#include <chaselab/simulation.h>

#include "params/limits.h"
#include "sim/engine.h"
#include "sim/state_digest.h"

#include <chaselab/error.h>

namespace chaselab {
namespace {

std::shared_ptr<const Scenario> validatedCopy(const Scenario& scenario) {
    validate(scenario);
    return std::make_shared<const Scenario>(scenario);
}

Point checkedPosition(Point position) {
    if (!(std::abs(position.x) <= internal::limits::coordinate &&
          std::abs(position.y) <= internal::limits::coordinate)) {
        throw InputError("position", "is past the limit: coordinates must be within ±100,000");
    }
    return position;
}

void checkIndex(const char* what, std::size_t index, std::size_t count) {
    if (index >= count) {
        throw InputError(what,
                         "there is no index " + std::to_string(index) + " among " + std::to_string(count));
    }
}

} // namespace

struct Simulation::State {
    internal::Engine engine;

    const internal::GroupState& group(std::size_t index) const {
        checkIndex("group", index, engine.groups().size());
 return engine.groups()[index];
    }

    const internal::Chasers& groupWith(std::size_t index, std::size_t chaser) const {
        checkIndex("chaser", chaser, group(index).chasers.size());
        return group(index).chasers;
    }
};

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

void Simulation::setScenario(const Scenario& scenario) {
    state_->engine.apply(internal::ChangeScenario{validatedCopy(scenario)});
}

const Scenario& Simulation::scenario() const {
    return state_->engine.scenario();
}

void Simulation::moveTarget(Point position) {
    state_->engine.apply(internal::MoveTarget{checkedPosition(position)});
}

void Simulation::placeTarget(Point position) {
    state_->engine.apply(internal::PlaceTarget{checkedPosition(position)});
}

std::size_t Simulation::addChaser(std::size_t group, Point position, std::optional<double> heading) {
    const std::size_t index = state_->group(group).chasers.size();
    if (state_->engine.roomForChasers() == 0) {
        throw InputError("chaser", "one more is past the limit of 2,000,000");
    }
    if (heading && !std::isfinite(*heading)) {
        throw InputError("heading", "must be a finite number of degrees");
    }
    state_->engine.addChaser(group, checkedPosition(position), heading);
    return index;
}

void Simulation::removeChaser(std::size_t group, std::size_t chaser) {
    state_->groupWith(group, chaser);
    state_->engine.removeChaser(group, chaser);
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
    if (scenario().race == RaceLayout::Split) { checkIndex("group", group, engine.targets().size()); }
    return engine.targets()[engine.arenaOf(group)].position;
}

ChaserView Simulation::chasers(std::size_t group) const {
    const internal::Chasers& columns = state_->group(group).chasers;
    return {columns.position.x, columns.position.y, columns.heading.x,
            columns.heading.y,  columns.status,     columns.state, columns.health};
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

std::optional<Outcome> Simulation::outcome() const {
    return state_->engine.outcome();
}

std::uint64_t Simulation::hash() const {
    return internal::stateHash(state_->engine);
}

} // namespace chaselab
