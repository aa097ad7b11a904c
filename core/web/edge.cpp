// What the engine asks of a system, for WebAssembly, which has one thread and cannot catch.
#include "io/platform.h"
#include "parallel/threads.h"
#include "text/places.h"

#include <hwy/targets.h>

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <utility>

/// Throws the message as a JavaScript error, which ends the call. No destructor runs.
[[noreturn, clang::import_module("chaselab"), clang::import_name("fail")]] void failCall(const char* message);

namespace chaselab::internal {
namespace {

std::string placesEntered; ///< Each with ": " after it, the outermost first.

[[noreturn]] void failAtPlace(const char* cause) {
    static std::string message;
    message = std::exchange(placesEntered, "") + cause;
    failCall(message.c_str());
}

} // namespace

EnteredPlace::EnteredPlace(const std::string& place) : outerLength_(placesEntered.size()) {
    placesEntered += place.empty() ? "" : place + ": ";
}

EnteredPlace::~EnteredPlace() {
    placesEntered.resize(outerLength_);
}

Threads::Threads(int /*count*/) : count_(1) {}

void Threads::share(std::size_t items, const std::function<void(std::size_t, std::size_t)>& job) const {
    job(0, items);
}

void platform::adviseHugePages(void* /*memory*/, std::size_t /*bytes*/) {}

} // namespace chaselab::internal

std::int64_t hwy::SupportedTargets() {
    return HWY_STATIC_TARGET;
}

void hwy::Abort(const char* /*file*/, int /*line*/, const char* format, ...) {
    chaselab::internal::failAtPlace(format);
}

// Behind std::to_chars with a precision lie 100 KB of tables that do not compress. printf gives the same
// digits.
static std::to_chars_result printedDigits(char* first, char* last, const char* format, double value,
                                          unsigned precision) {
    const int length = std::snprintf(first, last - first, format, precision, value);
    return length < last - first ? std::to_chars_result{first + length}
                                 : std::to_chars_result{last, std::errc::value_too_large};
}

extern "C" std::to_chars_result
__wrap__ZNSt3__220__d2fixed_buffered_nEPcS0_dj(char* first, char* last, double value, unsigned precision) {
    return printedDigits(first, last, "%.*f", value, precision);
}

extern "C" std::to_chars_result
__wrap__ZNSt3__218__d2exp_buffered_nEPcS0_dj(char* first, char* last, double value, unsigned precision) {
    return printedDigits(first, last, "%.*e", value, precision);
}

/// Where the standard library would throw, or one of its checks fails.
void std::__libcpp_verbose_abort(const char* format, ...) {
    chaselab::internal::failAtPlace(format);
}

extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept {
    return std::malloc(size);
}

/// All that the engine throws is a std::exception.
extern "C" [[noreturn]] void __cxa_throw(void* thrown, std::type_info* /*type*/,
                                         void* (* /*destroy*/)(void*)) {
    chaselab::internal::failAtPlace(static_cast<const std::exception*>(thrown)->what());
}

/// The one thread never ends.
extern "C" int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/,
                                   void* /*library*/) noexcept {
    return 0;
}
