#pragma once

#include <QSlider>

namespace chaselab::internal::ui {

class Playback;

/// The run so far, in ticks, with its catches, deaths and signals marked. Moving the handle pauses and seeks.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    struct Flag {
        std::int64_t tick = 0;
        QString text;
    };

    explicit TimelineSlider(Playback& playback);

    void setFlags(std::vector<Flag> flags);
    const std::vector<Flag>& flags() const { return flags_; }
    double xOf(std::int64_t tick) const;

    QSize sizeHint() const override { return {300, fontMetrics().height() + 22}; }
    QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

signals:
    void flagClicked(std::size_t index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void follow();
    void seekTo(int tick);
    std::optional<std::size_t> flagAt(QPointF position) const;
    void paintScale(QPainter& painter) const;
    void paintCatches(QPainter& painter) const;
    void paintDeathsAndSignals(QPainter& painter) const;

    Playback& playback_;
    std::vector<Flag> flags_;
};

/// The amber sign of a finding, 12 pixels across.
void paintFindingSign(QPainter& painter, QPointF centre);

} // namespace chaselab::internal::ui
