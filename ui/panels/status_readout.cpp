#include "ui/panels/status_readout.h"

#include "params/limits.h"
#include "ui/canvas/canvas.h"
#include "ui/common/convert.h"
#include "ui/document/playback.h"

#include <QHBoxLayout>

namespace chaselab::internal::ui {

StatusReadout::StatusReadout(const Playback& playback, const Canvas& canvas, QWidget* parent)
    : QWidget(parent), playback_(playback), canvas_(canvas),
      spawning_(new QLabel(tr("Spawning is paused at %1 chasers").arg(fixedNumber(limits::chasers, 0)))),
      lag_(new QLabel(tr("Cannot keep up"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(12);
    lag_->setObjectName("lag");
    lag_->setToolTip(plainTooltip(tr("The chase is running slower than the time scale asks. Its results are "
                                     "the same. Lower the count or the time scale to catch up.")));
    spawning_->setObjectName("spawningPaused");
    spawning_->setToolTip(
        plainTooltip(tr("That is the most that can be alive at once. Spawning goes on as they die. "
                        "Set Most alive, or a lifetime, to keep a group smaller.")));
    for (QLabel* warning : {spawning_, lag_}) {
        warning->setStyleSheet(
            "QLabel { background: #f5b83d; color: black; border-radius: 4px; padding: 0 6px; }");
        row->addWidget(warning);
    }
    time_ = addFigure("time", tr("Time %1 s").arg("000.00"));
    catches_ = addFigure("catches", tr("Catches %1").arg("000"));
    rate_ = addFigure("rate", tr("%1 fps").arg("000"));
    connect(&playback, &Playback::figuresChanged, this, &StatusReadout::follow);
    connect(&playback, &Playback::playingChanged, this, [this] {
        restartRate();
        rate_->clear();
        follow();
    });
    restartRate();
    follow();
}

QLabel* StatusReadout::addFigure(const QString& name, const QString& widest) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widest));
    layout()->addWidget(label);
    return label;
}

void StatusReadout::follow() {
    constexpr int steadyMilliseconds = 700; // Long enough that neither the rate nor the warning flickers.
    const Frame& frame = playback_.frame();
    std::uint64_t catches = 0;
    for (const GroupFrame& group : frame.groups) {
        catches += group.score.catches;
    }
    time_->setText(tr("Time %1 s").arg(fixedNumber(frame.time, 2)));
    if (const std::optional<Score>& player = frame.fight.target) {
        catches_->setText(tr("Hits taken %1").arg(fixedNumber(static_cast<double>(player->hitsTaken), 0)));
    } else {
        catches_->setText(tr("Catches %1").arg(fixedNumber(static_cast<double>(catches), 0)));
    }
    spawning_->setVisible(std::ranges::any_of(frame.groups, &GroupFrame::spawningPaused));
    if (frame.lagging) {
        sinceLag_.start();
    }
    lag_->setVisible(playback_.isPlaying() && sinceLag_.isValid() &&
                     !sinceLag_.hasExpired(steadyMilliseconds));
    if (!playback_.isPlaying()) {
        rate_->setText(tr("Paused"));
    } else if (sinceRate_.hasExpired(steadyMilliseconds)) {
        const double perSecond = static_cast<double>(canvas_.framesPainted() - framesAtRate_) * 1000 /
                                 static_cast<double>(sinceRate_.elapsed());
        rate_->setText(tr("%1 fps").arg(fixedNumber(perSecond, 0)));
        restartRate();
    }
}

void StatusReadout::restartRate() {
    sinceRate_.start();
    framesAtRate_ = canvas_.framesPainted();
}

} // namespace chaselab::internal::ui
