#pragma once

#include "analysis/barriers.h"
#include "analysis/findings.h"
#include "text/numbers.h"

#include <bitset>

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

/// A fault that one chaser shows.
struct Symptom {
    FindingKind kind = FindingKind::Orbit;
    std::int64_t tick = 0;
    std::string message;
    std::optional<std::size_t> blocker; ///< As in a Finding.
};

/// What stands between a chaser and the target when the run ends.
struct Obstacles {
    Barrier barrier = Barrier::None;
    std::optional<Symptom> jam;
};

/// Watches one chaser through a run. docs/analysis.md states each test.
class ChaserWatch {
public:
    explicit ChaserWatch(ChaserId id) : id_(id) {}

    /// Call before the first tick, and after each.
    void observe(const Engine& engine);
    /// True if it was meant to catch, and has not.
    bool hasMissed(const Engine& engine) const { return behaviourOf(engine).seeksContact && !chase_.caught; }
    /// Call at the end of the run. The obstacles matter only if it has missed.
    std::vector<Symptom> symptoms(const Engine& engine, const Obstacles& obstacles) const;

    ChaserId id() const { return id_; }

private:
    /// One tick of the chaser, in px and px a tick.
    struct Moment;

    /// What has happened since the chase began: at the start, or when either body was put somewhere new.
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

    void watchDither(const Engine& engine, const Moment& now);
    void watchJitter(const Engine& engine, const Moment& now);
    void watchOrbit(const Engine& engine, const Moment& now);
    void watchOvershoot(const Engine& engine, const Moment& now);
    void watchWalls(const Engine& engine, const Moment& now);
    bool findsItsWay(const Engine& engine, const Moment& now) const;
    void watchProgress(const Engine& engine, const Moment& now);
    const Behaviour& behaviourOf(const Engine& engine) const {
        return findBehaviour(engine.scenario().groups[id_.group].behaviour);
    }
    std::optional<Symptom> whyNoCatch(const Engine& engine, const Obstacles& obstacles) const;
    bool isRouting(const Engine& engine) const;
    std::optional<Symptom> tooSlow(const Engine& engine) const;

    ChaserId id_;
    bool started_ = false;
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
};

} // namespace chaselab::internal
