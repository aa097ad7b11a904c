#include "run/side_runs.h"

namespace chaselab::internal {

bool OldRun::isBehind(std::int64_t tick) const {
    return tick >= future_.start->tick() && (!replay_ || replay_->engine().tick() != tick);
}

void OldRun::follow(std::int64_t tick, Deadline deadline) {
    if (isBehind(tick) && (!replay_ || replay_->engine().tick() > tick)) {
        replay_ = future_.play();
    }
    while (isBehind(tick) && !isPast(deadline)) {
        replay_->step(future_.edits);
    }
}

std::optional<OldRunFrame> OldRun::frameAt(std::int64_t tick) const {
    if (!replay_ || replay_->engine().tick() != tick) {
        return std::nullopt;
    }
    constexpr std::size_t mostBodies = 300;
    const Engine& engine = replay_->engine();
    OldRunFrame frame;
    for (const TargetState& target : engine.targets()) {
        frame.targets.push_back(toVec2(target.position));
    }
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        const Group& settings = engine.scenario().groups[group];
        const Chasers& chasers = engine.groups()[group].chasers;
        OldRunFrame::Bodies bodies{engine.arenaOf(group), settings.colour,
                                   static_cast<float>(settings.radius)};
        for (std::size_t i = 0; i < std::min(chasers.size(), mostBodies / engine.groups().size()); ++i) {
            if (!settings.hidden && chasers.status[i] != ChaserStatus::Expired) {
                bodies.positions.push_back(chasers.position[i]);
            }
        }
        frame.groups.push_back(std::move(bodies));
    }
    return frame;
}

ChaserHistory::ChaserHistory(ChaserId chaser, const Timeline& timeline)
    : chaser_(chaser), start_(timeline.start()), replay_(*timeline.start(), timeline.edits()),
      recorder_(chaser) {
    recorder_.startAt(replay_.engine());
}

bool ChaserHistory::isFor(ChaserId chaser, const Timeline& timeline) const {
    return chaser == chaser_ && start_.lock() == timeline.start() &&
           replay_.engine().tick() <= timeline.endTick();
}

void ChaserHistory::follow(const Timeline& timeline, Deadline deadline) {
    replay_.applyDue(timeline.edits());
    while (isBehind(timeline) && !isPast(deadline)) {
        replay_.step(timeline.edits());
        recorder_.record(replay_.engine());
    }
}

std::optional<Series> ChaserHistory::series() const {
    return recorder_.series().empty() ? std::nullopt : std::optional(recorder_.series().front());
}

} // namespace chaselab::internal
