#include "run/session.h"

#include <utility>

namespace chaselab::internal {
namespace {

bool letsGoOfTarget(const Edit& edit) {
    const auto* keys = std::get_if<SteerTarget>(&edit);
    const auto* drag = std::get_if<DragTarget>(&edit);
    const auto* attack = std::get_if<Attack>(&edit);
    return (attack != nullptr && attack->button == Attack::Release) ||
           (keys != nullptr && keys->direction == Point{}) || (drag != nullptr && !drag->position);
}

} // namespace

Session::Session(std::shared_ptr<const Scenario> scenario)
    : newest_(std::move(scenario)), timeline_(Engine(newest_)) {}

void Session::load(std::shared_ptr<const Scenario> scenario) {
    newest_ = std::move(scenario);
    startTimeline({});
}

void Session::abandon() {
    { const Timeline freed = std::move(timeline_); } // First, to make room for its successor.
    oldRun_.reset();
    chaserHistory_.reset();
    stateHistory_.reset();
    recorder_.reset();
    selected_.reset();
    Scenario empty;
    empty.world.size = newest_->world.size;
    empty.groups.clear();
    load(std::make_shared<const Scenario>(std::move(empty)));
}

void Session::startTimeline(EditLog future) {
    timeline_ = Timeline(Engine(newest_), std::move(future));
    ++revision_;
    seekGoal_.reset();
    series_ = SeriesRecorder();
    seriesEnd_ = 0;
    oldRun_.reset();
    stateHistory_.reset();
    clock_ = {};
    trails_ = {};
    hits_ = {};
    moved_ = true;
}

void Session::apply(const Edit& edit) {
    const auto* change = std::get_if<ChangeScenario>(&edit);
    if (change != nullptr && restartsRun(*newest_, *change->scenario)) {
        load(change->scenario);
        return;
    }
    if (letsGoOfTarget(edit)) {
        timeline_.applyAtEnd(edit); // A key coming up is no reason to give up the future.
        return;
    }
    continueSeek(Deadline::max());
    if (timeline_.tick() < timeline_.endTick()) {
        replaceFuture();
    }
    timeline_.apply(edit);
    ++revision_;
    if (change != nullptr) {
        newest_ = change->scenario;
    }
    moved_ = moved_ || change != nullptr || std::holds_alternative<Scatter>(edit);
}

void Session::replaceFuture() {
    oldRun_.emplace(timeline_.future());
    chaserHistory_.reset();
    stateHistory_.reset();
    // Whatever the user held then, they do not hold now.
    const auto letGoOf = [this](std::optional<BodyId> body) {
        timeline_.apply(SteerTarget{.body = body});
        timeline_.apply(DragTarget{.body = body});
        timeline_.apply(Attack{.button = Attack::Release, .body = body});
    };
    letGoOf(std::nullopt);
    for (std::uint32_t group = 0; group < engine().scenario().groups.size(); ++group) {
        if (engine().scenario().groups[group].motion) {
            letGoOf(BodyId{group, 0});
        }
    }
    if (engine().given() != newest_) {
        timeline_.apply(ChangeScenario{newest_});
        moved_ = true;
    }
    series_.cutAt(engine());
    seriesEnd_ = timeline_.tick();
}

void Session::setPlaying(bool playing) {
    playing_ = playing;
    if (!playing) {
        clock_ = {};
    }
}

void Session::advance(double seconds) {
    // Time runs on for a moment after the end, so that the last hits fade.
    constexpr double secondsPastEnd = 1;
    const bool isOver = engine().time() - engine().endTime().value_or(engine().time()) >= secondsPastEnd;
    if (playing_ && !seekGoal_ && !isOver) {
        clock_.addTime(seconds, timeScale_ * newest_->tickRate);
    }
}

void Session::step() {
    continueSeek(Deadline::max());
    tickOnce();
    if (recorder_) {
        recorder_->addTick(engine().targets().front().position, newest_->tickRate);
    }
}

void Session::tickOnce() {
    timeline_.step();
    moved_ = true;
    // Followed even while not shown, so that switching them on shows the way so far.
    trails_.follow(engine());
    hits_.follow(engine(), selected_);
    if (stateHistory_) {
        stateHistory_->watch(engine());
    }
    if (timeline_.tick() > seriesEnd_) {
        seriesEnd_ = timeline_.tick();
        series_.record(engine());
    }
}

void Session::seek(std::int64_t tick) {
    seekGoal_ = std::max(tick, timeline_.firstTick());
    clock_ = {};
    if (timeline_.jumpToward(*seekGoal_)) {
        trails_ = {};
        hits_ = {};
        moved_ = true;
    }
}

void Session::seekWithNewestSettings(std::int64_t tick) {
    if (const Recording run = timeline_.whole();
        run.inputs().size() != run.edits.size() || run.start->tick() > 0) {
        startTimeline(run.inputs());
    }
    seek(tick);
}

void Session::replay(EditLog inputs, std::int64_t tick) {
    startTimeline(std::move(inputs));
    seek(tick);
}

void Session::continueSeek(Deadline deadline) {
    while (seekGoal_ && timeline_.tick() < *seekGoal_ && !isPast(deadline)) {
        tickOnce();
    }
    if (seekGoal_ && timeline_.tick() >= *seekGoal_) {
        seekGoal_.reset();
    }
}

void Session::catchUp(std::chrono::steady_clock::duration budget) {
    // A seek's pictures are of little use, so it gets longer between them.
    continueSeek(std::chrono::steady_clock::now() + 3 * budget);
    const Deadline deadline = std::chrono::steady_clock::now() + budget;
    while (!isPast(deadline) && clock_.takeTick()) {
        step();
    }
    clock_.dropBacklog();
    followSideRuns(std::chrono::steady_clock::now() + budget);
}

void Session::followSideRuns(Deadline deadline) {
    if (oldRun_ && view_.oldRun && !seekGoal_) {
        oldRun_->follow(timeline_.tick(), deadline);
    }
    followStateHistory(deadline);
    if (!view_.chaserSeries || !selected_) {
        chaserHistory_.reset();
        return;
    }
    if (!chaserHistory_ || !chaserHistory_->isFor(*selected_, timeline_)) {
        chaserHistory_.emplace(*selected_, timeline_);
    }
    chaserHistory_->follow(timeline_, deadline);
}

void Session::followStateHistory(Deadline deadline) {
    if (!view_.series || !selected_ || selected_->group >= newest_->groups.size() ||
        newest_->groups[selected_->group].states.empty()) {
        stateHistory_.reset();
        return;
    }
    if (!stateHistory_ || !stateHistory_->isFor(*selected_, timeline_)) {
        stateHistory_.emplace(*selected_, timeline_);
    }
    stateHistory_->follow(timeline_, deadline);
}

bool Session::isBusy() const {
    return seekGoal_ || (oldRun_ && view_.oldRun && oldRun_->isBehind(timeline_.tick())) ||
           (chaserHistory_ && chaserHistory_->isBehind(timeline_)) ||
           (stateHistory_ && stateHistory_->isBehind(timeline_));
}

void Session::startRecording() {
    recorder_.emplace(engine().targets().front().position);
}

std::vector<TrackSample> Session::stopRecording() {
    const std::optional<TrackRecorder> recorder = std::exchange(recorder_, std::nullopt);
    return recorder ? recorder->samples() : std::vector<TrackSample>();
}

Frame Session::makeFrame() {
    Frame frame = frameMaker_.make(engine(), view_, selected_, std::exchange(moved_, false));
    frame.playing = playing_;
    frame.lagging = clock_.isLagging();
    frame.timeline = {timeline_.firstTick(), timeline_.endTick(), seekGoal_, engine().given() != newest_,
                      revision_};
    hits_.addTo(frame.fight, engine(), selected_);
    if (view_.trails) {
        trails_.addTo(frame, engine());
    }
    if (view_.oldRun && oldRun_) {
        frame.oldRun = oldRun_->frameAt(frame.tick);
    }
    if (view_.series) {
        frame.series = series_.series();
    }
    if (chaserHistory_) {
        frame.chaserSeries = chaserHistory_->series();
    }
    if (stateHistory_) {
        frame.stateBands = stateHistory_->bands();
    }
    return frame;
}

} // namespace chaselab::internal
