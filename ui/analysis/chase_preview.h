#pragma once

#include "ui/canvas/layer.h"
#include "ui/common/background_job.h"

#include <QElapsedTimer>

namespace chaselab::internal::ui {

/// Plays one chaser's chase over the canvas, apart from the document and its run.
class ChasePreview : public QObject {
    Q_OBJECT

public:
    struct Path {
        std::vector<Vec2> chaser; ///< At even steps of time, up to the catch or the time limit.
        std::vector<Vec2> target;
        double seconds = 0;
        std::optional<double> catchTime;
        Group group;
        double targetRadius = 0;
        bool endsOnNotice = false; ///< Then `catchTime` is when it noticed.
    };

    ChasePreview();

    /// `chase` has one chaser. Unless `fromStart`, the new chase takes over at the old one's moment.
    void play(Scenario chase, double seconds, bool fromStart);
    /// Plays the first guard that notices a target which stands at `place`; or else the first of all.
    void playNotice(Scenario scenario, Point place, double seconds, bool fromStart);
    void stop();
    const std::optional<Path>& path() const { return path_; }
    void paint(const Scene& scene) const;

signals:
    /// There is another path, or none.
    void changed();
    void moved();

private:
    void show(Path path, bool fromStart);
    double secondsPlayed() const { return static_cast<double>(clock_.elapsed()) / 1000; }

    std::optional<Path> path_;
    QElapsedTimer clock_;
    QTimer animation_;
    BackgroundJob job_;
};

} // namespace chaselab::internal::ui
