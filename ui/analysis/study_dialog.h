#pragma once

#include "analysis/metrics.h"
#include "ui/analysis/chart.h"
#include "ui/common/background_job.h"

#include <QComboBox>
#include <QDialog>

class QBoxLayout;
class QLabel;
class QSpinBox;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// What the dialogs that run the scenario many times have in common: a time limit, Run, progress and
/// a line for errors. Each is modal, and keeps what was typed in it from one opening to the next.
class StudyDialog : public QDialog {
    Q_OBJECT

public:
    void open() override;
    /// With this number as the first that it varies.
    void openOn(const std::string& path);
    void done(int result) override;
    bool isBusy() const { return job_.isRunning(); }

protected:
    StudyDialog(ScenarioDocument& document, const QString& title, const QString& purpose, QWidget* parent);

    /// The scenario is not the one of the last opening.
    virtual void followScenario() = 0;
    virtual void clearResult() = 0;
    /// Starts job().
    virtual void study() = 0;

    /// Call once, last in the constructor. `settings` go before Run, and `actions` before Close.
    void arrange(QWidget* inputs, const QList<QWidget*>& settings, QWidget* result,
                 const QList<QWidget*>& actions);
    void run();
    /// The result holds for the scenario as it is now, too.
    void keepResult();

    ScenarioDocument& document() const { return document_; }
    BackgroundJob& job() { return job_; }
    /// Above the result, until the next run.
    void warn(const QString& text);
    double seconds() const;

private:
    ScenarioDocument& document_;
    std::shared_ptr<const Scenario> followed_;
    QSpinBox* seconds_;
    QLabel* error_;
    BackgroundJob job_;
};

/// A share is shown as a percentage: multiply by shownFactor().
Quantity quantityOf(const Gauge& metric);
double shownFactor(const Gauge& metric);
std::optional<Spread> shownSpread(const GroupMetrics& metrics, const Gauge& metric);

/// Picks what to measure. It starts on the median catch, and a Metric is its own index.
class MetricBox : public QComboBox {
public:
    MetricBox();

    /// Offers the metrics and the states of this scenario, and keeps the choice if it can.
    void follow(const Scenario& scenario);
    const Gauge& gauge() const { return gauges_.at(currentIndex()); }

private:
    std::vector<Gauge> gauges_;
};

/// Lists the groups that are measured, keeping the choice if it can. With only one, the box is hidden.
void listGroups(QComboBox& box, const ScenarioDocument& document);

} // namespace chaselab::internal::ui
