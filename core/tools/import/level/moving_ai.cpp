#include "import/level/readers.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

constexpr double movingAiCell = 10; ///< Pixels. The format has no unit.

/// The lines that are not blank, trimmed, whatever ends them.
class MovingAiLines {
public:
    explicit MovingAiLines(std::string_view text) : rest_(text) {}

    /// Empty at the end of the text.
    std::string_view next() {
        while (!rest_.empty()) {
            const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
            const std::string_view line(rest_.begin(), end);
            rest_.remove_prefix(line.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
            ++number_;
            if (!trimmed(line).empty()) {
                return trimmed(line);
            }
        }
        return {};
    }
    std::string place() const { return "line " + std::to_string(number_); }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

WallGrid readMovingAiHeader(MovingAiLines& lines) {
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::string key = lowerCase(line.substr(0, line.find_first_of(" \t")));
        if (key == "width" || key == "height") {
            const std::optional<double> size = parseNumber(line.substr(key.size()));
            if (!size || *size != std::floor(*size) || std::abs(*size) > 1e15) {
                throw InputError(lines.place(),
                                 "the " + key + " must be a whole number of cells, up to 4096");
            }
            (key == "width" ? width : height) = static_cast<std::int64_t>(*size);
        } else if (key == "map" && line.size() == key.size() && (width || height)) {
            if (!width || !height) {
                throw InputError(lines.place(),
                                 width ? "the header has no height" : "the header has no width");
            }
            return {*width, *height, movingAiCell};
        }
    }
    if (width || height) {
        throw InputError(lines.place(), "the line \"map\", which ends the header, is missing");
    }
    throw InputError("", notALevel);
}

void readMovingAiRow(std::string_view line, int row, const std::string& place, WallGrid& grid) {
    if (line.size() != static_cast<std::size_t>(grid.width())) {
        throw InputError(place, "the row has " + std::to_string(line.size()) + " cells, but the width is " +
                                    std::to_string(grid.width()));
    }
    for (int column = 0; column < grid.width(); ++column) {
        const char letter = line[column];
        const char upper = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        // Water cannot be entered from land, and chasers start on land.
        if (upper == '@' || upper == 'O' || upper == 'T' || upper == 'W') {
            grid.setWall(column, row, true);
        } else if (upper != '.' && upper != 'G' && upper != 'S') {
            const bool ascii = static_cast<unsigned char>(letter) < 128;
            throw InputError(place + ", column " + std::to_string(column + 1),
                             (ascii ? inQuotes(line.substr(column, 1)) : "this character") +
                                 " is neither floor (. G S) nor wall (@ O T W)");
        }
    }
}

class MovingAiFile : public LevelFile {
public:
    MovingAiFile(std::string_view text, const std::filesystem::path& path) : LevelFile(path) {
        MovingAiLines lines(text);
        grid_ = readMovingAiHeader(lines);
        const std::string height = std::to_string(grid_.height());
        for (int row = 0; row < grid_.height(); ++row) {
            const std::string_view line = lines.next();
            if (line.empty()) {
                throw InputError(lines.place(),
                                 "the map ends after " + std::to_string(row) + " of its " + height + " rows");
            }
            readMovingAiRow(line, row, lines.place(), grid_);
        }
        if (!lines.next().empty()) {
            throw InputError(lines.place(), "the map has more rows than its height of " + height);
        }
    }

private:
    std::vector<WallSource> listSources(std::size_t /*level*/) const override {
        const auto walls = static_cast<std::size_t>(std::ranges::count(grid_.cells(), 1));
        return {{.kind = WallSource::Kind::Cells, .name = "map", .items = walls, .likelihood = 1}};
    }
    LevelWalls buildWalls(std::size_t /*level*/, std::span<const LevelPart> parts) const override {
        if (!parts.empty() && !parts.front().role.isWall()) {
            throw InputError("", "the walls of a Moving AI map can be nothing else");
        }
        return {parts.empty() ? WallGrid(grid_.width(), grid_.height(), movingAiCell) : grid_, movingAiCell};
    }

    WallGrid grid_;
};

} // namespace

bool hasMovingAiHeader(std::string_view text) {
    constexpr int mostHeaderLines = 200;
    MovingAiLines lines(text);
    for (int count = 0; count < mostHeaderLines; ++count) {
        const std::string_view line = lines.next();
        const std::string key = lowerCase(line.substr(0, line.find_first_of(" \t")));
        if (key == "width" || key == "height") {
            return true;
        }
    }
    return false;
}

std::unique_ptr<LevelFile> readMovingAi(std::string_view text, const std::filesystem::path& path) {
    return std::make_unique<MovingAiFile>(text, path);
}

} // namespace chaselab::internal
