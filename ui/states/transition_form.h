#pragma once

#include "ui/states/state_editor.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace chaselab::internal::ui {

/// Edits the selected transition: where it leads, and its condition.
class TransitionForm : public QWidget {
    Q_OBJECT

public:
    explicit TransitionForm(StateEditor& editor);

private:
    void follow();

    StateEditor& editor_;
    QLabel* origin_;
    QComboBox* destination_;
};

} // namespace chaselab::internal::ui
