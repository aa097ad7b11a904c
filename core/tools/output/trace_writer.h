#pragma once

#include "io/files.h"

namespace chaselab::internal {

class Engine;

/// Writes a run as CSV: tick,time,group,index,x,y,vx,vy, with velocities in px/s, and a last column
/// state if a group has states at the first tick. A chaser's index is its serial number. The target's group
/// is "target", and its index is its arena. The file appears only on commit().
class TraceWriter {
public:
    explicit TraceWriter(const std::filesystem::path& path) : file_(path) {}

    /// One row for each target, and one for each chaser that has not expired.
    void addTick(const Engine& engine);
    void commit() { file_.commit(); }

private:
    AtomicFile file_;
    std::optional<bool> hasStates_; ///< Absent until the header is written.
};

} // namespace chaselab::internal
