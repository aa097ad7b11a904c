#pragma once

#include <filesystem>
#include <string>

// Keeps a command from destroying its own files. Once the guard is on, AtomicFile refuses any file that the
// program has read, however it came to read it, or has written already.
namespace chaselab::internal::outputGuard {

/// For the rest of the program.
void turnOn();
/// A refusal of this output will name the option. Throws InputError if another option has the same file.
void nameOutput(const std::string& option, const std::filesystem::path& path);
/// For a file that was read in order to be updated.
void allowUpdate(const std::filesystem::path& path);

void noteRead(const std::filesystem::path& path);
/// Throws InputError if it is refused.
void noteWritten(const std::filesystem::path& path);

} // namespace chaselab::internal::outputGuard
