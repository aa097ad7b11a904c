#pragma once

#include "math/random.h"
#include "raster/disc_rasteriser.h"

#ifdef QT_GUI_LIB
#include <QImage>
#include <QPainter>
#endif

namespace chaselab::internal::test {

/// Owns what a DiscBatch points to.
struct DiscCrowd {
    float radius = 10;
    std::uint32_t colour = 0x0000ff;
    std::vector<float> x;
    std::vector<float> y;

    /// Adds discs at random places in a box.
    DiscCrowd& scatter(int count, Point from, Point to, std::uint64_t seed = 1) {
        Random random(seed, RandomStream::Scatter, 0, x.size());
        for (int i = 0; i < count; ++i) {
            x.push_back(static_cast<float>(random.between(from.x, to.x)));
            y.push_back(static_cast<float>(random.between(from.y, to.y)));
        }
        return *this;
    }

    DiscBatch batch() const { return {.x = x, .y = y, .radius = radius, .colour = colour}; }

#ifdef QT_GUI_LIB
    /// The plain way to draw them.
    void drawEllipses(QPainter& painter) const {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgb(colour));
        for (std::size_t i = 0; i < x.size(); ++i) {
            painter.drawEllipse(QPointF(x[i], y[i]), radius, radius);
        }
    }
#endif
};

#ifdef QT_GUI_LIB
/// Shares the picture's pixels.
inline QImage imageOf(const Picture& picture) {
    return {reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width, picture.height,
            QImage::Format_ARGB32_Premultiplied};
}
#endif

} // namespace chaselab::internal::test
