#include "ui/common/file_watcher.h"

#include "io/files.h"
#include "ui/common/convert.h"

#include <QApplication>
#include <QFileInfo>

#include <utility>

namespace chaselab::internal::ui {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, &FileWatcher::look);
    connect(&system_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    // The folder matters only for the return of a file that has gone.
    connect(&system_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (system_.files().isEmpty() && !settling_.isActive()) {
            settling_.start();
        }
    });
    // Network folders send no word, so look whenever the user comes back from another program.
    connect(qApp, &QGuiApplication::applicationStateChanged, &settling_, qOverload<>(&QTimer::start));
}

void FileWatcher::watch(const QString& path) {
    path_ = path;
    subscribe();
    known_ = reported_ = fingerprint();
}

bool FileWatcher::exists() const {
    std::error_code absent;
    return std::filesystem::is_regular_file(toPath(path_), absent);
}

FileWatcher::Fingerprint FileWatcher::fingerprint() const {
    if (!exists()) {
        return std::nullopt;
    }
    try {
        return std::hash<std::string>()(readTextFile(toPath(path_)));
    } catch (const std::exception&) {
        return 0; // Whoever reads it next will say why it cannot be read.
    }
}

/// The system watches a file and not its name, so one that was replaced must be asked for again.
void FileWatcher::subscribe() {
    if (const QStringList old = system_.files() + system_.directories(); !old.isEmpty()) {
        system_.removePaths(old);
    }
    if (!path_.isEmpty()) {
        system_.addPaths({path_, QFileInfo(path_).absolutePath()});
    }
}

void FileWatcher::look() {
    if (path_.isEmpty()) {
        return;
    }
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        settling_.start();
        return;
    }
    subscribe();
    if (const Fingerprint now = fingerprint(); std::exchange(reported_, now) != now) {
        emit changed();
    }
}

} // namespace chaselab::internal::ui
