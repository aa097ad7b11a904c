#pragma once

#include "run/clip.h"
#include "ui/common/background_job.h"

#include <QDialog>

class QDoubleSpinBox;
class QFormLayout;
class QProgressBar;

namespace chaselab::internal::ui {

class Workbench;

/// Saves a stretch of the timeline to a file, with progress. Closing it cancels the work.
class StretchDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts to save, without asking for a name.
    void saveTo(const QString& path);
    void reject() override;

protected:
    /// `suffix` is the file's extension, without the dot.
    StretchDialog(Workbench& bench, const QString& title, const QString& filter, const QString& suffix);

    /// Starts the job, which is to end in finish().
    virtual void start(Recording recording, const std::filesystem::path& path) = 0;
    void showProgress(double share);
    void finish();
    TimeSpan span() const;

    Workbench& bench_;
    QFormLayout* form_;
    BackgroundJob job_;

signals:
    void spanChanged();

private:
    void setSaving(bool saving);

    QWidget* inputs_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QProgressBar* progress_;
    QPushButton* save_;
    QString path_;
};

/// An animated GIF of what the canvas shows.
StretchDialog* makeClipDialog(Workbench& bench);
/// Every body's place at every tick, as CSV.
StretchDialog* makeTraceDialog(Workbench& bench);

} // namespace chaselab::internal::ui
