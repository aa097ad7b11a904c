#pragma once

#include "run/state_stay.h"

#include <QWidget>

#include <span>

namespace chaselab::internal::ui {

class Playback;
class TimelineSlider;

/// The selected chaser's states over time, in step with the timeline. A click, or Left and Right, go to the
/// start of a band.
class StateBands : public QWidget {
    Q_OBJECT

public:
    StateBands(Playback& playback, const TimelineSlider& slider);

    QRectF boxOf(const StateBand& band) const;
    QSize sizeHint() const override { return {80, fontMetrics().height() + 7}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double xOf(std::int64_t tick) const;
    const StateBand* bandAt(QPointF place) const;
    std::span<const StateBand> bands() const;
    void goTo(std::int64_t tick);

    Playback& playback_;
    const TimelineSlider& slider_;
};

} // namespace chaselab::internal::ui
