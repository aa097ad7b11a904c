#include "tests/support/suite.h"
#include "ui/common/background_job.h"
#include "ui/common/job_bar.h"

#include <QProgressBar>
#include <QSignalSpy>
#include <QToolButton>

namespace chaselab::internal::test {

class BackgroundJobTest : public QObject {
    Q_OBJECT

    /// Gets halfway, and stays there until it is cancelled. Even then it gives a result.
    static int stall(Job& job) {
        job.expect(2);
        job.finish(1);
        while (!job.isCancelled()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return -1;
    }

private slots:
    void worksOnAnotherThreadAndDeliversOnThisOne() {
        ui::BackgroundJob job;
        std::vector<std::thread::id> threads;
        job.start([](Job&) { return std::this_thread::get_id(); },
                  [&](std::thread::id worker) {
                      threads = {worker, std::this_thread::get_id()};
                  });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(threads.at(0) != std::this_thread::get_id());
        QVERIFY(threads.at(1) == std::this_thread::get_id());
    }

    void onlyTheNewestJobIsHeard() {
        ui::BackgroundJob job;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        job.start(stall, keep);
        for (int value = 1; value <= 50; ++value) {
            job.start([value](Job&) { return value; }, keep);
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList<int>{50});
    }

    void aFailureGivesItsReason() {
        ui::BackgroundJob job;
        const QSignalSpy failures(&job, &ui::BackgroundJob::failed);
        job.start([](Job&) -> int { throw std::runtime_error("disk full"); },
                  [](int) { QFAIL("delivered"); });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0].toString(), "disk full");
        QVERIFY(!job.isRunning());
    }

    void theBarShowsProgressAndStops() {
        ui::BackgroundJob job;
        QWidget view;
        auto* bar = new ui::JobBar(job, &view);
        view.show();
        QList<int> results;
        job.start(stall, [&](int result) { results << result; });
        QTRY_COMPARE(bar->findChild<QProgressBar*>()->value(), 50);
        QVERIFY(bar->isVisible());
        QTest::mouseClick(bar->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!job.isRunning() && !bar->isVisible());
        job.start([](Job&) { return 7; }, [&](int result) { results << result; });
        QTRY_COMPARE(results, QList<int>{7});
    }

    void destroyingItEndsTheWork() {
        std::atomic<int> result = 0;
        {
            ui::BackgroundJob job;
            job.start([&](Job& link) { return result = stall(link); }, [](int) { QFAIL("delivered"); });
        }
        QCOMPARE(result.load(), -1);
        QCoreApplication::processEvents();
    }
};

CHASELAB_SUITE(BackgroundJobTest)

} // namespace chaselab::internal::test

#include "background_job_test.moc"
