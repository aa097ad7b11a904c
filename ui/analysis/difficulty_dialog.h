#pragma once

#include "ui/analysis/study_dialog.h"

namespace chaselab::internal::ui {

class RunsView;

/// How often each skill wins, how soon and at what cost, and where it dies.
class DifficultyDialog : public StudyDialog {
    Q_OBJECT

public:
    DifficultyDialog(ScenarioDocument& document, QWidget* parent);

signals:
    /// The document now has the seed and the skill of a run, which is worth watching from this tick.
    void runOpened(std::int64_t tick);

protected:
    void followScenario() override {}
    void clearResult() override;
    void study() override;

private:
    QSpinBox* seeds_;
    RunsView* view_;
};

} // namespace chaselab::internal::ui
