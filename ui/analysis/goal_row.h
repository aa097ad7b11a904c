#pragma once

#include "analysis/tuner.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// States one goal for the tuner, such as "Median catch, about 4 s".
class GoalRow : public QWidget {
    Q_OBJECT

public:
    explicit GoalRow(Metric metric);

    void follow(const ScenarioDocument& document);
    Goal goal() const;
    /// "Median catch about 4 s".
    QString description() const;

private:
    void suggestValue();

    QComboBox* metric_;
    QComboBox* group_;
    QComboBox* relation_;
    QDoubleSpinBox* value_;
};

} // namespace chaselab::internal::ui
