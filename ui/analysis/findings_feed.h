#pragma once

#include "analysis/findings.h"
#include "ui/common/background_job.h"

namespace chaselab::internal::ui {

class Playback;
class ScenarioDocument;

/// While it is wanted, keeps the findings for the newest settings and the user's moves of the target.
class FindingsFeed : public QObject {
    Q_OBJECT

public:
    enum class State { Looking, Ready, Stopped };

    FindingsFeed(ScenarioDocument& document, Playback& playback, QObject* parent);

    void setWanted(bool wanted);
    void lookAgain();
    /// Until the next change, or lookAgain().
    void stop(const QString& reason);

    State state() const { return state_; }
    const QString& reasonForStop() const { return reason_; }
    /// Never those of other settings than the document's.
    const std::vector<Finding>& findings() const { return findings_; }
    /// The misses that are no fault.
    const std::vector<Finding>& notes() const { return notes_; }
    /// Indices count the findings, and then the notes. Null if there is no such.
    const Finding* at(std::size_t index) const;
    /// The one that was last gone to or played.
    std::optional<std::size_t> chosen() const { return chosen_; }
    /// How much of the run they cover.
    double seconds() const { return seconds_; }
    BackgroundJob& job() { return job_; }

    /// Pauses at the finding's moment, with its chaser selected. One that has a run of its own plays that.
    void goTo(std::size_t finding);
    /// One undoable step, and then the run plays from the start.
    void applyFix(std::size_t finding);

signals:
    void changed();
    void chosenChanged();

private:
    void forget();
    double secondsToCover() const;
    void followRun();
    void askForRecording();
    void examine(EditLog inputs);

    ScenarioDocument& document_;
    Playback& playback_;
    bool wanted_ = false;
    State state_ = State::Looking;
    QString reason_;
    std::vector<Finding> findings_;
    std::vector<Finding> notes_;
    std::optional<std::size_t> chosen_;
    std::optional<EditLog> demo_; ///< The inputs on show, while they are a finding's and not the user's.
    std::uint64_t revision_ = 0;
    EditLog inputs_;     ///< With `seconds_`, what was last handed to the job.
    double seconds_ = 0; ///< 0 if nothing was, since the settings changed.
    QTimer settling_;    ///< Waits for a drag to end.
    BackgroundJob job_;
};

} // namespace chaselab::internal::ui
