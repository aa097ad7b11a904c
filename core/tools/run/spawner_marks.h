#pragma once

#include "behaviours/overlay.h"

namespace chaselab::internal {

class Engine;

/// Where the group's next wave will appear. Nothing if no wave is to come, or it may appear anywhere.
void markSpawners(const Engine& engine, std::size_t group, Overlay& overlay);

} // namespace chaselab::internal
