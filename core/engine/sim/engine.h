#pragma once

#include "sim/edit.h"
#include "sim/surveys.h"
#include "tick/crowd_tick.h"
#include "tick/group_tick.h"

namespace chaselab::internal {

/// True if changing from `old` to `now` starts the run again from tick 0.
bool restartsRun(const Scenario& old, const Scenario& now);

/// A running scenario. It has no clock and no globals: the same scenario and edits give the same bits
/// on every executor. A copy is a snapshot that runs on independently.
class Engine {
public:
    /// The scenario must be valid.
    explicit Engine(std::shared_ptr<const Scenario> scenario, Executor executor = Executor());
    explicit Engine(const Scenario& scenario, Executor executor = Executor());
    /// A new run on `other`'s executor. In the same world, the two share what is worked out from the walls.
    Engine(const Scenario& scenario, const Engine& other);

    void apply(const Edit& edit);
    void step();
    void stepFor(double seconds);

    void addChaser(std::size_t group, Point position, std::optional<double> heading);
    void removeChaser(std::size_t group, std::size_t chaser);

    const Scenario& scenario() const { return *scenario_; }
    const std::shared_ptr<const Scenario>& sharedScenario() const { return scenario_; }
    const Executor& executor() const { return executor_; }
    const Terrain& terrain() const { return *terrain_; }
    const NavGrids& navGrids() const { return *navGrids_; }
    std::int64_t tick() const { return tick_; }
    double time() const { return static_cast<double>(tick_) / scenario_->tickRate; }

    /// One for each arena: a single one, or one for each group of a split race.
    const std::vector<TargetState>& targets() const { return targets_; }
    const std::vector<GroupState>& groups() const { return groups_; }
    std::size_t arenaOf(std::size_t group) const { return scenario_->race == RaceLayout::Split ? group : 0; }
    /// What the group knows now, but for what its rules work out from it.
    Situation situationOf(std::size_t group) const;

    /// Makes no search. The first call for a radius among new walls may build its graph.
    Whereabouts whereaboutsOf(std::size_t group, std::size_t chaser) const;

    /// The catches of the last tick, by group and then by chaser.
    std::vector<Catch> lastCatches() const;
    bool hasJustCaught(std::size_t group, std::size_t chaser) const;
    /// The transitions of the last tick, in the same order.
    std::vector<StateChange> lastStateChanges() const;
    /// How many more chasers the limit allows.
    std::size_t roomForChasers() const;

private:
    struct Batch {
        std::size_t group = 0;
        std::size_t first = 0;
    };

    void start();
    void buildTerrain();
    void change(const ChangeScenario& edit);
    void renewGroups(Herds& herds);
    void moveTargets();
    Situation situationOf(std::size_t group, Herds& herds) const;
    std::optional<Vec2> leaderFor(std::size_t group) const;
    std::vector<GroupTick> prepareTicks(Herds& herds);
    std::size_t firstBatchOf(std::size_t group) const;
    std::span<Tally> talliesOf(std::size_t group);
    void handOutTokens(std::span<const GroupTick> ticks);
    void tickCrowds(std::span<const GroupTick> ticks);
    void showThreatsToTargets();
    TargetSetting targetSetting() const { return {*scenario_, *terrain_, *navGrids_, tick_}; }
    GroupSetting groupSetting(std::size_t group) const;

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const Terrain> terrain_;
    std::shared_ptr<const NavGrids> navGrids_;
    Executor executor_;
    std::int64_t tick_ = 0;
    std::uint64_t scatters_ = 0;
    std::vector<TargetState> targets_;
    std::vector<GroupState> groups_;

    // The last tick's work and its results.
    std::vector<Batch> batches_;
    std::vector<Tally> tallies_;
    CrowdTick crowds_;
};

} // namespace chaselab::internal
