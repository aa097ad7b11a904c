#pragma once

#include <chaselab/event.h>
#include <chaselab/scenario.h>
#include <chaselab/score.h>

#include <memory>
#include <span>
#include <string_view>

namespace chaselab {

/// A group's chasers, read in place. Valid until the simulation next changes.
struct ChaserView {
    std::span<const float> x;
    std::span<const float> y;
    std::span<const float> headingX; ///< With headingY, a unit vector.
    std::span<const float> headingY;
    std::span<const ChaserStatus> status;
    std::span<const std::uint8_t> state; ///< Its number in the group's `states`. Empty without any.
    std::span<const float> health;       ///< Empty in a group that cannot die.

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
    /// Covers the whole state. Compare it only between programs of one version.
    std::uint64_t hash() const;

    /// The target is a group too, which comes after the scenario's.
    std::size_t targetGroup() const;
    std::size_t findGroup(std::string_view name) const;
    /// All that happened in the last step, in order.
    std::vector<Event> events() const;
    /// Absent while the run goes on. After its end, a step only counts the tick.
    std::optional<Outcome> outcome() const;
    /// A number for each of the group's bodies, valid until the simulation next changes. The names are those
    /// of chase_column() in <chaselab/c.h>, such as "velocity.x", "health", or a variable's.
    std::span<const float> column(std::size_t group, std::string_view name) const;
    /// Each body's serial number, likewise.
    std::span<const std::uint32_t> ids(std::size_t group) const;

    // These three are for the target, and for the bodies of a group that has a motion.
    /// It moves there during the next step, so that its hunters see its velocity.
    void move(BodyRef body, Point position);
    /// As if keys were held: it goes this way at its own speed, until (0, 0) lets go.
    void steer(BodyRef body, Point direction);
    /// It attacks during the next step. Without a direction, its shots aim themselves.
    void attack(BodyRef body, Point direction = {});

    /// Without `facing`, it faces its target. If it is `launched`, it starts at full speed.
    BodyRef spawn(std::size_t group, Point position, Point facing = {}, bool launched = false);
    /// The group's last body takes over its index. The target's only body stays, as expired.
    void remove(BodyRef body);
    /// Teleports it. Nothing is caught on the way.
    void place(BodyRef body, Point position);
    /// A knock-back, in px/s.
    void push(BodyRef body, Point velocity);
    /// A hit, which lands in the next step unless the body is invulnerable then.
    void hurt(BodyRef body, double damage);
    /// While it is paused, it does not think, move or catch.
    void pause(BodyRef body, bool paused);
    void setState(BodyRef body, std::string_view state);
    /// Sets "health", or one of the group's variables by the name of its column.
    void setVariable(BodyRef body, std::string_view name, double value);

    bool isDoorOpen(std::string_view door) const;
    void setDoor(std::string_view door, bool open);
    /// Gives the kind of this name, such as "wall", to each cell whose centre is between the two corners.
    void setTerrain(std::string_view kind, Point from, Point to);
    /// Changes one value of the scenario, as --set does: "groups.0.speed=90".
    void set(std::string_view setting);

    /// Starts the run again, with the scenario as it is now.
    void restart();

    /// The whole state, with its scenario. Only the same version of ChaseLab restores it.
    std::vector<std::uint8_t> save() const;
    /// Takes up what any simulation saved. Damaged bytes are refused.
    void restore(std::span<const std::uint8_t> bytes);

    /// Starts the run again, and keeps every input from then on.
    void record();
    /// A scenario whose `log` replays the run so far, to the same hash after each step. There is none for a
    /// run in which groups or states were added, removed or renamed.
    Scenario recording() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace chaselab
