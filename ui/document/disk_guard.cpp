#include "ui/document/disk_guard.h"

#include "ui/common/convert.h"
#include "ui/document/scenario_document.h"

#include <chaselab/scenario_file.h>

#include <QAbstractButton>
#include <QMessageBox>

namespace chaselab::internal::ui {

DiskGuard::DiskGuard(ScenarioDocument& document, QWidget* window) : document_(document), window_(window) {
    connect(&document, &ScenarioDocument::replaced, this, &DiskGuard::noteInStep);
    connect(&watcher_, &FileWatcher::changed, this, &DiskGuard::followFile);
}

void DiskGuard::noteInStep() {
    unedited_.reset();
    watcher_.watch(document_.path());
}

void DiskGuard::checkFileIsSound() {
    if (watcher_.differs()) {
        readFile();
    }
}

std::optional<Scenario> DiskGuard::readFile() {
    try {
        Scenario stored = loadScenario(toPath(document_.path()));
        stored.view = {}; // The user's own stays.
        return stored;
    } catch (const std::exception& error) {
        if (!document_.isModified()) {
            unedited_ = document_.snapshot();
        }
        document_.history().resetClean(); // The only good copy is here.
        emit noticed(watcher_.exists()
                         ? tr("Changed on disk, but not reloaded: %1").arg(reasonOf(error))
                         : tr("“%1” is no longer on disk. Save to keep it.").arg(document_.displayName()));
        return std::nullopt;
    }
}

void DiskGuard::followFile() {
    emit aboutToReload();
    std::optional<Scenario> stored = readFile();
    if (stored && *stored != document_.scenario() && document_.isModified() &&
        document_.snapshot() != unedited_) {
        // Back as it was when the edits began, it holds nothing new.
        if (!watcher_.differs() || !confirmReload()) {
            document_.history().resetClean(); // No step of Undo now matches the file.
            return;
        }
        stored = readFile(); // It may have changed again while the question was open.
    }
    if (!stored) {
        return;
    }
    // An edit, so that Undo brings back what it replaces.
    if (*stored == document_.scenario() ||
        document_.edit(
            tr("Reload"), [&stored](Scenario& scenario) { scenario = stored.value(); }, Run::Restarts)) {
        document_.history().setClean();
        noteInStep();
        emit noticed(tr("Reloaded “%1”, which changed on disk.").arg(document_.displayName()));
    }
}

bool DiskGuard::confirmReload() {
    QMessageBox box(QMessageBox::Question, tr("Changed on disk"), {}, QMessageBox::Yes | QMessageBox::No,
                    window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Another program has changed “%1”, and you have unsaved changes here.\n\nReload it? Undo "
                   "brings your version back.")
                    .arg(document_.displayName()));
    box.button(QMessageBox::Yes)->setText(tr("&Reload"));
    box.button(QMessageBox::No)->setText(tr("&Keep Mine"));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

DiskGuard::Saving DiskGuard::confirmSave() {
    if (!watcher_.exists() || !watcher_.differs()) {
        return Saving::Here;
    }
    QMessageBox box(QMessageBox::Warning, tr("Changed on disk"), {},
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Another program has changed “%1”. Saving over it loses those changes.")
                    .arg(document_.displayName()));
    box.button(QMessageBox::Yes)->setText(tr("&Overwrite"));
    box.button(QMessageBox::No)->setText(tr("Save &As…"));
    box.setDefaultButton(QMessageBox::No);
    const int answer = box.exec();
    return answer == QMessageBox::Yes  ? Saving::Here
           : answer == QMessageBox::No ? Saving::Elsewhere
                                       : Saving::Cancelled;
}

} // namespace chaselab::internal::ui
