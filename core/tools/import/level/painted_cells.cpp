#include "import/level/painted_cells.h"

#include "math/vec2.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

std::string cellsInWords(std::size_t count, const std::string& adjective) {
    return formatCount(count) + adjective + (count == 1 ? " cell" : " cells");
}

/// Along one axis, the cells of the new grid that one of the old grid covers. There is at least one.
struct CellCover {
    int first = 0;
    int end = 0;

    /// `from` and `size` are in new cells.
    CellCover(double from, double size) {
        const auto whole = [](double cells) {
            return static_cast<int>(std::clamp(std::floor(cells), -1e6, 1e6));
        };
        first = whole(size < 1 ? from + size / 2 : from + 0.5);
        end = std::max(first + 1, size < 1 ? first : whole(from + size + 0.5));
    }
};

} // namespace

PaintedQuestion::PaintedQuestion(std::size_t cells)
    : InputError("", "the scenario and its level differ in " + cellsInWords(cells, "") +
                         ", and the scenario is too old to tell which were painted") {}

std::vector<std::string> carryPaintedCells(const Scenario& before, Scenario& reloaded, Painted choice) {
    const WallGrid& old = before.world.walls;
    const WallGrid& imported = before.level.imported;
    const WallGrid fresh = reloaded.world.walls;
    if (choice == Painted::Drop || old.empty()) {
        return {};
    }
    const bool isKnown = imported.width() == old.width() && imported.height() == old.height();
    // A plain grid that is read with another size of cell has the same cells.
    const bool isSameGrid = fresh.width() == old.width() && fresh.height() == old.height();
    const double size = isSameGrid ? 1 : old.cell() / fresh.cell();
    const Point shift = (reloaded.level.origin - before.level.origin) / fresh.cell();
    std::size_t kept = 0;
    std::size_t outside = 0;
    for (int row = 0; row < old.height(); ++row) {
        const CellCover rows(row * size + shift.y, size);
        for (int column = 0; column < old.width(); ++column) {
            const std::uint8_t kind = old.kindAt(column, row);
            if (isKnown && kind == imported.kindAt(column, row)) {
                continue;
            }
            const CellCover columns(column * size + shift.x, size);
            bool isInside = false;
            bool differs = false;
            for (int y = std::max(rows.first, 0); y < std::min(rows.end, fresh.height()); ++y) {
                for (int x = std::max(columns.first, 0); x < std::min(columns.end, fresh.width()); ++x) {
                    isInside = true;
                    if (fresh.kindAt(x, y) != kind) {
                        differs = true;
                        reloaded.world.walls.setKind(x, y, kind);
                    }
                }
            }
            kept += differs ? 1 : 0;
            outside += isKnown && !isInside ? 1 : 0;
        }
    }
    if (!isKnown && kept > 0 && choice == Painted::Ask) {
        throw PaintedQuestion(kept);
    }
    std::vector<std::string> notes;
    if (kept > 0) {
        notes.push_back("The reload keeps " + cellsInWords(kept, " painted") + ".");
    }
    if (outside > 0) {
        notes.push_back("The level has shrunk, and leaves out " + cellsInWords(outside, " painted") + ".");
    }
    return notes;
}

} // namespace chaselab::internal
