#include "ui/common/inbox.h"

namespace chaselab::internal::ui {

Inbox::Inbox() {
    connect(this, &Inbox::posted, this, &Inbox::runNext, Qt::QueuedConnection);
}

void Inbox::post(std::function<void()> work) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(work));
    }
    emit posted();
}

void Inbox::runNext() {
    std::unique_lock lock(mutex_);
    const std::function<void()> work = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    work();
}

} // namespace chaselab::internal::ui
