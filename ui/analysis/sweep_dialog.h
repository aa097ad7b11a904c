#pragma once

#include "analysis/sweep.h"
#include "ui/analysis/study_dialog.h"

class QCheckBox;
class QStackedWidget;

namespace chaselab::internal::ui {

class CurveChart;
class FileController;
class HeatChart;
class VariableRow;

/// A score against one parameter, as curves, or against two, as a heat map.
class SweepDialog : public StudyDialog {
    Q_OBJECT

public:
    SweepDialog(ScenarioDocument& document, const FileController& files, QWidget* parent);

protected:
    void followScenario() override;
    void clearResult() override;
    void study() override;

private:
    void showResult();

    std::array<VariableRow*, 2> rows_;
    QSpinBox* seeds_;
    QCheckBox* eachSkill_;
    MetricBox* metric_;
    QComboBox* group_;
    QStackedWidget* charts_;
    CurveChart* curves_;
    HeatChart* heat_;
    QWidget* save_;
    Sweep sweep_;                      ///< No cells: no result.
    std::vector<Quantity> quantities_; ///< Of its variables.
    std::optional<double> present_;    ///< The scenario's own value of the first.
};

} // namespace chaselab::internal::ui
