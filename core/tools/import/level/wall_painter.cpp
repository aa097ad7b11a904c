#include "import/level/wall_painter.h"

#include "math/vec2.h"
#include "params/limits.h"
#include "text/numbers.h"

#include <chaselab/error.h>

#include <algorithm>
#include <cstring>
#include <tuple>

namespace chaselab::internal {
namespace {

/// The first cell whose centre is at or after `place`, from 0 to `count`.
int firstCentreFrom(double place, int count) {
    return static_cast<int>(clamped(std::ceil(place - 0.5), 0, count));
}

/// -1 or `count` outside the grid.
int cellHolding(double place, int count) {
    return static_cast<int>(clamped(std::floor(place), -1, count));
}

} // namespace

LevelWalls blankLevelWalls(double columns, double rows, double cell, double tile) {
    const double side = std::min<double>(std::max(columns, rows), limits::wallCells) * cell;
    double shrink = 1;
    while (side / shrink > limits::coordinate) {
        shrink *= 2;
    }
    const auto count = [](double cells) { return static_cast<std::int64_t>(clamped(cells, 0, 1e15)); };
    LevelWalls walls{WallGrid(count(columns), count(rows), cell / shrink), tile / shrink};
    walls.scale = 1 / shrink;
    if (shrink > 1) {
        walls.notes.push_back("The level is scaled to 1/" + formatNumber(shrink) +
                              " to fit within 100,000 px.");
    }
    return walls;
}

void PaintingBudget::spend(double units) {
    constexpr double mostUnits = 24.0 * limits::wallCells * limits::wallCells;
    spent_ += units;
    if (spent_ > mostUnits) {
        throw InputError("", "the shapes are past the limit of what can be turned into walls; use fewer, "
                             "or a tile layer");
    }
}

Point WallPainter::inCells(Point pixels) const {
    return (pixels - origin_) / cell_;
}

void WallPainter::remember(bool alongRows, int line, double from, double to) {
    constexpr std::size_t mostSpans = 4'000'000;
    if (watches_ && paint_ == WallGrid::wallCell) {
        spans_.push_back({alongRows, line, static_cast<float>(from), static_cast<float>(to)});
        if (spans_.size() > mostSpans) {
            watches_ = false;
            spans_ = {};
        }
    }
}

bool WallPainter::mendGaps(double seam, double passage) {
    std::ranges::sort(spans_, {},
                      [](const Span& span) { return std::tuple(span.alongRows, span.line, span.from); });
    bool isOpen = true;
    Span last{.line = -1};
    for (const Span& span : spans_) {
        const bool sameLine = span.alongRows == last.alongRows && span.line == last.line;
        if (const double gap = (span.from - last.to) * cell_; sameLine && gap > 0) {
            const int cells = span.alongRows ? grid_.width() : grid_.height();
            const int end = firstCentreFrom(span.from, cells);
            bool hasFloor = last.to <= 0 || span.from >= static_cast<float>(cells);
            for (int at = firstCentreFrom(last.to, cells); at < end && !hasFloor; ++at) {
                const int column = span.alongRows ? at : span.line;
                const int row = span.alongRows ? span.line : at;
                if (gap < seam) {
                    grid_.setWall(column, row, true);
                }
                hasFloor = !grid_.isWall(column, row);
            }
            isOpen = isOpen && (hasFloor || gap < passage);
        }
        last = {span.alongRows, span.line, span.from, sameLine ? std::max(last.to, span.to) : span.to};
    }
    return isOpen;
}

/// Skips what is already painted, so that overlapping shapes cost little.
void WallPainter::fillRow(int row, int first, int end) {
    if (first >= end) {
        return;
    }
    budget_.spend(end - first);
    const std::uint8_t* cells = grid_.cells().data() + static_cast<std::ptrdiff_t>(row) * grid_.width();
    if (cells[first] == paint_ && std::memcmp(cells + first, cells + first + 1, end - first - 1) == 0) {
        return;
    }
    for (int column = first; column < end; ++column) {
        grid_.setKind(column, row, paint_);
    }
}

void WallPainter::paintBox(Point from, Point to) {
    const Point first = inCells(from);
    const Point last = inCells(to);
    const int left = firstCentreFrom(first.x, grid_.width());
    const int right = firstCentreFrom(last.x, grid_.width());
    const int bottom = firstCentreFrom(last.y, grid_.height());
    for (int row = firstCentreFrom(first.y, grid_.height()); row < bottom; ++row) {
        fillRow(row, left, right);
        remember(true, row, first.x, last.x);
    }
    for (int column = left; column < right && watches_; ++column) {
        remember(false, column, first.y, last.y);
    }
}

void WallPainter::paint(const Outline& outline) {
    if (outline.points.empty()) {
        return;
    }
    const bool crossesRows = scan(outline, true);
    const bool crossesColumns = scan(outline, false);
    if (!crossesRows && !crossesColumns) { // Smaller than a cell, or off the grid.
        const Point middle =
            inCells((outline.points.front() + outline.points[outline.points.size() / 2]) / 2);
        grid_.setKind(cellHolding(middle.x, grid_.width()), cellHolding(middle.y, grid_.height()), paint_);
    }
}

/// Follows each row of cell centres through the shape, or each column. False if none meets it.
bool WallPainter::scan(const Outline& outline, bool alongRows) {
    constexpr double unitsPerCrossing = 64;
    const int lines = alongRows ? grid_.height() : grid_.width();
    const int cells = alongRows ? grid_.width() : grid_.height();
    const auto corner = [&](std::size_t index) {
        const Point place = inCells(outline.points[index % outline.points.size()]);
        return alongRows ? place : Point{place.y, place.x};
    };
    crossings_.clear();
    for (std::size_t edge = 0; edge + (outline.closed ? 0 : 1) < outline.points.size(); ++edge) {
        const Point from = corner(edge);
        const Point to = corner(edge + 1);
        const int first = firstCentreFrom(std::min(from.y, to.y), lines);
        const int end = firstCentreFrom(std::max(from.y, to.y), lines);
        budget_.spend(unitsPerCrossing * (end - first));
        for (int line = first; line < end; ++line) {
            crossings_.emplace_back(line,
                                    from.x + (to.x - from.x) * ((line + 0.5 - from.y) / (to.y - from.y)));
        }
    }
    std::ranges::sort(crossings_);
    const std::size_t toExit = outline.closed ? 1 : 0; // A line is left where it is entered.
    for (std::size_t i = 0; i + toExit < crossings_.size(); i += 1 + toExit) {
        const auto [line, enters] = crossings_[i];
        const double leaves = crossings_[i + toExit].second;
        const int first = firstCentreFrom(enters, cells);
        const int end = firstCentreFrom(leaves, cells);
        remember(alongRows, line, enters, leaves);
        if (first == end) {
            const int nearest = cellHolding((enters + leaves) / 2, cells);
            grid_.setKind(alongRows ? nearest : line, alongRows ? line : nearest, paint_);
        } else if (alongRows) {
            fillRow(line, first, end);
        }
    }
    return !crossings_.empty();
}

} // namespace chaselab::internal
