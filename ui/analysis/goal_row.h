#pragma once

#include "analysis/tuner.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace chaselab::internal::ui {

class MetricBox;
class ScenarioDocument;

/// "a novice".
QString playerOfSkill(Skill skill);

/// States one goal for the tuner, such as "Median catch, about 4 s".
class GoalRow : public QWidget {
    Q_OBJECT

public:
    explicit GoalRow(Metric metric);

    /// Asks for this share of hits against this player.
    void askForShare(Metric share, Skill skill, Goal::Relation relation, double percent);
    void follow(const ScenarioDocument& document);
    Goal goal() const;
    /// "Median catch about 4 s".
    QString description() const;

private:
    void suggestValue();

    MetricBox* metric_;
    QComboBox* group_;
    QComboBox* skill_; ///< Empty unless the target is a player.
    QComboBox* relation_;
    QDoubleSpinBox* value_;
};

} // namespace chaselab::internal::ui
