#include "export/runtime_files.h"

#include "io/files.h"
#include "io/path_text.h"
#include "io/platform.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

std::filesystem::path runtimeFolder() {
    return platform::programPath().parent_path().parent_path() / "lib" / "chaselab";
}

} // namespace

std::vector<NativeLibrary> nativeLibraries() {
    std::vector<NativeLibrary> libraries;
    for (const auto& [system, name] : {std::pair{"linux-x86_64", "libchaselab.so"},
                                       {"linux-arm64", "libchaselab.so"},
                                       {"windows-x86_64", "chaselab.dll"}}) {
        if (const std::filesystem::path file = runtimeFolder() / system / name; exists(file)) {
            // A debug build's library is past the limit on users' files.
            libraries.push_back({system, name, readFileBytes(file, UINTMAX_MAX)});
        }
    }
    if (libraries.empty()) {
        throw InputError("", "the engine's library is not in " + utf8Of(runtimeFolder()) +
                                 "; scripts/run builds it");
    }
    return libraries;
}

std::string webAssemblyRuntime() {
    const std::filesystem::path file = runtimeFolder() / "web" / "chaselab.wasm";
    if (!exists(file)) {
        throw InputError(
            "", "the engine for the web is not built yet. scripts/run builds it in the first minutes "
                "after the window opens, as build/web.log shows; or run scripts/build-web");
    }
    return readFileBytes(file);
}

std::string scenarioForGames(Scenario scenario) {
    scenario.level.art = {};
    scenario.level.file.clear();
    scenario.level.imported = {};
    scenario.drafts.clear();
    scenario.log.clear();
    return formatScenario(scenario);
}

} // namespace chaselab::internal
