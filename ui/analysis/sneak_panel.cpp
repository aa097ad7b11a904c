#include "ui/analysis/sneak_panel.h"

#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/common/job_bar.h"
#include "ui/common/typed_box.h"
#include "ui/workbench.h"

#include <QPushButton>

namespace chaselab::internal::ui {

namespace {

void paintSneakPath(const Scene& scene, const Sneak& sneak) {
    QPainter& painter = scene.painter;
    const QColor colour = sneak.isFound() ? QColor(0x5ec962) : QColor(Qt::lightGray);
    QPolygonF line;
    for (const TrackSample& sample : sneak.path) {
        line << scene.camera.toPane(sample.position);
    }
    painter.setPen(QPen(colour, 2, sneak.isFound() ? Qt::SolidLine : Qt::DotLine));
    painter.drawPolyline(line);
    QRegion taken;
    for (std::size_t i = 1; i < sneak.path.size(); ++i) {
        constexpr double shortestLabelled = 0.25; // Seconds.
        const auto& [time, place] = sneak.path[i - 1];
        if (const double wait = sneak.path[i].time - time; place == sneak.path[i].position) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawEllipse(scene.camera.toPane(place), 2 + std::min(2 * wait, 3.0),
                                2 + std::min(2 * wait, 3.0));
            if (wait >= shortestLabelled) {
                paintTag(painter, scene.camera.toPane(place) + QPointF(8, 6),
                         SneakPanel::tr("wait %1 s").arg(fixedNumber(wait, 1)), {}, &taken);
            }
        }
    }
}

/// The place, and the guard as it looks there.
void paintPinch(const Scene& scene, const Pinch& pinch, const QString& text, const QColor& colour) {
    QPainter& painter = scene.painter;
    const QPointF place = scene.camera.toPane(pinch.place);
    painter.setBrush(Qt::NoBrush);
    if (pinch.guard) {
        painter.setPen(QPen(colour, 1.5, Qt::DashLine));
        painter.drawLine(scene.camera.toPane(pinch.view.centre), place);
        painter.drawEllipse(scene.camera.toPane(pinch.view.centre), 5, 5);
    }
    painter.setPen(QPen(colour, 2));
    painter.drawEllipse(place, 9, 9);
    paintTag(painter, place + QPointF(10, -30), text, colour);
}

} // namespace

SneakPanel::SneakPanel(Workbench& bench)
    : bench_(bench), summary_(plainLabel()), seconds_(new WholeBox),
      play_(new QPushButton(standardIcon(Icon::Play), tr("Play It"))) {
    summary_->setObjectName("sneakSummary");
    summary_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    summary_->setAlignment(Qt::AlignTop);
    seconds_->setAccessibleName(tr("Time limit"));
    seconds_->setRange(1, 600);
    seconds_->setValue(60);
    seconds_->setSuffix(tr(" s"));
    seconds_->setKeyboardTracking(false);
    play_->setObjectName("playSneak");
    play_->setAccessibleName(play_->text());
    play_->setToolTip(plainTooltip(tr("Make this way the target's track. Undo brings back its own motion.")));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 4);
    column->addWidget(summary_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(new QLabel(tr("Time limit")));
    row->addWidget(seconds_);
    row->addStretch();
    row->addWidget(play_);
    auto* progress = new JobBar(job_);
    column->addWidget(progress);
    column->addStretch();

    connect(seconds_, &QSpinBox::valueChanged, this, &SneakPanel::search);
    connect(&bench.document, &ScenarioDocument::replaced, this, [this] { goal_.reset(); });
    connect(&bench.document, &ScenarioDocument::changed, this, &SneakPanel::search);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) { showResult({}, reason); });
    connect(progress, &JobBar::cancelled, this,
            [this] { showResult({}, tr("Stopped. The next change starts it again.")); });
    connect(play_, &QPushButton::clicked, this, [this] {
        const std::vector<TrackSample> path = sneak_.value_or(Sneak()).path;
        bench_.document.edit(
            tr("Play the Way"), [&path](Scenario& scenario) { scenario = withSneakPath(scenario, path); },
            Run::Restarts);
        bench_.playback.restart();
        bench_.playback.setPlaying(true);
    });
}

void SneakPanel::setGoal(Point goal) {
    goal_ = goal;
    search();
}

void SneakPanel::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
    showResult({}, {});
}

void SneakPanel::search() {
    if (!isVisible() || !goal_) {
        job_.cancel();
        showResult({}, tr("Click the place that the target should get to without being noticed."));
        return;
    }
    showResult({}, tr("Searching…"));
    job_.start(
        [scenario = bench_.document.snapshot(), goal = *goal_, seconds = seconds_->value()](Job& job) {
            return findSneak(*scenario, goal, seconds, job);
        },
        [this](const Sneak& sneak) { showResult(sneak, toQt(describe(sneak, bench_.document.scenario()))); });
}

void SneakPanel::showResult(std::optional<Sneak> sneak, const QString& text) {
    sneak_ = std::move(sneak);
    summary_->setText(text);
    play_->setEnabled(sneak_ && sneak_->isFound());
    bench_.canvas.update();
}

void SneakPanel::paint(const Scene& scene) const {
    if (!isVisible() || !goal_ || scene.thumbnail) {
        return;
    }
    if (sneak_) {
        paintSneakPath(scene, *sneak_);
    }
    if (sneak_ && sneak_->pinch) {
        paintPinch(scene, *sneak_->pinch,
                   sneak_->slack >= ampleSlack ? tr("%1 s of slack or more").arg(ampleSlack)
                   : sneak_->slack             ? tr("%1 s of slack").arg(fixedNumber(*sneak_->slack, 2))
                                               : tr("closed here"),
                   sneak_->slack ? QColor(0xf0e442) : QColor(0xff6060));
    }
    scene.painter.setPen(QPen(Qt::white, 2));
    scene.painter.setBrush(Qt::NoBrush);
    scene.painter.drawRect(QRectF(scene.camera.toPane(*goal_) - QPointF(5, 5), QSizeF(10, 10)));
}

} // namespace chaselab::internal::ui
