#pragma once

#include <chaselab/scenario.h>
#include <chaselab/score.h>

#include <memory>
#include <span>

namespace chaselab {

/// A group's chasers, read in place. Valid until the simulation next changes.
struct ChaserView {
    std::span<const float> x;
    std::span<const float> y;
    std::span<const float> headingX; ///< With headingY, a unit vector.
    std::span<const float> headingY;
    std::span<const ChaserStatus> status;
    std::span<const std::uint8_t> state; ///< Its number in the group's `states`. Empty without any.
    std::span<const float> health; ///< Empty in a group that cannot die.

    std::size_t size() const { return x.size(); }
};

/// A running scenario. It has no clock: call step() once for each fixed update of the game, and set
/// the scenario's tick rate to match. The same calls give the same bits on any machine.
///
/// A bad scenario, position or index throws InputError and changes nothing. A copy is a snapshot that
/// runs on by itself. Use each simulation from one thread at a time.
class Simulation {
public:
    /// 0 threads means one for each core. Only large groups use more than the calling thread.
    explicit Simulation(const Scenario& scenario, int threads = 0);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Carries on with new settings; chasers stay where they are. A group whose `start` changed starts
    /// again, and so does everything after a change of seed or tick rate.
    void setScenario(const Scenario& scenario);
    const Scenario& scenario() const;

    /// The target moves to `position` during the next step, so that chasers see its velocity.
    void moveTarget(Point position);
    /// The target is at `position` at once, with no velocity: for spawning and teleporting.
    void placeTarget(Point position);

    /// Returns the new chaser's index. With a heading, in degrees, it starts at full speed.
    std::size_t addChaser(std::size_t group, Point position, std::optional<double> heading = std::nullopt);
    /// The group's last chaser takes over the index.
    void removeChaser(std::size_t group, std::size_t chaser);

    /// Runs one tick, and returns its catches, by group and then by chaser. The target is the last group.
    /// A group that spawns first drops the chasers that have expired, which moves the others' indices down.
    std::vector<Catch> step();
    /// Those of the last step, by group and then by chaser.
    std::vector<StateChange> stateChanges() const;

    std::int64_t tick() const;
    double time() const;
    /// In a split race, each group has its own target.
    Point target(std::size_t group = 0) const;
    ChaserView chasers(std::size_t group) const;
    /// px/s, over the last tick.
    Point velocity(std::size_t group, std::size_t chaser) const;
    /// The way that it looks: a unit vector, which is its heading unless its rule says otherwise.
    Point gaze(std::size_t group, std::size_t chaser) const;
    /// Its serial number in its group. Unlike its index, that never changes, and is never used again.
    std::size_t chaserId(std::size_t group, std::size_t chaser) const;
    /// The present index of the chaser with this serial number, unless it has been dropped or removed.
    std::optional<std::size_t> findChaser(std::size_t group, std::size_t id) const;
    Score score(std::size_t group) const;
    Score targetScore() const;
    /// Absent while the run goes on. After its end, step() moves nothing.
    std::optional<Outcome> outcome() const;
    /// Covers the whole state. Compare it only between programs of one version.
    std::uint64_t hash() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace chaselab
