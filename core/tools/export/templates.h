#pragma once

#include "io/embedded_file.h"

#include <map>
#include <span>
#include <string>
#include <string_view>

// The files of resources/export. A mistake in one is the project's own, so it throws std::logic_error.
namespace chaselab::internal {

/// Defined in a source file that the build writes.
std::span<const EmbeddedFile> exportTemplates();
std::string_view exportTemplate(std::string_view name);

using TemplateValues = std::map<std::string, std::string, std::less<>>;

/// A value for `@if`.
inline std::string templateFlag(bool on) {
    return on ? "yes" : "";
}

/// Fills in a template:
///
///     $(name)                 The value, indented like its line. It is never read as a template itself.
///     @if name, @else, @end   Keeps lines if the value is there and not empty. `!name` is the opposite.
///     @if name | text         The same, for one line.
std::string expandTemplate(std::string_view text, const TemplateValues& values);

} // namespace chaselab::internal
