#include "import/path_queries.h"

#include "import/text_lines.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

constexpr std::size_t scenColumns = 9;

int cellIndexFrom(std::string_view text, const std::string& name, int count) {
    const std::optional<double> number = parseNumber(text);
    if (!number || *number != std::floor(*number)) {
        throw InputError(name, inQuotes(text) + " is not a whole number");
    }
    if (*number < 0 || *number >= count) {
        throw InputError(name, formatNumber(*number) + " is outside the level, whose cells run from 0 to " +
                                   std::to_string(count - 1));
    }
    return static_cast<int>(*number);
}

std::vector<std::string_view> piecesBetween(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view piece = trimmed(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

/// Tabs or spaces, as the format has it; or what a spreadsheet has saved instead.
std::vector<std::string_view> scenFields(std::string_view line) {
    std::vector<std::string_view> most;
    for (const std::string_view separators : {"\t\"", ";\"", ",\"", " \t\""}) {
        if (std::vector<std::string_view> fields = piecesBetween(line, separators);
            most.size() < scenColumns && fields.size() > most.size()) {
            most = std::move(fields);
        }
    }
    return most;
}

PathQuery queryFromScenRow(std::span<const std::string_view> fields, const WallGrid& walls) {
    if (fields.size() < scenColumns) {
        throw InputError("",
                         "has " + std::to_string(fields.size()) +
                             " of the 9 columns: bucket, map, width, height, start x, start y, goal x, goal "
                             "y, length");
    }
    fields = fields.last(scenColumns - 2); // The map's name may hold spaces.
    if (parseNumber(fields[0]) != walls.width() || parseNumber(fields[1]) != walls.height()) {
        throw InputError("", "is for a map of " + inQuotes(fields[0]) + " x " + inQuotes(fields[1]) +
                                 " cells, but the level has " + std::to_string(walls.width()) + " x " +
                                 std::to_string(walls.height()));
    }
    std::string length(fields[6]);
    std::ranges::replace(length, ',', '.');
    const std::optional<double> expected = parseNumber(length);
    if (!expected) {
        throw InputError("length", inQuotes(fields[6]) + " is not a number");
    }
    return {{cellIndexFrom(fields[2], "start x", walls.width()),
             cellIndexFrom(fields[3], "start y", walls.height())},
            {cellIndexFrom(fields[4], "goal x", walls.width()),
             cellIndexFrom(fields[5], "goal y", walls.height())},
            expected};
}

} // namespace

QueryCell parseGridCell(std::string_view text, const WallGrid& walls) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) {
        throw InputError("", inQuotes(text) + " is not a cell; write its column and row, as in 3,7");
    }
    return {cellIndexFrom(parts[0], "x", walls.width()), cellIndexFrom(parts[1], "y", walls.height())};
}

std::vector<PathQuery> parsePathQueries(std::string_view text, const WallGrid& walls) {
    std::vector<PathQuery> queries;
    bool hasVersion = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        const std::vector<std::string_view> fields = scenFields(line);
        if (fields.empty() || line.find_first_not_of(" \t,;\"") == std::string_view::npos ||
            fields[0].starts_with('#')) {
            continue;
        }
        // Above the first row may stand the version, a title and the names of the columns.
        const auto numbers =
            std::ranges::count_if(fields, [](auto field) { return parseNumber(field).has_value(); });
        if (queries.empty() && !parseNumber(fields[0]) && numbers < 5) {
            hasVersion = hasVersion || lowerCase(fields[0]).starts_with("version");
            continue;
        }
        queries.push_back(
            atPlace("line " + std::to_string(number), [&] { return queryFromScenRow(fields, walls); }));
    }
    if (queries.empty() && !hasVersion) {
        throw InputError("", "this is not a Moving AI .scen file: it has no version line and no rows");
    }
    return queries;
}

} // namespace chaselab::internal
