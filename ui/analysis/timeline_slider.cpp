#include "ui/analysis/timeline_slider.h"

#include "ui/analysis/chart.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/playback.h"

#include <QMouseEvent>
#include <QToolTip>

namespace chaselab::internal::ui {

namespace {

constexpr double timelineInset = 12;
constexpr double timelineTrackY = 17;
constexpr double timelineFlagY = 6;

int sliderTicks(std::int64_t tick) {
    return static_cast<int>(std::min<std::int64_t>(tick, std::numeric_limits<int>::max()));
}

} // namespace

void paintFindingSign(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(QColor(0x8a5a00), 1));
    painter.setBrush(QColor(0xf5b83d));
    painter.drawPolygon(QPolygonF({{-6, -4.5}, {6, -4.5}, {0, 5.5}}).translated(centre));
}

TimelineSlider::TimelineSlider(Playback& playback) : QSlider(Qt::Horizontal), playback_(playback) {
    setAccessibleName(tr("Timeline"));
    tameInput(this);
    connect(&playback, &Playback::frameChanged, this, &TimelineSlider::follow);
    // Only the user's keys and wheel trigger actions.
    connect(this, &QSlider::actionTriggered, this, [this] {
        if (!isSliderDown()) {
            seekTo(sliderPosition());
        }
    });
}

void TimelineSlider::setFlags(std::vector<Flag> flags) {
    flags_ = std::move(flags);
    follow();
}

void TimelineSlider::follow() {
    constexpr int leastSeconds = 10;
    if (!isVisible()) {
        return;
    }
    update();
    if (isSliderDown()) {
        return;
    }
    const Frame& frame = playback_.frame();
    const std::int64_t present = frame.timeline.seekingTo.value_or(frame.tick);
    const std::int64_t least =
        frame.timeline.firstTick + std::int64_t{leastSeconds} * frame.scenario->tickRate;
    std::int64_t end = std::max({frame.timeline.endTick, present, least});
    for (const Flag& flag : flags_) {
        end = std::max(end, flag.tick);
    }
    setRange(sliderTicks(frame.timeline.firstTick), sliderTicks(end));
    setPageStep(frame.scenario->tickRate);
    // A frame from before the last key press would take the handle back.
    if (frame.playing || frame.commandsDone == playback_.runner().commandsSent()) {
        setValue(sliderTicks(present));
    }
}

void TimelineSlider::seekTo(int tick) {
    playback_.setPlaying(false);
    playback_.runner().seek(tick);
}

double TimelineSlider::xOf(std::int64_t tick) const {
    return timelineInset + static_cast<double>(tick - minimum()) / std::max(maximum() - minimum(), 1) *
                               (width() - 2 * timelineInset);
}

std::optional<std::size_t> TimelineSlider::flagAt(QPointF position) const {
    for (std::size_t i = 0; i < flags_.size(); ++i) {
        if (std::abs(position.x() - xOf(flags_[i].tick)) <= 7 && position.y() <= 2 * timelineFlagY) {
            return i;
        }
    }
    return std::nullopt;
}

bool TimelineSlider::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<std::size_t> flag = flagAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTooltip(flag ? flags_[*flag].text
                                         : tr("Drag to rewind. Strokes mark catches, crosses deaths, "
                                              "diamonds signals, and triangles findings.")),
                       this);
    return true;
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const std::optional<std::size_t> flag = flagAt(event->position())) {
        emit flagClicked(*flag);
        return;
    }
    setSliderDown(true);
    mouseMoveEvent(event);
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        const double share = (event->position().x() - timelineInset) / (width() - 2 * timelineInset);
        setValue(sliderTicks(std::llround(std::lerp(minimum(), maximum(), std::clamp(share, 0.0, 1.0)))));
        seekTo(value());
    }
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
    follow();
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    const Frame& frame = playback_.frame();
    QPainter painter(this);
    paintScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto fillTo = [&](std::int64_t tick, QColor colour, int alpha) {
        colour.setAlpha(alpha);
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(timelineInset, timelineTrackY, xOf(tick), timelineTrackY));
    };
    fillTo(maximum(), palette().text().color(), 30);
    fillTo(frame.timeline.endTick, palette().text().color(), 70);
    fillTo(frame.tick, palette().highlight().color(), 255); // During a seek, this is its progress.
    paintCatches(painter);
    paintDeathsAndSignals(painter);
    for (const Flag& flag : flags_) {
        paintFindingSign(painter, {xOf(flag.tick), timelineFlagY});
    }
    painter.setPen(QPen(palette().highlight(), 2));
    painter.setBrush(hasFocus() ? palette().highlight() : palette().base());
    painter.drawEllipse(QPointF(xOf(value()), timelineTrackY), 5, 5);
}

void TimelineSlider::paintScale(QPainter& painter) const {
    const double rate = playback_.frame().scenario->tickRate;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    painter.setPen(palette().placeholderText().color());
    for (const double seconds : roundTicks(minimum() / rate, maximum() / rate, width() / 55.0)) {
        const QString text = Quantity{{}, tr("s")}.text(seconds);
        const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0;
        const double x = std::min(xOf(std::llround(seconds * rate)), width() - half);
        painter.drawText(QPointF(x - half, height() - 2), text);
    }
}

void TimelineSlider::paintDeathsAndSignals(QPainter& painter) const {
    constexpr double leastGap = 8;
    for (const Series& series : playback_.frame().series) {
        const QColor colour = lineColour(QColor(series.colour));
        double lastDeath = -leastGap;
        double lastSignal = -leastGap;
        for (const SeriesPoint& point : series.points) {
            const QPointF centre(xOf(point.tick), timelineTrackY);
            if (point.deaths > 0 && centre.x() >= lastDeath + leastGap) {
                for (const QPen& pen : {QPen(palette().base(), 3.5), QPen(colour, 1.8)}) {
                    painter.setPen(pen);
                    painter.drawLine(centre + QPointF(-3, -3), centre + QPointF(3, 3));
                    painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
                }
                lastDeath = centre.x();
            }
            if (point.signalCount > 0 && centre.x() >= lastSignal + leastGap) {
                painter.setPen(QPen(palette().text(), 1));
                painter.setBrush(colour);
                painter.drawPolygon(
                    QPolygonF({{-4, 0}, {0, -4}, {4, 0}, {0, 4}}).translated(centre.x(), timelineFlagY + 2));
                lastSignal = centre.x();
            }
        }
    }
}

void TimelineSlider::paintCatches(QPainter& painter) const {
    for (const Series& series : playback_.frame().series) {
        double lastX = -1;
        for (const SeriesPoint& point : series.points) {
            if (const double x = point.catches > 0 ? xOf(point.tick) : -1; x >= lastX + 2) {
                // Edged, so that any group's colour shows on any palette.
                const QRectF stroke(std::round(x) - 1, timelineTrackY - 11, 2, 8);
                painter.fillRect(stroke.adjusted(-0.5, -0.5, 0.5, 0.5), palette().placeholderText());
                painter.fillRect(stroke, lineColour(QColor(series.colour)));
                lastX = x;
            }
        }
    }
}

} // namespace chaselab::internal::ui
