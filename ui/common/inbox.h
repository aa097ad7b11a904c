#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace chaselab::internal::ui {

/// Brings work from any thread to the one that owns it. A queued call would do the same, but through locks
/// that ThreadSanitizer cannot see. Work that is still waiting is dropped with it.
class Inbox : public QObject {
    Q_OBJECT

public:
    Inbox();

    /// Runs `work` from the event loop, in the order of posting.
    void post(std::function<void()> work);

signals:
    void posted();

private:
    void runNext();

    std::mutex mutex_;
    std::deque<std::function<void()>> waiting_;
};

} // namespace chaselab::internal::ui
