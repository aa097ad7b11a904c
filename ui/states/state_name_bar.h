#pragma once

#include "ui/states/state_editor.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace chaselab::internal::ui {

/// The head of the side panel's State page: the selected state's colour, and its name to edit.
class StateNameBar : public QWidget {
    Q_OBJECT

public:
    explicit StateNameBar(StateEditor& editor);

    void beginRenaming();

signals:
    /// By Enter.
    void renamed();

private:
    void follow();

    StateEditor& editor_;
    QLabel* swatch_;
    QLineEdit* name_;
};

} // namespace chaselab::internal::ui
