#pragma once

#include "analysis/sweep.h"
#include "params/param_spec.h"
#include "ui/analysis/chart.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace chaselab::internal::ui {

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
    /// `path` must be one of the scenario's numbers.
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
        ParamSpec spec;
        std::optional<double> value;
    };

    void addChoices(const Scenario& scenario, const QString& owner, const std::string& path,
                    const ParamSpec& spec);
    const Choice* chosen() const;
    void suggestRange();

    Need need_;
    std::vector<Choice> choices_;
    QComboBox* parameter_;
    QWidget* range_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QSpinBox* steps_;
};

} // namespace chaselab::internal::ui
