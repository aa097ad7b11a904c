#include "import/track/track_rows.h"

#include "import/text_forms.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace chaselab::internal {
namespace {

bool hasDigit(std::string_view field) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    return std::ranges::any_of(field, isDigit) || std::ranges::any_of(withPlainSigns(field), isDigit);
}

/// Data may also start with #: an id such as #12, or a spreadsheet's #DIV/0!.
bool isCommentRow(const CsvCursor& row, const TrackChoices& choices) {
    const std::string_view first = row[0];
    if (!first.starts_with('#')) {
        return first.starts_with("//");
    }
    if (first.size() == 1 || first[1] == ' ' || row.size() == 1) {
        return true;
    }
    if (choices.x == 0U || choices.y == 0U || choices.time == 0U) {
        return !first.ends_with('!') && !first.ends_with('?') && !first.ends_with("##") &&
               !isMissingValue(first);
    }
    return !hasDigit(row[choices.x.value_or(0)]);
}

class TrackRowReader {
public:
    TrackRowReader(const TableLayout& layout, const TrackChoices& choices)
        : names_(layout.names), choices_(choices), x_(choices.x.value_or(0)), y_(choices.y.value_or(0)),
          row_(layout.rows) {
        settleDecimalMarks(layout.rows);
    }

    TrackRows read() {
        while (row_.next()) {
            if (isOfChosenTrack(row_) && !isRemark()) {
                readRow();
            }
        }
        if (result_.rows.empty()) {
            throw InputError("", "no row holds a position");
        }
        if (gaps_ > 0) {
            result_.notes.push_back(leftOutNote(gaps_, firstGap_, "with no position"));
        }
        return std::move(result_);
    }

private:
    /// How many rows are searched for a value that shows the decimal mark.
    static constexpr int rowsToSettleMarks = 10'000;

    bool isOfChosenTrack(const CsvCursor& row) const {
        if (!choices_.idColumn || !choices_.id) {
            return true;
        }
        const std::string_view id = row[*choices_.idColumn];
        return id.find('"') == std::string_view::npos ? isSameId(id, *choices_.id)
                                                      : row.text(*choices_.idColumn) == *choices_.id;
    }

    /// A column keeps to the mark that it shows first. One that shows none follows the others.
    void settleDecimalMarks(CsvCursor row) {
        marks_.assign(names_.size(), choices_.decimal);
        std::optional<DecimalMark> anyMark;
        for (int count = 0; count < rowsToSettleMarks && row.next(); ++count) {
            for (const std::size_t column : {x_, y_, choices_.time.value_or(x_)}) {
                if (!marks_[column] && holdsPosition(row, choices_)) {
                    marks_[column] = decimalMarkShownBy(row[column]);
                    anyMark = anyMark ? anyMark : marks_[column];
                }
            }
        }
        for (std::optional<DecimalMark>& mark : marks_) {
            mark = mark ? mark : anyMark;
        }
    }

    /// A comment, the header again, units under the header, or the end of a Markdown fence.
    bool isRemark() const {
        const bool isHeader = row_[x_] == names_[x_] && row_[y_] == names_[y_];
        const bool isUnits = result_.rows.empty() && !hasDigit(row_[x_]) && !hasDigit(row_[y_]) &&
                             !hasDigit(row_[choices_.time.value_or(x_)]) &&
                             (row_[x_].size() <= 1 || !isMissingValue(row_[x_]));
        return isHeader || isUnits || row_[0] == "```" || isCommentRow(row_, choices_);
    }

    bool isLastRow() const { return !CsvCursor(row_).next(); }

    void readRow() {
        if (row_.size() > names_.size()) {
            throw InputError(lineName(row_.line()),
                             std::to_string(row_.size()) + " fields, but the table has " +
                                 std::to_string(names_.size()) + " columns" +
                                 (row_.separator() == ',' ? "; numbers with decimal commas need quotes, or "
                                                            "semicolons between them"
                                                          : ""));
        }
        const auto frame = static_cast<double>(result_.rows.size() + gaps_);
        if (isMissingValue(row_[x_]) && isMissingValue(row_[y_])) {
            firstGap_ = gaps_++ == 0 ? row_.line() : firstGap_;
            return;
        }
        // A game that is killed leaves half a line, and a report may end in a line of text.
        const bool incomplete = row_.size() <= std::max({x_, y_, choices_.time.value_or(0)});
        if (incomplete && !result_.rows.empty() && isLastRow()) {
            result_.notes.push_back("Left out " + lineName(row_.line()) + ", the last, which is incomplete.");
            return;
        }
        if (result_.rows.size() == limits::trackSamples) {
            throw InputError(lineName(row_.line()), "more than the limit of " +
                                                        formatCount(limits::trackSamples) +
                                                        " samples in a track");
        }
        result_.rows.push_back(
            {row_.line(), choices_.time ? timeAt(*choices_.time) : frame, {numberAt(x_), numberAt(y_)}});
    }

    double timeAt(std::size_t column) {
        if (result_.rows.empty()) {
            result_.clockTimes = row_[column].find(':') != std::string_view::npos;
        }
        if (!result_.clockTimes) {
            return countAt(column);
        }
        if (const std::optional<double> seconds = parseClockTime(row_[column])) {
            return acrossMidnight(*seconds);
        }
        throw InputError(placeOf(column), inQuotes(row_[column]) +
                                              " is not a time such as 14:01:30.5 or 2024-05-17 14:01:30.5");
    }

    double countAt(std::size_t column) {
        constexpr std::int64_t leastInexact = std::int64_t{1} << 53;
        const std::string_view field = row_[column];
        std::int64_t count = 0;
        const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), count);
        if (error != std::errc() || end != field.data() + field.size() || count < 0) {
            return numberAt(column) - result_.epoch;
        }
        if (result_.rows.empty() && count >= leastInexact) {
            epoch_ = count;
            result_.epoch = static_cast<double>(count);
        }
        return static_cast<double>(count - epoch_);
    }

    /// A time of day that leaps by most of a day, against the run of the rows, has passed midnight.
    double acrossMidnight(double seconds) {
        constexpr double day = 86'400;
        constexpr double leap = day * 5 / 6;
        const std::vector<TrackRows::Row>& rows = result_.rows;
        if (!rows.empty() && seconds >= 0 && seconds < day) {
            const double step = seconds + daysPassed_ * day - rows.back().time;
            const bool falling = rows.back().time < rows.front().time;
            if (std::abs(step) < day && (falling ? step > leap : step < -leap)) {
                if (daysPassed_ == 0) {
                    result_.notes.push_back("The clock passes midnight on " + lineName(row_.line()) + ".");
                }
                daysPassed_ += falling ? -1 : 1;
            }
        }
        return seconds + daysPassed_ * day;
    }

    double numberAt(std::size_t column) {
        const std::string_view field = row_[column];
        std::optional<DecimalMark>& mark = marks_[column];
        mark = mark ? mark : decimalMarkShownBy(field);
        const bool hasComma = field.find(',') != std::string_view::npos;
        // Semicolons are what spreadsheets use where the comma is the decimal mark.
        if (!mark && hasComma && row_.separator() != ';' && isLocalNumber(field)) {
            throw TrackQuestion(TrackQuestion::About::Decimal, placeOf(column),
                                "the comma in " + inQuotes(field) +
                                    " could mark decimals or thousands; choose the decimal mark");
        }
        const DecimalMark used = mark.value_or(hasComma ? DecimalMark::Comma : DecimalMark::Point);
        if (const std::optional<double> number = parseLocalNumber(field, used)) {
            return *number;
        }
        if (isLocalNumber(field)) {
            throw InputError(placeOf(column), inQuotes(field) +
                                                  " is not a number where the decimal mark is a " +
                                                  (used == DecimalMark::Comma ? "comma" : "point"));
        }
        throw InputError(placeOf(column),
                         field.empty() ? "the value is missing" : inQuotes(field) + " is not a number");
    }

    std::string placeOf(std::size_t column) const {
        return lineName(row_.line()) + ", column " + inQuotes(names_[column]);
    }

    const std::vector<std::string>& names_;
    const TrackChoices& choices_;
    std::size_t x_;
    std::size_t y_;
    CsvCursor row_;
    std::vector<std::optional<DecimalMark>> marks_; ///< For each column.
    std::size_t gaps_ = 0;                          ///< Rows with no position.
    std::size_t firstGap_ = 0;
    std::int64_t epoch_ = 0;
    int daysPassed_ = 0;
    TrackRows result_;
};

} // namespace

TrackRows readTrackRows(const TableLayout& layout, const TrackChoices& choices) {
    return TrackRowReader(layout, choices).read();
}

bool holdsPosition(const CsvCursor& row, const TrackChoices& choices) {
    return !isCommentRow(row, choices) && (!choices.x || hasDigit(row[*choices.x])) &&
           (!choices.y || hasDigit(row[*choices.y]));
}

std::string lineName(std::size_t line) {
    return "line " + std::to_string(line);
}

std::string leftOutNote(std::size_t count, std::size_t firstLine, std::string_view why) {
    return "Left out " + formatCount(static_cast<double>(count)) + (count == 1 ? " row " : " rows ") +
           std::string(why) + (count == 1 ? ", on " : ", the first on ") + lineName(firstLine) + ".";
}

} // namespace chaselab::internal
