#include "nav/open_nodes.h"

#include "world/clear_places.h"

#include <algorithm>
#include <cstring>

namespace chaselab::internal {
namespace {

BitRows floorCells(const WallMap& walls, double radius) {
    BitRows open(walls.grid().width(), walls.grid().height());
    // The border can cut the grid short.
    const double margin = walls.solidRadius(radius) - walls.slack() + walls.cell() / 2;
    const auto lastBefore = [&](double side, int count) {
        return lesser(static_cast<int>(std::floor((side - margin) / walls.cell())), count - 1);
    };
    const int lastColumn = lastBefore(walls.size().x, open.width());
    for (int row = 0; row <= lastBefore(walls.size().y, open.height()); ++row) {
        for (std::size_t i = 0; i < open.row(row).size(); ++i) {
            open.row(row)[i] = ~walls.wallBits().row(row)[i] & BitRows::between(0, lastColumn, i);
        }
    }
    return open;
}

/// Cell centres are the odd ones among points half a cell apart.
BitRows cellCentresOf(const BitRows& points) {
    BitRows open(points.width() / 2, points.height() / 2);
    for (int row = 0; row < open.height(); ++row) {
        points.forEachRun(2 * row + 1, [&](int first, int last) {
            for (int x = first | 1; x <= last; x += 2) {
                open.set(x / 2, row);
            }
        });
    }
    return open;
}

/// The wall cells that have floor beside them at `side`, and floor above or below them at `upright`.
BitRows juttingCells(const BitRows& walls, int side, int upright) {
    BitRows juts(walls.width(), walls.height());
    for (int y = greater(-upright, 0); y < walls.height() - greater(upright, 0); ++y) {
        const std::span<const BitRows::Word> row = walls.row(y);
        for (std::size_t i = 0; i < row.size(); ++i) {
            constexpr int top = BitRows::wordBits - 1;
            const BitRows::Word beside = side > 0
                                             ? row[i] >> 1U | (i + 1 < row.size() ? row[i + 1] << top : 0)
                                             : row[i] << 1U | (i > 0 ? row[i - 1] >> top : 0);
            juts.row(y)[i] = row[i] & ~beside & ~walls.row(y + upright)[i];
        }
    }
    return juts;
}

/// Between two corners that face each other at a slant, the only way through may run between the nodes.
class SlantedGaps {
public:
    SlantedGaps(const WallMap& walls, double radius, OpenNodes& open)
        : walls_(walls), radius_(radius), lattice_(walls, radius), open_(open) {}

    void openAll() {
        const double reach = (radius_ - walls_.slack()) / lattice_.spacing();
        if (2 * reach > lesser(lattice_.width(), lattice_.height())) {
            return;
        }
        // In cells, from one corner to the other, for the gaps that are only just wide enough.
        std::vector<std::array<int, 2>> spans;
        for (int down = 1; down < reach + 1; ++down) {
            const auto least =
                static_cast<int>(std::ceil(std::sqrt(greater(reach * reach - down * down, 1))));
            for (int across = least; across * across + down * down < (reach + 1) * (reach + 1); ++across) {
                spans.push_back({across, down});
            }
        }
        openToward(-1, spans);
        openToward(1, spans);
    }

private:
    /// Opens the gaps whose lower corner lies to `side` of the upper one.
    void openToward(int side, std::span<const std::array<int, 2>> spans) {
        const BitRows upper = juttingCells(walls_.wallBits(), side, 1);
        const BitRows lower = juttingCells(walls_.wallBits(), -side, -1);
        for (int row = 0; row < upper.height(); ++row) {
            // No two that jut to the same side are neighbours, so each run is one cell.
            upper.forEachRun(row, [&](int column, int /*last*/) {
                for (const auto& [across, down] : spans) {
                    const int x = column + side * (across + 1);
                    const int y = row + down + 1;
                    if (walls_.grid().contains(x, y) && lower.at(x, y)) {
                        const Point middle = lattice_.pointAt(column + x + 1, row + y + 1);
                        const Point through = directionOr(Point{1.0 * down, -1.0 * side * across}, {});
                        openStairs(middle, through);
                        openStairs(middle, -through);
                    }
                }
            });
        }
    }

    /// Opens a staircase of nodes along a gap's centre line, for as long as the disc fits on that line.
    void openStairs(Point middle, Point through) {
        const double spacing = lattice_.spacing();
        Point stair; // From the middle.
        const Point stepX{std::copysign(spacing, through.x), 0};
        const Point stepY{0, std::copysign(spacing, through.y)};
        // By this distance, the gap has widened by more than the nodes' spacing on each side.
        const double widened = std::sqrt(2 * radius_ * spacing) + spacing;
        while (dot(stair, through) <= widened) {
            const Point onLine = middle + through * dot(stair, through);
            if (!walls_.isClear(onLine, radius_)) {
                return;
            }
            const int column = lattice_.columnAt(middle.x + stair.x);
            const int row = lattice_.rowAt(middle.y + stair.y);
            if (!open_.bits.at(column, row)) {
                open_.bits.set(column, row);
                open_.nudged[row * lattice_.width() + column] = onLine;
            }
            const bool xIsNearer =
                std::abs(cross(through, stair + stepX)) < std::abs(cross(through, stair + stepY));
            stair = stair + (xIsNearer ? stepX : stepY);
        }
    }

    const WallMap& walls_;
    double radius_;
    Lattice lattice_;
    OpenNodes& open_;
};

/// Writes a byte for each bit: all ones if it is set.
void unpackBits(std::span<const BitRows::Word> words, std::uint8_t* bytes) {
    static constexpr auto unpacked = [] {
        std::array<std::array<std::uint8_t, 8>, 256> table{};
        for (unsigned i = 0; i < 8 * table.size(); ++i) {
            table[i / 8][i % 8] = (i / 8 >> i % 8 & 1U) != 0 ? 0xff : 0;
        }
        return table;
    }();
    for (const BitRows::Word word : words) {
        for (int shift = 0; shift < BitRows::wordBits; shift += 8, bytes += 8) {
            std::memcpy(bytes, unpacked[word >> shift & 0xffU].data(), 8);
        }
    }
}

} // namespace

OpenNodes findOpenNodes(const WallMap& walls, double radius) {
    if (!Lattice::isWiderThanACell(walls, radius)) {
        return {floorCells(walls, radius)};
    }
    OpenNodes open{clearPoints(walls, radius)};
    if (!Lattice(walls, radius).hasHalfCells()) {
        return {cellCentresOf(open.bits)};
    }
    SlantedGaps(walls, radius, open).openAll();
    return open;
}

// The door's surroundings are cut out as a small level. Its border counts as wall, so all that is open there
// is open in the whole level; and the border is too far off to hide a node that the door frees.
NodeRows addOpening(const WallMap& walls, double radius, GridBox door, OpenNodes& open) {
    const int margin = static_cast<int>(lesser(2 * radius / walls.cell(), 1e4)) + 3;
    const GridCell from{greater(door.from.x - margin, 0), greater(door.from.y - margin, 0)};
    WallGrid part(lesser(door.to.x + margin + 1, walls.grid().width()) - from.x,
                  lesser(door.to.y + margin + 1, walls.grid().height()) - from.y, walls.cell());
    for (int row = 0; row < part.height(); ++row) {
        for (int column = 0; column < part.width(); ++column) {
            part.setWall(column, row, walls.isWall(from.x + column, from.y + row));
        }
    }
    const Point corner{from.x * walls.cell(), from.y * walls.cell()};
    const Point size{lesser(part.width() * walls.cell(), walls.size().x - corner.x),
                     lesser(part.height() * walls.cell(), walls.size().y - corner.y)};
    const Lattice lattice(walls, radius);
    const int scale = lattice.hasHalfCells() ? 2 : 1;
    if (lesser(size.x, size.y) <= 0) {
        return {};
    }
    OpenNodes found = findOpenNodes(WallMap(part, size), radius);
    if (!lattice.hasHalfCells() && found.bits.width() > part.width()) {
        found = {cellCentresOf(clearPoints(WallMap(part, size), radius))};
    }
    for (int y = 0; y < found.bits.height(); ++y) {
        found.bits.forEachRun(y, [&](int first, int last) {
            for (int x = first, row = scale * from.y + y; x <= last; ++x) {
                if (const int column = scale * from.x + x; !open.bits.at(column, row)) {
                    open.bits.set(column, row);
                    if (const auto nudged = found.nudged.find(y * found.bits.width() + x);
                        nudged != found.nudged.end()) {
                        open.nudged[row * lattice.width() + column] = corner + nudged->second;
                    }
                }
            }
        });
    }
    return {greater(scale * from.y - 1, 0),
            lesser(scale * from.y + found.bits.height(), lattice.height() - 1)};
}

void findMoves(const BitRows& open, NodeRows rows, std::span<std::uint8_t> moves) {
    const int width = open.width();
    // Three rows, each with a closed node at either end.
    std::array<std::vector<std::uint8_t>, 3> lines;
    lines.fill(std::vector<std::uint8_t>(1 + open.row(0).size() * BitRows::wordBits));
    if (rows.top > 0) {
        unpackBits(open.row(rows.top - 1), &lines[1][1]);
    }
    unpackBits(open.row(rows.top), &lines[2][1]);
    for (int row = rows.top; row <= rows.bottom; ++row) {
        std::rotate(lines.begin(), lines.begin() + 1, lines.end());
        if (row + 1 < open.height()) {
            unpackBits(open.row(row + 1), &lines[2][1]);
        } else {
            std::ranges::fill(lines[2], 0);
        }
        const std::uint8_t* above = &lines[0][1];
        const std::uint8_t* here = &lines[1][1];
        const std::uint8_t* below = &lines[2][1];
        std::uint8_t* out = &moves[static_cast<std::size_t>(row) * width];
        for (int x = 0; x < width; ++x) {
            const int right =
                here[x + 1] & (0x01 | (below[x] & below[x + 1] & 0x10) | (above[x] & above[x + 1] & 0x80));
            const int left =
                here[x - 1] & (0x04 | (below[x] & below[x - 1] & 0x20) | (above[x] & above[x - 1] & 0x40));
            out[x] =
                static_cast<std::uint8_t>(here[x] & (right | left | (below[x] & 0x02) | (above[x] & 0x08)));
        }
    }
}

std::vector<std::uint8_t> findGround(const WallMap& walls, const Lattice& lattice) {
    const WallGrid& grid = walls.grid();
    const Profile::Table& toll = walls.profile().toll;
    const auto dearer = [&toll](std::uint8_t a, std::uint8_t b) { return toll[b] > toll[a] ? b : a; };
    std::vector<std::uint8_t> ground(lattice.size());
    for (int y = 0; y < lattice.height(); ++y) {
        const std::uint8_t* above = &grid.cells()[greater(y - 1, 0) / 2 * grid.width()];
        const std::uint8_t* below = &grid.cells()[lesser(y / 2, grid.height() - 1) * grid.width()];
        std::uint8_t* out = &ground[y * lattice.width()];
        out[0] = dearer(above[0], below[0]);
        for (int column = 0; column < grid.width(); ++column, out += 2) {
            out[2] = out[1] = dearer(above[column], below[column]);
            out[0] = dearer(out[0], out[1]);
        }
    }
    return ground;
}

void keepOffCorners(const Lattice& lattice, const Profile& profile, std::span<const std::uint8_t> ground,
                    NodeRows rows, std::span<std::uint8_t> moves) {
    const auto tollAt = [&](NavNode node) { return profile.toll[ground[node]]; };
    for (NavNode node = rows.top * lattice.width(); node < (rows.bottom + 1) * lattice.width(); ++node) {
        for (unsigned diagonals = moves[node] & 0xf0U; diagonals != 0; diagonals &= diagonals - 1) {
            const int move = std::countr_zero(diagonals);
            const NavNode across = node + Lattice::moveX[move];
            const NavNode next = node + lattice.offsets()[move];
            if (greater(tollAt(across), tollAt(node + next - across)) > greater(tollAt(node), tollAt(next))) {
                moves[node] &= ~(1U << move);
            }
        }
    }
}

} // namespace chaselab::internal
