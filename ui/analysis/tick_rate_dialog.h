#pragma once

#include "analysis/tick_rate_check.h"
#include "ui/analysis/study_dialog.h"

class QTableWidget;

namespace chaselab::internal::ui {

/// Each group's outcome at 30, 60 and 144 ticks a second. It runs as it opens.
class TickRateDialog : public StudyDialog {
    Q_OBJECT

public:
    TickRateDialog(ScenarioDocument& document, QWidget* parent);

    void open() override;

protected:
    void followScenario() override {}
    void clearResult() override;
    void study() override;

private:
    void showResult(const std::vector<TickRateOutcome>& outcomes);

    QLabel* verdict_;
    QTableWidget* table_;
};

} // namespace chaselab::internal::ui
