#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chaselab::internal {

/// Walks through the rows of separated text, passing over those with nothing in them.
/// Lines end in LF, CRLF or CR. A copy carries on from the same place.
class CsvCursor {
public:
    /// A space as `separator` stands for any run of spaces and tabs. `text` must outlive the cursor.
    CsvCursor(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next row, or returns false. Throws InputError past the limit on columns.
    bool next();

    /// The line on which the row starts, from 1.
    std::size_t line() const { return line_; }
    /// Up to the last field that is not empty.
    std::size_t size() const { return fields_.size(); }
    /// Without its outer quotes and spaces. Empty past the end of the row.
    std::string_view operator[](std::size_t column) const {
        return column < fields_.size() ? fields_[column] : std::string_view();
    }
    /// The same, with doubled quotes made single.
    std::string text(std::size_t column) const;

    char separator() const { return separator_; }

private:
    void readRow();
    std::string_view readField();
    bool endsField(char letter) const;

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 0;
    std::size_t nextLine_ = 1;
    std::vector<std::string_view> fields_;
};

} // namespace chaselab::internal
