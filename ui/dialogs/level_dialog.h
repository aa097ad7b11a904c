#pragma once

#include "import/level/level_choice.h"
#include "ui/dialogs/preview_dialog.h"

#include <map>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QListWidget;

namespace chaselab::internal::ui {

/// Asks which level of a file to import, where its walls are, and where everyone starts.
class LevelDialog : public PreviewDialog {
    Q_OBJECT

public:
    LevelDialog(std::unique_ptr<LevelFile> file, const QString& fileName, Scenario present, QWidget* parent);

    /// True: scenario() is the present one, moved into the level. False: it is a new one.
    bool keepsChase() const;

private:
    void listSources();
    void listValues();
    void listStarts(const LevelPlaces& places);
    /// The chosen source, or with none chosen, the tiles that could be picked.
    std::optional<std::size_t> shownSource() const;
    void pickAt(Point world);
    void refresh();
    Outcome outcomeOf(std::size_t source);
    void startChasers(Scenario& scenario) const;

    std::shared_ptr<const LevelFile> file_;
    Scenario present_;
    std::vector<WallSource> sources_;
    std::optional<std::size_t> guess_; ///< Until its values are changed.
    LevelPlaces places_;               ///< In the level's own pixels, as is the art.
    LevelArt art_;
    std::map<std::size_t, Art> swatches_;                 ///< By source.
    LevelWalls walls_;                                    ///< Those that are shown.
    std::optional<std::vector<std::string>> markerNames_; ///< Those that are listed.
    int firstRoute_ = 0;                                  ///< Its index in `chasersAt_`.
    QComboBox* level_;
    QListWidget* sourceList_;
    QListWidget* valueList_;
    QDoubleSpinBox* cell_;
    QComboBox* targetAt_;
    QComboBox* chasersAt_;
    QCheckBox* withArt_;
    QCheckBox* horde_;
    QCheckBox* keep_;
};

/// "31 × 21 cells of 32 px, 285 of them walls."
QString describeWalls(const WallGrid& grid);

} // namespace chaselab::internal::ui
