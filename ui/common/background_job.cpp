#include "ui/common/background_job.h"

#include "ui/common/convert.h"

#include <utility>

namespace chaselab::internal::ui {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    ticker_.setInterval(80);
    connect(&ticker_, &QTimer::timeout, this, [this] { emit progressed(progress()); });
}

BackgroundJob::~BackgroundJob() {
    if (job_) {
        job_->cancel();
        thread_.join();
    }
}

void BackgroundJob::cancel() {
    waiting_ = nullptr;
    if (job_) {
        job_->cancel();
    }
    setRunning(false);
}

double BackgroundJob::progress() const {
    return job_ && !job_->isCancelled() ? job_->progress() : 0;
}

void BackgroundJob::enqueue(Task task) {
    waiting_ = std::move(task);
    if (job_) {
        job_->cancel();
    } else {
        launch();
    }
    setRunning(true);
}

void BackgroundJob::launch() {
    auto job = std::make_unique<Job>();
    thread_ = std::thread([this, link = job.get(), task = std::exchange(waiting_, nullptr)] {
        Delivery delivery;
        try {
            delivery = task(*link);
        } catch (const std::exception& error) {
            delivery = [this, reason = reasonOf(error)] { emit failed(reason); };
        }
        inbox_.post([this, outcome = std::move(delivery)] { collect(outcome); });
    });
    job_ = std::move(job); // Only now: short of memory, a thread may fail to start.
}

void BackgroundJob::collect(const Delivery& delivery) {
    thread_.join();
    if (!std::exchange(job_, nullptr)->isCancelled()) {
        setRunning(false);
        delivery();
    } else if (waiting_) {
        launch();
    }
}

void BackgroundJob::setRunning(bool running) {
    if (running == isRunning()) {
        return;
    }
    if (running) {
        ticker_.start();
    } else {
        ticker_.stop();
    }
    emit runningChanged(running);
}

} // namespace chaselab::internal::ui
