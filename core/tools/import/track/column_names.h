#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the names in a track file's header usually mean.
namespace chaselab::internal {

enum class ColumnRole { Time, X, Y, Id };
enum class TimeUnit { Seconds, Milliseconds, Microseconds, Nanoseconds, Minutes, Frames };

/// How well `name` suits a role, 0 being best. Nothing if it does not suit it.
std::optional<int> nameRank(std::string_view name, ColumnRole role);

/// The columns that suit a role best. Several mean a tie.
std::vector<std::size_t> bestColumns(std::span<const std::string> names, ColumnRole role);

/// The unit in a name such as "time_ms", "Time (s)" or "frame".
std::optional<TimeUnit> timeUnitIn(std::string_view name);

} // namespace chaselab::internal
