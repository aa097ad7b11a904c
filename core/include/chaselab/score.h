#pragma once

#include <chaselab/point.h>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace chaselab {

enum class ChaserStatus : std::uint8_t {
    Chasing,
    Touching, ///< In contact with the target during the last tick, and still chasing.
    Stopped,  ///< Caught the target, with OnCatch::Stop.
    Expired,  ///< Past its lifetime, or ended by a catch or a wall.
};

/// A chaser came into contact with the target.
struct Catch {
    std::size_t group = 0;
    std::size_t chaser = 0;
    double time = 0;                 ///< Seconds, solved inside the tick.
    Point position;                  ///< The chaser's centre at that time.
    std::optional<std::size_t> prey; ///< For a group that hunts a group: the index of the one that it caught.
};

/// A chaser took a transition. States are numbered in the order of the group's list.
struct StateChange {
    std::size_t group = 0;
    std::size_t chaser = 0;
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const StateChange&) const = default;
};

/// How a run ended.
enum class Outcome : std::uint8_t { Win, Lose };

/// How a group has done so far.
struct Score {
    std::size_t count = 0;             ///< In a group that spawns, the dead too.
    std::size_t caught = 0;            ///< Chasers that have caught at least once.
    std::uint64_t catches = 0;         ///< Every new contact.
    std::optional<double> firstCatch;  ///< Seconds.
    std::optional<double> medianCatch; ///< Seconds, over first catches. In a group that spawns: of age.
    std::optional<double> closest;     ///< The least centre distance, in pixels.
    double distance = 0;               ///< Pixels travelled: the mean for a chaser.
    double turning = 0;                ///< Degrees turned, either way: the mean for a chaser.
    std::size_t spawned = 0;           ///< All that it has ever had.
    std::size_t alive = 0;             ///< Those that have not expired.
    std::uint64_t hits = 0;            ///< Those that it dealt.
    std::uint64_t hitsTaken = 0;
    double damageDealt = 0;
    double damageTaken = 0;
    std::uint64_t kills = 0;
    std::uint64_t deaths = 0;
    std::optional<double> health; ///< The mean of the living. Absent: none lives, or they cannot die.

    std::size_t underway = 0; ///< In a group that spawns: those that still chase, and have not caught yet.

    /// From 0 to 1. One that has spawned and is still on its way is not a miss, and is left out.
    double caughtShare() const {
        return count > underway ? static_cast<double>(caught) / static_cast<double>(count - underway) : 0;
    }

    bool operator==(const Score&) const = default;
};

} // namespace chaselab
