#include "ui/dialogs/export_dialog.h"

#include "text/words.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <chaselab/error.h>

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace chaselab::internal::ui {

namespace {

constexpr const char* exportLanguageSetting = "export/language";
constexpr const char* exportFolderSetting = "export/folder";

} // namespace

ExportDialog::ExportDialog(std::shared_ptr<const Scenario> scenario, const QString& source, std::size_t group,
                           QWidget* parent)
    : QDialog(parent), scenario_(std::move(scenario)), source_(source), group_(new QComboBox),
      language_(new QComboBox), files_(new QListWidget), preview_(new QPlainTextEdit), notes_(plainLabel()),
      status_(noteLabel()), copy_(new QPushButton(tr("&Copy"))),
      save_(new QPushButton(tr("&Save to Folder…"))) {
    setWindowTitle(tr("Export to a Game"));
    for (const Group& each : scenario_->groups) {
        group_->addItem(toQt(each.name).simplified());
    }
    group_->setCurrentIndex(static_cast<int>(group));
    for (const ExportLanguage& language : exportLanguages()) {
        language_->addItem(translated(language.label), toQt(language.id));
    }
    language_->setCurrentIndex(std::max(language_->findData(QSettings().value(exportLanguageSetting)), 0));
    layOut();

    connect(group_, &QComboBox::currentIndexChanged, this, &ExportDialog::regenerate);
    connect(language_, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(exportLanguageSetting, language_->currentData());
        regenerate();
    });
    connect(files_, &QListWidget::currentRowChanged, this, &ExportDialog::showFile);
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copyFile);
    connect(save_, &QPushButton::clicked, this, &ExportDialog::chooseFolder);
    regenerate();
}

void ExportDialog::layOut() {
    auto* choices = new QHBoxLayout;
    const auto addChoice = [choices](QComboBox* box, const QString& name, QString text) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setAccessibleName(text.remove('&'));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(16);
        choices->addWidget(label);
        choices->addWidget(box);
        choices->addSpacing(12);
    };
    addChoice(language_, "language", tr("&For"));
    addChoice(group_, "group", tr("&Group"));
    choices->addStretch();

    files_->setAccessibleName(tr("Files"));
    files_->setFixedWidth(fontMetrics().averageCharWidth() * 40);
    files_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    files_->setTextElideMode(Qt::ElideLeft);
    preview_->setAccessibleName(tr("Preview"));
    preview_->setReadOnly(true);
    preview_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    preview_->setTabChangesFocus(true);
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    preview_->setTabStopDistance(QFontMetricsF(preview_->font()).horizontalAdvance("    "));
    notes_->setObjectName("notes");
    status_->setObjectName("status");
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    copy_->setObjectName("copy");
    copy_->setAccessibleName(tr("Copy this file"));
    save_->setObjectName("save");
    save_->setAccessibleName(tr("Save all files to a folder"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(copy_, QDialogButtonBox::ActionRole);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* pages = new QHBoxLayout;
    pages->addWidget(files_);
    pages->addWidget(preview_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(choices);
    column->addWidget(notes_);
    column->addLayout(pages, 1);
    column->addLayout(foot);
    resize(1040, 620);
}

Export ExportDialog::exportFor(const QString& folder) const {
    return exportCode(*scenario_, std::max(group_->currentIndex(), 0),
                      exportLanguages()[language_->currentIndex()], {toPath(folder), toPath(source_)});
}

void ExportDialog::regenerate() {
    const ExportLanguage& language = exportLanguages()[language_->currentIndex()];
    try {
        if (scenario_->groups.empty() && !language.isWholeScenario()) {
            throw InputError("", tr("There is no group to export").toStdString());
        }
        exported_ = exportFor({});
    } catch (const std::exception& refusal) {
        exported_ = {.notes = {tr("Cannot export: %1.").arg(reasonOf(refusal)).toStdString()}};
    }
    group_->setEnabled(!language.isWholeScenario());
    if (language.isWholeScenario() && !exported_.files.empty()) {
        exported_.notes.insert(
            exported_.notes.begin(),
            tr("It holds every group, and ChaseLab's own engine: they do just what they do here.")
                .toStdString());
    }
    // There can be a note for each of 64 groups. The first file lists them all.
    constexpr std::size_t mostNotes = 7;
    const std::span<const std::string> notes = exported_.notes;
    notes_->setText(toQt("• " + joined(notes.first(std::min(notes.size(), mostNotes)), "\n• ")) +
                    (notes.size() > mostNotes ? tr("\nThe files list the rest.") : QString()));
    notes_->setVisible(!notes.empty());
    save_->setEnabled(!exported_.files.empty());

    const QSignalBlocker quiet(files_);
    files_->clear();
    for (const ExportedFile& file : exported_.files) {
        files_->addItem(toQt(file.name));
    }
    files_->setCurrentRow(0);
    showFile();
}

void ExportDialog::showFile() {
    copy_->setEnabled(false);
    if (files_->currentRow() < 0) {
        preview_->clear();
        status_->clear();
        return;
    }
    const ExportedFile& file = exported_.files.at(files_->currentRow());
    status_->setText(tr("%1: %2.").arg(toQt(file.name), translated(file.purpose)));
    if (file.text.find('\0') != std::string::npos) {
        preview_->setPlainText(
            tr("A binary file of %1.").arg(locale().formattedDataSize(std::ssize(file.text))));
        return;
    }
    copy_->setEnabled(true);
    // Laying out a long track would hold the window up.
    constexpr std::size_t mostShown = 300'000;
    const bool isCut = file.text.size() > mostShown;
    preview_->setPlainText(isCut ? toQt(file.text.substr(0, file.text.rfind('\n', mostShown))) +
                                       tr("\n… Copy and Save take the whole file.")
                                 : toQt(file.text));
}

void ExportDialog::copyFile() {
    const ExportedFile& file = exported_.files.at(files_->currentRow());
    QGuiApplication::clipboard()->setText(toQt(file.text));
    status_->setText(tr("Copied %1.").arg(toQt(file.name)));
}

void ExportDialog::chooseFolder() {
    auto* chooser =
        new QFileDialog(this, tr("Save to Folder"), QSettings().value(exportFolderSetting).toString());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::Directory);
    chooser->setOption(QFileDialog::ShowDirsOnly);
    connect(chooser, &QFileDialog::fileSelected, this, &ExportDialog::saveTo);
    chooser->open();
}

void ExportDialog::saveTo(const QString& folder) {
    std::vector<std::string> backups;
    try {
        backups = saveExport(suitedTo(exportFor(folder), toPath(folder)), toPath(folder));
    } catch (const std::exception& error) {
        showError(this, tr("The files could not be saved."), reasonOf(error));
        return;
    }
    QSettings().setValue(exportFolderSetting, folder);
    const QString where = QDir::toNativeSeparators(folder);
    status_->setText(
        exported_.checkCommand.empty()
            ? tr("Saved in %1.").arg(where)
            : tr("Saved in %1. To check it, run there:\n%2").arg(where, toQt(exported_.checkCommand)));
    if (!backups.empty()) {
        status_->setText(toQt(joined(backups, "\n")) + '\n' + status_->text());
    }
}

} // namespace chaselab::internal::ui
