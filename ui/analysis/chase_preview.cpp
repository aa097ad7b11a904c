#include "ui/analysis/chase_preview.h"

#include "analysis/guard_rounds.h"
#include "analysis/notice_map.h"
#include "analysis/quarry.h"
#include "inspect/inspection.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"

namespace chaselab::internal::ui {

namespace {

/// Follows one chaser, for `seconds` or until it stops.
ChasePreview::Path traceOneChaser(Engine engine, ChaserId id, double seconds, const Job& job) {
    constexpr std::size_t mostPlaces = 2000;
    const Group& group = engine.scenario().groups[id.group];
    ChasePreview::Path path{.group = group, .targetRadius = engine.scenario().target.radius};
    const std::size_t ticks = ticksIn(seconds, engine.scenario().tickRate);
    for (std::size_t tick = 0;; ++tick, engine.step()) {
        job.checkCancelled();
        const Chasers& chasers = engine.groups()[id.group].chasers;
        const std::optional<std::size_t> index = chasers.find(id.index);
        const bool over = tick == ticks || (index && !isActive(chasers.status[*index]));
        if (index && (over || tick % (ticks / mostPlaces + 1) == 0)) {
            const std::optional<Quarry> quarry = Quarries(engine, id.group).of(*index);
            path.chaser.push_back(chasers.position[*index]);
            path.target.push_back(quarry ? toVec2(engine.terrain().wrapped(quarry->position))
                                         : path.chaser.back());
            path.targetRadius = quarry ? quarry->radius : path.targetRadius;
            if (chasers.firstCatch[*index] >= 0) {
                path.catchTime = chasers.firstCatch[*index];
            }
        }
        if (over) {
            path.seconds = engine.time();
            return path;
        }
    }
}

ChasePreview::Path traceNotice(const Stakeout& stakeout, Point place, double seconds, const Job& job) {
    Engine start = stakeout.start();
    start.apply(PlaceTarget{place});
    Engine end = start;
    const int rate = start.scenario().tickRate;
    const std::optional<std::size_t> noticer =
        stakeout.runUntilNoticed(end, static_cast<std::int64_t>(ticksIn(seconds, rate)), job);
    ChasePreview::Path path = traceOneChaser(start, {stakeout.group(), noticer.value_or(0)}, end.time(), job);
    path.catchTime = noticer ? std::optional(end.time() - 1.0 / rate) : std::nullopt;
    path.endsOnNotice = true;
    return path;
}

/// The way so far and the body at its end, edged in black to show on any colour of the map.
void paintPreviewedBody(const Scene& scene, std::span<const Vec2> way, double radius, const QColor& line,
                        const QColor& body) {
    QPolygonF points;
    for (const Vec2 place : way) {
        const QPointF point = scene.camera.toPane(place);
        if (points.isEmpty() || (point - points.back()).manhattanLength() > 3) {
            points << point;
        }
    }
    const QPointF end = scene.camera.toPane(way.back());
    points << end;
    const Point longest = scene.frame.scenario->world.size * (scene.camera.zoom / 2);
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(line, 1.5)}) {
        scene.painter.setPen(pen);
        for (qsizetype i = 1; i < points.size(); ++i) {
            // It does not cross the world to come back at the other side.
            if (const QPointF leap = points[i] - points[i - 1];
                std::abs(leap.x()) < longest.x && std::abs(leap.y()) < longest.y) {
                scene.painter.drawLine(points[i - 1], points[i]);
            }
        }
    }
    scene.painter.setPen(QPen(Qt::black, 1));
    scene.painter.setBrush(line);
    scene.painter.drawEllipse(points.front(), 3, 3);
    const double onScreen = std::max(radius * scene.camera.zoom, 4.0);
    scene.painter.drawEllipse(end, onScreen + 2, onScreen + 2);
    scene.painter.setBrush(body);
    scene.painter.drawEllipse(end, onScreen, onScreen);
}

} // namespace

ChasePreview::ChasePreview() {
    animation_.setInterval(16);
    connect(&animation_, &QTimer::timeout, this, [this] {
        if (!path_ || secondsPlayed() >= path_->seconds) {
            animation_.stop();
        }
        emit moved();
    });
}

void ChasePreview::play(Scenario chase, double seconds, bool fromStart) {
    chase.groups.at(0).onCatch = OnCatch::Stop;
    job_.start([scenario = std::move(chase),
                seconds](Job& job) { return traceOneChaser(Engine(scenario), {}, seconds, job); },
               [this, fromStart](Path path) { show(std::move(path), fromStart); });
}

void ChasePreview::playNotice(Scenario scenario, Point place, double seconds, bool fromStart) {
    job_.start(
        [whole = std::move(scenario), place, seconds](Job& job) {
            Path first;
            for (const std::size_t group : guardsOf(whole)) {
                Path path = traceNotice(Stakeout(whole, group, Executor()), place, seconds, job);
                if (first.chaser.empty() ||
                    path.catchTime.value_or(seconds) < first.catchTime.value_or(seconds)) {
                    first = std::move(path);
                }
            }
            return first;
        },
        [this, fromStart](Path path) { show(std::move(path), fromStart); });
}

void ChasePreview::show(Path path, bool fromStart) {
    if (fromStart || !path_) {
        clock_.start();
    }
    path_ = path.chaser.empty() ? std::nullopt : std::optional(std::move(path));
    animation_.start();
    emit changed();
}

void ChasePreview::stop() {
    job_.cancel();
    animation_.stop();
    path_.reset();
    emit changed();
}

void ChasePreview::paint(const Scene& scene) const {
    if (!path_) {
        return;
    }
    const double share = path_->seconds > 0 ? std::min(secondsPlayed() / path_->seconds, 1.0) : 1;
    const std::size_t count =
        1 + static_cast<std::size_t>(share * static_cast<double>(path_->chaser.size() - 1));
    paintPreviewedBody(scene, {path_->target.data(), count}, path_->targetRadius, QColor(0xffb3b3), Qt::red);
    paintPreviewedBody(scene, {path_->chaser.data(), count}, path_->group.radius, Qt::white,
                       QColor(path_->group.colour));
    const QString hit = path_->endsOnNotice ? tr("Noticed in %1 s") : tr("Caught in %1 s");
    const QString miss = path_->endsOnNotice ? tr("Not noticed") : tr("Missed");
    const QString text = share < 1          ? tr("%1 s").arg(fixedNumber(secondsPlayed(), 1))
                         : path_->catchTime ? hit.arg(fixedNumber(*path_->catchTime, 2))
                                            : miss;
    // By the place that was picked, on the side that has room.
    const Vec2 picked = (path_->endsOnNotice ? path_->target : path_->chaser).front();
    const double width = scene.painter.fontMetrics().horizontalAdvance(text) + 20;
    const double aside = 2 * picked.x > scene.frame.scenario->world.size.x ? -width : 8;
    paintTag(scene.painter, scene.camera.toPane(picked) + QPointF(aside, 8), text);
}

} // namespace chaselab::internal::ui
