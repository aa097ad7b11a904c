#include "analysis/series.h"

#include "analysis/serials.h"
#include "math/angles.h"
#include "scenario/groups.h"
#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

#include <utility>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostSeriesPoints = 1024;

float meanDistanceToTarget(const Engine& engine, std::size_t group, std::size_t first, std::size_t count) {
    const Chasers& chasers = engine.allGroups()[group].chasers;
    const Vec2 target = toVec2(engine.targets()[engine.arenaOf(group)].position);
    float sum = 0;
    int counted = 0;
    for (std::size_t i = first; i < std::min(first + count, chasers.size()); ++i) {
        const Vec2 place = chasers.position[i];
        const float gap = chasers.preyGap.empty()
                              ? length(engine.terrain().nearestCopy(target, place) - place)
                              : chasers.preyGap[i];
        if (chasers.status[i] != ChaserStatus::Expired && std::isfinite(gap)) {
            sum += gap;
            ++counted;
        }
    }
    return counted > 0 ? sum / counted : 0;
}

float meanHealthOf(const Chasers& chasers, std::size_t first, std::size_t count) {
    float sum = 0;
    int counted = 0;
    for (std::size_t i = first; i < std::min(first + count, chasers.health.size()); ++i) {
        if (chasers.lives(i) && std::isfinite(chasers.health[i])) {
            sum += chasers.health[i];
            ++counted;
        }
    }
    return counted > 0 ? sum / static_cast<float>(counted) : 0;
}

float shareCaughtOf(const GroupState& state) {
    return static_cast<float>(
        Score{.count = state.scoredCount(), .caught = state.record.caught, .underway = state.underwayCount()}
            .caughtShare());
}

void mergeNeighbours(std::vector<SeriesPoint>& points) {
    std::size_t kept = points.size() % 2;
    for (std::size_t i = kept; i < points.size(); i += 2) {
        SeriesPoint merged = points[i + 1];
        merged.speed = (merged.speed + points[i].speed) / 2;
        merged.turnRate = (merged.turnRate + points[i].turnRate) / 2;
        merged.catches += points[i].catches;
        merged.deaths += points[i].deaths;
        merged.signalCount += points[i].signalCount;
        points[kept++] = merged;
    }
    points.resize(kept);
}

} // namespace

void SeriesRecorder::startAt(const Engine& engine) {
    lastTick_ = engine.tick();
    if (const std::optional<ChaserId> slot = chaser_ ? slotOfSerial(engine, *chaser_) : std::nullopt) {
        chaserHeading_ = engine.groups()[slot->group].chasers.heading[slot->index];
    }
}

void SeriesRecorder::record(const Engine& engine) {
    const std::optional<ChaserId> slot = chaser_ ? slotOfSerial(engine, *chaser_) : std::nullopt;
    if (slot) {
        followChaser(engine, *slot);
    } else if (chaser_) {
        lastTick_ = engine.tick(); // It is not born yet, or gone.
        return;
    }
    noteTick(engine);
    if (engine.tick() < lastTick_ + stride_) {
        return;
    }
    matchGroups(engine);
    bool isFull = false;
    for (std::size_t i = 0; i < series_.size(); ++i) {
        constexpr std::size_t sampleSize = 256;
        const std::size_t group = chaser_ ? chaser_->group : i;
        const GroupState& state = engine.allGroups()[group];
        const Totals now = totalsOf(engine, i);
        // A group that has started again has smaller totals than before.
        const Totals before =
            now.distance < totals_[i].distance * (1 - 1e-9) || now.catches < totals_[i].catches ? Totals{}
                                                                                                : totals_[i];
        const Stretch stretch = std::exchange(stretches_[group], {});
        const double lived = greater(stretch.livedTicks, 1);
        const double seconds =
            (state.spawns && !slot ? lived : static_cast<double>(engine.tick() - lastTick_)) /
            engine.scenario().tickRate;
        series_[i].points.push_back(
            {engine.tick(), engine.time(),
             meanDistanceToTarget(engine, group, slot ? slot->index : 0, slot ? 1 : sampleSize),
             static_cast<float>(greater(now.distance - before.distance, 0) / seconds),
             static_cast<float>(greater(now.turning - before.turning, 0) * degreesPerRadian / seconds),
             slot ? static_cast<float>(state.chasers.firstCatch[slot->index] >= 0) : shareCaughtOf(state),
             static_cast<std::uint32_t>(now.catches - before.catches),
             static_cast<float>(slot ? 1 : state.spawned),
             slot ? static_cast<float>(state.chasers.status[slot->index] != ChaserStatus::Expired)
                  : static_cast<float>(state.aliveCount()),
             static_cast<float>(60 * static_cast<double>(now.catches) / engine.time()),
             meanHealthOf(state.chasers, slot ? slot->index : 0, slot ? 1 : sampleSize), stretch.deaths,
             stretch.signalCount});
        totals_[i] = now;
        isFull = isFull || series_[i].points.size() >= mostSeriesPoints;
    }
    lastTick_ = engine.tick();
    if (isFull) {
        stride_ *= 2;
        for (Series& series : series_) {
            mergeNeighbours(series.points);
        }
    }
}

void SeriesRecorder::noteTick(const Engine& engine) {
    stretches_.resize(engine.allGroups().size());
    for (std::size_t group = 0; group < stretches_.size(); ++group) {
        stretches_[group].livedTicks += static_cast<double>(engine.allGroups()[group].chasers.size());
    }
    for (const Event& event : engine.events()) {
        if (event.body.group != noGroup && (!chaser_ || chaser_->index == event.body.id)) {
            stretches_[event.body.group].deaths += event.kind == EventKind::Death ? 1 : 0;
            stretches_[event.body.group].signalCount += event.kind == EventKind::Signal ? 1 : 0;
        }
    }
}

void SeriesRecorder::cutAt(const Engine& engine) {
    matchGroups(engine);
    stretches_.clear();
    lastTick_ = engine.tick();
    for (std::size_t i = 0; i < series_.size(); ++i) {
        std::erase_if(series_[i].points, [this](const SeriesPoint& point) { return point.tick > lastTick_; });
        totals_[i] = totalsOf(engine, i);
    }
}

/// Each series stays with its group through renames, additions and removals.
void SeriesRecorder::matchGroups(const Engine& engine) {
    const std::size_t count = chaser_ ? 1 : engine.groups().size() + (isFight(engine.scenario()) ? 1 : 0);
    const auto groupOf = [&](std::size_t i) -> const Group& {
        return engine.settingsOf(chaser_ ? chaser_->group : i);
    };
    if (count != series_.size()) {
        std::vector<Series> series(count);
        std::vector<Totals> totals(count);
        for (std::size_t i = 0; i < count; ++i) {
            if (const auto old = std::ranges::find(series_, groupOf(i).name, &Series::name);
                old != series_.end()) {
                series[i].points = std::move(old->points);
                totals[i] = totals_[old - series_.begin()];
            }
        }
        series_ = std::move(series);
        totals_ = std::move(totals);
    }
    for (std::size_t i = 0; i < count; ++i) {
        series_[i].name = groupOf(i).name;
        series_[i].colour = groupOf(i).colour;
    }
    if (chaser_) {
        series_[0].name += " #" + std::to_string(chaser_->index);
    }
}

void SeriesRecorder::followChaser(const Engine& engine, ChaserId slot) {
    const Chaser chaser = engine.groups()[slot.group].chasers.at(slot.index);
    chaserTotals_.distance += length(chaser.velocity);
    chaserTotals_.turning += angleBetween(chaserHeading_.value_or(chaser.heading), chaser.heading);
    chaserHeading_ = chaser.heading;
    chaserTotals_.catches += engine.hasJustCaught(slot.group, slot.index) ? 1 : 0;
}

SeriesRecorder::Totals SeriesRecorder::totalsOf(const Engine& engine, std::size_t series) const {
    if (chaser_) {
        return chaserTotals_;
    }
    const GroupState& state = engine.allGroups()[series];
    const double count = state.spawns ? static_cast<double>(state.spawned) : 1;
    return {state.record.distance * count, state.record.turning * count, state.record.catches};
}

std::string seriesToCsv(std::span<const Series> series) {
    std::string csv =
        "series,time,distance,speed,turn_rate,share_caught,spawned,alive,hits_per_minute,health\n";
    for (const Series& one : series) {
        for (const SeriesPoint& point : one.points) {
            csv += csvField(one.name) + "," + formatRounded(point.time, 6);
            for (const float value : {point.distance, point.speed, point.turnRate, point.shareCaught,
                                      point.spawned, point.alive, point.hitsPerMinute, point.health}) {
                csv.append(",").append(formatNumber(value));
            }
            csv += '\n';
        }
    }
    return csv;
}

} // namespace chaselab::internal
