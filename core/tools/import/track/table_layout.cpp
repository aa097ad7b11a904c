#include "import/track/table_layout.h"

#include "import/track/column_names.h"
#include "import/track/track_fields.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Those that are least likely to be anything else come first.
constexpr std::string_view trackSeparators = "\t;|, ";
/// The table must start this near the top.
constexpr int mostRowsAboveTable = 200;
constexpr std::size_t mostBytesAboveTable = 1 << 20;

/// A header may be written as a comment: "# t x y".
std::vector<std::string> namesInRow(const CsvCursor& row) {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < row.size(); ++column) {
        names.push_back(row.text(column));
    }
    if (names[0] == "#" && row.separator() == ' ') {
        names.erase(names.begin());
    } else if (names[0].size() > 1 && names[0].starts_with('#')) {
        names[0] = std::string(trimmed(names[0].substr(1)));
    }
    return names;
}

std::size_t numbersInRow(const CsvCursor& row) {
    std::size_t numbers = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        numbers += isLocalNumber(row[column]) ? 1 : 0;
    }
    return numbers;
}

/// A header, and the number of rows above the data.
struct FoundTable {
    std::vector<std::string> names;
    int rowsAbove = 0;
};

/// The last row that names x and y before the first that has numbers under them. If there are no such
/// numbers, `unconfirmed` gets the first such row.
std::optional<FoundTable> findNamedTable(CsvCursor row, std::optional<FoundTable>& unconfirmed) {
    std::optional<FoundTable> table;
    std::size_t x = 0;
    std::size_t y = 0;
    for (int index = 0; index < mostRowsAboveTable && row.next(); ++index) {
        if (table && isLocalNumber(row[x]) && isLocalNumber(row[y])) {
            return table;
        }
        std::vector<std::string> names = namesInRow(row);
        const std::vector<std::size_t> xs = bestColumns(names, ColumnRole::X);
        const std::vector<std::size_t> ys = bestColumns(names, ColumnRole::Y);
        if (!xs.empty() && !ys.empty() && xs[0] != ys[0]) {
            x = xs[0];
            y = ys[0];
            table = {std::move(names), index + 1};
            unconfirmed = unconfirmed ? unconfirmed : table;
        }
    }
    return std::nullopt;
}

/// Two rows running that hold numbers, and the row above them if it could be their header.
std::optional<FoundTable> findAnyTable(CsvCursor row) {
    std::vector<std::string> above;
    for (int index = 0; index < mostRowsAboveTable && row.next(); ++index) {
        const std::size_t numbers = numbersInRow(row);
        CsvCursor below = row;
        if (numbers >= 2 &&
            (!below.next() || (below.size() == row.size() && numbersInRow(below) == numbers))) {
            return FoundTable{above.size() >= row.size() ? above : std::vector<std::string>(row.size()),
                              index};
        }
        above = namesInRow(row);
    }
    return std::nullopt;
}

TableLayout layoutOf(FoundTable table, std::string_view text, char separator) {
    CsvCursor rows(text, separator);
    for (int index = 0; index < table.rowsAbove; ++index) {
        rows.next();
    }
    return {std::move(table.names), rows};
}

} // namespace

bool hasNamedPositions(std::string_view text) {
    return std::ranges::any_of(trackSeparators, [text](char separator) {
        std::optional<FoundTable> unconfirmed;
        return findNamedTable({text.substr(0, mostBytesAboveTable), separator}, unconfirmed).has_value();
    });
}

TableLayout findTableLayout(std::string_view text) {
    const std::string_view top = text.substr(0, mostBytesAboveTable);
    std::optional<TableLayout> headerAlone;
    for (const char separator : trackSeparators) {
        // "0, 1, 2" has spaces in it, but is not separated by them.
        if (separator == ' ' && headerAlone && headerAlone->names.size() > 2) {
            break;
        }
        std::optional<FoundTable> unconfirmed;
        if (std::optional<FoundTable> table = findNamedTable({top, separator}, unconfirmed)) {
            return layoutOf(std::move(*table), text, separator);
        }
        if (unconfirmed && !headerAlone && separator != ' ') {
            headerAlone = layoutOf(std::move(*unconfirmed), text, separator);
        }
    }
    if (headerAlone) {
        return *headerAlone;
    }
    for (const char separator : trackSeparators) {
        if (std::optional<FoundTable> table = findAnyTable({top, separator})) {
            return layoutOf(std::move(*table), text, separator);
        }
    }
    if (text.starts_with("PK\3\4")) {
        throw InputError("", "this is a workbook or a zip archive; save the sheet as CSV");
    }
    throw InputError("", trimmed(text).empty()
                             ? "the file is empty"
                             : "no table of positions starts in the first " +
                                   std::to_string(mostRowsAboveTable) +
                                   " rows; expected a header such as time,x,y and rows of numbers");
}

} // namespace chaselab::internal
