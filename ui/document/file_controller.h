#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>
#include <string>
#include <vector>

class QFileDialog;
class QWidget;

namespace chaselab::internal::ui {

class DiskGuard;
class ScenarioDocument;

enum class Questions { Ask, Guess };

/// Reads a kind of file other than a scenario, wherever one can be opened: File > Open, a drop on the
/// window, the command line.
struct Importer {
    QString name;           ///< For the file dialog, such as "Tiled maps".
    QStringList extensions; ///< Lower case, without the dot.
    /// Edits or replaces the document. It throws for a bad file, and opens no dialog when told to guess.
    std::function<void(const QString& path, Questions questions)> read;
    /// Optional, for an extension that scenarios may have too, such as json.
    std::function<bool(const QString& path)> recognises;
};

/// New, Open and Save, with the questions and messages that go with them.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(ScenarioDocument& document, QWidget* window);

    void addImporter(Importer importer) { importers_.push_back(std::move(importer)); }

    /// Offers to save any unsaved edits. False if the user would rather keep the document open.
    bool confirmDiscard();

    void newScenario();
    void chooseAndOpen();
    /// Reads whatever is chosen as this kind, whatever the file is called.
    void chooseAndImport(const Importer& importer);
    /// Opens or imports. A bad file gets a message and leaves the document as it was.
    bool open(const QString& path);
    /// The same, but a bad file throws.
    bool load(const QString& path, Questions questions);
    bool save();
    bool chooseAndSave();

    /// Newest first.
    static QStringList recentFiles();
    static void clearRecentFiles();
    /// Asks where to write a file whose extension is `suffix`. Empty if the user cancels.
    QString chooseOutput(const QString& title, const QString& filter, const QString& suffix,
                         const QString& stem = {}) const;
    /// Asks where to write `bytes`, writes them, and shows any error. It returns at once. An empty `stem`
    /// suggests the scenario's name.
    void offerToSave(const QString& title, const QString& filter, const QString& stem, const QString& suffix,
                     std::string bytes) const;
    /// Where a file dialog should start.
    QString folder() const;

signals:
    /// News of the file on disk, for the status bar.
    void noticed(const QString& text);

private:
    const Importer* importerFor(const QString& path) const;
    std::unique_ptr<QFileDialog> outputDialog(const QString& title, const QString& filter, QString stem,
                                              const QString& suffix) const;
    bool saveTo(const QString& path);
    void commitTyping();

    ScenarioDocument& document_;
    QWidget* window_;
    DiskGuard* guard_;
    std::vector<Importer> importers_;
};

} // namespace chaselab::internal::ui
