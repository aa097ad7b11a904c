#pragma once

#include "scenario/parameters.h"
#include "ui/panels/fields.h"

class QCheckBox;
class QLabel;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// The label and controls for one parameter of the document. Its object name is the parameter's path.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    ParameterEditor(ScenarioDocument& document, Parameter parameter, QWidget* parent = nullptr);

    const Parameter& parameter() const { return parameter_; }
    /// Shows the document's value.
    void refresh();
    /// Goes to the box to type in, or to the switch if that is off.
    void focusValue();
    /// Its parameter has gone: it makes no more edits, and deletes itself.
    void retire();

private:
    void commit(const ParamValue& value);
    void showValue(const ParamValue& value);
    QWidget* makeLabel();
    void explainChoice(const std::string& id);

    ScenarioDocument& document_;
    Parameter parameter_;
    Field field_;
    std::optional<ParamValue> shown_;
    ParamValue lastPresent_;      ///< What switching it back on restores.
    QCheckBox* switch_ = nullptr; ///< A flag's value, or whether an optional value is there.
    QLabel* absence_ = nullptr;
    QLabel* explanation_ = nullptr;
    bool retired_ = false;
};

/// Whether a sweep or the tuner can take it.
bool canBeVaried(const Parameter& parameter);

/// Whether it has this key, and is not a `param` that a rule happens to call so.
bool isSetting(const Parameter& parameter, std::string_view key);

} // namespace chaselab::internal::ui
