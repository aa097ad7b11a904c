#include "ui/canvas/wall_picture.h"

#include "world/kinds.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

namespace chaselab::internal::ui {

namespace {

/// The cells along one axis that a pixel shows. Empty off the grid.
struct CellsOfPixel {
    int first = 0;
    int end = 0;

    bool operator==(const CellsOfPixel&) const = default;
};

/// `origin` and `step`, the size of a pixel, are in cells.
std::vector<CellsOfPixel> cellsOfPixels(int pixels, double origin, double step, int cells) {
    const auto onGrid = [cells](double place) {
        return static_cast<int>(std::clamp<double>(place, 0, cells));
    };
    std::vector<CellsOfPixel> spans;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const double under = std::floor(origin + (pixel + 0.5) * step);
        spans.push_back(step <= 1 ? CellsOfPixel{onGrid(under), onGrid(under + 1)}
                                  : CellsOfPixel{onGrid(std::round(origin + pixel * step)),
                                                 onGrid(std::round(origin + (pixel + 1) * step))});
    }
    return spans;
}

constexpr int wallShadeCount = 16;

/// By the share of a pixel that is wall. The faintest is still visible, so a thin wall never vanishes.
std::array<QRgb, wallShadeCount + 1> wallShades() {
    std::array<QRgb, wallShadeCount + 1> shades{};
    for (unsigned shade = 1; shade <= wallShadeCount; ++shade) {
        shades[shade] = qPremultiply((wallColour & RGB_MASK) | (63 + 192 * shade / wallShadeCount) << 24U);
    }
    return shades;
}

} // namespace

void paintDoor(QPainter& painter, const QRectF& place, bool isOpen) {
    const QColor colour(doorColour);
    painter.setPen(QPen(colour, 1, isOpen ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(isOpen ? QBrush() : colour.darker(150));
    painter.drawRect(place);
    if (!isOpen) {
        const double size = std::min({place.width() / 5, place.height() / 5, 6.0});
        const QPointF middle = place.center();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawEllipse(middle - QPointF(0, size * 0.6), size, size);
        painter.drawPolygon(QPolygonF{{middle - QPointF(0, size), middle + QPointF(size, size * 1.7),
                                       middle + QPointF(-size, size * 1.7)}});
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

void WallPicture::paint(QPainter& painter, const Camera& camera, const World& world, const WallStyle& style,
                        const std::vector<bool>& doorsOpen) {
    const WallGrid& grid = world.walls;
    if (grid.empty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const Viewport viewport = camera.viewport(ratio);
    // The copy that is kept makes any edit move to other cells, so their address tells them apart.
    if (viewport != viewport_ || grid.cells().data() != world_.walls.cells().data() || world != world_ ||
        style != style_) {
        viewport_ = viewport;
        world_ = world;
        style_ = style;
        render(ratio);
    }
    image_.setDevicePixelRatio(ratio);
    painter.drawImage(QPoint(0, 0), image_);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t number = 0; const auto& [name, door] : world.doors) {
        const auto [from, to] = cellsOfDoor(grid, door);
        const bool isPassed =
            style.seenBy && (std::ranges::count(style.seenBy->opens, name) > 0 ||
                             kindForBody(kindOfCell(world, WallGrid::wallCell), *style.seenBy).speed > 0);
        paintDoor(painter,
                  QRectF(camera.toPane(Point{from.x * grid.cell(), from.y * grid.cell()}),
                         camera.toPane(Point{(to.x + 1) * grid.cell(), (to.y + 1) * grid.cell()})),
                  isPassed || (number < doorsOpen.size() ? doorsOpen[number] : door.open));
        ++number;
    }
    painter.restore();
}

void WallPicture::render(double pixelRatio) {
    if (image_.size() != QSize(viewport_.width, viewport_.height)) {
        image_ = QImage(viewport_.width, viewport_.height, QImage::Format_ARGB32_Premultiplied);
    }
    if (image_.isNull()) {
        return;
    }
    const WallGrid ground = groundOf(world_);
    const int cellSide = static_cast<int>(std::clamp(viewport_.scale * ground.cell(), 1.0, 128.0));
    std::array<int, 256> isWall{};
    std::array<QImage, 256> tiles;
    for (const std::string& name : kindNames(world_)) {
        const std::uint8_t cell = cellNamed(world_, name).value_or(0);
        const TerrainKind& kind = kindOfCell(world_, cell);
        const TerrainKind found = style_.seenBy ? kindForBody(kind, *style_.seenBy) : kind;
        isWall[cell] = (style_.seenBy ? found.speed == 0 : cell == WallGrid::wallCell) ? 1 : 0;
        const bool matters = !style_.seenBy || found.speed != 1 || found.damage > 0 || fillsOneCell(found);
        if (isWall[cell] == 0 && cell != WallGrid::floorCell) {
            const int side = fillsOneCell(kind) ? cellSide : static_cast<int>(kindTileSide * pixelRatio);
            tiles[cell] = kindTile(kind, side, (matters ? 1 : 0.35) * (style_.overArt ? 0.7 : 1));
        }
    }
    renderWalls(ground, isWall);
    if (style_.overArt) {
        hollowOut();
    }
    if (!std::ranges::all_of(tiles, &QImage::isNull)) {
        renderKinds(ground, tiles);
    }
}

void WallPicture::renderKinds(const WallGrid& grid, const std::array<QImage, 256>& tiles) {
    std::array<bool, 256> isPerCell{};
    for (const auto& [symbol, kind] : world_.terrain) {
        isPerCell[static_cast<std::uint8_t>(symbol)] = fillsOneCell(kind);
    }
    // Along one axis: a pixel's cell, how far into it the pixel lies, and its count from the grid's corner.
    // So a pattern moves with the level.
    struct Spot {
        int cell;
        double share;
        std::int64_t count;
    };
    const auto spotOf = [&](int pixel, double origin, int cells) {
        const double place = (origin + (pixel + 0.5) / viewport_.scale) / grid.cell();
        return place >= 0 && place < cells ? Spot{static_cast<int>(place), place - std::floor(place),
                                                  std::llround(origin * viewport_.scale) + pixel + 1}
                                           : Spot{-1, 0, 0};
    };
    std::vector<Spot> columns;
    columns.reserve(image_.width());
    for (int x = 0; x < image_.width(); ++x) {
        columns.push_back(spotOf(x, viewport_.origin.x, grid.width()));
    }
    for (int y = 0; y < image_.height(); ++y) {
        const Spot row = spotOf(y, viewport_.origin.y, grid.height());
        auto* pixels = reinterpret_cast<QRgb*>(image_.scanLine(y));
        const QRgb* line = nullptr;
        int side = 1;
        for (int x = 0, last = -1; x < image_.width() && row.cell >= 0; ++x) {
            if (columns[x].cell < 0 || pixels[x] != 0) {
                continue;
            }
            const std::uint8_t cell = grid.kindAt(columns[x].cell, row.cell);
            const auto inTile = [&](Spot spot) {
                return static_cast<int>(isPerCell[cell] ? static_cast<int>(spot.share * side)
                                                        : spot.count % side);
            };
            if (std::exchange(last, cell) != cell) {
                side = tiles[cell].width();
                line = side > 0 ? reinterpret_cast<const QRgb*>(tiles[cell].constScanLine(inTile(row)))
                                : nullptr;
            }
            pixels[x] = line != nullptr ? line[inTile(columns[x])] : 0;
        }
    }
}

void WallPicture::hollowOut() {
    const QRgb fill = qPremultiply(0x50a9bbe0);
    const QRgb edge = qPremultiply(0xffc9d6f2);
    const int width = image_.width();
    // No pixel changes between wall and floor, so this can work in place.
    for (int y = 0; y < image_.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image_.scanLine(y));
        const QRgb* above = y > 0 ? row - width : row;
        const QRgb* below = y + 1 < image_.height() ? row + width : row;
        for (int x = 0; x < width; ++x) {
            if (row[x] != 0) {
                const bool inner = above[x] != 0 && below[x] != 0 && (x == 0 || row[x - 1] != 0) &&
                                   (x + 1 == width || row[x + 1] != 0);
                row[x] = inner ? fill : edge;
            }
        }
    }
}

void WallPicture::renderWalls(const WallGrid& grid, const std::array<int, 256>& isWall) {
    const double step = 1 / (viewport_.scale * grid.cell());
    const auto columns = cellsOfPixels(image_.width(), viewport_.origin.x / grid.cell(), step, grid.width());
    const auto rows = cellsOfPixels(image_.height(), viewport_.origin.y / grid.cell(), step, grid.height());
    const auto shades = wallShades();
    const int left = columns.front().first;
    std::vector<int> wallsInColumn(columns.back().end - left);
    for (int y = 0; y < image_.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image_.scanLine(y));
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::memcpy(pixels, image_.constScanLine(y - 1), image_.bytesPerLine());
            continue;
        }
        std::ranges::fill(wallsInColumn, 0);
        for (std::ptrdiff_t row = rows[y].first; row < rows[y].end; ++row) {
            std::transform(wallsInColumn.begin(), wallsInColumn.end(),
                           grid.cells().data() + row * grid.width() + left, wallsInColumn.begin(),
                           [&isWall](int walls, std::uint8_t cell) { return walls + isWall[cell]; });
        }
        for (const auto& [first, end] : columns) {
            const int walls = std::accumulate(wallsInColumn.begin() + (first - left),
                                              wallsInColumn.begin() + (end - left), 0);
            const int cells = (end - first) * (rows[y].end - rows[y].first);
            *pixels++ = walls == 0 ? 0 : shades[(walls * wallShadeCount + cells - 1) / cells];
        }
    }
}

} // namespace chaselab::internal::ui
