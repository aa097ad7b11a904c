#include "sim/replay.h"

#include <algorithm>

namespace chaselab::internal {

Replay::Replay(Engine engine, const EditLog& log, std::size_t editsApplied)
    : engine_(std::move(engine)), editsApplied_(editsApplied) {
    applyDue(log);
}

void Replay::applyDue(const EditLog& log) {
    while (editsApplied_ < log.size() && log[editsApplied_].tick <= engine_.tick()) {
        engine_.apply(log[editsApplied_++].edit);
    }
}

void Replay::step(const EditLog& log) {
    engine_.step();
    applyDue(log);
}

EditLog Recording::inputs() const {
    EditLog log;
    std::ranges::copy_if(edits, std::back_inserter(log), [](const TimedEdit& entry) {
        return !std::holds_alternative<ChangeScenario>(entry.edit);
    });
    return log;
}

} // namespace chaselab::internal
