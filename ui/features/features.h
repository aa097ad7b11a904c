#pragma once

namespace chaselab::internal::ui {

class Workbench;

/// Adds every feature to the window.
void installFeatures(Workbench& bench);

} // namespace chaselab::internal::ui
