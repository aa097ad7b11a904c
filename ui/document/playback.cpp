#include "ui/document/playback.h"

#include "ui/common/convert.h"
#include "ui/document/scenario_document.h"

#include <utility>

namespace chaselab::internal::ui {

Playback::Playback(ScenarioDocument& document)
    : document_(document),
      runner_(
          document.scenario(),
          [this] {
              inbox_.post([this] {
                  // While playing, the canvas's timer sets the pace instead.
                  if (!playing_) {
                      takeFrame();
                  }
              });
          },
          [this](const std::string& reason) { inbox_.post([this, reason] { fail(toQt(reason)); }); }) {
    frame_ = runner_.frame();
    figuresTimer_.setSingleShot(true);
    figuresTimer_.setInterval(100);
    connect(&figuresTimer_, &QTimer::timeout, this, &Playback::figuresChanged);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        runner_.select(std::nullopt);
        restart();
    });
    connect(&document, &ScenarioDocument::edited, this, [this](Run run) {
        if (run == Run::Restarts || failed_) {
            restart();
        } else {
            runner_.apply(ChangeScenario{.scenario = document_.snapshot(), .sparesUnmoved = true});
        }
    });
}

void Playback::setPlayer(const std::string& name) {
    if (name != playerName_) {
        runner_.apply(SteerTarget{{}, player()});
        runner_.apply(DragTarget{{}, player()});
        playerName_ = name;
    }
}

std::optional<BodyId> Playback::player() const {
    const std::vector<Group>& groups = document_.scenario().groups;
    const auto found = std::ranges::find(groups, playerName_, &Group::name);
    return found == groups.end()
               ? std::nullopt
               : std::optional(BodyId{static_cast<std::uint32_t>(found - groups.begin()), 0});
}

void Playback::restart() {
    failed_ = false;
    runner_.load(document_.snapshot());
}

void Playback::fail(const QString& reason) {
    setPlaying(false);
    takeFrame();
    if (!std::exchange(failed_, true)) {
        emit failed(reason);
    }
}

void Playback::setPlaying(bool playing) {
    if (playing && failed_) {
        restart();
    }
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
