#pragma once

#include "import/track/track_table.h"

namespace chaselab::internal {

/// The numbers in the rows of one track, in the file's order and units.
struct TrackRows {
    struct Row {
        std::size_t line = 0;
        double time = 0; ///< Without a time column, the row's number within the track.
        Point position;
    };

    std::vector<Row> rows;   ///< At least one.
    bool clockTimes = false; ///< The times were written like 14:01:30, and are seconds.
    double epoch = 0; ///< Already taken off the times, where they have more digits than a double holds.
    std::vector<std::string> notes;
};

/// `choices` names x and y. Throws InputError or TrackQuestion, naming the line.
TrackRows readTrackRows(const TableLayout& layout, const TrackChoices& choices);

/// Whether the row looks like data, rather than a comment, a repeated header or a footer.
bool holdsPosition(const CsvCursor& row, const TrackChoices& choices);

std::string lineName(std::size_t line);

/// "Left out 3 rows `why`, the first on line 7."
std::string leftOutNote(std::size_t count, std::size_t firstLine, std::string_view why);

} // namespace chaselab::internal
