#pragma once

#include "ui/common/background_job.h"

#include <QDir>
#include <QLockFile>

class QWidget;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Keeps a copy of unsaved edits on disk, for as long as they are unsaved and the program runs. A copy
/// whose program is gone is what a crash left behind.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(ScenarioDocument& document, const QString& folder = usualFolder());
    /// The user has saved or given up their edits by now, so this removes the copy.
    ~Autosave() override;

    static QString usualFolder();

    /// Asks about each copy that was left behind, newest first, until one is recovered.
    void offerRecovery(QWidget* parent);

signals:
    void failed(const QString& reason);

private:
    void update();
    std::unique_ptr<QLockFile> tryToClaim(const QString& stem) const;
    bool askToRecover(const QString& stem, QWidget* parent);

    ScenarioDocument& document_;
    QDir folder_;
    QString stem_; ///< The copy's path, without an extension.
    std::unique_ptr<QLockFile> claim_;
    QTimer delay_;
    std::unique_ptr<BackgroundJob> job_ = std::make_unique<BackgroundJob>();
};

} // namespace chaselab::internal::ui
