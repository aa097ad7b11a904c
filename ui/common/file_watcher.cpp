#include "ui/common/file_watcher.h"

#include "io/files.h"
#include "ui/common/convert.h"

#include <QApplication>
#include <QDateTime>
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
        if (system_.files().size() <= others_.size() && !settling_.isActive()) {
            settling_.start();
        }
    });
    // Network folders send no word, so look whenever the user comes back from another program.
    connect(qApp, &QGuiApplication::applicationStateChanged, &settling_, qOverload<>(&QTimer::start));
}

void FileWatcher::watch(const QString& path, const QStringList& others) {
    path_ = path;
    others_ = others;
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
        std::size_t hash = std::hash<std::string>()(readTextFile(toPath(path_)));
        for (const QString& other : others_) { // They may be many large images, so their times must do.
            const QFileInfo file(other);
            hash = qHashMulti(hash, file.size(), file.lastModified());
        }
        return hash;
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
        QStringList paths;
        for (const QString& path : others_ + QStringList(path_)) {
            paths << path << QFileInfo(path).absolutePath();
        }
        paths.removeDuplicates();
        system_.addPaths(paths);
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
