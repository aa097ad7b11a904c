#pragma once

#include "scenario/parameters.h"
#include "ui/states/state_editor.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace chaselab::internal::ui {

class ParameterEditor;

/// Declares, renames and removes the current group's variables, and sets their first values.
class VariablesDialog : public QDialog {
    Q_OBJECT

public:
    VariablesDialog(StateEditor& editor, QWidget* parent);

private:
    void add();
    void askForName(const std::string& variable);
    void addRow(const Parameter& parameter);
    void follow();
    /// One undoable step, or the reason why not.
    bool edit(const QString& description, const std::function<void(Scenario&, std::size_t)>& change);

    StateEditor& editor_;
    QVBoxLayout* rows_;
    std::vector<ParameterEditor*> editors_;
    QLineEdit* name_;
    QComboBox* kind_;
    QLabel* refusal_;
};

} // namespace chaselab::internal::ui
