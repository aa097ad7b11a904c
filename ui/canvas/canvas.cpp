#include "ui/canvas/canvas.h"

#include "params/limits.h"
#include "ui/canvas/bodies.h"
#include "ui/canvas/fight_layers.h"
#include "ui/canvas/legend.h"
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
    addLayer(Depth::Guides, paintAttacks);
    addLayer(Depth::Bodies, paintBodies);
    addLayer(Depth::Overlays, paintWounds);
    addLayer(Depth::Overlays, paintEndings);
    addLayer(Depth::Overlays, paintSelection);
    addLayer(Depth::Labels, paintStackCounts);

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
    restoreCamera({});
}

void Canvas::setFollow(Follow follow) {
    if (std::exchange(follow_, follow) == follow) {
        return;
    }
    if (follow == Follow::None) {
        framing_.reset(); // It stays where it has got to.
    }
    arrange();
    update();
    emit followChanged();
}

SavedView Canvas::savedCamera() const {
    const auto tidy = [](Point point) {
        return Point{std::round(point.x * 100), std::round(point.y * 100)} / 100;
    };
    const Framing shown =
        framing_.value_or(Framing{tidy(limits::nearestAllowed(camera_.centre)), tidy(camera_.fittedSize())});
    SavedView view{.centre = shown.centre, .size = shown.size, .follow = follow_};
    if (const std::optional<Inspection>& selected = playback_.frame().selected;
        selected && follow_ == Follow::Chaser) {
        view.group = static_cast<int>(selected->id.group);
        view.chaser =
            static_cast<int>(std::min<std::size_t>(selected->serial, std::numeric_limits<int>::max()));
    }
    return view;
}

void Canvas::restoreCamera(const SavedView& view) {
    setFollow(view.follow);
    framing_ = {view.centre, view.size};
    camera_.centre = view.centre.value_or(playback_.frame().scenario->world.size / 2);
    if (view.follow == Follow::Chaser) {
        playback_.runner().select(
            ChaserId{static_cast<std::size_t>(view.group), static_cast<std::size_t>(view.chaser)});
    }
    arrange();
    update();
}

Camera Canvas::cameraOn(const Frame& frame) const {
    Camera camera = camera_;
    if (follow_ == Follow::Chaser && frame.selected) {
        camera.centre = frame.selected->position;
    } else if (follow_ == Follow::Target && !frame.arenas.empty()) {
        camera.centre = toPoint(frame.arenas.front().target);
    }
    return camera;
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

void Canvas::selectGroup(std::size_t group) {
    view_.group = group;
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
    paintPanes(painter, camera_, playback_.frame(), tool_);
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
    // A crowd's picture covers only the viewport that it was drawn for.
    const bool hasCrowd = std::ranges::any_of(frame.groups, &GroupFrame::rasterised);
    paintPanes(painter, hasCrowd ? camera_ : cameraOn(frame), frame, nullptr);
    return picture;
}

void Canvas::paintPanes(QPainter& painter, const Camera& camera, const Frame& frame, CanvasTool* tool) const {
    if (panes_.size() > 1 || frame.arenas.empty()) {
        painter.fillRect(rect(), QColor(0x30343d));
    }
    for (std::size_t arena = 0; arena < panes_.size(); ++arena) {
        painter.save();
        painter.translate(panes_[arena].topLeft());
        const Scene scene{painter, camera, frame, arena};
        painter.save();
        paintLegend(scene, legendHeight(*playback_.frame().scenario, fontMetrics()));
        painter.restore();
        painter.setClipRect(QRect({}, panes_[arena].size()));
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
    for (QRect& pane : panes_) {
        pane.setTop(std::min(pane.top() + legendHeight(*frame.scenario, fontMetrics()), pane.bottom()));
    }
    camera_.pane = panes_.front().size();
    if (framing_) {
        camera_.zoom = Camera::fitting(framing_->size.value_or(worldSize), camera_.pane).zoom;
        if (follow_ == Follow::None) {
            camera_.centre = framing_->centre.value_or(worldSize / 2);
        }
    }
    // What is dragged would otherwise pull the world from under the pointer.
    if (!drag_) {
        camera_ = cameraOn(frame);
    }
    view_.viewport = camera_.viewport(devicePixelRatioF());
    if (view_ != sentView_) {
        sentView_ = view_;
        playback_.runner().setView(view_);
    }
}

void Canvas::panBy(QPointF distance) {
    setFollow(Follow::None);
    camera_.pan(distance);
    cameraMoved();
}

void Canvas::cameraMoved() {
    framing_.reset();
    arrange();
    update();
}

} // namespace chaselab::internal::ui
