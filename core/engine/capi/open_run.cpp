#include "capi/open_run.h"

#include "capi/guard.h"

#include <array>
#include <cstdio>
#include <mutex>

namespace chaselab::internal {
namespace {

struct OpenRuns {
    std::mutex mutex;
    std::uintptr_t last = 0;
    std::map<const ChaseSim*, OpenRun> runs;
};

/// Never destroyed: a game may close its handles while the program ends.
OpenRuns& openRuns() {
    static auto* const all = new OpenRuns;
    return *all;
}

/// Plain characters, because MinGW frees a thread's storage before it runs the destructors.
thread_local std::array<char, 2048> callError{};

} // namespace

void keepCallError(const char* message) noexcept {
    std::snprintf(callError.data(), callError.size(), "%s", message);
}

std::size_t OpenRun::group(std::int32_t number) {
    if (number < 0) {
        throw InputError("group", "there is no group " + std::to_string(number));
    }
    return number;
}

BodyRef OpenRun::body(std::int32_t group, std::int32_t id) {
    if (id < 0) {
        throw InputError("id", "there is no body " + std::to_string(id));
    }
    return {OpenRun::group(group), static_cast<std::size_t>(id)};
}

ChaseSim* openRun(Simulation simulation) {
    OpenRuns& all = openRuns();
    const std::lock_guard lock(all.mutex);
    constexpr std::uintptr_t alignment = 16; // Some languages expect that of a pointer.
    all.last += alignment;
    auto* handle = reinterpret_cast<ChaseSim*>(all.last); // NOLINT(performance-no-int-to-ptr)
    all.runs.emplace(handle, OpenRun{std::move(simulation)});
    return handle;
}

void closeRun(const ChaseSim* handle) {
    runToRead(handle);
    const std::lock_guard lock(openRuns().mutex);
    openRuns().runs.erase(handle);
}

OpenRun& runToRead(const ChaseSim* handle) {
    OpenRuns& all = openRuns();
    const std::lock_guard lock(all.mutex);
    const auto found = all.runs.find(handle);
    if (found == all.runs.end()) {
        throw InputError("simulation", "it was never opened, or has been closed");
    }
    return found->second;
}

OpenRun& runToChange(ChaseSim* handle) {
    OpenRun& run = runToRead(handle);
    run.lent = {};
    return run;
}

std::string_view textArgument(const char* what, const char* text) {
    if (text == nullptr) {
        throw InputError(what, "is null");
    }
    return text;
}

} // namespace chaselab::internal

const char* chase_error() {
    return chaselab::internal::callError.data();
}
