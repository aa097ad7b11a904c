#include "run/frame_maker.h"

#include "analysis/serials.h"
#include "inspect/navigation_marks.h"
#include "inspect/surface_marks.h"
#include "run/guides.h"
#include "run/spawner_marks.h"
#include "run/stacks.h"
#include "run/state_history.h"
#include "scenario/state_colours.h"
#include "sim/engine.h"
#include "tick/decisions.h"

#include <mutex>

namespace chaselab::internal {
namespace {

/// The most chasers, in all groups together, that the canvas is asked to paint one at a time.
constexpr std::size_t mostPaintedChasers = 300;

GroupFrame frameOfGroup(const Foresight& ahead, std::size_t group, std::size_t share) {
    const Engine& engine = ahead.engine;
    const GroupState& state = engine.groups()[group];
    const Chasers& chasers = state.chasers;
    const auto rate = static_cast<float>(engine.scenario().tickRate);
    GroupFrame frame{
        .score = state.score(), .arena = engine.arenaOf(group), .rasterised = chasers.size() > share};
    for (std::size_t i = 0; i < std::min(chasers.size(), share); ++i) {
        frame.sample.push_back({chasers.position[i], chasers.velocity[i] * rate, chasers.status[i],
                                chasers.gazeOf(i), static_cast<std::uint8_t>(chasers.stateOf(i)),
                                static_cast<float>(state.settingsOf(i).radius)});
    }
    if (const Group& settings = engine.scenario().groups[group]; !settings.states.empty()) {
        const Occupants counts = countOccupants(state);
        frame.stateCounts.assign(counts.begin(), counts.begin() + std::ssize(state.modes->all));
        frame.stateColours = stateColours(settings);
    }
    frame.overlay = groupGuides(ahead, group);
    markSpawners(engine, group, frame.overlay);
    frame.spawningPaused = state.spawningPaused;
    return frame;
}

} // namespace

/// Pictures come back here, from any thread, when the last frame that shows them is gone. A fresh one
/// would cost a page fault for every thousand pixels.
class FrameMaker::PicturePool : public std::enable_shared_from_this<PicturePool> {
public:
    std::shared_ptr<Picture> take() {
        std::unique_ptr<Picture> picture = std::make_unique<Picture>();
        if (const std::scoped_lock lock(mutex_); !spare_.empty()) {
            picture = std::move(spare_.back());
            spare_.pop_back();
        }
        return {picture.release(), [pool = shared_from_this()](Picture* used) {
                    const std::scoped_lock lock(pool->mutex_);
                    pool->spare_.emplace_back(used);
                }};
    }

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<Picture>> spare_;
};

FrameMaker::FrameMaker() : pool_(std::make_shared<PicturePool>()) {}

Frame FrameMaker::make(const Engine& engine, const View& view, std::optional<ChaserId> selected, bool moved) {
    const std::optional<ChaserId> slot = selected ? slotOfSerial(engine, *selected) : std::nullopt;
    const Foresight ahead(engine);
    Frame frame{.scenario = engine.sharedScenario(),
                .tick = engine.tick(),
                .time = engine.time(),
                .viewport = view.viewport,
                .doorsOpen = engine.terrain().doorsOpen()};
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        frame.groups.push_back(frameOfGroup(ahead, group, mostPaintedChasers / engine.groups().size()));
        if (view.navigation) {
            const std::size_t focus = slot && slot->group == group ? slot->index : 0;
            if (group == view.group) {
                markSurfaces(engine, {group, focus}, view.viewport, frame.groups.back().overlay);
            }
            markNavigation(engine, {group, focus}, view.viewport, frame.groups.back().overlay);
        }
    }
    if (moved || crowdViewport_ != view.viewport || crowds_.size() != engine.targets().size()) {
        drawCrowds(engine, frame);
    }
    for (const TargetState& target : engine.targets()) {
        frame.arenas.push_back(
            {.target = toVec2(target.position),
             .targetVelocity = toVec2(target.step * engine.scenario().tickRate),
             .crowd = crowds_[frame.arenas.size()],
             .stacks = findStacks(engine, frame.groups, frame.arenas.size()),
             .targetIsGone =
                 engine.allGroups().back().chasers.status[frame.arenas.size()] == ChaserStatus::Expired});
    }
    if (slot) {
        frame.selected = inspect(ahead, *slot);
    }
    frame.fight = fightFrameOf(engine, slot);
    frame.stay = selected ? stayOf(engine, *selected) : std::nullopt;
    if (guideScenario_ != frame.scenario) {
        guideScenario_ = frame.scenario;
        guide_ = guideMarks(*guideScenario_);
    }
    frame.guide = guide_;
    return frame;
}

void FrameMaker::drawCrowds(const Engine& engine, const Frame& frame) {
    crowdViewport_ = frame.viewport;
    stateBatches_.resize(frame.groups.size());
    crowds_.assign(engine.targets().size(), nullptr);
    for (std::size_t arena = 0;
         arena < crowds_.size() && frame.viewport.width > 0 && frame.viewport.height > 0; ++arena) {
        std::vector<DiscBatch> batches;
        for (std::size_t group = 0; group < frame.groups.size(); ++group) {
            const Group& settings = engine.scenario().groups[group];
            const GroupState& state = engine.groups()[group];
            if (frame.groups[group].rasterised && frame.groups[group].arena == arena && !settings.hidden) {
                const Chasers& chasers = state.chasers;
                if (!settings.states.empty()) {
                    stateBatches_[group].addTo(batches, chasers, settings);
                    continue;
                }
                batches.push_back(
                    {chasers.position.x, chasers.position.y,
                     state.mayRest() ? std::span(chasers.status) : std::span<const ChaserStatus>(),
                     static_cast<float>(settings.radius), settings.colour});
            }
        }
        if (!batches.empty()) {
            const std::shared_ptr<Picture> picture = pool_->take();
            rasteriser_.draw(batches, frame.viewport, engine.executor(), *picture);
            crowds_[arena] = picture;
        }
    }
}

} // namespace chaselab::internal
