#include "parallel/thread_pool.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <set>
#include <stdexcept>

namespace chaselab::internal::test {

class ThreadPoolTest : public QObject {
    Q_OBJECT

    static bool visitsEachOnce(ThreadPool& pool, std::size_t count, int threads) {
        std::vector<int> visits(count);
        pool.share(count, threads, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                ++visits.at(i);
            }
        });
        return visits == std::vector<int>(count, 1);
    }

    /// How many threads took part, when each job waits for `company` of them to turn up.
    static std::size_t threadsSeen(ThreadPool& pool, int threads, std::size_t company) {
        std::mutex mutex;
        std::condition_variable arrived;
        std::set<std::thread::id> seen;
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(patience);
        pool.share(64, threads, [&](std::size_t /*begin*/, std::size_t /*end*/) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            std::unique_lock lock(mutex);
            seen.insert(std::this_thread::get_id());
            arrived.notify_all();
            arrived.wait_until(lock, deadline, [&] { return seen.size() >= company; });
        });
        return seen.size();
    }

private slots:
    void everyItemIsVisitedOnce() {
        ThreadPool pool;
        for (const int threads : {1, 2, 5}) {
            for (const std::size_t count : {0, 1, 2, 3, 31, 1000, 10'007}) {
                QVERIFY(visitsEachOnce(pool, count, threads));
            }
        }
    }

    void asManyThreadsTakePartAsWereAskedFor() {
        ThreadPool pool;
        QCOMPARE(threadsSeen(pool, 4, 4), std::size_t{4});
        QCOMPARE(threadsSeen(pool, 2, 2), std::size_t{2});
    }

    void callsMayNestAndOverlap() {
        ThreadPool pool;
        std::atomic<int> whole = 0;
        const auto callNested = [&] {
            for (int round = 0; round < 50; ++round) {
                pool.share(8, 3, [&](std::size_t begin, std::size_t end) {
                    for (std::size_t i = begin; i < end; ++i) {
                        whole += visitsEachOnce(pool, 100, 3) ? 1 : 0;
                    }
                });
            }
        };
        std::thread second(callNested);
        std::thread third(callNested);
        callNested();
        second.join();
        third.join();
        QCOMPARE(whole.load(), 3 * 50 * 8);
    }

    void anExceptionReachesTheCallerOnceEveryJobHasEnded() {
        ThreadPool pool;
        std::atomic<int> begun = 0;
        std::atomic<int> ended = 0;
        const auto fail = [&](std::size_t /*begin*/, std::size_t /*end*/) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5 * ++begun));
            ++ended;
            throw std::out_of_range("failed");
        };
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, pool.share(1000, 3, fail));
        QCOMPARE(ended.load(), begun.load());
        QVERIFY(begun <= 3);
        QVERIFY(visitsEachOnce(pool, 1000, 3));
    }
};

CHASELAB_SUITE(ThreadPoolTest)

} // namespace chaselab::internal::test

#include "thread_pool_test.moc"
