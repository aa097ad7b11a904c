#include "tests/support/files.h"
#include "tests/ui/test_window.h"
#include "ui/dialogs/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace chaselab::internal::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static ui::ExportDialog* openOnShot(TestWindow& app, const QString& language) {
        Scenario scenario;
        scenario.groups.push_back(
            {.name = "<b>shot", .behaviour = "pro-nav", .speed = 123, .onCatch = OnCatch::Respawn});
        app.bench.document.replace(scenario);
        app.bench.document.setCurrentGroup(1);
        app.action("exportCode")->trigger();
        auto* dialog = app.window.findChild<ui::ExportDialog*>();
        auto* languages = dialog->findChild<QComboBox*>("language");
        languages->setCurrentIndex(languages->findData(language));
        return dialog;
    }

    static std::string previewOf(const QDialog* dialog) {
        return dialog->findChild<QPlainTextEdit*>()->toPlainText().toStdString();
    }

    static void saveInto(QDialog* dialog, const ScratchFolder& folder) {
        dialog->findChild<QPushButton*>("save")->click();
        QFileDialog* chooser = dialog->findChildren<QFileDialog*>().last();
        chooser->setDirectory(folder.qtPath(""));
        static_cast<QDialog*>(chooser)->accept();
    }

private slots:
    void previewFollowsTheChoices() {
        TestWindow app;
        const ui::ExportDialog* dialog = openOnShot(app, "csharp");
        VERIFY_CONTAINS(previewOf(dialog), "Speed = 123f");
        QVERIFY(dialog->findChild<QLabel*>("notes")->text().contains("respawns where it first started"));
        dialog->findChild<QComboBox*>("group")->setCurrentIndex(0);
        VERIFY_CONTAINS(previewOf(dialog), "class BlueChaser");
        QVERIFY(dialog->findChild<QLabel*>("notes")->isHidden());
    }

    void engineIsListedButCannotBeCopied() {
        TestWindow app;
        const ui::ExportDialog* dialog = openOnShot(app, "unity");
        QVERIFY(!dialog->findChild<QComboBox*>("group")->isEnabled());
        QVERIFY(dialog->findChild<QPushButton*>("copy")->isEnabled());
        auto* files = dialog->findChild<QListWidget*>();
        files->setCurrentRow(files->count() - 1);
        VERIFY_CONTAINS(previewOf(dialog), "A binary file of");
        QVERIFY(!dialog->findChild<QPushButton*>("copy")->isEnabled());
    }

    void copiesTheFileOnShow() {
        TestWindow app;
        const ui::ExportDialog* dialog = openOnShot(app, "js");
        dialog->findChild<QListWidget*>()->setCurrentRow(1);
        dialog->findChild<QPushButton*>("copy")->click();
        QCOMPARE(QApplication::clipboard()->text().toStdString(), previewOf(dialog));
        VERIFY_CONTAINS(previewOf(dialog), "function check()");
    }

    void savesAllFilesAndBacksUpEditedOnes() {
        TestWindow app;
        const ScratchFolder folder;
        ui::ExportDialog* dialog = openOnShot(app, "cpp");
        saveInto(dialog, folder);
        QCOMPARE(QDir(folder.qtPath("")).entryList(QDir::Files).size(), 3);
        QCOMPARE(folder.read("b_shot_chaser.h"), previewOf(dialog));

        folder.write("b_shot_chaser.h", "edited");
        saveInto(dialog, folder);
        QCOMPARE(folder.read("b_shot_chaser.h.bak"), "edited");
        QVERIFY(dialog->findChild<QLabel*>("status")->text().contains("b_shot_chaser.h.bak"));
    }
};

CHASELAB_SUITE(ExportDialogTest)

} // namespace chaselab::internal::test

#include "export_dialog_test.moc"
