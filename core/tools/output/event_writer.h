#pragma once

#include "io/files.h"

namespace chaselab::internal {

class Engine;

/// Writes a run's events as CSV: tick,time,kind,group,index,other_group,other_index,value. An index is a
/// serial number, and the tick is the one that the event's step led to, as in a trace. The value is a hit's
/// damage, the name of a state or of a signal, or a door's name and "open" or "shut". The file appears only
/// on commit().
class EventWriter {
public:
    explicit EventWriter(const std::filesystem::path& path);

    void addTick(const Engine& engine);
    void commit() { file_.commit(); }

private:
    AtomicFile file_;
};

} // namespace chaselab::internal
