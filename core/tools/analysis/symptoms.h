#pragma once

#include "analysis/barriers.h"
#include "analysis/findings.h"
#include "analysis/leaps.h"
#include "analysis/quarry.h"
#include "text/numbers.h"

#include <bit>
#include <bitset>
#include <utility>

namespace chaselab::internal {

/// To three digits, for a sentence.
inline std::string figure(double value) {
    return formatNumber(roundToDigits(value, 3));
}

inline std::string pixels(double value) {
    return figure(value) + " px";
}

inline std::string coordinates(Point place) {
    return "(" + formatRounded(place.x, 0) + ", " + formatRounded(place.y, 0) + ")";
}

/// What stands between a chaser and the target when the run ends.
struct Obstacles {
    Barrier barrier;
    bool doorHasOpened = false; ///< The barrier's, at some time in the run.
    std::optional<Symptom> jam;
    std::optional<Leap> leap;
};

/// Watches one chaser through a run. docs/analysis.md states each test.
class ChaserWatch {
public:
    explicit ChaserWatch(ChaserId id) : id_(id) {}

    /// Call before the first tick, and after each.
    void observe(const Engine& engine, const Quarries& quarries);
    /// Looks for a bad value in its next tick. It costs several times as much as observe().
    void checkRule(const Engine& engine);
    /// True if it is hunting the target, and has not caught it.
    bool hasMissed(const Engine& engine) const {
        const Behaviour& behaviour = *modeOf(engine).behaviour;
        return behaviour.seeksContact && behaviour.heedsTarget && !chase_.caught && quarry_;
    }
    /// Call at the end of the run. The obstacles matter only if it has missed.
    std::vector<Symptom> symptoms(const Engine& engine, const Obstacles& obstacles) const;

    /// With its serial number.
    ChaserId id() const { return id_; }
    /// Its place in its group's columns, while it chases.
    std::optional<std::size_t> index() const { return isChasing_ ? std::optional(index_) : std::nullopt; }
    /// These are as it was last seen.
    Point place() const { return toPoint(last_.position); }
    const std::optional<Quarry>& quarry() const { return quarry_; }
    /// How it moves in its last state, if gravity acts on it.
    const Walker* walker(const Engine& engine) const;
    /// A bit for each state that it has been in.
    std::uint64_t statesEntered() const { return statesEntered_; }

private:
    static constexpr double stuckSeconds = 1.5;

    /// One tick of the chaser, in px and px a tick.
    struct Moment;

    /// What has happened since the chase began: at the start, in a new state, or when either body was put
    /// somewhere new.
    struct Chase {
        std::int64_t startTick = 0;
        bool caught = false;
        float furthest = 0;
        std::optional<float> passedAt; ///< The gap at which it has just gone past the target.
        std::int64_t passTick = 0;
        float turnedOneWay = 0; ///< Radians, signed.
        std::int64_t turnTick = 0;
        float nearestInTurn = 0;
        std::int64_t ticksTurningRound = 0; ///< At its hardest, with the target behind it.
        std::optional<std::int64_t> lostTick;
        std::int64_t ticksGivenUp = 0; ///< For which it has neither seen the target nor searched.
        bool hasSeen = false;
    };

    /// Totals over about a quarter second.
    struct Stretch {
        std::int64_t tick = 0;
        float gap = 0; ///< At its end.
        float travelled = 0;
        float targetTravelled = 0;
        int ticks = 0;
    };

    /// A run of reversals, each soon after the last.
    struct Shuttle {
        Vec2 course; ///< Its last step of any length.
        Vec2 targetCourse;
        Vec2 place; ///< Of the first reversal.
        std::int64_t firstTick = 0;
        std::int64_t lastTick = 0;
        int reversals = 0;
    };

    /// A run of changes of state, each soon after the last.
    struct Hops {
        std::int64_t firstTick = 0;
        std::int64_t lastTick = 0;
        int count = 0;
        std::vector<StateExit> exits;
    };

    void startChase(const Engine& engine, const Moment& now);
    void watchFlicker(const Engine& engine);
    /// For one that is going somewhere of its own.
    void watchErrand(const Engine& engine, const Chaser& self);
    void watchDither(const Engine& engine, const Moment& now);
    void watchJitter(const Engine& engine, const Moment& now);
    void watchOrbit(const Engine& engine, const Moment& now);
    void watchOvershoot(const Engine& engine, const Moment& now);
    void watchWalls(const Engine& engine, const Moment& now);
    bool findsItsWay(const Engine& engine, const Moment& now) const;
    void watchProgress(const Engine& engine, const Moment& now);
    const Mode& modeOf(const Engine& engine) const { return engine.groups()[id_.group].modes->all[mode_]; }
    /// Notes its present state, if it has states.
    Symptom inItsState(const Engine& engine, Symptom symptom) const;
    bool hasLostSight(const Engine& engine) const;
    std::optional<Symptom> whyExpired(const Engine& engine) const;
    std::optional<Symptom> whyNoCatch(const Engine& engine, const Obstacles& obstacles) const;
    bool isRouting(const Engine& engine) const;
    std::optional<Symptom> tooSlow(const Engine& engine) const;

    ChaserId id_;
    std::size_t index_ = 0;
    bool started_ = false;
    bool isChasing_ = false;
    std::int64_t bornTick_ = 0;
    std::size_t mode_ = 0;
    std::uint64_t statesEntered_ = 0;
    std::optional<Quarry> quarry_;
    Hops hops_;
    bool isBad_ = false; ///< When its rule was last checked.
    Chaser last_;
    Vec2 lastOffset_;
    Chase chase_;
    std::vector<Stretch> stretches_;
    std::bitset<32> sharpTurns_; ///< One bit for each of the last ticks.
    Shuttle shuttle_;
    Vec2 restPlace_;
    std::int64_t restTick_ = 0;
    std::optional<std::int64_t> expiredTick_;

    std::optional<Symptom> jitter_;
    std::optional<Symptom> dither_;
    std::optional<Symptom> overshoot_;
    std::optional<Symptom> orbit_;
    bool hasCircled_ = false;
    std::optional<Symptom> stuck_;
    std::optional<Symptom> stuckOnErrand_;
    std::optional<Symptom> flicker_;
    std::optional<Symptom> badValue_;
};

} // namespace chaselab::internal
