#include "ui/document/file_controller.h"

#include "io/files.h"
#include "scenario/groups.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/disk_guard.h"
#include "ui/document/scenario_document.h"

#include <chaselab/scenario_file.h>

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace chaselab::internal::ui {

namespace {

constexpr const char* recentFilesKey = "recentFiles";

void rememberRecentFile(const QString& path) {
    constexpr int kept = 8;
    QStringList paths = FileController::recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, kept));
}

} // namespace

FileController::FileController(ScenarioDocument& document, QWidget* window)
    : QObject(window), document_(document), window_(window), guard_(new DiskGuard(document, window)) {
    guard_->setParent(this);
    connect(guard_, &DiskGuard::aboutToReload, this, &FileController::commitTyping);
    connect(guard_, &DiskGuard::noticed, this, &FileController::noticed);
}

bool FileController::confirmDiscard() {
    commitTyping();
    guard_->checkFileIsSound();
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save your changes to “%1”?").arg(document_.displayName()));
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Save)->setText(tr("&Save"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileController::newScenario() {
    if (confirmDiscard()) {
        document_.replace(classicScenario());
    }
}

void FileController::chooseAndOpen() {
    QString patterns = "*.chase";
    QStringList filters{tr("Scenarios (*.chase)")};
    for (const Importer& importer : importers_) {
        const QString own = "*." + importer.extensions.join(" *.");
        filters << QString("%1 (%2)").arg(importer.name, own);
        patterns += ' ' + own;
    }
    if (!importers_.empty()) {
        filters.prepend(tr("All that ChaseLab reads (%1)").arg(patterns));
    }
    filters << tr("All files (*)");
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open"), folder(), filters.join(";;"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileController::chooseAndImport(const Importer& importer) {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Import"), folder(),
        tr("%1 (*.%2);;All files (*)").arg(importer.name, importer.extensions.join(" *.")));
    try {
        if (!path.isEmpty()) {
            importer.read(path, Questions::Ask);
        }
    } catch (const std::exception& error) {
        showError(window_, tr("The file could not be imported."), reasonOf(error));
    }
}

bool FileController::open(const QString& path) {
    try {
        return load(path, Questions::Ask);
    } catch (const std::exception& error) {
        showError(window_, tr("The file could not be opened."), reasonOf(error));
        return false;
    }
}

bool FileController::load(const QString& path, Questions questions) {
    const QString absolute = QDir::cleanPath(fromPath(std::filesystem::absolute(toPath(path))));
    if (const Importer* importer = importerFor(path)) {
        importer->read(path, questions);
    } else {
        // Read first, so that nobody is asked to give up edits for a file that will not open.
        Scenario scenario = loadScenario(toPath(path));
        guard_->checkFileIsSound();
        if (questions == Questions::Ask && document_.isModified()) {
            if (!confirmDiscard()) {
                return false;
            }
            scenario = loadScenario(toPath(path)); // The answer may have been to save over it.
        }
        document_.replace(std::move(scenario), absolute);
    }
    if (questions == Questions::Ask) {
        rememberRecentFile(absolute);
    }
    return true;
}

bool FileController::save() {
    using enum DiskGuard::Saving;
    const DiskGuard::Saving where = document_.path().isEmpty() ? Elsewhere : guard_->confirmSave();
    return where == Here ? saveTo(document_.path()) : where == Elsewhere && chooseAndSave();
}

bool FileController::chooseAndSave() {
    const QString path = chooseOutput(tr("Save As"), tr("Scenarios (*.chase)"), "chase");
    return !path.isEmpty() && saveTo(path);
}

std::unique_ptr<QFileDialog> FileController::outputDialog(const QString& title, const QString& filter,
                                                          QString stem, const QString& suffix) const {
    QWidget* modal = QApplication::activeModalWidget();
    auto dialog = std::make_unique<QFileDialog>(modal != nullptr ? modal : window_, title, folder(), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    if (stem.isEmpty()) {
        stem = document_.path().isEmpty() ? tr("untitled") : QFileInfo(document_.path()).completeBaseName();
    }
    dialog->selectFile(stem + '.' + suffix);
    return dialog;
}

QString FileController::chooseOutput(const QString& title, const QString& filter, const QString& suffix,
                                     const QString& stem) const {
    const std::unique_ptr<QFileDialog> dialog = outputDialog(title, filter, stem, suffix);
    return dialog->exec() == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString();
}

void FileController::offerToSave(const QString& title, const QString& filter, const QString& stem,
                                 const QString& suffix, std::string bytes) const {
    QFileDialog* dialog = outputDialog(title, filter, stem, suffix).release(); // Its parent owns it.
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QWidget* owner = dialog->parentWidget();
    connect(dialog, &QFileDialog::fileSelected, owner,
            [owner, contents = std::move(bytes)](const QString& path) {
                try {
                    writeFileAtomically(toPath(path), contents);
                } catch (const std::exception& error) {
                    showError(owner, tr("The file could not be saved."), reasonOf(error));
                }
            });
    dialog->open();
}

QStringList FileController::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void FileController::clearRecentFiles() {
    QSettings().remove(recentFilesKey);
}

QString FileController::folder() const {
    const QString known = document_.path().isEmpty() ? recentFiles().value(0) : document_.path();
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

const Importer* FileController::importerFor(const QString& path) const {
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Importer& importer : importers_) {
        if (importer.extensions.contains(extension) && (!importer.recognises || importer.recognises(path))) {
            return &importer;
        }
    }
    return nullptr;
}

bool FileController::saveTo(const QString& path) {
    commitTyping();
    try {
        document_.saveAs(path);
    } catch (const std::exception& error) {
        showError(window_, tr("The scenario could not be saved."), reasonOf(error));
        return false;
    }
    guard_->noteInStep();
    rememberRecentFile(path);
    return true;
}

/// A box hands over what was typed in it when it loses the focus.
void FileController::commitTyping() {
    if (QWidget* focused = window_->focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace chaselab::internal::ui
