#include "analysis/serials.h"

#include "sim/engine.h"

namespace chaselab::internal {

std::optional<ChaserId> slotOfSerial(const Engine& engine, ChaserId serial) {
    if (serial.group >= engine.groups().size()) {
        return std::nullopt;
    }
    const std::optional<std::size_t> slot = engine.groups()[serial.group].chasers.find(serial.index);
    return slot ? std::optional(ChaserId{serial.group, *slot}) : std::nullopt;
}

ChaserId serialOfSlot(const Engine& engine, ChaserId slot) {
    return {slot.group, engine.groups()[slot.group].chasers.idOf(slot.index)};
}

std::optional<ChaserId> neighbourOfSelection(const Engine& engine, std::optional<ChaserId> selected,
                                             std::size_t group, bool forward) {
    if (group >= engine.groups().size() || engine.groups()[group].chasers.size() == 0) {
        return std::nullopt;
    }
    const Chasers& chasers = engine.groups()[group].chasers;
    std::size_t slot = 0;
    if (selected && selected->group == group) {
        // The selected one may be gone, so this counts those that come before the place to go on from.
        const std::size_t place = selected->index + (forward ? 1 : 0);
        while (slot < chasers.size() && chasers.idOf(slot) < place) {
            ++slot;
        }
        slot = (slot + (forward ? 0 : chasers.size() - 1)) % chasers.size();
    }
    return serialOfSlot(engine, {group, slot});
}

} // namespace chaselab::internal
