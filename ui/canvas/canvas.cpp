#include "ui/canvas/canvas.h"

#include "ui/canvas/scene_layers.h"
#include "ui/document/playback.h"

#include <QScreen>

namespace chaselab::internal::ui {

Canvas::Canvas(Playback& playback, QWidget* parent) : QWidget(parent), playback_(playback) {
    setAccessibleName(tr("Chase canvas"));
    setAccessibleDescription(tr("Click, drag or use the arrow keys to move the target."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 150);

    addLayer(Depth::Ground, paintGround);
    addLayer(Depth::Guides, paintGuides);
    addLayer(Depth::Guides, paintTrails);
    addLayer(Depth::Bodies, paintBodies);
    addLayer(Depth::Overlays, paintEndings);
    addLayer(Depth::Overlays, paintSelection);
    addLayer(Depth::Labels, paintLegend);

    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Canvas::tick);
    connect(&playback, &Playback::playingChanged, this, &Canvas::followPlaying);
    connect(&playback, &Playback::frameChanged, this, [this] {
        frameIsNew_ = true;
        arrange();
        update();
    });
    arrange();
    followPlaying(playback.isPlaying());
}

void Canvas::addLayer(Depth depth, Layer layer) {
    layers_.emplace(depth, std::move(layer));
    update();
}

void Canvas::paintLayers(const Scene& scene) const {
    if (scene.arena >= scene.frame.arenas.size()) {
        return;
    }
    scene.painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [depth, layer] : layers_) {
        scene.painter.save();
        layer(scene);
        scene.painter.restore();
    }
}

QPointF Canvas::toWidget(Point world, std::size_t arena) const {
    return camera_.toPane(world) + panes_.at(arena).topLeft();
}

void Canvas::fit() {
    fitted_ = true;
    arrange();
    update();
}

void Canvas::zoomBy(double factor) {
    camera_.zoomAbout(camera_.toPane(camera_.centre), factor);
    cameraMoved();
}

void Canvas::showTrails(bool shown) {
    view_.trails = shown;
    arrange();
}

void Canvas::showNavigation(bool shown) {
    view_.navigation = shown;
    arrange();
}

void Canvas::showOldRun(bool shown) {
    view_.oldRun = shown;
    arrange();
}

void Canvas::askForSeries(bool ofGroups, bool ofChaser) {
    view_.series = ofGroups;
    view_.chaserSeries = ofChaser;
    arrange();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    arrange(); // A move to another screen can change the pixel ratio without a resize.
    framesPainted_ += std::exchange(frameIsNew_, false) ? 1 : 0;
    QPainter painter(this);
    paintPanes(painter, playback_.frame(), tool_);
}

QImage Canvas::pictureOf(const Frame& frame, QSize size) const {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::black);
    // QPainter ignores a pixel ratio below 1, so a smaller picture is scaled instead.
    const double scale = static_cast<double>(size.width()) / width();
    picture.setDevicePixelRatio(std::max(scale, 1.0));
    QPainter painter(&picture);
    painter.scale(std::min(scale, 1.0), std::min(scale, 1.0));
    painter.setFont(font());
    paintPanes(painter, frame, nullptr);
    return picture;
}

void Canvas::paintPanes(QPainter& painter, const Frame& frame, CanvasTool* tool) const {
    if (panes_.size() > 1 || frame.arenas.empty()) {
        painter.fillRect(rect(), QColor(0x30343d));
    }
    for (std::size_t arena = 0; arena < panes_.size(); ++arena) {
        painter.save();
        painter.setClipRect(panes_[arena]);
        painter.translate(panes_[arena].topLeft());
        const Scene scene{painter, camera_, frame, arena};
        paintLayers(scene);
        if (tool != nullptr) {
            tool->paint(scene);
        }
        painter.restore();
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Canvas::followPlaying(bool playing) {
    if (playing) {
        sinceTick_.start();
        timer_.start(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 60.0, 144.0)));
    } else {
        timer_.stop();
    }
}

void Canvas::tick() {
    // After a stall, carry on from here instead of racing to make up the time.
    constexpr double longestGap = 0.1;
    const double seconds = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
    sinceTick_.start();
    playback_.advance(std::min(seconds, longestGap));
}

void Canvas::arrange() {
    const Frame& frame = playback_.frame();
    const Point worldSize = frame.scenario->world.size;
    panes_ = layOutPanes(size(), frame.arenas.size(), worldSize);
    camera_.pane = panes_.front().size();
    if (fitted_) {
        camera_ = Camera::fitting(worldSize, camera_.pane);
    }
    view_.viewport = camera_.viewport(devicePixelRatioF());
    if (view_ != sentView_) {
        sentView_ = view_;
        playback_.runner().setView(view_);
    }
}

void Canvas::cameraMoved() {
    fitted_ = false;
    arrange();
    update();
}

} // namespace chaselab::internal::ui
