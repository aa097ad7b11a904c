#pragma once

#include "import/level/level_choice.h"
#include "ui/dialogs/preview_dialog.h"

#include <map>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace chaselab::internal::ui {

class LevelParts;

/// Asks which level of a file to import, what its parts become, and where everyone starts.
class LevelDialog : public PreviewDialog {
    Q_OBJECT

public:
    LevelDialog(std::unique_ptr<LevelFile> file, const QString& fileName, Scenario present, QWidget* parent);

    /// True: scenario() is the present one, moved into the level. False: it is a new one.
    bool keepsChase() const;

private:
    void startLevel();
    void listStarts(const LevelPlaces& places);
    /// The source whose values a click in the picture picks: an IntGrid that is taken, or else the tiles.
    const WallSource* clickedSource() const;
    void pickAt(Point world);
    void choose(const QString& source, const QString& role);
    /// Reads the level again with the present choices.
    void retake();
    void refresh();
    Outcome outcome();
    void startChasers(Scenario& scenario) const;

    std::shared_ptr<const LevelFile> file_;
    Scenario present_;
    LevelChoices choices_;
    ImportedLevel shown_;
    LevelPlaces places_; ///< In the level's own pixels, as is the art.
    LevelArt art_;
    std::map<std::string, Art> swatches_;                 ///< By source.
    std::optional<std::vector<std::string>> markerNames_; ///< Those that are listed.
    int firstRoute_ = 0;                                  ///< Its index in `chasersAt_`.
    QComboBox* level_;
    LevelParts* parts_;
    QComboBox* clickRole_;
    QDoubleSpinBox* cell_;
    QComboBox* targetAt_;
    QComboBox* chasersAt_;
    QCheckBox* sideView_;
    QCheckBox* withArt_;
    QCheckBox* horde_;
    QCheckBox* keep_;
};

/// "31 × 21 cells of 32 px, 285 of them walls."
QString describeWalls(const WallGrid& grid);

} // namespace chaselab::internal::ui
