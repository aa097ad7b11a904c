#include "import/track/csv_cursor.h"

#include "import/track/track_fields.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Whether text between two quotes is rather many rows of a table, between two stray ones.
bool swallowsRows(std::string_view field, char separator) {
    constexpr std::size_t longestUndoubted = 4096;
    const std::size_t lineEnd = field.find_first_of("\r\n");
    if (field.size() < longestUndoubted || lineEnd == std::string_view::npos) {
        return false;
    }
    const std::string_view rest = trimmed(field.substr(lineEnd));
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    return std::ranges::count_if(split(line, separator), isLocalNumber) >= 2 &&
           line.find('"') == std::string_view::npos;
}

/// Where the quote that `text` starts with is closed, or npos if it is a stray one.
std::size_t closingQuote(std::string_view text, char separator) {
    std::size_t at = text.find('"', 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) {
        at = text.find('"', at + 2);
    }
    return at == std::string_view::npos || swallowsRows(text.substr(0, at), separator)
               ? std::string_view::npos
               : at;
}

} // namespace

bool CsvCursor::next() {
    fields_.clear();
    while (fields_.empty() && !rest_.empty()) {
        readRow();
    }
    return !fields_.empty();
}

std::string CsvCursor::text(std::size_t column) const {
    std::string single;
    const std::string_view field = (*this)[column];
    for (std::size_t at = 0; at < field.size(); at += field.substr(at).starts_with("\"\"") ? 2 : 1) {
        single += field[at];
    }
    return single;
}

bool CsvCursor::endsField(char letter) const {
    return letter == separator_ || letter == '\n' || letter == '\r' || (letter == '\t' && separator_ == ' ');
}

void CsvCursor::readRow() {
    line_ = nextLine_++;
    for (std::size_t column = 0; !rest_.empty(); ++column) {
        if (const std::string_view field = readField(); !field.empty()) {
            if (column >= limits::trackColumns) {
                throw InputError("line " + std::to_string(line_),
                                 "more than the limit of " + formatCount(limits::trackColumns) + " columns");
            }
            fields_.resize(column);
            fields_.push_back(field);
        }
        if (!rest_.empty()) {
            const bool endsRow = rest_.front() == '\n' || rest_.front() == '\r';
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
            if (endsRow) {
                return;
            }
        }
    }
}

std::string_view CsvCursor::readField() {
    const auto skipSpaces = [this](std::size_t at) {
        while (at < rest_.size() && (rest_[at] == ' ' || (rest_[at] == '\t' && separator_ != '\t'))) {
            ++at;
        }
        return at;
    };
    rest_.remove_prefix(skipSpaces(0));

    if (const std::size_t close =
            rest_.starts_with('"') ? closingQuote(rest_, separator_) : std::string_view::npos;
        close != std::string_view::npos) {
        const std::size_t end = separator_ == ' ' ? close + 1 : skipSpaces(close + 1);
        if (end == rest_.size() || endsField(rest_[end])) {
            const std::string_view field = rest_.substr(1, close - 1);
            nextLine_ += std::ranges::count(field, '\n');
            rest_.remove_prefix(end);
            return trimmed(field);
        }
    }
    std::size_t end = 0;
    while (end < rest_.size() && !endsField(rest_[end])) {
        ++end;
    }
    const std::string_view field = rest_.substr(0, end);
    rest_.remove_prefix(end);
    return end == 0 ? field : trimmed(field);
}

} // namespace chaselab::internal
