#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace chaselab::internal::ui {

class Canvas;
class Playback;

/// The status bar's time, catches and frame rate, and its warning when the simulation falls behind.
class StatusReadout : public QWidget {
    Q_OBJECT

public:
    StatusReadout(const Playback& playback, const Canvas& canvas, QWidget* parent = nullptr);

private:
    QLabel* addFigure(const QString& name, const QString& widest);
    void follow();
    void restartRate();

    const Playback& playback_;
    const Canvas& canvas_;
    QLabel* spawning_;
    QLabel* lag_;
    QLabel* time_;
    QLabel* catches_;
    QLabel* rate_;
    QElapsedTimer sinceRate_;
    std::int64_t framesAtRate_ = 0;
    QElapsedTimer sinceLag_;
};

} // namespace chaselab::internal::ui
