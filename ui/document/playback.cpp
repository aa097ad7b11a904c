#include "ui/document/playback.h"

#include "ui/document/scenario_document.h"

namespace chaselab::internal::ui {

Playback::Playback(ScenarioDocument& document)
    : runner_(document.scenario(), [this] {
          inbox_.post([this] {
              // While playing, the canvas's timer sets the pace instead.
              if (!playing_) {
                  takeFrame();
              }
          });
      }) {
    frame_ = runner_.frame();
    figuresTimer_.setSingleShot(true);
    figuresTimer_.setInterval(100);
    connect(&figuresTimer_, &QTimer::timeout, this, &Playback::figuresChanged);
    connect(&document, &ScenarioDocument::replaced, this, [this, &document] {
        runner_.select(std::nullopt);
        runner_.load(document.scenario());
    });
    connect(&document, &ScenarioDocument::edited, this,
            [this, &document] { runner_.apply(ChangeScenario{document.snapshot()}); });
}

void Playback::setPlaying(bool playing) {
    if (playing != playing_) {
        playing_ = playing;
        runner_.setPlaying(playing);
        emit playingChanged(playing);
    }
}

void Playback::setTimeScale(double scale) {
    scale = std::clamp(scale, 0.1, 10.0);
    if (scale != timeScale_) {
        timeScale_ = scale;
        runner_.setTimeScale(scale);
        emit timeScaleChanged(scale);
    }
}

void Playback::advance(double seconds) {
    takeFrame();
    runner_.advance(seconds);
}

void Playback::settle() {
    runner_.wait();
    takeFrame();
    figuresTimer_.stop();
    emit figuresChanged();
}

void Playback::takeFrame() {
    std::shared_ptr<const Frame> newest = runner_.frame();
    if (newest == frame_) {
        return;
    }
    frame_ = std::move(newest);
    emit frameChanged();
    if (!figuresTimer_.isActive()) {
        figuresTimer_.start();
    }
}

} // namespace chaselab::internal::ui
