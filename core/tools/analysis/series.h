#pragma once

#include "inspect/inspection.h"

#include <chaselab/scenario.h>

#include <span>

namespace chaselab::internal {

/// The figures of a group, or of one chaser, over the stretch of time that ends at `time`.
struct SeriesPoint {
    std::int64_t tick = 0;
    double time = 0;
    float distance = 0;        ///< px to the centre of the target or prey; for a group, the mean of a sample.
    float speed = 0;           ///< px/s.
    float turnRate = 0;        ///< deg/s, either way.
    float shareCaught = 0;     ///< 0 to 1.
    std::uint32_t catches = 0; ///< In this stretch.
    float spawned = 0;
    float alive = 0;
    float hitsPerMinute = 0;       ///< Over the run so far.
    float health = 0;              ///< The mean of a sample of the living, or 0.
    std::uint32_t deaths = 0;      ///< In this stretch.
    std::uint32_t signalCount = 0; ///< In this stretch.
};

/// At most about a thousand points, however long the run: neighbours are merged as it grows.
struct Series {
    std::string name;
    std::uint32_t colour = 0;
    std::vector<SeriesPoint> points;
};

/// Builds the series of every group, or of one chaser, tick by tick. In a fight the target's comes last.
class SeriesRecorder {
public:
    /// `chaser` holds a serial number.
    explicit SeriesRecorder(std::optional<ChaserId> chaser = std::nullopt) : chaser_(chaser) {}

    /// For one chaser, call this before the first tick.
    void startAt(const Engine& engine);
    /// Call after each tick.
    void record(const Engine& engine);
    /// Forgets what came after the engine's tick, and goes on from there.
    void cutAt(const Engine& engine);

    const std::vector<Series>& series() const { return series_; }

private:
    /// Running totals at the last point. Of a group that spawns they are sums, and of any other, means.
    struct Totals {
        double distance = 0;
        double turning = 0;
        std::uint64_t catches = 0;
    };

    /// What befell a group, or the one chaser, since the last point.
    struct Stretch {
        double livedTicks = 0; ///< The sum over its chasers.
        std::uint32_t deaths = 0;
        std::uint32_t signalCount = 0;
    };

    void noteTick(const Engine& engine);
    void matchGroups(const Engine& engine);
    void followChaser(const Engine& engine, ChaserId slot);
    Totals totalsOf(const Engine& engine, std::size_t series) const;

    std::optional<ChaserId> chaser_;
    Totals chaserTotals_;
    std::optional<Vec2> chaserHeading_;
    std::vector<Series> series_;
    std::vector<Totals> totals_;
    std::vector<Stretch> stretches_; ///< By group.
    std::int64_t lastTick_ = 0;
    std::int64_t stride_ = 1; ///< Ticks between points.
};

/// series,time,distance,speed,turn_rate,share_caught,spawned,alive,hits_per_minute,health
std::string seriesToCsv(std::span<const Series> series);

} // namespace chaselab::internal
