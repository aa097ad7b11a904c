#include "ui/document/autosave.h"

#include "io/files.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <chaselab/scenario_file.h>

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace chaselab::internal::ui {
namespace {

// A copy is STEM.chase, with the document's own path in STEM.origin.

void removeAutosavedCopy(const QString& stem) {
    QFile::remove(stem + ".chase");
    QFile::remove(stem + ".origin");
}

QString originOfCopy(const QString& stem) {
    QFile file(stem + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Autosave::Autosave(ScenarioDocument& document, const QString& folder)
    : document_(document), folder_(folder),
      stem_(folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))) {
    folder_.mkpath(".");
    claim_ = tryToClaim(stem_);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Autosave::update);
    connect(job_.get(), &BackgroundJob::failed, this, &Autosave::failed);
    connect(&document, &ScenarioDocument::fileStateChanged, this, [this] {
        if (!delay_.isActive()) {
            delay_.start(); // Not restarted, so that a long drag is saved as it goes.
        }
    });
}

Autosave::~Autosave() {
    job_.reset(); // Waits, so that no copy appears after this.
    removeAutosavedCopy(stem_);
}

QString Autosave::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/chaselab/recovery";
}

void Autosave::update() {
    job_->start(
        [stem = stem_, origin = document_.path(),
         scenario = document_.isModified() ? std::optional(document_.scenarioWithView())
                                           : std::nullopt](Job& /*job*/) {
            if (scenario) {
                writeFileAtomically(toPath(stem + ".origin"), origin.toStdString());
                saveScenario(*scenario, toPath(stem + ".chase"));
            } else {
                removeAutosavedCopy(stem);
            }
            return true;
        },
        [](bool /*done*/) {});
}

std::unique_ptr<QLockFile> Autosave::tryToClaim(const QString& stem) const {
    auto claim = std::make_unique<QLockFile>(stem + ".lock");
    claim->setStaleLockTime(0); // Only a dead owner frees it, never its age.
    return claim->tryLock() ? std::move(claim) : nullptr;
}

void Autosave::offerRecovery(QWidget* parent) {
    for (const QFileInfo& copy : folder_.entryInfoList({"*.chase"}, QDir::Files, QDir::Time)) {
        const QString stem = folder_.filePath(copy.completeBaseName());
        std::unique_ptr<QLockFile> claim = tryToClaim(stem);
        if (claim && askToRecover(stem, parent)) {
            // The copy becomes this program's own, so there is no moment without one.
            stem_ = stem;
            claim_ = std::move(claim);
            return;
        }
    }
}

bool Autosave::askToRecover(const QString& stem, QWidget* parent) {
    const QString origin = originOfCopy(stem);
    QMessageBox box(QMessageBox::Question, tr("Recover unsaved work"), {},
                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        tr("ChaseLab stopped before your changes to “%1” were saved.\n\nRecover them as they were on %2?")
            .arg(origin.isEmpty() ? tr("Untitled") : QFileInfo(origin).fileName(),
                 QLocale().toString(QFileInfo(stem + ".chase").lastModified(), QLocale::ShortFormat)));
    box.button(QMessageBox::Yes)->setText(tr("&Recover"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("&Ask Next Time"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) {
        removeAutosavedCopy(stem);
    }
    if (answer != QMessageBox::Yes) {
        return false;
    }
    try {
        // A file that has changed since holds work of its own, which a plain Save must not replace.
        const std::filesystem::path copy = toPath(stem + ".chase");
        std::error_code absent;
        const bool overtaken =
            std::filesystem::last_write_time(toPath(origin), absent) > std::filesystem::last_write_time(copy);
        document_.replace(loadScenario(copy), overtaken ? QString() : origin);
    } catch (const std::exception& error) {
        showError(parent, tr("The changes could not be recovered."), reasonOf(error));
        return false;
    }
    document_.history().resetClean();
    return true;
}

} // namespace chaselab::internal::ui
