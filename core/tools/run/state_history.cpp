#include "run/state_history.h"

#include "scenario/overrides.h"

namespace chaselab::internal {

std::optional<StateStay> stayOf(const Engine& engine, ChaserId chaser) {
    if (chaser.group >= engine.groups().size()) {
        return std::nullopt;
    }
    const Chasers& chasers = engine.groups()[chaser.group].chasers;
    const std::size_t i = chasers.find(chaser.index).value_or(chasers.size());
    if (i >= chasers.state.size() || chasers.status[i] == ChaserStatus::Expired) {
        return std::nullopt;
    }
    StateStay stay{chasers.state[i], chasers.enteredTick[i]};
    const Group& group = engine.scenario().groups[chaser.group];
    const TransitionId by{chasers.cameFrom[i], chasers.cameBy[i]};
    if (const Transition* way = transitionNumbered(group, by.state, by.index);
        way != nullptr && way->to == group.states[stay.state].name) {
        stay.cameBy = by;
    }
    return stay;
}

StateHistory::StateHistory(ChaserId chaser, const Timeline& timeline)
    : chaser_(chaser), start_(timeline.start()), replay_(std::in_place, *timeline.start(), timeline.edits()),
      seenTo_(timeline.firstTick() - 1) {
    watch(replay_->engine());
}

bool StateHistory::isFor(ChaserId chaser, const Timeline& timeline) const {
    return chaser == chaser_ && start_.lock() == timeline.start();
}

void StateHistory::follow(const Timeline& timeline, Deadline deadline) {
    while (replay_ && isBehind(timeline) && !isPast(deadline)) {
        replay_->applyDue(timeline.edits());
        replay_->step(timeline.edits());
        watch(replay_->engine());
    }
    if (!isBehind(timeline)) {
        replay_.reset();
    }
}

void StateHistory::watch(const Engine& engine) {
    constexpr std::size_t mostBands = 1200;
    if (engine.tick() != seenTo_ + 1) {
        return;
    }
    ++seenTo_;
    const std::optional<StateStay> stay = stayOf(engine, chaser_);
    if (!stay) {
        return;
    }
    const std::shared_ptr<const Group> group(engine.sharedScenario(),
                                             &engine.scenario().groups[chaser_.group]);
    if (!bands_.empty() && bands_.back().lastTick + 1 == seenTo_ &&
        bands_.back().stay.enteredTick == stay->enteredTick) {
        bands_.back() = {*stay, group, bands_.back().firstTick, seenTo_};
        return;
    }
    if (bands_.size() == mostBands) {
        bands_.erase(bands_.begin(), bands_.begin() + mostBands / 6);
    }
    bands_.push_back({*stay, group, seenTo_, seenTo_});
}

} // namespace chaselab::internal
