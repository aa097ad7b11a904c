#include "ui/states/state_bands.h"

#include "scenario/state_colours.h"
#include "ui/analysis/timeline_slider.h"
#include "ui/common/convert.h"
#include "ui/document/playback.h"
#include "ui/states/state_layers.h"
#include "ui/states/state_words.h"

#include <QMouseEvent>
#include <QToolTip>

namespace chaselab::internal::ui {

StateBands::StateBands(Playback& playback, const TimelineSlider& slider)
    : playback_(playback), slider_(slider) {
    setAccessibleName(tr("The selected chaser's states over time"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
    connect(&playback, &Playback::frameChanged, this, [this] {
        setVisible(playback_.frame().stateBands.has_value());
        update();
    });
}

double StateBands::xOf(std::int64_t tick) const {
    return mapFromGlobal(slider_.mapToGlobal(QPointF(slider_.xOf(tick), 0))).x();
}

QRectF StateBands::boxOf(const StateBand& band) const {
    return {QPointF(xOf(band.firstTick), 1), QPointF(xOf(band.lastTick + 1), height() - 4)};
}

const StateBand* StateBands::bandAt(QPointF place) const {
    const StateBand* found = nullptr;
    for (const StateBand& band : bands()) {
        // A brief stay wins over its neighbours, or it could never be hit.
        const QRectF box = boxOf(band);
        if (place.x() >= box.left() - 1 && place.x() <= box.right() + 1 &&
            (found == nullptr || box.width() < boxOf(*found).width())) {
            found = &band;
        }
    }
    return found;
}

std::span<const StateBand> StateBands::bands() const {
    const std::optional<std::vector<StateBand>>& shown = playback_.frame().stateBands;
    return shown ? *shown : std::span<const StateBand>();
}

void StateBands::goTo(std::int64_t tick) {
    playback_.setPlaying(false);
    playback_.runner().seek(tick);
}

bool StateBands::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const StateBand* band = bandAt(help->pos())) {
        const double rate = playback_.frame().scenario->tickRate;
        text = plainTooltip(
            tr("%1, from %2 s for %3 s.\n%4\nClick to go there.")
                .arg(toQt(band->group->states[band->stay.state].name),
                     fixedNumber(static_cast<double>(band->firstTick) / rate, 2),
                     fixedNumber(static_cast<double>(band->lastTick + 1 - band->firstTick) / rate, 2),
                     stayReason(*band->group, band->stay)));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void StateBands::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const Group* group = nullptr;
    std::vector<std::uint32_t> colours;
    QStringList initials;
    for (const StateBand& band : bands()) {
        if (group != band.group.get()) {
            group = band.group.get();
            colours = stateColours(*group);
            initials = stateInitials(*group);
        }
        const QRectF box = boxOf(band);
        const QColor colour(colours[band.stay.state]);
        painter.fillRect(QRectF(box.topLeft(), QSizeF(std::max(box.width() - 1, 1.0), box.height())), colour);
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1),
                         QColor(0, 0, 0, 80)); // For pale ones.
        painter.setPen(inkOn(colour));
        for (const QString& text :
             {toQt(group->states[band.stay.state].name), initials[static_cast<qsizetype>(band.stay.state)]}) {
            if (box.width() > 6 && painter.fontMetrics().horizontalAdvance(text) + 3 <= box.width()) {
                painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
                break;
            }
        }
    }
    painter.fillRect(QRectF(xOf(playback_.frame().tick) - 1, 0, hasFocus() ? 3 : 2, height() - 1),
                     hasFocus() ? palette().highlight() : palette().text());
}

void StateBands::mousePressEvent(QMouseEvent* event) {
    if (const StateBand* band = bandAt(event->position());
        band != nullptr && event->button() == Qt::LeftButton) {
        goTo(band->firstTick);
    }
}

void StateBands::keyPressEvent(QKeyEvent* event) {
    const std::span<const StateBand> all = bands();
    const std::int64_t now = playback_.frame().timeline.seekingTo.value_or(playback_.frame().tick);
    const auto later = std::ranges::upper_bound(all, now, {}, &StateBand::firstTick);
    const auto notEarlier = std::ranges::lower_bound(all, now, {}, &StateBand::firstTick);
    if (event->key() == Qt::Key_Right && later != all.end()) {
        goTo(later->firstTick);
    } else if (event->key() == Qt::Key_Left && notEarlier != all.begin()) {
        goTo((notEarlier - 1)->firstTick);
    } else {
        event->ignore();
    }
}

} // namespace chaselab::internal::ui
