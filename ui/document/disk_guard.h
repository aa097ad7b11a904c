#pragma once

#include "ui/common/file_watcher.h"

#include <chaselab/scenario.h>

#include <memory>

class QWidget;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Sees that neither the document nor its file is lost when another program changes the file.
class DiskGuard : public QObject {
    Q_OBJECT

public:
    enum class Saving { Here, Elsewhere, Cancelled };

    DiskGuard(ScenarioDocument& document, QWidget* window);

    /// The document and its file are the same now.
    void noteInStep();
    /// Marks the document as unsaved if its file has gone or no longer opens, without waiting to hear of it.
    void checkFileIsSound();
    /// Asks first, if saving would replace another program's changes.
    Saving confirmSave();

signals:
    /// Anything half typed should be handed in now.
    void aboutToReload();
    /// For the status bar.
    void noticed(const QString& text);

private:
    void followFile();
    std::optional<Scenario> readFile();
    bool confirmReload();

    ScenarioDocument& document_;
    QWidget* window_;
    FileWatcher watcher_;
    /// What the document held when it became unsaved only through losing its file.
    std::shared_ptr<const Scenario> unedited_;
};

} // namespace chaselab::internal::ui
