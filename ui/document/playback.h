#pragma once

#include "run/runner.h"
#include "ui/common/inbox.h"

#include <QTimer>

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Keeps a Runner in step with the document, and brings its frames to the window's thread.
class Playback : public QObject {
    Q_OBJECT

public:
    /// Starts paused.
    explicit Playback(ScenarioDocument& document);

    /// For whatever is not a document edit: moving the target, seeking, selecting...
    Runner& runner() { return runner_; }
    /// For the runner's callbacks: it outlives the runner's thread.
    Inbox& inbox() { return inbox_; }
    /// The frame on show. Valid until the next frameChanged().
    const Frame& frame() const { return *frame_; }

    /// The group whose first body the mouse and keys move. Empty: the target.
    const std::string& playerName() const { return playerName_; }
    void setPlayer(const std::string& name);
    /// That body, as an edit names it.
    std::optional<BodyId> player() const;

    void restart();
    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);
    double timeScale() const { return timeScale_; }
    void setTimeScale(double scale);

    /// Shows the newest frame, and sets the runner to work on `seconds` more of real time.
    void advance(double seconds);
    /// Waits for every command so far, and shows the result. For tests and screenshots.
    void settle();

signals:
    void playingChanged(bool playing);
    void timeScaleChanged(double scale);
    void frameChanged();
    /// Follows frameChanged(), but only as often as numbers can be read.
    void figuresChanged();
    /// The chase could not go on, as when memory runs out. It is paused and empty, and the next edit, restart
    /// or play tries again.
    void failed(const QString& reason);

private:
    void takeFrame();
    void fail(const QString& reason);

    const ScenarioDocument& document_;
    std::string playerName_;
    bool failed_ = false;
    bool playing_ = false;
    double timeScale_ = 1;
    QTimer figuresTimer_;
    std::shared_ptr<const Frame> frame_;
    Inbox inbox_;
    Runner runner_; ///< Last, so that its thread stops before the rest goes.
};

} // namespace chaselab::internal::ui
