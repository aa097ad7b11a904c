#pragma once

#include "import/level/level_file.h"
#include "ui/dialogs/preview_dialog.h"

class QCheckBox;
class QComboBox;
class QListWidget;

namespace chaselab::internal::ui {

/// Asks which level of a file to import, and where its walls are.
class LevelDialog : public PreviewDialog {
    Q_OBJECT

public:
    LevelDialog(std::unique_ptr<LevelFile> file, const QString& fileName, Scenario present, QWidget* parent);

    /// True: scenario() is the present one, moved into the level. False: it is a new one.
    bool keepsChase() const;

private:
    void listSources();
    void listValues();
    void refresh();

    std::unique_ptr<LevelFile> file_;
    Scenario present_;
    std::vector<WallSource> sources_;
    QComboBox* level_;
    QListWidget* sourceList_;
    QListWidget* valueList_;
    QCheckBox* horde_;
    QCheckBox* keep_;
};

/// "31 × 21 cells of 32 px, 285 of them walls."
QString describeWalls(const WallGrid& grid);

} // namespace chaselab::internal::ui
