#include "io/output_guard.h"

#include "io/path_text.h"

#include <chaselab/error.h>

#include <map>
#include <mutex>
#include <set>

namespace chaselab::internal::outputGuard {
namespace {

/// Paths are as identityOf() gives them.
struct Ledger {
    std::mutex mutex;
    bool isOn = false;
    std::set<std::filesystem::path> read;
    std::set<std::filesystem::path> written;
    std::map<std::filesystem::path, std::string> options;
};

Ledger& ledger() {
    static Ledger only;
    return only;
}

std::filesystem::path identityOf(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

} // namespace

void turnOn() {
    const std::scoped_lock lock(ledger().mutex);
    ledger().isOn = true;
}

void nameOutput(const std::string& option, const std::filesystem::path& path) {
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
        return; // A device or a pipe takes any number of outputs.
    }
    const std::scoped_lock lock(ledger().mutex);
    if (const auto [earlier, isNew] = ledger().options.try_emplace(identityOf(path), option); !isNew) {
        throw InputError(option, earlier->second + " writes " + utf8Of(path) + " too; name another file");
    }
}

void allowUpdate(const std::filesystem::path& path) {
    const std::scoped_lock lock(ledger().mutex);
    ledger().read.erase(identityOf(path));
}

void noteRead(const std::filesystem::path& path) {
    const std::scoped_lock lock(ledger().mutex);
    if (std::error_code ignored; ledger().isOn && std::filesystem::is_regular_file(path, ignored)) {
        ledger().read.insert(identityOf(path));
    }
}

void noteWritten(const std::filesystem::path& path) {
    const std::scoped_lock lock(ledger().mutex);
    std::error_code ignored;
    if (!ledger().isOn || std::filesystem::is_other(path, ignored)) {
        return;
    }
    const std::filesystem::path identity = identityOf(path);
    const std::string option = ledger().options.contains(identity) ? ledger().options.at(identity) : "";
    for (const std::filesystem::path& input : ledger().read) {
        if (std::filesystem::equivalent(path, input, ignored)) {
            throw InputError(option, "this would replace " + utf8Of(path) +
                                         ", which is being read; name another file");
        }
    }
    if (!ledger().written.insert(identity).second) {
        throw InputError(option, "this would write " + utf8Of(path) + " twice; name another file");
    }
}

} // namespace chaselab::internal::outputGuard
