#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

// All that differs between POSIX systems and Windows. A function that fails sets errno.
namespace chaselab::internal::platform {

/// Nothing if `path` is absent, or is a file that may be replaced. Otherwise a descriptor that writes to it,
/// or -1: a device or a pipe cannot be replaced, and a file that the shell opened would lose what it holds.
std::optional<int> openUnlessReplaceable(const std::filesystem::path& path);
/// A descriptor, or -1, with EEXIST if the name is taken. The file can be removed while it is open.
int createNewFile(const std::filesystem::path& path);
bool writeAll(int descriptor, std::string_view bytes);
bool flushToDisk(int descriptor);
bool closeFile(int descriptor);
/// A signal handler may call this.
void removeFile(const std::filesystem::path::value_type* path);

/// Of the running program, with links followed. Empty if it cannot be known.
std::filesystem::path programPath();
int processId();
/// Those that end a program, can be caught, and are no sign of a fault in it.
std::vector<int> endingSignals();

/// For a program's main(): what it prints is shown as UTF-8, and is the same bytes on every system.
void useUtf8Output();
bool errorsGoToTerminal();
/// Whether a window could be shown.
bool hasDisplay();

/// Only a hint: fewer page faults and look-ups.
void adviseHugePages(void* memory, std::size_t bytes);

} // namespace chaselab::internal::platform
