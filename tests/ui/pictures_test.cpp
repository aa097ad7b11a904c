#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/dialogs/stretch_dialog.h"

#include <QDoubleSpinBox>
#include <QImageReader>
#include <QLineEdit>
#include <QPointer>

namespace chaselab::internal::test {

class PicturesTest : public QObject {
    Q_OBJECT

    static void setSpan(QDialog* dialog, double from, double to) {
        dialog->findChildren<QDoubleSpinBox*>()[0]->setValue(from);
        dialog->findChildren<QDoubleSpinBox*>()[1]->setValue(to);
    }

    static Scenario walker() {
        Scenario scenario = duel("line-of-sight", 100, {50, 200}, {350, 200});
        scenario.groups[0].radius = scenario.target.radius = 15;
        return scenario;
    }

    static auto filesIn(const ScratchFolder& folder) {
        return std::distance(std::filesystem::directory_iterator(folder.path("")), {});
    }

private slots:
    void aPictureShowsWhatTheCanvasShows() {
        TestWindow test;
        test.bench.document.replace(walker());
        const QImage picture = test.bench.canvas.pictureOf(test.step(60), test.bench.canvas.size() * 2);
        QCOMPARE(picture.pixelColor(test.at({150, 200}) * 2), QColor(Qt::blue));
        QCOMPARE(picture.pixelColor(test.at({350, 200}) * 2), QColor(Qt::red));
    }

    void aClipReplaysTheTimelineWithItsClicks() {
        const ScratchFolder folder;
        TestWindow test;
        test.bench.document.replace(walker());
        test.step(60);
        test.click({150, 350});
        test.step(30);
        const QPointer<ui::StretchDialog> dialog = ui::makeClipDialog(test.bench);
        dialog->open();
        setSpan(dialog, 0.8, 1.2);
        dialog->saveTo(folder.qtPath("é.gif"));
        QTRY_VERIFY(dialog.isNull());

        QImageReader clip(folder.qtPath("é.gif"));
        QCOMPARE(clip.imageCount(), 11);
        QImage picture = clip.read();
        QCOMPARE(clip.nextImageDelay(), 40);
        QCOMPARE(picture.pixelColor(test.at({130, 200})), QColor(Qt::blue));
        QCOMPARE(picture.pixelColor(test.at({350, 200})), QColor(Qt::red));
        for (int frame = 1; frame < 11; ++frame) {
            picture = clip.read();
        }
        QCOMPARE(picture.pixelColor(test.at({158, 227})), QColor(Qt::blue)); // Beside its nose.
        QCOMPARE(picture.pixelColor(test.at({150, 350})), QColor(Qt::red));
        QCOMPARE(picture.pixelColor(test.at({350, 200})), QColor(Qt::black));
    }

    void aPictureIsSavedWhereTheUserSays() {
        const ScratchFolder folder;
        TestWindow test;
        test.bench.document.replace(walker());
        test.step(30);
        test.action("exportPicture")->trigger();
        auto* name = test.window.findChild<QLineEdit*>("fileNameEdit");
        QCOMPARE(name->text(), "untitled.png");
        name->setText(folder.qtPath("é"));
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(QImage(folder.qtPath("é.png")).pixelColor(test.at({350, 200})), QColor(Qt::red));
    }

    void aPictureOfAnySizeShowsTheWholeCanvas() {
        TestWindow test;
        test.bench.document.replace(walker());
        test.step(30);
        const ui::Canvas& canvas = test.bench.canvas;
        for (const double scale : {0.5, 1.0, 2.0}) {
            const QImage picture = canvas.pictureOf(test.bench.playback.frame(), canvas.size() * scale);
            QCOMPARE(picture.pixelColor(test.at({350, 200}) * scale), QColor(Qt::red));
        }
    }

    void aTraceCoversItsStretch() {
        const ScratchFolder folder;
        TestWindow test;
        test.bench.document.replace(duel("line-of-sight", 60, {0, 0}, {300, 0}));
        test.frame();
        const QPointer<ui::StretchDialog> dialog = ui::makeTraceDialog(test.bench);
        dialog->open();
        setSpan(dialog, 1, 2);
        dialog->saveTo(folder.qtPath("t.csv"));
        QTRY_VERIFY(dialog.isNull());
        const std::string csv = folder.read("t.csv");
        QCOMPARE(std::ranges::count(csv, '\n'), 1 + 2 * 61);
        QVERIFY(csv.ends_with("\n120,2,blue,0,120,0,60,0\n"));
    }

    void aCancelledOrFailedClipLeavesNoFile() {
        const ScratchFolder folder;
        TestWindow test;
        const QPointer<ui::StretchDialog> dialog = ui::makeClipDialog(test.bench);
        dialog->open();
        setSpan(dialog, 0, 600);
        dialog->saveTo(folder.qtPath("no/a.gif"));
        QTRY_VERIFY(dialog->findChild<QMessageBox*>() != nullptr);
        QVERIFY(test.takeMessage().contains("cannot be written"));
        dialog->saveTo(folder.qtPath("a.gif"));
        QTRY_COMPARE(filesIn(folder), 1);
        QTest::keyClick(dialog, Qt::Key_Escape);
        QTRY_VERIFY(dialog.isNull());
        QCOMPARE(filesIn(folder), 0);
    }
};

CHASELAB_SUITE(PicturesTest)

} // namespace chaselab::internal::test

#include "pictures_test.moc"
