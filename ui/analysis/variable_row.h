#pragma once

#include "analysis/sweep.h"
#include "scenario/parameters.h"
#include "ui/analysis/chart.h"

class QDoubleSpinBox;
class QSpinBox;

namespace chaselab::internal::ui {

class TreeBox;

/// Chooses a number of the scenario, and the range to try for it.
class VariableRow : public QWidget {
    Q_OBJECT

public:
    enum class Need { Required, Optional };
    enum class Steps { Asked, NotAsked };

    VariableRow(Need need, Steps steps);

    /// Keeps the choice and its range if the scenario still has it. If not, a required row takes the
    /// speed of `group`, and an optional one nothing.
    void follow(const Scenario& scenario, std::size_t group);
    /// Does nothing unless `path` is one of its choices.
    void choose(const std::string& path);

    std::optional<Variable> variable() const;
    /// These need a variable.
    Quantity quantity() const;
    /// What the scenario has now; absent for a limit that is switched off.
    std::optional<double> presentValue() const;

private:
    struct Choice {
        std::string path;
        QString label;
        QStringList branch; ///< In the tree.
        ParamSpec spec;
        std::optional<double> value;
    };

    void addChoices(const Scenario& scenario, const QString& owner, QStringList branch,
                    const Parameter& parameter);
    const Choice* chosen() const;
    void suggestRange();

    Need need_;
    std::vector<Choice> choices_;
    TreeBox* parameter_;
    QWidget* range_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QSpinBox* steps_;
};

} // namespace chaselab::internal::ui
