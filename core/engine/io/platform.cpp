#include "io/platform.h"

#include "text/numbers.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <system_error>

#ifdef _WIN32

#include <io.h>
#include <windows.h>

namespace chaselab::internal::platform {
namespace {

constexpr int standardOutput = 1;
constexpr int standardError = 2;

HANDLE openForWriting(const std::filesystem::path& path, DWORD disposition) {
    const HANDLE file =
        ::CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                      nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        const std::error_condition reason =
            std::system_category().default_error_condition(static_cast<int>(::GetLastError()));
        errno = reason.category() == std::generic_category() ? reason.value() : EINVAL;
    }
    return file;
}

int descriptorOf(HANDLE file) {
    return file == INVALID_HANDLE_VALUE
               ? -1
               : ::_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY | _O_NOINHERIT);
}

bool isOpenOn(int descriptor, const std::filesystem::path& path) {
    const auto file = reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
    if (::GetFileType(file) != FILE_TYPE_DISK) {
        return false;
    }
    std::wstring name(32'768, L'\0');
    const DWORD length = ::GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0);
    name.resize(std::min<std::size_t>(length, name.size()));
    std::error_code absent;
    return std::filesystem::equivalent(name, path, absent);
}

} // namespace

std::optional<int> openUnlessReplaceable(const std::filesystem::path& path) {
    // These come first, because a shell lets nothing else write to a file that it has opened.
    for (const int stream : {standardOutput, standardError}) {
        if (isOpenOn(stream, path)) {
            return ::_dup(stream);
        }
    }
    const HANDLE file = openForWriting(path, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return errno == ENOENT ? std::nullopt : std::optional(-1);
    }
    if (::GetFileType(file) != FILE_TYPE_DISK) {
        return descriptorOf(file);
    }
    ::CloseHandle(file);
    return std::nullopt;
}

int createNewFile(const std::filesystem::path& path) {
    return descriptorOf(openForWriting(path, CREATE_NEW));
}

bool writeAll(int descriptor, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = 1U << 30U;
    while (!bytes.empty()) {
        const int written =
            ::_write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), mostAtOnce)));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

bool flushToDisk(int descriptor) {
    return ::_commit(descriptor) == 0;
}

bool closeFile(int descriptor) {
    return ::_close(descriptor) == 0;
}

void removeFile(const wchar_t* path) {
    ::DeleteFileW(path);
}

std::filesystem::path programPath() {
    std::wstring path(32768, 0); // The longest that Windows has.
    path.resize(::GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

int processId() {
    return static_cast<int>(::GetCurrentProcessId());
}

std::vector<int> endingSignals() {
    return {SIGINT, SIGTERM, SIGBREAK};
}

void useUtf8Output() {
    // The console outlives the program.
    static const UINT earlier = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { ::SetConsoleOutputCP(earlier); });
    for (const int stream : {standardOutput, standardError}) {
        ::_setmode(stream, _O_BINARY);
    }
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

bool hasDisplay() {
    return true;
}

void adviseHugePages(void* /*memory*/, std::size_t /*bytes*/) {} // Windows keeps them for privileged users.

} // namespace chaselab::internal::platform

#else

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace chaselab::internal::platform {
namespace {

/// The descriptor that the shell opened on `file`, or -1.
int inheritedStream(const std::filesystem::path& path, const struct stat& file) {
    std::error_code absent;
    const bool numbered = std::filesystem::equivalent(path.parent_path(), "/dev/fd", absent);
    const int named = numbered ? static_cast<int>(parseNumber(path.filename().string()).value_or(-1)) : -1;
    for (const int descriptor : {named, STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open {};
        if (::fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
            return descriptor;
        }
    }
    return -1;
}

} // namespace

std::optional<int> openUnlessReplaceable(const std::filesystem::path& path) {
    struct stat existing {};
    if (::stat(path.c_str(), &existing) != 0) {
        return std::nullopt;
    }
    if (!S_ISREG(existing.st_mode)) {
        return ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    }
    if (const int stream = inheritedStream(path, existing); stream >= 0) {
        return ::fcntl(stream, F_DUPFD_CLOEXEC, 0);
    }
    return ::access(path.c_str(), W_OK) == 0 ? std::nullopt : std::optional(-1);
}

int createNewFile(const std::filesystem::path& path) {
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool flushToDisk(int descriptor) {
    return ::fsync(descriptor) == 0;
}

bool closeFile(int descriptor) {
    return ::close(descriptor) == 0;
}

void removeFile(const char* path) {
    ::unlink(path);
}

std::filesystem::path programPath() {
    std::error_code unknown;
#ifdef __APPLE__
    std::string path(PATH_MAX, 0);
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str(), unknown);
#else
    return std::filesystem::canonical("/proc/self/exe", unknown);
#endif
}

int processId() {
    return ::getpid();
}

std::vector<int> endingSignals() {
    return {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ};
}

void useUtf8Output() {} // Bytes pass through as they are.

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
#ifdef __APPLE__
    return true;
#else
    const auto isSet = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != 0;
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
#endif
}

void adviseHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    ::madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace chaselab::internal::platform

#endif
