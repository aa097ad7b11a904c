#include "ui/analysis/catch_map_panel.h"

#include "analysis/guard_rounds.h"
#include "analysis/notice_map.h"
#include "ui/analysis/chart.h"
#include "ui/analysis/save_button.h"
#include "ui/common/convert.h"
#include "ui/common/job_bar.h"
#include "ui/common/typed_box.h"
#include "ui/common/widgets.h"
#include "ui/workbench.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QSpinBox>
#include <QToolTip>

namespace chaselab::internal::ui {

namespace {

class CatchMapKey : public QWidget {
public:
    explicit CatchMapKey(const CatchMapPanel& panel) : panel_(panel) {
        setAccessibleName(CatchMapPanel::tr("Legend"));
        setFixedHeight(fontMetrics().height() + 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (const CatchMap* map = panel_.map()) {
            QPainter painter(this);
            paintColourKey(painter, rect(), CatchMapPanel::tr("%1 s").arg(0),
                           CatchMapPanel::tr("%1 s").arg(fixedNumber(map->slowest(), 1)),
                           map->kind == MapKind::Catch ? CatchMapPanel::tr("miss")
                                                       : CatchMapPanel::tr("unseen"),
                           map->kind == MapKind::Catch ? missColour : blindColour);
        }
    }

private:
    const CatchMapPanel& panel_;
};

} // namespace

Scenario CatchMapPanel::Subject::toScenario() const {
    Scenario result = *scenario;
    result.target.position = target;
    return result;
}

CatchMapPanel::CatchMapPanel(Workbench& bench)
    : bench_(bench), kind_(new QComboBox), summary_(plainLabel()), key_(new CatchMapKey(*this)),
      seconds_(new WholeBox),
      save_(saveButton(
          bench.files, tr("catch-map"), [this] { return image_; }, [this] { return catchMapToCsv(map_); })) {
    kind_->setObjectName("mapKind");
    tameInput(kind_);
    kind_->setAccessibleName(tr("What the map shows"));
    kind_->addItems({tr("Where it catches from"), tr("Where guards notice the target")}); // As MapKind.
    summary_->setObjectName("catchMapSummary");
    summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    summary_->setAlignment(Qt::AlignTop);
    seconds_->setAccessibleName(tr("Time limit"));
    seconds_->setToolTip(plainTooltip(tr("A chase that takes longer counts as a miss.")));
    seconds_->setRange(1, 600);
    seconds_->setValue(10);
    seconds_->setSuffix(tr(" s"));
    seconds_->setKeyboardTracking(false);
    save_->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 4);
    column->addWidget(kind_);
    column->addWidget(summary_);
    column->addWidget(key_);
    column->addWidget(noteLabel(tr("Click the map to play what happens there.")));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(new QLabel(tr("Time limit")));
    row->addWidget(seconds_);
    row->addStretch();
    row->addWidget(save_);
    setTabOrder(kind_, seconds_);
    setTabOrder(seconds_, save_);
    auto* progress = new JobBar(job_);
    column->addWidget(progress);
    column->addStretch();

    bench.canvas.installEventFilter(this);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int kind) {
        forget();
        const bool notices = static_cast<MapKind>(kind) == MapKind::Notice;
        const QSignalBlocker quiet(seconds_);
        seconds_->setMinimum(notices ? 0 : 1);
        seconds_->setSpecialValueText(notices ? tr("A lap") : QString());
        seconds_->setValue(notices ? 0 : 10);
        follow();
    });
    connect(seconds_, &QSpinBox::valueChanged, this, &CatchMapPanel::follow);
    connect(&bench.document, &ScenarioDocument::replaced, this, &CatchMapPanel::forget);
    connect(&bench.document, &ScenarioDocument::changed, this, &CatchMapPanel::follow);
    connect(&bench.document, &ScenarioDocument::currentGroupChanged, this, &CatchMapPanel::follow);
    connect(&bench.playback, &Playback::figuresChanged, this, &CatchMapPanel::follow);
    connect(&bench.playback, &Playback::playingChanged, this, [this](bool playing) {
        if (playing) {
            picked_.reset();
            preview_.stop();
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        showMap({});
        summary_->setText(reason);
    });
    connect(progress, &JobBar::cancelled, this, [this] {
        if (!mapIsCurrent_) {
            showMap({});
            summary_->setText(tr("Stopped. The next change starts it again."));
        }
    });
    for (const auto signal : {&ChasePreview::changed, &ChasePreview::moved}) {
        connect(&preview_, signal, &bench.canvas, qOverload<>(&QWidget::update));
    }
}

void CatchMapPanel::follow() {
    if (!isVisible()) {
        return;
    }
    const Scenario& scenario = bench_.document.scenario();
    if (scenario.groups.empty()) {
        forget();
        summary_->setText(tr("There are no chasers to map."));
        return;
    }
    Subject wanted{bench_.document.snapshot(), bench_.document.currentGroup(), scenario.target.position,
                   seconds_->value(), static_cast<MapKind>(kind_->currentIndex())};
    // A frame that trails the document may show some other target.
    const Frame& frame = bench_.playback.frame();
    if (wanted.kind == MapKind::Catch && scenario.target.motion.kind == MotionKind::Manual &&
        !frame.arenas.empty() && frame.scenario->target.motion.kind == MotionKind::Manual &&
        frame.scenario->target.position == scenario.target.position) {
        wanted.target = toPoint(frame.arenas.front().target);
    }
    if (wanted == subject_) {
        return;
    }
    subject_ = std::move(wanted);
    mapIsCurrent_ = false;
    // Where chasers sway the target or each other, every cell is a simulation of its own.
    compute(subject_.kind == MapKind::Catch && cellsShareARun(scenario, subject_.group) ? 32 : 12, 2);
    playPicked(false);
}

void CatchMapPanel::playPicked(bool fromStart) {
    if (picked_ && subject_.kind == MapKind::Catch) {
        preview_.play(chaseFrom(subject_.toScenario(), subject_.group, *picked_), subject_.seconds,
                      fromStart);
    } else if (picked_) {
        preview_.playNotice(subject_.toScenario(), *picked_, mapSeconds_, fromStart);
    }
}

void CatchMapPanel::forget() {
    job_.cancel();
    preview_.stop();
    picked_.reset();
    subject_ = {};
    showMap({});
}

void CatchMapPanel::compute(int cellsAcross, int passesLeft) {
    job_.start(
        [subject = subject_, cellsAcross](Job& job) {
            const Point size = subject.scenario->world.size;
            const auto cellsAlong = [&](double side) {
                return std::max(static_cast<int>(std::lround(cellsAcross * side / std::max(size.x, size.y))),
                                1);
            };
            const Scenario scenario = subject.toScenario();
            const double seconds = subject.seconds > 0 ? subject.seconds : longestLap(scenario, job);
            const int columns = cellsAlong(size.x);
            const int rows = cellsAlong(size.y);
            return std::pair(
                seconds, subject.kind == MapKind::Catch
                             ? makeCatchMap(scenario, subject.group, columns, rows, seconds, Executor(), job)
                             : makeNoticeMap(scenario, {}, columns, rows, seconds, Executor(), job));
        },
        [this, cellsAcross, passesLeft](std::pair<double, CatchMap> made) {
            mapIsCurrent_ = true;
            mapSeconds_ = made.first;
            showMap(std::move(made.second));
            if (passesLeft > 0) {
                compute(3 * cellsAcross, passesLeft - 1);
            }
        });
}

void CatchMapPanel::showMap(CatchMap map) {
    map_ = std::move(map);
    image_ = {};
    summary_->setText(tr("Mapping…"));
    if (!map_.times.empty()) {
        const Picture picture = catchMapToPicture(map_);
        image_ = QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width, picture.height,
                        QImage::Format_RGB32)
                     .copy();
        const auto misses = std::ranges::count_if(map_.times, [](float time) { return time < 0; });
        const double percent =
            100 - 100 * static_cast<double>(misses) / static_cast<double>(map_.times.size());
        const QString name = toQt(subject_.scenario->groups[subject_.group].name).simplified();
        // Rounded down, so that 100% means every one.
        const QString share = fixedNumber(std::floor(percent), 0);
        summary_->setText(map_.kind == MapKind::Catch
                              ? tr("“%1” catches from %2% of the starting places, in this time:")
                                    .arg(fontMetrics().elidedText(name, Qt::ElideRight, 120), share)
                              : tr("In %1 s, guards notice a still target in %2% of the places, this soon:")
                                    .arg(fixedNumber(mapSeconds_, 0), share));
    }
    save_->setEnabled(!image_.isNull());
    key_->update();
    bench_.canvas.update();
}

std::optional<QPoint> CatchMapPanel::cellAt(Point place) const {
    if (map() == nullptr || place.x < 0 || place.y < 0 || place.x >= map_.size.x || place.y >= map_.size.y) {
        return std::nullopt;
    }
    return QPoint(static_cast<int>(place.x / map_.size.x * map_.columns),
                  static_cast<int>(place.y / map_.size.y * map_.rows));
}

bool CatchMapPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ToolTip || map() == nullptr) {
        return false;
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Canvas& canvas = bench_.canvas;
    const QRect pane = canvas.panes().at(std::min(subject_.group, canvas.panes().size() - 1));
    QString text;
    if (const std::optional<QPoint> cell = cellAt(canvas.camera().toWorld(help->pos() - pane.topLeft()));
        cell && pane.contains(help->pos())) {
        const float time = map_.times.at(cell->y() * map_.columns + cell->x());
        if (map_.kind == MapKind::Catch) {
            text =
                time < 0 ? tr("Misses from here") : tr("Catches from here in %1 s").arg(fixedNumber(time, 2));
        } else {
            text = time < 0 ? tr("A blind spot") : tr("Noticed here after %1 s").arg(fixedNumber(time, 2));
        }
    }
    QToolTip::showText(help->globalPos(), text, &bench_.canvas, QRect(help->pos(), QSize(1, 1)));
    return true;
}

void CatchMapPanel::playFrom(Point place) {
    if (const std::optional<QPoint> cell = cellAt(place)) {
        bench_.playback.setPlaying(false);
        picked_ = map_.centreOf(cell->x(), cell->y());
        playPicked(true);
    }
}

void CatchMapPanel::playNearby(Point steps) {
    const double step =
        std::max(map_.size.x, map_.size.y) / std::clamp(std::max(map_.columns, map_.rows), 1, 32);
    playFrom(picked_.value_or(map_.size * 0.5) + steps * step);
}

} // namespace chaselab::internal::ui
