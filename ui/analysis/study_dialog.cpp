#include "ui/analysis/study_dialog.h"

#include "ui/analysis/variable_row.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/job_bar.h"
#include "ui/common/typed_box.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace chaselab::internal::ui {

StudyDialog::StudyDialog(ScenarioDocument& document, const QString& title, const QString& purpose,
                         QWidget* parent)
    : QDialog(parent), document_(document), seconds_(new WholeBox), error_(headingLabel()) {
    setWindowTitle(title);
    (new QVBoxLayout(this))->addWidget(noteLabel(purpose));
    seconds_->setObjectName("seconds");
    seconds_->setAccessibleName(tr("Length of each run"));
    seconds_->setToolTip(plainTooltip(tr("Each run starts from the beginning, with no mouse or key input.")));
    seconds_->setRange(1, 3600);
    seconds_->setValue(isPlayedToWin(document.scenario()) ? 90 : 10);
    seconds_->setSuffix(tr(" s"));
    error_->setObjectName("studyError");
    error_->hide();
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& reason) { warn(tr("It could not be run: %1").arg(reason)); });
}

void StudyDialog::warn(const QString& text) {
    error_->setText(text);
    error_->show();
}

void StudyDialog::arrange(QWidget* inputs, const QList<QWidget*>& settings, QWidget* result,
                          const QList<QWidget*>& actions) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    if (inputs != nullptr) {
        column->addWidget(inputs);
    }
    auto* start = new QPushButton(standardIcon(Icon::Play), tr("&Run"));
    start->setObjectName("run");
    connect(start, &QPushButton::clicked, this, &StudyDialog::run);
    auto* runRow = new QHBoxLayout;
    column->addLayout(runRow);
    runRow->addWidget(new QLabel(tr("Each run lasts")));
    runRow->addWidget(seconds_);
    for (QWidget* setting : settings) {
        runRow->addWidget(setting);
    }
    runRow->addSpacing(12);
    runRow->addWidget(new JobBar(job_), 1);
    runRow->addWidget(start);
    column->addWidget(error_);
    column->addWidget(result, 1);

    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* lastRow = new QHBoxLayout;
    column->addLayout(lastRow);
    lastRow->addStretch();
    for (QWidget* action : actions) {
        lastRow->addWidget(action);
    }
    lastRow->addWidget(close);
    start->setDefault(true);
    tabInOrder(*column);
}

void StudyDialog::open() {
    if (std::exchange(followed_, document_.snapshot()) != document_.snapshot()) {
        error_->hide();
        clearResult();
        followScenario();
    }
    QDialog::open();
}

void StudyDialog::openOn(const std::string& path) {
    open();
    auto* row = findChild<VariableRow*>();
    if (row != nullptr && row->variable().value_or(Variable{}).path != path) {
        clearResult();
        row->choose(path);
    }
}

void StudyDialog::done(int result) {
    job_.cancel();
    QDialog::done(result);
}

void StudyDialog::run() {
    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>()) {
        box->interpretText(); // A shortcut leaves the focus, and what was typed, in the box.
    }
    error_->hide();
    clearResult();
    study();
}

void StudyDialog::keepResult() {
    followed_ = document_.snapshot();
}

double StudyDialog::seconds() const {
    return seconds_->value();
}

Quantity quantityOf(const Gauge& metric) {
    return {translated(metric.label()), metric.isShare() ? "%" : translated(std::string(metric.unit()))};
}

double shownFactor(const Gauge& metric) {
    return metric.isShare() ? 100 : 1;
}

std::optional<Spread> shownSpread(const GroupMetrics& metrics, const Gauge& metric) {
    const double factor = shownFactor(metric);
    const std::optional<Spread> spread = metrics[metric];
    return spread ? std::optional(Spread{spread->value * factor, spread->low * factor, spread->high * factor})
                  : std::nullopt;
}

MetricBox::MetricBox() {
    setObjectName("metric");
    setAccessibleName(StudyDialog::tr("Score"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    setMaxVisibleItems(20);
    follow({});
}

void MetricBox::follow(const Scenario& scenario) {
    const Gauge chosen = gauges_.empty() ? Metric::MedianCatch : gauge();
    QSignalBlocker quiet(this);
    gauges_ = gaugesOf(scenario);
    clear();
    for (const Gauge& each : gauges_) {
        addItem(quantityOf(each).label);
    }
    const auto kept = std::ranges::find(gauges_, chosen);
    if (kept == gauges_.end()) {
        quiet.unblock();
    }
    setCurrentIndex(kept != gauges_.end() ? static_cast<int>(kept - gauges_.begin())
                                          : static_cast<int>(Metric::MedianCatch));
}

void listGroups(QComboBox& box, const ScenarioDocument& document) {
    const QString chosen = box.currentText();
    const QSignalBlocker quiet(box);
    box.setAccessibleName(StudyDialog::tr("Group"));
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(12);
    box.clear();
    for (const Group& group : document.scenario().groups) {
        box.addItem(swatchIcon(QColor(group.colour)), toQt(group.name));
    }
    if (isPlayedToWin(document.scenario())) {
        box.addItem(swatchIcon(Qt::red), QStringLiteral("target"));
    }
    const int kept = box.findText(chosen);
    box.setCurrentIndex(kept >= 0 ? kept : static_cast<int>(document.currentGroup()));
    box.setVisible(box.count() > 1);
}

} // namespace chaselab::internal::ui
