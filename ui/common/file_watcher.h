#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace chaselab::internal::ui {

/// Tells when another program changes, removes or brings back one file. It goes by the contents, so a mere
/// touch is no change, and it follows editors that save by renaming.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Takes the file as it is now for known: call it again after reading or writing it. Empty stops
    /// watching. A change to one of `others`, such as the files that it names, counts as a change to it.
    void watch(const QString& path, const QStringList& others = {});
    const QString& path() const { return path_; }

    bool exists() const;
    /// Whether the file is now other than it was at watch().
    bool differs() const { return fingerprint() != known_; }

signals:
    /// Once for each change, when the writing has paused. It waits while a dialog or a menu is open or a
    /// mouse button is down, so the listener may replace what those were working on.
    void changed();

private:
    /// None if there is no file.
    using Fingerprint = std::optional<std::size_t>;

    Fingerprint fingerprint() const;
    void subscribe();
    void look();

    QString path_;
    QStringList others_;
    Fingerprint known_;
    Fingerprint reported_;
    QFileSystemWatcher system_;
    QTimer settling_;
};

} // namespace chaselab::internal::ui
