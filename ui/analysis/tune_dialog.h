#pragma once

#include "analysis/tuner.h"
#include "ui/analysis/study_dialog.h"

class QPushButton;

namespace chaselab::internal::ui {

/// Finds values that meet goals, and applies them as one undoable step. It is accepted if they were applied.
class TuneDialog : public StudyDialog {
    Q_OBJECT

public:
    TuneDialog(ScenarioDocument& document, QWidget* parent);

protected:
    void followScenario() override;
    void clearResult() override;
    void study() override;

private:
    /// What the rows asked when the search began. A change to them drops its result.
    struct Question {
        std::vector<Variable> variables;
        std::vector<Quantity> quantities;
        std::vector<std::optional<double>> oldValues;
        std::vector<Goal> goals;
        QStringList goalTexts;
    };

    QBoxLayout* addList(QBoxLayout& column, const QString& heading, const QString& name,
                        const QString& addText, const std::function<void()>& add);
    void addRow(QBoxLayout& list, QWidget* row);
    void addVariable();
    bool tunesAShot() const;
    void addGoal();
    void showResult(const Tuning& tuning);
    void apply();

    QBoxLayout* variables_ = nullptr;
    QBoxLayout* goals_ = nullptr;
    QLabel* verdict_;
    QLabel* details_;
    QPushButton* apply_;
    Question question_;
    std::vector<double> values_;
};

} // namespace chaselab::internal::ui
