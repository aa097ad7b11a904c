#pragma once

#include "inspect/inspection.h"

// A selection outlives births and deaths, so its `index` is a serial number. The engine's is a slot.
namespace chaselab::internal {

/// The slot of the chaser with this serial number, unless it is gone or not yet born.
std::optional<ChaserId> slotOfSerial(const Engine& engine, ChaserId serial);
ChaserId serialOfSlot(const Engine& engine, ChaserId slot);

/// The serial number of the chaser of `group` that comes after or before `selected`, going round. From
/// another group or from none, its first. Nothing in an empty group.
std::optional<ChaserId> neighbourOfSelection(const Engine& engine, std::optional<ChaserId> selected,
                                             std::size_t group, bool forward);

} // namespace chaselab::internal
