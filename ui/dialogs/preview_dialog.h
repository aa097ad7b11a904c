#pragma once

#include <chaselab/scenario.h>

#include <QDialog>
#include <QFormLayout>

#include <functional>

class QLabel;
class QPushButton;

namespace chaselab::internal::ui {

/// A form beside a picture of the scenario that it would make. It can be accepted only while there is one.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// What the picture shows.
    const Scenario& scenario() const;

protected:
    PreviewDialog(const QString& title, const QString& acceptText, QWidget* parent);

    /// With a label, or across the form without one. `name` is the control's object name.
    template <class Control>
    Control* addRow(const char* name, const QString& label, Control* control) {
        placeRow(name, label, control);
        return control;
    }
    void showRow(QWidget* control, bool shown);
    void putLabelsAbove() { form_->setRowWrapPolicy(QFormLayout::WrapAllRows); }

    struct Outcome {
        Scenario scenario;
        QStringList remarks;     ///< Shown under the picture.
        Art standIn;             ///< Drawn instead of the scenario's art.
        bool unfinished = false; ///< It is shown, but cannot be accepted.
    };
    /// Shows what `make` returns, or the InputError that it throws.
    void preview(const std::function<Outcome()>& make);
    void showProblem(const QString& text);
    /// `clicked` gets the place in the world.
    void onPictureClicked(std::function<void(Point)> clicked);

private:
    class Picture;
    void placeRow(const char* name, const QString& label, QWidget* control);

    QFormLayout* form_;
    Picture* picture_;
    QLabel* remarks_;
    QPushButton* accept_ = nullptr;
};

} // namespace chaselab::internal::ui
