#pragma once

#include "import/track/column_names.h"
#include "import/track/table_layout.h"
#include "import/track/track_fields.h"

#include <chaselab/error.h>
#include <chaselab/scenario.h>

#include <filesystem>
#include <functional>
#include <memory>

namespace chaselab::internal {

/// How to read a table as a track. Columns count from 0.
struct TrackChoices {
    std::optional<std::size_t> x;
    std::optional<std::size_t> y;
    std::optional<std::size_t> time;     ///< Absent: each row is one frame.
    std::optional<TimeUnit> timeUnit;    ///< Absent: from the column's name and values.
    std::optional<double> rate;          ///< Frames a second. Used only where time is in frames.
    std::optional<std::size_t> idColumn; ///< Absent: all rows belong to one track.
    std::optional<std::string> id;       ///< Needed where that column holds several.
    std::optional<DecimalMark> decimal;  ///< Absent: from the values.
};

/// The file cannot be read until a choice is made or changed.
class TrackQuestion : public InputError {
public:
    enum class About { Columns, Id, Rate, Decimal };

    TrackQuestion(About about, const std::string& place, const std::string& cause)
        : InputError(place, cause), about_(about) {}
    About about() const { return about_; }

private:
    About about_;
};

struct TrackId {
    std::string value;
    std::size_t rows = 0;
};

struct Track {
    std::vector<TrackSample> samples; ///< At least one. Seconds from 0, increasing; the file's own positions.
    std::vector<std::string> notes;   ///< What was assumed or left out, to show to the user.
};

/// A CSV file of positions. Start from suggestedChoices(), let the user change them, and read() after
/// each change. Every InputError names the file, and the line where there is one. Cheap to copy.
class TrackTable {
public:
    static TrackTable load(const std::filesystem::path& path);
    /// `text` is UTF-8, and `source` is what messages call it.
    TrackTable(std::string text, std::string source);

    /// A column with no name is called "column N", counting from 1.
    const std::vector<std::string>& columnNames() const { return layout_.names; }
    /// The column with this name, in any letter case, or this number from 1. Throws InputError.
    std::size_t columnCalled(std::string_view name) const;

    /// The columns that have the usual names. x and y are left open if none suits, or several do.
    const TrackChoices& suggestedChoices() const { return suggested_; }
    /// The values in the chosen id column, in order of first appearance.
    std::vector<TrackId> ids(const TrackChoices& choices) const;
    bool needsRate(const TrackChoices& choices) const;

    /// Throws TrackQuestion if a choice is missing, and InputError for a fault in the file.
    Track read(const TrackChoices& choices) const;

private:
    void suggestColumns();
    bool startsWithTooManyAtOnce() const;
    bool numbersItsRows(std::size_t column) const;
    std::vector<TrackId> idsUntil(const TrackChoices& choices,
                                  const std::function<bool(const TrackId&)>& isEnough) const;
    void requireColumns(const TrackChoices& choices) const;
    void requireId(const TrackChoices& choices) const;

    std::shared_ptr<const std::string> text_; ///< `layout_` points into it.
    std::string source_;
    TableLayout layout_;
    TrackChoices suggested_;
};

} // namespace chaselab::internal
