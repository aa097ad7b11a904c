#include "ui/analysis/plots_panel.h"

#include "ui/analysis/curve_chart.h"
#include "ui/analysis/save_button.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/playback.h"

#include <QBoxLayout>
#include <QComboBox>

namespace chaselab::internal::ui {

namespace {

struct PlottedFigure {
    ChartAxis axis;
    float SeriesPoint::*value;
    double factor = 1;
};

std::vector<PlottedFigure> plottedFigures() {
    return {{{{PlotsPanel::tr("Distance"), PlotsPanel::tr("px")}}, &SeriesPoint::distance},
            {{{PlotsPanel::tr("Speed"), PlotsPanel::tr("px/s")}}, &SeriesPoint::speed},
            {{{PlotsPanel::tr("Turn rate"), PlotsPanel::tr("deg/s")}}, &SeriesPoint::turnRate},
            {{{PlotsPanel::tr("Share caught"), "%"}, 0, 100}, &SeriesPoint::shareCaught, 100},
            {{{PlotsPanel::tr("Spawned"), {}}}, &SeriesPoint::spawned},
            {{{PlotsPanel::tr("Alive"), {}}}, &SeriesPoint::alive},
            {{{PlotsPanel::tr("Hits a minute"), {}}}, &SeriesPoint::hitsPerMinute},
            {{{PlotsPanel::tr("Health"), {}}}, &SeriesPoint::health}};
}

} // namespace

PlotsPanel::PlotsPanel(Playback& playback, const FileController& files)
    : playback_(playback), figure_(new QComboBox), subject_(new QComboBox), chart_(new CurveChart),
      save_(saveButton(
          files, tr("plot"), [this] { return chart_->picture(); },
          [this] { return seriesToCsv(shownSeries()); })) {
    figure_->setObjectName("plotFigure");
    figure_->setAccessibleName(tr("Figure to plot"));
    for (const PlottedFigure& figure : plottedFigures()) {
        figure_->addItem(figure.axis.quantity.label);
    }
    subject_->setObjectName("plotSubject");
    subject_->setAccessibleName(tr("Whom to plot"));
    subject_->addItems({tr("Each group"), tr("Selected chaser")});
    chart_->setAccessibleName(tr("Plot"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 4, 4);
    auto* controls = new QVBoxLayout;
    row->addLayout(controls);
    row->addWidget(chart_, 1);
    for (QComboBox* box : {figure_, subject_}) {
        tameInput(box);
        controls->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &PlotsPanel::follow);
    }
    controls->addWidget(save_);
    controls->addStretch();

    connect(subject_, &QComboBox::currentIndexChanged, this, &PlotsPanel::subjectChanged);
    connect(&playback, &Playback::figuresChanged, this, &PlotsPanel::follow);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (!playback_.isPlaying()) {
            chart_->setMoment(playback_.frame().time);
        }
    });
    connect(chart_, &Chart::picked, this, [this](double time) {
        const Frame& frame = playback_.frame();
        playback_.setPlaying(false);
        playback_.runner().seek(
            std::min<std::int64_t>(std::llround(time * frame.scenario->tickRate), frame.timeline.endTick));
    });
}

bool PlotsPanel::followsChaser() const {
    return subject_->currentIndex() == 1;
}

std::span<const Series> PlotsPanel::shownSeries() const {
    const Frame& frame = playback_.frame();
    if (!followsChaser()) {
        return frame.series;
    }
    return frame.chaserSeries ? std::span(&*frame.chaserSeries, 1) : std::span<const Series>();
}

void PlotsPanel::follow() {
    if (!isVisible()) {
        return;
    }
    const Frame& frame = playback_.frame();
    const PlottedFigure figure = plottedFigures().at(figure_->currentIndex());
    std::vector<Curve> curves;
    for (const Series& series : shownSeries()) {
        Curve& curve = curves.emplace_back(Curve{toQt(series.name), QColor(series.colour)});
        for (const SeriesPoint& point : series.points) {
            const double value = point.*figure.value * figure.factor;
            curve.samples.push_back({point.time, Spread{value, value, value}});
        }
    }
    save_->setEnabled(!curves.empty());
    if (curves.empty()) {
        chart_->clear(followsChaser() && !frame.selected
                          ? tr("Right-click a chaser, or press N, to select it.")
                          : tr("Play the chase to plot it."));
        return;
    }
    const double end = static_cast<double>(frame.timeline.endTick) / frame.scenario->tickRate;
    chart_->setCurves({{tr("Time"), tr("s")}, 0, std::max(end, 1.0)}, figure.axis, std::move(curves), false);
    chart_->setMoment(frame.time);
}

} // namespace chaselab::internal::ui
