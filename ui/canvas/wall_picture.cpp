#include "ui/canvas/wall_picture.h"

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

void WallPicture::paint(QPainter& painter, const Camera& camera, const WallGrid& grid, bool overArt) {
    if (grid.empty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const Viewport viewport = camera.viewport(ratio);
    // The copy that is kept makes any edit move to other cells, so their address tells them apart.
    if (viewport != viewport_ || grid.cells().data() != grid_.cells().data() || overArt != overArt_) {
        viewport_ = viewport;
        grid_ = grid;
        overArt_ = overArt;
        render();
        if (overArt) {
            hollowOut();
        }
    }
    image_.setDevicePixelRatio(ratio);
    painter.drawImage(QPoint(0, 0), image_);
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

void WallPicture::render() {
    if (image_.size() != QSize(viewport_.width, viewport_.height)) {
        image_ = QImage(viewport_.width, viewport_.height, QImage::Format_ARGB32_Premultiplied);
    }
    if (image_.isNull()) {
        return;
    }
    const double step = 1 / (viewport_.scale * grid_.cell());
    const auto columns =
        cellsOfPixels(image_.width(), viewport_.origin.x / grid_.cell(), step, grid_.width());
    const auto rows = cellsOfPixels(image_.height(), viewport_.origin.y / grid_.cell(), step, grid_.height());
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
                           grid_.cells().data() + row * grid_.width() + left, wallsInColumn.begin(),
                           std::plus());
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
