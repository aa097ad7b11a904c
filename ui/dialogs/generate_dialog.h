#pragma once

#include "ui/dialogs/preview_dialog.h"

class QComboBox;
class QSpinBox;

namespace chaselab::internal::ui {

/// Asks for a maze or rooms, and moves the present chase into them.
class GenerateDialog : public PreviewDialog {
    Q_OBJECT

public:
    GenerateDialog(Scenario present, QWidget* parent);

private:
    QSpinBox* addCount(const char* name, const QString& label, int least, int most, int value,
                       const QString& unit);
    void refresh();

    Scenario present_;
    QComboBox* kind_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QSpinBox* cell_;
    QSpinBox* passage_;
    QSpinBox* loops_;
    QSpinBox* seed_;
};

} // namespace chaselab::internal::ui
