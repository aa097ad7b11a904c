#include "import/track/track_timing.h"

#include "import/track/jump_finder.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

/// In seconds: about 30 years. Within it, times are kept to the nanosecond or as near as a double allows.
constexpr double longestTrackSpan = 1e9;

/// Seconds, unless the values can only be finer units since 1970.
TimeUnit guessTimeUnit(TrackRows& read, const std::string& name) {
    const double first = read.epoch + read.rows.front().time;
    if (first >= 1e11) {
        const auto [unit, word] = first < 1e14   ? std::pair(TimeUnit::Milliseconds, "milliseconds")
                                  : first < 1e17 ? std::pair(TimeUnit::Microseconds, "microseconds")
                                                 : std::pair(TimeUnit::Nanoseconds, "nanoseconds");
        read.notes.push_back("Took " + inQuotes(name) + " as " + word + " since 1970.");
        return unit;
    }
    const double span = std::abs(read.rows.back().time - first);
    if (read.rows.size() > 2 && span >= 4.0 * static_cast<double>(read.rows.size() - 1)) {
        read.notes.push_back("Took " + inQuotes(name) +
                             " as seconds, which puts the samples far apart. If it is not, choose its unit.");
    }
    return TimeUnit::Seconds;
}

/// .NET counts tenths of a microsecond from the year 1, and Windows from 1601. As nanoseconds since 1970,
/// today's counts would lie in 1990 and 1974.
bool countsWindowsTicks(double time) {
    return (time >= 6.3e17 && time < 6.6e17) || (time >= 1.26e17 && time < 1.56e17);
}

double timeUnitsInSecond(TrackRows& read, const TrackChoices& choices, std::span<const std::string> names) {
    const std::string name = choices.time ? names[*choices.time] : "";
    if (!choices.timeUnit && timeUnitIn(name).value_or(TimeUnit::Frames) == TimeUnit::Frames &&
        countsWindowsTicks(read.epoch + read.rows.front().time)) {
        read.notes.push_back("Took " + inQuotes(name) + " as .NET ticks, of 100 ns each.");
        return 1e7;
    }
    const std::optional<TimeUnit> stated =
        read.clockTimes ? TimeUnit::Seconds : statedTimeUnit(choices, names);
    const TimeUnit unit = stated ? *stated : guessTimeUnit(read, name);
    if (unit != TimeUnit::Frames && choices.rate) {
        read.notes.push_back("The rate is not used, since " + inQuotes(name) + " gives the times.");
    }
    switch (unit) {
    case TimeUnit::Seconds:
        return 1;
    case TimeUnit::Milliseconds:
        return 1e3;
    case TimeUnit::Microseconds:
        return 1e6;
    case TimeUnit::Nanoseconds:
        return 1e9;
    case TimeUnit::Minutes:
        return 1.0 / 60;
    case TimeUnit::Frames:
        break;
    }
    if (!choices.rate) {
        throw TrackQuestion(TrackQuestion::About::Rate, "",
                            choices.time ? "column " + inQuotes(name) +
                                               " counts frames; give the number of frames a second"
                                         : "there is no time column; give the number of samples a second");
    }
    if (!std::isfinite(*choices.rate) || *choices.rate <= 0) {
        throw TrackQuestion(TrackQuestion::About::Rate, "", "the rate must be a number above 0");
    }
    return *choices.rate;
}

/// Takes off what subtracting `start` leaves of its rounding: 2288 - 2286.1 gives 1.9.
double withoutRoundingError(double seconds, double start) {
    if (start == 0) {
        return seconds;
    }
    const double steps = std::abs(start) < 1e6 ? 1e9 : 1e6;
    return std::round(seconds * steps) / steps;
}

} // namespace

std::optional<TimeUnit> statedTimeUnit(const TrackChoices& choices, std::span<const std::string> names) {
    if (!choices.time || *choices.time >= names.size()) {
        return TimeUnit::Frames;
    }
    return choices.timeUnit ? choices.timeUnit : timeUnitIn(names[*choices.time]);
}

Track timedTrack(TrackRows read, const TrackChoices& choices, std::span<const std::string> names) {
    const double unitsInSecond = timeUnitsInSecond(read, choices, names);
    std::vector<TrackRows::Row>& rows = read.rows;
    if (rows.front().time > rows.back().time &&
        std::ranges::is_sorted(rows, std::greater(), &TrackRows::Row::time)) {
        std::ranges::reverse(rows);
    }

    Track track{.notes = std::move(read.notes)};
    track.samples.reserve(rows.size());
    const double start = rows.front().time;
    std::size_t repeats = 0;
    std::size_t firstRepeat = 0;
    std::size_t lineBefore = 0;
    for (const TrackRows::Row& row : rows) {
        const double seconds =
            withoutRoundingError((row.time - start) / unitsInSecond, start / unitsInSecond);
        if (!(std::abs(seconds) <= longestTrackSpan)) {
            throw InputError(lineName(row.line), "the time is more than the limit of " +
                                                     formatCount(longestTrackSpan) +
                                                     " seconds from the first");
        }
        if (track.samples.empty() || seconds > track.samples.back().time) {
            track.samples.push_back({seconds, row.position});
        } else if (seconds < track.samples.back().time) {
            throw InputError(lineName(row.line),
                             "the time is earlier than on " + lineName(lineBefore) +
                                 "; sort the rows by time, or keep each run in its own file");
        } else if (row.position == track.samples.back().position) {
            firstRepeat = repeats++ == 0 ? row.line : firstRepeat;
        } else {
            throw TrackQuestion(TrackQuestion::About::Columns, lineName(row.line),
                                "the same time as on " + lineName(lineBefore) +
                                    ", but another position; choose an id column, or a finer time column");
        }
        lineBefore = row.line;
    }
    if (repeats > 0) {
        track.notes.push_back(leftOutNote(repeats, firstRepeat, "repeating the one before"));
    }
    if (const std::optional<TrackJumps> jumps = findTrackJumps(track.samples)) {
        track.notes.push_back(noteOn(*jumps));
    }
    return track;
}

} // namespace chaselab::internal
