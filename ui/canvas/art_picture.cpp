#include "ui/canvas/art_picture.h"

#include "import/art/image_file.h"
#include "ui/common/convert.h"

#include <algorithm>

namespace chaselab::internal::ui {

void ArtPicture::paint(QPainter& painter, const Camera& camera, const Art& art, Point worldSize) {
    if (!art.image || art.brightness == 0) {
        return;
    }
    const bool isNew = art.image != art_.image;
    if (isNew) {
        halves_.clear();
        try {
            const Picture picture = decodeArt(art);
            halves_.push_back(QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width,
                                     picture.height, QImage::Format_ARGB32_Premultiplied)
                                  .copy());
        } catch (const std::exception& error) {
            qWarning("The level's art cannot be shown: %s", qUtf8Printable(reasonOf(error)));
        }
    }
    const double ratio = painter.device()->devicePixelRatioF();
    if (const Viewport viewport = camera.viewport(ratio); isNew || art != art_ || viewport != viewport_) {
        art_ = art;
        viewport_ = viewport;
        render();
    }
    image_.setDevicePixelRatio(ratio);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(
        (QRectF(camera.toPane(Point{}), camera.toPane(worldSize)) & QRectF({0, 0}, camera.pane)).toRect(),
        Qt::IntersectClip);
    painter.drawImage(QPoint(0, 0), image_);
    painter.restore();
}

void ArtPicture::render() {
    image_ = QImage(viewport_.width, viewport_.height, QImage::Format_RGB32);
    image_.fill(Qt::black);
    if (image_.isNull() || halves_.empty() || halves_.front().isNull()) {
        return;
    }
    const QRectF place(toQt((art_.position - viewport_.origin) * viewport_.scale),
                       QSizeF(art_.size.x, art_.size.y) * viewport_.scale);
    std::size_t half = 0;
    for (; halves_[half].width() > 2 * place.width() &&
           std::min(halves_[half].width(), halves_[half].height()) > 1;
         ++half) {
        if (half + 1 == halves_.size()) {
            halves_.push_back(halves_[half].scaled(halves_[half].size() / 2, Qt::IgnoreAspectRatio,
                                                   Qt::SmoothTransformation));
        }
    }
    const QImage& picture = halves_[half];
    const QRectF shown = place & QRectF(image_.rect());
    const QSizeF zoom(place.width() / picture.width(), place.height() / picture.height());
    if (shown.isEmpty()) {
        return;
    }
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom.width() < 2); // Pixel art keeps its edges.
    painter.setOpacity(art_.brightness);
    painter.drawImage(shown, picture,
                      QRectF((shown.x() - place.x()) / zoom.width(), (shown.y() - place.y()) / zoom.height(),
                             shown.width() / zoom.width(), shown.height() / zoom.height()));
}

} // namespace chaselab::internal::ui
