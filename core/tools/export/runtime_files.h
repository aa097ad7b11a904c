#pragma once

#include <chaselab/scenario.h>

#include <string>
#include <vector>

// The engine as it is built for games. Its files lie in ../lib/chaselab/PLATFORM, seen from the program's
// folder, both in the build and where ChaseLab is installed.
namespace chaselab::internal {

struct NativeLibrary {
    std::string platform; ///< linux-x86_64, linux-arm64 or windows-x86_64.
    std::string name;     ///< Of its file.
    std::string bytes;
};

/// Those that have been built. Throws InputError, saying how to build them, if there is none.
std::vector<NativeLibrary> nativeLibraries();
/// Likewise.
std::string webAssemblyRuntime();

/// The scenario as a game gets it: without what only ChaseLab needs, such as the level's picture, and without
/// recorded inputs.
std::string scenarioForGames(Scenario scenario);

} // namespace chaselab::internal
