#pragma once

#include "tests/support/files.h"

namespace chaselab::internal::test {

/// Runs Godot 4 with no window, in `folder`. The first call on a machine fetches it.
inline ProgramResult runGodot(const QStringList& arguments, const QString& folder) {
    return runProgram(CHASELAB_SOURCE_DIR "/scripts/godot4", QStringList{"--headless"} + arguments, folder);
}

} // namespace chaselab::internal::test
