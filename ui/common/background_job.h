#pragma once

#include "parallel/job.h"
#include "ui/common/inbox.h"

#include <QTimer>

#include <functional>
#include <memory>
#include <thread>

namespace chaselab::internal::ui {

/// Runs one long job at a time off the window's thread. Destroying it cancels the job and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// Replaces any job that is under way. `work(Job&)` runs on another thread, so it must own all that it
    /// uses. `done` gets its result on this thread, unless the job fails or is cancelled or replaced first.
    template <class Work, class Done>
    void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](Job& job) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            return [done = std::move(done), result]() mutable { done(std::move(*result)); };
        });
    }
    /// Returns at once, and nothing more is heard of the job.
    void cancel();

    bool isRunning() const { return ticker_.isActive(); }
    /// From 0 to 1.
    double progress() const;

signals:
    /// Comes before the result or the failure.
    void runningChanged(bool running);
    /// Several times a second, while it runs.
    void progressed(double share);
    /// The work threw.
    void failed(const QString& reason);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(Job&)>;

    void enqueue(Task task);
    void launch();
    void collect(const Delivery& delivery);
    void setRunning(bool running);

    QTimer ticker_;
    Inbox inbox_;
    Task waiting_;             ///< Until the cancelled job has ended, so that threads cannot pile up.
    std::unique_ptr<Job> job_; ///< The thread's, or null if there is no thread.
    std::thread thread_;
};

} // namespace chaselab::internal::ui
