#pragma once

#include "params/param_spec.h"

#include <chaselab/scenario.h>

#include <QUndoStack>

#include <functional>
#include <memory>

namespace chaselab::internal::ui {

/// What an edit does to the chase that is being played. Its Undo and Redo do the same.
enum class Run { CarriesOn, Restarts };

/// The open scenario, its file and its undo history. Every edit passes through here.
class ScenarioDocument : public QObject {
    Q_OBJECT

public:
    /// Starts with the classic scene.
    ScenarioDocument();

    /// Valid until the next change.
    const Scenario& scenario() const { return *scenario_; }
    std::shared_ptr<const Scenario> snapshot() const { return scenario_; }
    /// Empty until it is saved.
    const QString& path() const { return path_; }
    QString displayName() const;
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// Opens another scenario and forgets the history.
    void replace(Scenario scenario, const QString& path = {});
    /// The same, for a lesson. Its title and notes go once it is the user's own: when it gets another level,
    /// or is saved with changes.
    void openLesson(Scenario lesson);
    /// Throws if the file cannot be written.
    void saveAs(const QString& path);

    /// The view is kept out of scenario(), since looking is no edit. This is the one that it was opened with.
    const SavedView& openingView() const { return openingView_; }
    /// Where a save gets the present view from.
    void setViewSource(std::function<SavedView()> source) { viewSource_ = std::move(source); }
    Scenario scenarioWithView() const;

    /// One undoable step. If `change` throws or leaves the scenario invalid, nothing
    /// changes, refused() says why, and the result is false.
    bool edit(const QString& description, const std::function<void(Scenario&)>& change,
              Run run = Run::CarriesOn);
    bool setValue(const std::string& path, const ParamValue& value);

    /// The edits between these two, such as those of one drag, become one step.
    void beginGesture() { gesture_ = ++gestureCount_; }
    void endGesture() { gesture_ = 0; }
    /// Like beginGesture(), but the edits join the last gesture's step, if that is still the newest.
    void resumeGesture() { gesture_ = gestureCount_; }

    /// The group that the panel shows and that commands act on.
    std::size_t currentGroup() const { return currentGroup_; }
    void setCurrentGroup(std::size_t group);

signals:
    /// Another scenario was opened.
    void replaced();
    /// An edit, an undo or a redo.
    void edited(Run run);
    /// Follows either of those.
    void changed();
    void currentGroupChanged();
    /// The name, the path or the modified flag may be different.
    void fileStateChanged();
    void refused(const QString& reason);

private:
    class Step;
    void adopt(std::shared_ptr<const Scenario> scenario, Run run);
    void dropLessonText(Scenario& scenario) const;

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const Scenario> lesson_; ///< As it was opened, until it is saved.
    SavedView openingView_;
    std::function<SavedView()> viewSource_ = [this] { return openingView_; };
    QString path_;
    std::size_t currentGroup_ = 0;
    int gesture_ = 0; ///< 0 outside a gesture.
    int gestureCount_ = 0;
    /// Edits are ignored while the views catch up with a change. A box that is hidden then hands in what
    /// was half typed in it, which belongs to the scenario before.
    bool announcing_ = false;
    QUndoStack history_;
};

} // namespace chaselab::internal::ui
