#include "output/backups.h"

#include "io/files.h"
#include "io/path_text.h"
#include "io/scenario_files.h"
#include "text/words.h"

#include <zlib.h>

#include <fstream>
#include <list>
#include <map>
#include <sstream>

namespace chaselab::internal {
namespace {

/// Empty if there is none. It is no input of the command, and has no limit.
std::string bytesAtRisk(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

/// Line endings do not count, since version control changes them.
std::string checksumOf(std::string bytes) {
    std::erase(bytes, '\r');
    return std::to_string(bytes.size()) + "-" +
           std::to_string(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Backs up what `file` is about to replace, unless that is `bytes` again or has the checksum `generated`.
void keepReplaced(const AtomicFile& file, std::string_view bytes, const std::string& generated,
                  std::vector<std::string>& notes) {
    const std::optional<std::filesystem::path> path = file.replaced();
    if (!path) {
        return;
    }
    const std::string old = bytesAtRisk(*path);
    std::error_code failure;
    if (std::filesystem::is_empty(*path, failure) || old == bytes || checksumOf(old) == generated) {
        return;
    }
    std::filesystem::path backup = std::filesystem::path(*path) += ".bak";
    for (int number = 2; std::filesystem::exists(backup, failure) && bytesAtRisk(backup) != old; ++number) {
        backup = std::filesystem::path(*path) += "." + std::to_string(number) + ".bak";
    }
    std::filesystem::copy_file(*path, backup, std::filesystem::copy_options::skip_existing, failure);
    if (failure || bytesAtRisk(backup) != old) {
        throw InputError(utf8Of(*path),
                         "not replaced, since no backup of it can be made: " + failure.message());
    }
    notes.push_back("The earlier " + utf8Of(path->filename()) + " is kept as a backup: " + utf8Of(backup));
}

} // namespace

std::vector<std::string> saveGenerated(const std::filesystem::path& folder,
                                       std::span<const GeneratedFile> files) {
    std::list<AtomicFile> written;
    for (const GeneratedFile& file : files) {
        const std::filesystem::path path = folder / pathFromUtf8(file.name);
        std::error_code failure;
        std::filesystem::create_directories(path.parent_path(), failure);
        if (failure) {
            throw InputError(utf8Of(path.parent_path()), "cannot make this folder: " + failure.message());
        }
        written.emplace_back(path).write(file.bytes);
        written.back().finish();
    }

    const std::filesystem::path listPath = folder / ".chaselab.sums";
    AtomicFile list(listPath);
    std::map<std::string, std::string> checksums;
    const std::string listed = list.replaced() ? bytesAtRisk(listPath) : "";
    for (const std::string_view line : split(listed, '\n')) {
        if (const std::size_t gap = line.find(' '); gap != std::string_view::npos) {
            checksums[std::string(trimmed(line.substr(gap)))] = line.substr(0, gap);
        }
    }
    std::vector<std::string> notes;
    auto next = written.begin();
    for (const GeneratedFile& file : files) {
        keepReplaced(*next++, file.bytes, checksums[file.name], notes);
        checksums[file.name] = checksumOf(std::string(file.bytes));
    }
    for (const auto& [name, checksum] : checksums) {
        list.write(std::string(checksum).append(" ").append(name).append("\n"));
    }
    list.finish();
    for (AtomicFile& file : written) {
        file.commit();
    }
    list.commit();
    return notes;
}

std::vector<std::string> saveScenarioWithBackup(const Scenario& scenario, const std::filesystem::path& path) {
    const std::string text = scenarioFileText(scenario, path);
    AtomicFile file(path);
    file.write(text);
    file.finish();
    std::vector<std::string> notes;
    keepReplaced(file, text, "", notes);
    file.commit();
    return notes;
}

} // namespace chaselab::internal
