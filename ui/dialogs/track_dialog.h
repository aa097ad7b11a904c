#pragma once

#include "import/track/track_table.h"
#include "ui/dialogs/preview_dialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace chaselab::internal::ui {

/// Asks how to read a CSV file as the track that the present scenario's target follows.
class TrackDialog : public PreviewDialog {
    Q_OBJECT

public:
    TrackDialog(TrackTable table, const QString& fileName, Scenario present, QWidget* parent);

private:
    QComboBox* addColumnChoice(const char* name, const QString& label, const QString& none,
                               std::optional<std::size_t> column);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& items);
    TrackChoices choices() const;
    void listIds();
    void refresh();
    Outcome readTrack();

    TrackTable table_;
    Scenario present_;
    std::vector<TrackId> ids_;
    QComboBox* x_;
    QComboBox* y_;
    QComboBox* time_;
    QComboBox* unit_;
    QDoubleSpinBox* rate_;
    QComboBox* idColumn_;
    QComboBox* id_;
    QComboBox* decimal_;
    QCheckBox* fit_;
    QCheckBox* flip_;
};

} // namespace chaselab::internal::ui
