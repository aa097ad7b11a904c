#include "import/grid/plain_grid.h"
#include "import/level/readers.h"
#include "import/text_forms.h"
#include "import/text_lines.h"
#include "import/track/column_names.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <span>

namespace chaselab::internal {
namespace {

struct GridLine {
    std::size_t number = 0;
    std::string_view text;

    std::string place() const { return "line " + std::to_string(number); }
};
using GridLines = std::span<const GridLine>;
using GridRow = std::vector<std::string_view>;

constexpr std::size_t mostTitleLines = 200;

/// Leaves out empty lines, and those of a Markdown fence.
std::vector<GridLine> linesOfGrid(std::string_view text) {
    std::vector<GridLine> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (!trimmed(line).empty() && !line.starts_with("```") && line != "\x1a") {
            checkGridSize(line.size() / 32, lines.size() - std::min(lines.size(), mostTitleLines));
            lines.push_back({number, line});
        }
    }
    return lines;
}

GridRow charactersOf(std::string_view line) {
    GridRow characters;
    for (; !line.empty(); line.remove_prefix(characters.back().size())) {
        characters.push_back(firstCharacters(line, 1));
    }
    return characters;
}

/// Without their quotes, and without the empty ones that end the row.
GridRow fieldsOf(std::string_view line, char separator) {
    GridRow fields = split(line, separator);
    for (std::string_view& field : fields) {
        field = trimmed(field);
        if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"')) {
            field = trimmed(field.substr(1, field.size() - 2));
        }
    }
    if (separator == ' ') {
        std::erase(fields, "");
    }
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
    return fields;
}

/// A field as a tile's id: a whole number in its shortest form, or one character. Nothing if it is neither.
std::optional<std::string> tileIdOf(std::string_view field, bool takesCharacters) {
    if (field.empty()) {
        return "blank";
    }
    if (const std::optional<double> number = parseNumber(field)) {
        const bool isWhole = *number == std::floor(*number) && std::abs(*number) <= UINT32_MAX;
        return isWhole ? std::optional(std::to_string(std::llround(*number))) : std::nullopt;
    }
    return takesCharacters && field.size() <= 4 && charactersOf(field).size() == 1
               ? std::optional(std::string(field))
               : std::nullopt;
}

bool holdsOnlyTiles(const GridRow& fields, char separator) {
    return std::ranges::all_of(fields, [separator](std::string_view field) {
        return tileIdOf(field, separator != ' ' && separator != '|').has_value();
    });
}

bool isGridNumber(std::string_view field) {
    return parseNumber(field).has_value();
}

bool isMostlyNumbers(const GridRow& fields) {
    return std::ranges::count_if(fields, isGridNumber) * 2 >= std::ssize(fields);
}

/// Such as #DIV/0! or #N/A, which is no comment.
bool isSpreadsheetError(std::string_view line) {
    return line.starts_with("#N/A") || line.substr(0, 8).find_first_of("!?") != std::string_view::npos;
}

bool holdsLetters(std::string_view line) {
    return lowerCase(line).find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
}

/// Three letters running that are not all alike, as a row of walls is.
bool holdsAWord(std::string_view line) {
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    for (std::size_t at = 0; at + 2 < line.size(); ++at) {
        if (isLower(line[at]) && isLower(line[at + 1]) && isLower(line[at + 2]) && line[at] != line[at + 1] &&
            line[at + 1] != line[at + 2]) {
            return true;
        }
    }
    return false;
}

/// The one that parts at least half of the lines into tiles.
std::optional<char> separatorOfGrid(GridLines lines) {
    lines = lines.first(std::min<std::size_t>(lines.size(), 50));
    for (const char separator : std::string_view("\t;,| ")) {
        std::size_t rows = 0;
        bool broken = false;
        for (const GridLine& line : lines) {
            const GridRow fields = fieldsOf(line.text, separator);
            const bool parted =
                separator == ' ' ? fields.size() > 1 : line.text.find(separator) != std::string_view::npos;
            const bool hasTiles = holdsOnlyTiles(fields, separator);
            rows += parted && (hasTiles || (fields.size() > 1 && isMostlyNumbers(fields))) ? 1 : 0;
            broken = broken || (separator == ' ' && !parted && hasTiles); // "1   1" under "11111".
        }
        if (rows * 2 >= lines.size() && !broken) {
            return separator;
        }
    }
    return std::nullopt;
}

void refuseTrackHeader(const GridLine& line, const GridRow& fields) {
    const std::vector<std::string> names(fields.begin(), fields.end());
    if (!bestColumns(names, ColumnRole::X).empty() && !bestColumns(names, ColumnRole::Y).empty()) {
        throw InputError(line.place(), "columns x and y make this a track, not a level; import it as one");
    }
}

void noteLeftOut(const std::vector<std::size_t>& lines, PlainGrid& grid) {
    if (!lines.empty()) {
        grid.notes.push_back(lines.size() == 1
                                 ? "Line " + std::to_string(lines[0]) + " is text, and is left out."
                                 : std::to_string(lines.size()) + " lines of text are left out, from line " +
                                       std::to_string(lines[0]) + ".");
    }
}

[[noreturn]] void refuseRaggedRow(const GridLine& line, std::size_t cells, std::size_t width) {
    throw InputError(line.place(), "the row has " + std::to_string(cells) + " cells, but the widest has " +
                                       std::to_string(width));
}

PlainGrid readSeparatedGrid(GridLines lines, char separator) {
    std::vector<GridLine> rows;
    std::vector<std::size_t> remarks;
    std::size_t width = 0;
    bool hasGaps = false;
    const GridRow last = lines.empty() ? GridRow() : fieldsOf(lines.back().text, separator);
    const bool endsInNumbers = !last.empty() && std::ranges::all_of(last, isGridNumber);
    for (const GridLine& line : lines) {
        const GridRow fields = fieldsOf(line.text, separator);
        const bool isComment =
            (line.text.starts_with('#') && !isSpreadsheetError(line.text)) || line.text.starts_with("//");
        const bool isTitle = width == 0 && !isMostlyNumbers(fields);
        // Above numbers, even single letters are a header.
        if (((isComment || isTitle) && !holdsOnlyTiles(fields, separator)) ||
            (isTitle && endsInNumbers && holdsLetters(line.text))) {
            refuseTrackHeader(line, fields);
            remarks.push_back(line.number);
            continue;
        }
        rows.push_back(line);
        width = std::max(width, fields.size());
        hasGaps = hasGaps || std::ranges::count(fields, "") > 0;
    }
    // A row of bare separators is floor only in a table that leaves its floor empty.
    if (!hasGaps) {
        std::erase_if(rows,
                      [separator](const GridLine& line) { return fieldsOf(line.text, separator).empty(); });
    }
    checkGridSize(width, rows.size());
    PlainGrid grid;
    grid.width = static_cast<int>(width);
    grid.height = static_cast<int>(rows.size());
    std::string firstGap;
    bool hasZeros = false;
    for (const GridLine& line : rows) {
        GridRow fields = fieldsOf(line.text, separator);
        if (fields.size() < width && !hasGaps) {
            refuseRaggedRow(line, fields.size(), width);
        }
        fields.resize(width);
        for (std::size_t column = 0; column < width; ++column) {
            const auto place = [&] { return line.place() + ", column " + std::to_string(column + 1); };
            const std::optional<std::string> id = tileIdOf(fields[column], true);
            if (!id) {
                throw InputError(place(), inQuotes(fields[column]) + " is not a tile number");
            }
            if (fields[column].empty() && firstGap.empty()) {
                firstGap = place();
            }
            hasZeros = hasZeros || *id == "0";
            grid.append(*id);
        }
    }
    // Where floor is written out, an empty cell may be a lost value.
    if (hasZeros && !firstGap.empty()) {
        grid.notes.push_back("Empty cells, from " + firstGap + " on, are read as the tile \"blank\".");
    }
    noteLeftOut(remarks, grid);
    return grid;
}

PlainGrid readCharacterGrid(GridLines lines) {
    std::vector<std::size_t> remarks;
    while (!lines.empty() && holdsAWord(lines.front().text) &&
           lines.front().text.size() != lines.back().text.size()) {
        remarks.push_back(lines.front().number);
        lines = lines.subspan(1);
    }
    if (lines.size() < 2 ||
        std::ranges::count_if(lines, holdsAWord, &GridLine::text) * 2 > std::ssize(lines)) {
        throw InputError("", notALevel);
    }
    const auto cellsOf = [](const GridLine& line) {
        return charactersOf(line.text.substr(0, line.text.find_last_not_of(" \t") + 1));
    };
    std::size_t width = 0;
    bool hasSpaces = false;
    bool spacedOut = true; // "# . . #"
    for (const GridLine& line : lines) {
        const GridRow cells = cellsOf(line);
        width = std::max(width, cells.size());
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column] == "\t" || cells[column][0] == '\0') {
                throw InputError(line.place() + ", column " + std::to_string(column + 1),
                                 "a tab or a null character cannot be a cell");
            }
            hasSpaces = hasSpaces || cells[column] == " ";
            spacedOut = spacedOut && (column % 2 == 0 || cells[column] == " ");
        }
    }
    const std::size_t step = spacedOut ? 2 : 1;
    checkGridSize((width + step - 1) / step, lines.size());
    PlainGrid grid;
    grid.width = static_cast<int>((width + step - 1) / step);
    grid.height = static_cast<int>(lines.size());
    for (const GridLine& line : lines) {
        GridRow cells = cellsOf(line);
        if (cells.size() < width &&
            !hasSpaces) { // With spaces for floor, an editor may have trimmed the row.
            refuseRaggedRow(line, cells.size(), width);
        }
        cells.resize(width, " ");
        for (std::size_t column = 0; column < width; column += step) {
            grid.append(cells[column] == " " ? "blank" : cells[column] == "," ? "comma" : cells[column]);
        }
    }
    noteLeftOut(remarks, grid);
    return grid;
}

PlainGrid readPlainGrid(std::string_view written) {
    const std::string text = withPlainSigns(written);
    const std::vector<GridLine> lines = linesOfGrid(text);
    const std::optional<char> separator = separatorOfGrid(lines);
    PlainGrid grid = separator ? readSeparatedGrid(lines, *separator) : readCharacterGrid(lines);
    if (grid.cells.empty()) {
        throw InputError("", notALevel);
    }
    guessGridWalls(grid);
    return grid;
}

} // namespace

std::unique_ptr<LevelFile> readTextGrid(std::string_view text, const std::filesystem::path& path) {
    return levelOfGrid(readPlainGrid(text), path);
}

bool looksLikeGrid(std::string_view text) {
    try {
        // A track has few columns, and few values that repeat.
        const PlainGrid grid = readPlainGrid(text);
        const bool hasCharacters = std::ranges::any_of(
            grid.tiles, [](const GridTile& tile) { return tile.wall && !parseNumber(tile.name); });
        return hasCharacters ||
               (grid.width >= 4 &&
                grid.tiles.size() * 2 * grid.width <= grid.cells.size() + 4 * grid.width) ||
               (grid.width >= 8 && grid.notes.empty());
    } catch (const InputError&) {
        return false;
    }
}

} // namespace chaselab::internal
