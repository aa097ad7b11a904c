#pragma once

#include "import/track/csv_cursor.h"

namespace chaselab::internal {

/// Where the table is in a file that may open with titles and comments.
struct TableLayout {
    std::vector<std::string> names; ///< One for each column. Without a header, they are empty.
    CsvCursor rows;                 ///< Its next row is the first of the data.
};

/// Whether a header names x and y, with numbers under them.
bool hasNamedPositions(std::string_view text);

/// Finds the separator and the header. Throws InputError if there is no table of numbers.
TableLayout findTableLayout(std::string_view text);

} // namespace chaselab::internal
