#pragma once

#include "scenario/input_kinds.h"
#include "sim/edit.h"
#include "sim/tick_memory.h"
#include "tick/crowd_tick.h"
#include "tick/surveys.h"

namespace chaselab::internal {

class StateWriter;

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
    /// After the end of the run it only counts the tick.
    void step();
    void stepFor(double seconds);

    void addChaser(std::size_t group, Point position, std::optional<double> heading);
    /// The last body of the target is only marked as expired.
    void removeChaser(std::size_t group, std::size_t chaser);

    /// An input on a body or a door, by the names that a game uses. Returns why it was refused, or else "".
    std::string give(const LoggedInput& input);
    /// As ChangeScenario, but log() stays, and with another `level.origin` all keep their places in the game.
    /// The change must not start the run again.
    void carryOnWith(std::shared_ptr<const Scenario> scenario);
    /// The scenario that it was last given. A replayed log may have changed scenario() since.
    const std::shared_ptr<const Scenario>& given() const { return logged_; }
    /// The inputs that it replays, each before the step of its tick.
    const std::vector<LoggedInput>& log() const { return logged_->log; }

    void save(StateWriter& writer) const;
    /// Takes up what an engine with the same scenario saved. If it throws InputError, this one is spoilt.
    void restore(std::span<const std::uint8_t> bytes);

    const Scenario& scenario() const { return *scenario_; }
    const std::shared_ptr<const Scenario>& sharedScenario() const { return scenario_; }
    const Executor& executor() const { return executor_; }
    /// As a body with no settings of its own finds it, with the doors as they are now.
    const Terrain& terrain() const { return *terrain_; }
    /// As the bodies of any of allGroups() find it, in one of its states.
    const Terrain& terrainOf(std::size_t group, std::size_t state = 0) const {
        return *(*views_)[group][state];
    }
    const NavGrids& navGrids() const { return *navGrids_; }
    std::int64_t tick() const { return tick_; }
    double time() const { return static_cast<double>(tick_) / scenario_->tickRate; }

    /// The scenario's groups.
    std::span<const GroupState> groups() const { return allGroups().first(targetGroup()); }
    /// The same, and after them the target, which has a body for each arena.
    std::span<const GroupState> allGroups() const { return groups_; }
    std::uint32_t targetGroup() const { return static_cast<std::uint32_t>(scenario_->groups.size()); }
    /// Of any of allGroups().
    const Group& settingsOf(std::size_t group) const {
        return group == targetGroup() ? *target_ : scenario_->groups[group];
    }
    /// The motions of the target's bodies. There is always one for each arena.
    const std::vector<TargetState>& targets() const { return groups_.back().motions; }
    /// There is one arena, or one for each group of a split race.
    std::size_t arenaOf(std::size_t group) const { return isSplit() && group < targetGroup() ? group : 0; }
    /// What the group knows now, but for what its rules work out from it.
    GroupTick tickOf(std::size_t group) const;

    /// Absent while the run goes on.
    std::optional<Outcome> outcome() const { return outcome_; }
    /// The ticks that have been simulated: tick(), until the run ends.
    std::int64_t ticksRun() const { return outcome_ ? endTick_ : tick_; }
    std::optional<double> endTime() const {
        return outcome_ ? std::optional(static_cast<double>(endTick_) / scenario_->tickRate) : std::nullopt;
    }
    /// Whether a condition on the whole scenario is true now.
    bool holds(const ScenarioFormula& condition) const;

    /// All that happened in the last tick: its spawns, then what befell each batch, then what was resolved.
    std::span<const Event> events() const { return events_; }
    /// The catches among them, by group and then by chaser.
    std::vector<Catch> lastCatches() const;
    bool hasJustCaught(std::size_t group, std::size_t chaser) const;
    /// The transitions, in the same order.
    std::vector<StateChange> lastStateChanges() const;
    /// How many more chasers the limit allows.
    std::size_t roomForChasers() const;

private:
    struct Conditions {
        std::optional<ScenarioFormula> win;
        std::optional<ScenarioFormula> lose;
        std::vector<std::optional<ScenarioFormula>> doors;
    };

    /// Of a door, at the end of the last tick.
    struct DoorMemory {
        bool conditionHeld = false;
        bool wasOpen = false;
    };

    bool isSplit() const { return scenario_->race == RaceLayout::Split; }
    bool isTargetPlain() const;
    void takeUpScenario();
    void start();
    void buildTerrain();
    void change(const ChangeScenario& edit);
    template <class Visit>
    void forEachBodyOf(const std::optional<BodyId>& body, const Visit& visit);
    Vec2 placeToFace(std::size_t group) const;
    GroupSetting groupSetting(std::size_t group) const;

    Herds newHerds() const { return {groups_, *terrain_, executor_.instructions(), isSplit()}; }
    void renewGroups(Herds& herds, std::vector<Event>& events);
    void driveGroups(Herds& herds);
    /// `builds` is empty, and lends its memory.
    GroupTick tickOf(std::size_t group, Herds& herds) const;
    std::optional<Vec2> leaderFor(std::size_t group) const;
    std::span<const GroupTick> prepareTicks(Herds& herds);
    std::span<Tally> prepareTallies();
    void checkEnd();

    void replayLog();
    std::string spawnFacing(std::size_t group, Point place, Point facing, bool isLaunched);
    std::string giveToBody(InputKind kind, BodyIndex slot, const LoggedInput& input);
    /// The members that a step changes, but for the groups.
    template <class Stream>
    void transferRun(Stream& stream);

    void findViews();
    /// Each door stays as it is in the run, unless its own settings differ from those in `old`.
    void carryDoorsOver(const World& old, const std::vector<bool>& wereOpen);
    void setDoors(const std::vector<bool>& open);
    /// Obeys the keepers, then the conditions, then the rules, and reports all that has changed.
    void moveDoors(std::span<const Tally> tallies, std::vector<Event>& events);

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const Scenario>
        logged_;                          ///< Holds the log, whose inputs may have changed `scenario_` since.
    std::shared_ptr<const Group> target_; ///< The scenario's target, as a group.
    std::shared_ptr<const Conditions> conditions_;
    std::shared_ptr<const Terrain> terrain_;
    std::shared_ptr<const std::vector<TerrainViews>> views_; ///< By group.
    std::shared_ptr<const NavGrids> navGrids_;
    std::vector<DoorMemory> doors_;
    Executor executor_;
    std::int64_t tick_ = 0;
    std::uint64_t scatters_ = 0;
    std::vector<GroupState> groups_; ///< The target is the last.
    std::optional<Outcome> outcome_;
    std::int64_t endTick_ = 0;

    std::vector<Event> events_; ///< Of the last tick.
    TickMemory memory_;
    CrowdTick crowds_;
};

} // namespace chaselab::internal
