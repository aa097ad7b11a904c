#include "import/track/column_names.h"

#include "text/words.h"

#include <algorithm>
#include <array>

namespace chaselab::internal {
namespace {

using NameWords = std::vector<std::string>;

/// In lower case: "playerPosX (px)" gives player, pos, x and px.
NameWords wordsOfName(std::string_view name) {
    constexpr std::size_t longestName = 100;
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLower = [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; };
    NameWords words;
    name = name.size() <= longestName ? name : "";
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (!isUpper(name[at]) && !isLower(name[at])) {
            continue;
        }
        const char before = at > 0 ? name[at - 1] : ' ';
        const bool lowerNext = at + 1 < name.size() && isLower(name[at + 1]);
        if ((!isUpper(before) && !isLower(before)) || (isUpper(name[at]) && (isLower(before) || lowerNext))) {
            words.emplace_back();
        }
        words.back() += lowerCase(name.substr(at, 1));
    }
    return words;
}

/// `list` is words with single spaces between them.
bool isListedIn(std::string_view list, std::string_view word) {
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
            return true;
        }
    }
    return false;
}

bool anyListedIn(std::string_view list, const NameWords& words) {
    return std::ranges::any_of(words, [list](const std::string& word) { return isListedIn(list, word); });
}

bool allListedIn(std::string_view list, const NameWords& words) {
    return std::ranges::all_of(words, [list](const std::string& word) { return isListedIn(list, word); });
}

std::optional<int> axisRank(NameWords words, char axis) {
    constexpr std::string_view places =
        "p pos position loc location coord coordinate world global centre center";
    const std::string letter(1, axis);
    const auto isAxis = [&](const std::string& word) {
        return word == letter ||
               (word.ends_with(axis) && isListedIn(places, word.substr(0, word.size() - 1))) ||
               (word.starts_with(axis) && isListedIn(places, word.substr(1)));
    };
    // "y (px)" is not a position's x.
    if (words.size() > 1) {
        std::erase_if(words,
                      [](const std::string& word) { return isListedIn("px pixels m cm mm units", word); });
    }
    const bool bare = words == NameWords{letter};
    if (std::erase_if(words, isAxis) == 0 ||
        anyListedIn(
            "v vel velocity speed a acc accel acceleration d delta dir direction rot rotation scale size "
            "force input normal forward",
            words)) {
        return std::nullopt;
    }
    return bare ? 0 : allListedIn(places, words) ? 1 : 2;
}

std::optional<int> timeRank(const NameWords& words) {
    if (anyListedIn("delta dt d duration per rate fps speed vel velocity scale zone left remaining x y z",
                    words)) {
        return std::nullopt;
    }
    constexpr std::string_view times =
        "t ts time times timestamp datetime elapsed gametime clock zeit temps tiempo";
    constexpr std::string_view units =
        "sec secs seconds ms msec millis milliseconds usec micros microseconds";
    const bool frames = anyListedIn("frame frames tick ticks step", words);
    if (anyListedIn(times, words)) {
        // A "frame time" is most often how long the frame took.
        return isListedIn("t time", words[0]) ? 0 : frames ? 5 : isListedIn(times, words[0]) ? 1 : 2;
    }
    if (!words.empty() && allListedIn(units, words)) {
        return 3;
    }
    return frames || allListedIn("framecount frameno framenumber", words) ? std::optional(4) : std::nullopt;
}

std::optional<int> idRank(NameWords words) {
    constexpr std::string_view things =
        "track entity object obj agent actor player unit particle body character";
    const bool saysId = std::erase(words, "id") > 0;
    if (words.empty()) {
        return 1;
    }
    if (words.size() == 1 && words[0].ends_with("id") &&
        isListedIn(things, words[0].substr(0, words[0].size() - 2))) {
        return 0;
    }
    const bool saysName = std::erase(words, "name") > 0;
    if (allListedIn(things, words)) {
        return saysId ? 0 : saysName ? 3 : 2;
    }
    return saysId && !anyListedIn("frame tick row sample event", words) ? std::optional(4) : std::nullopt;
}

} // namespace

std::optional<int> nameRank(std::string_view name, ColumnRole role) {
    const NameWords words = wordsOfName(name);
    if (words.empty()) {
        return std::nullopt;
    }
    if (role == ColumnRole::Time) {
        return timeRank(words);
    }
    return role == ColumnRole::Id ? idRank(words) : axisRank(words, role == ColumnRole::X ? 'x' : 'y');
}

std::vector<std::size_t> bestColumns(std::span<const std::string> names, ColumnRole role) {
    std::vector<std::size_t> best;
    int bestRank = 0;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::optional<int> rank = nameRank(names[column], role);
        if (rank && (best.empty() || *rank < bestRank)) {
            best = {column};
            bestRank = *rank;
        } else if (rank == bestRank) {
            best.push_back(column);
        }
    }
    return best;
}

std::optional<TimeUnit> timeUnitIn(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, TimeUnit>, 6> units{{
        {"ms msec millis milliseconds", TimeUnit::Milliseconds},
        {"us \u00b5s \u03bcs usec micros microseconds", TimeUnit::Microseconds},
        {"ns nsec nanos nanoseconds", TimeUnit::Nanoseconds},
        {"s sec secs seconds", TimeUnit::Seconds},
        {"min mins minutes", TimeUnit::Minutes},
        {"frame frames tick ticks step framecount frameno framenumber", TimeUnit::Frames},
    }};
    const NameWords words = wordsOfName(name);
    for (const auto& [list, unit] : units) {
        if (anyListedIn(list, words)) {
            return unit;
        }
    }
    return std::nullopt;
}

} // namespace chaselab::internal
