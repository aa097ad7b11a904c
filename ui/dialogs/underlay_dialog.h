#pragma once

#include "ui/dialogs/preview_dialog.h"

class QCheckBox;
class QDoubleSpinBox;

namespace chaselab::internal::ui {

/// Lays a picture, such as a screenshot of a level, under the open scenario.
class UnderlayDialog : public PreviewDialog {
    Q_OBJECT

public:
    /// `art` has an image, and its own size in pixels.
    UnderlayDialog(Art art, Scenario present, QWidget* parent);

private:
    QDoubleSpinBox* addLength(const char* name, const QString& label, double least, double value);
    void refresh();

    Art art_;
    Scenario present_;
    QDoubleSpinBox* width_;
    QDoubleSpinBox* left_;
    QDoubleSpinBox* top_;
    QCheckBox* resizesWorld_;
};

/// Reads any picture that Qt can. Throws InputError, naming the file.
Art loadUnderlay(const QString& path);

} // namespace chaselab::internal::ui
