#include "import/track/printed_vectors.h"

#include "import/track/csv_cursor.h"
#include "import/track/table_layout.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <optional>

namespace chaselab::internal {
namespace {

struct PrintedVector {
    std::size_t begin = 0; ///< With its type's name and its quotes.
    std::size_t end = 0;
    std::vector<std::string_view> parts;
};

std::optional<PrintedVector> nextPrintedVector(std::string_view text, std::size_t from) {
    constexpr std::size_t longestVector = 100;
    for (std::size_t open = text.find('(', from); open != std::string_view::npos;
         open = text.find('(', open + 1)) {
        const std::string_view near = text.substr(open + 1, longestVector);
        const std::size_t close = near.find_first_of("()\r\n");
        if (close == std::string_view::npos || near[close] != ')') {
            continue;
        }
        PrintedVector found{open, open + close + 2, split(near.substr(0, close), ',')};
        if (found.parts.size() < 2 || found.parts.size() > 3 ||
            !std::ranges::all_of(found.parts,
                                 [](std::string_view part) { return parseNumber(part).has_value(); })) {
            continue;
        }
        for (const std::string_view type : {"Vector2", "Vector2i", "Vector3", "Vector3i"}) {
            found.begin -= text.substr(from, open - from).ends_with(type) ? type.size() : 0;
        }
        if (found.begin > from && text[found.begin - 1] == '"' && text.substr(found.end).starts_with('"')) {
            --found.begin;
            ++found.end;
        }
        return found;
    }
    return std::nullopt;
}

/// `text` with each vector replaced by what `spell` returns for it.
template <class Spell>
std::string respellVectors(std::string_view text, Spell spell) {
    std::string result;
    std::size_t done = 0;
    while (const std::optional<PrintedVector> found = nextPrintedVector(text, done)) {
        result.append(text.substr(done, found->begin - done)).append(spell(*found));
        done = found->end;
    }
    return result.append(text.substr(done));
}

/// `shape` is a row in which "(2)" or "(3)" stands for each vector.
std::string headerForVectors(std::string_view header, const std::string& shape, char separator) {
    CsvCursor names(header, separator);
    CsvCursor row(shape, separator);
    if (!names.next() || !row.next() || names.size() != row.size()) {
        return std::string(header);
    }
    std::vector<std::string> columns;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string name = '"' + std::string(names[column]);
        const std::string_view axes = row[column] == "(2)" ? "xy" : row[column] == "(3)" ? "xyz" : "";
        for (const char axis : axes) {
            columns.push_back(name + '.' + axis + '"');
        }
        if (axes.empty()) {
            columns.push_back(name + '"');
        }
    }
    return joined(columns, std::string(1, separator));
}

} // namespace

std::string withVectorsAsColumns(std::string text) {
    const std::string_view all = text;
    const std::optional<PrintedVector> first = nextPrintedVector(all.substr(0, 1U << 20U), 0);
    if (!first || hasNamedPositions(all)) {
        return text;
    }
    const std::size_t rowStart = all.find_last_of("\r\n", first->begin) + 1;
    const std::string shape = respellVectors(
        all.substr(rowStart, all.find_first_of("\r\n", rowStart) - rowStart),
        [](const PrintedVector& found) { return "(" + std::to_string(found.parts.size()) + ")"; });
    constexpr std::string_view separators = "\t;|, ";
    const auto used = std::ranges::find_first_of(separators, shape);
    const char separator = used != separators.end() ? *used : ',';

    const std::size_t headerEnd = all.substr(0, rowStart).find_last_not_of("\r\n\t ,;") + 1;
    const std::size_t headerStart = all.substr(0, headerEnd).find_last_of("\r\n") + 1;
    return text.substr(0, headerStart) +
           headerForVectors(all.substr(headerStart, headerEnd - headerStart), shape, separator) +
           respellVectors(all.substr(headerEnd), [separator](const PrintedVector& found) {
               std::string fields;
               for (const std::string_view part : found.parts) {
                   fields.append(fields.empty() ? 0 : 1, separator).append(trimmed(part));
               }
               return fields;
           });
}

} // namespace chaselab::internal
