#include "scenario/groups.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/document/autosave.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class AutosaveTest : public QObject {
    Q_OBJECT

    static QStringList copiesIn(const QString& folder) { return QDir(folder).entryList({"*.chase"}); }

    /// Leaves in `folder` what a program would that was killed with an unsaved speed of 99.
    static void crashInto(const QString& folder, const QString& documentPath) {
        const QTemporaryDir live;
        ui::ScenarioDocument document;
        const ui::Autosave autosave(document, live.path());
        document.saveAs(documentPath);
        document.setValue("groups.0.speed", 99.0);
        QTRY_COMPARE(copiesIn(live.path()).size(), 1);
        for (const QString& name : QDir(live.path()).entryList({"*.chase", "*.origin"})) {
            QFile::copy(live.filePath(name), QDir(folder).filePath(name));
        }
    }

private slots:
    void unsavedWorkComesBackAfterACrash() {
        const QTemporaryDir folder;
        const ScratchFolder documents;
        crashInto(folder.path(), documents.qtPath("mine.chase"));
        QCOMPARE(loadScenario(documents.path("mine.chase")).groups[0].speed, 60);

        TestWindow test;
        ui::Autosave autosave(test.bench.document, folder.path());
        test.answer(QMessageBox::Cancel);
        autosave.offerRecovery(&test.window);
        QCOMPARE(test.scenario().groups[0].speed, 60);
        test.answer(QMessageBox::Yes);
        autosave.offerRecovery(&test.window);
        QCOMPARE(test.scenario().groups[0].speed, 99);
        QVERIFY(test.bench.document.isModified());
        QCOMPARE(copiesIn(folder.path()).size(), 1);

        // A second window leaves the first one's copy alone, and asks nothing.
        ui::ScenarioDocument other;
        ui::Autosave(other, folder.path()).offerRecovery(nullptr);
        QVERIFY(other.scenario() == classicScenario());

        QVERIFY(test.bench.files.save());
        QCOMPARE(loadScenario(documents.path("mine.chase")).groups[0].speed, 99);
        QTRY_VERIFY(copiesIn(folder.path()).isEmpty());
    }

    void anOrderlyExitLeavesNothing() {
        const QTemporaryDir folder;
        {
            ui::ScenarioDocument document;
            const ui::Autosave autosave(document, folder.path());
            document.setValue("groups.0.speed", 99.0);
            QTRY_COMPARE(copiesIn(folder.path()).size(), 1);
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

CHASELAB_SUITE(AutosaveTest)

} // namespace chaselab::internal::test

#include "autosave_test.moc"
