#include "import/track/csv_cursor.h"

#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// A quote that is still open after this many bytes was a stray one.
constexpr std::size_t longestQuotedField = 4096;

/// Where the quote that `text` starts with is closed, or npos.
std::size_t closingQuote(std::string_view text) {
    const std::string_view near = text.substr(0, longestQuotedField);
    std::size_t at = near.find('"', 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) {
        at = near.find('"', at + 2);
    }
    return at;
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

    if (const std::size_t close = rest_.starts_with('"') ? closingQuote(rest_) : std::string_view::npos;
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
