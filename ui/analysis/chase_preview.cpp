#include "ui/analysis/chase_preview.h"

#include "sim/engine.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"

namespace chaselab::internal::ui {

namespace {

ChasePreview::Path tracePreviewedChase(Scenario chase, double seconds, const Job& job) {
    constexpr std::size_t mostPlaces = 2000;
    chase.groups.at(0).onCatch = OnCatch::Stop;
    Engine engine(chase);
    ChasePreview::Path path{.group = chase.groups[0], .targetRadius = chase.target.radius};
    const std::size_t ticks = ticksIn(seconds, chase.tickRate);
    for (std::size_t tick = 0;; ++tick) {
        job.checkCancelled();
        const Chasers& chasers = engine.groups()[0].chasers;
        if (chasers.firstCatch[0] >= 0) {
            path.catchTime = chasers.firstCatch[0];
        }
        const bool over = tick == ticks || path.catchTime || chasers.status[0] == ChaserStatus::Expired;
        if (over || tick % (ticks / mostPlaces + 1) == 0) {
            path.chaser.push_back(chasers.position[0]);
            path.target.push_back(toVec2(engine.targets()[0].position));
        }
        if (over) {
            path.seconds = engine.time();
            return path;
        }
        engine.step();
    }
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
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(line, 1.5)}) {
        scene.painter.setPen(pen);
        for (qsizetype i = 1; i < points.size(); ++i) {
            scene.painter.drawLine(points[i - 1], points[i]);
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
    job_.start([scenario = std::move(chase),
                seconds](Job& job) { return tracePreviewedChase(scenario, seconds, job); },
               [this, fromStart](Path path) {
                   if (fromStart || !path_) {
                       clock_.start();
                   }
                   path_ = std::move(path);
                   animation_.start();
                   emit changed();
               });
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
    const QString text = share < 1          ? tr("%1 s").arg(fixedNumber(secondsPlayed(), 1))
                         : path_->catchTime ? tr("Caught in %1 s").arg(fixedNumber(*path_->catchTime, 2))
                                            : tr("Missed");
    paintTag(scene.painter, scene.camera.toPane(path_->chaser.front()) + QPointF(8, 8), text);
}

} // namespace chaselab::internal::ui
