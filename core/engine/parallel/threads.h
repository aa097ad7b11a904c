#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace chaselab::internal {

/// A number of threads to share work among: oneTBB's if the build found it, or else a ThreadPool's.
/// Cheap to copy.
class Threads {
public:
    /// 0 means one for each core.
    explicit Threads(int count);

    int count() const { return count_; }

    /// Calls `job(begin, end)` on ranges that cover `items`, and waits. An exception in a job is thrown here.
    void share(std::size_t items, const std::function<void(std::size_t, std::size_t)>& job) const;

private:
    struct Pool;

    int count_;
    std::shared_ptr<Pool> pool_;
};

} // namespace chaselab::internal
