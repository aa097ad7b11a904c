#include "ui/dialogs/underlay_dialog.h"

#include "import/art/image_file.h"
#include "io/files.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"

#include <QBuffer>
#include <QCheckBox>
#include <QImageReader>

namespace chaselab::internal::ui {

Art loadUnderlay(const QString& path) {
    QByteArray bytes = QByteArray::fromStdString(readFileBytes(toPath(path)));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw InputError(utf8Of(toPath(path)), "it cannot be read as a picture, or is too large: " +
                                                   reader.errorString().toLower().toStdString());
    }
    const Point size{static_cast<double>(image.width()), static_cast<double>(image.height())};
    if (std::max(image.width(), image.height()) > longestArtSide) {
        image = image.scaled(longestArtSide, longestArtSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    return {encodeArt({image.width(),
                       image.height(),
                       {pixels, pixels + static_cast<std::ptrdiff_t>(image.width()) * image.height()}}),
            {},
            size};
}

UnderlayDialog::UnderlayDialog(Art art, Scenario present, QWidget* parent)
    : PreviewDialog(tr("Use a Picture"), tr("&Use"), parent), art_(std::move(art)),
      present_(std::move(present)),
      width_(addLength("width", tr("&Width"), 1,
                       present_.world.walls.empty() ? art_.size.x : present_.world.size.x)),
      left_(addLength("left", tr("&Left"), -limits::coordinate, 0)),
      top_(addLength("top", tr("&Top"), -limits::coordinate, 0)),
      resizesWorld_(addRow("resize", {}, new QCheckBox(tr("&Fit the world to the picture")))) {
    // A world with walls is the size of their grid.
    resizesWorld_->setChecked(present_.world.walls.empty());
    showRow(resizesWorld_, present_.world.walls.empty());
    connect(resizesWorld_, &QCheckBox::toggled, this, &UnderlayDialog::refresh);
    refresh();
}

QDoubleSpinBox* UnderlayDialog::addLength(const char* name, const QString& label, double least,
                                          double value) {
    QDoubleSpinBox* box = addRow(name, label, new DecimalBox);
    box->setRange(least, limits::coordinate);
    box->setDecimals(1);
    box->setValue(value);
    box->setSuffix(tr(" px"));
    connect(box, &QDoubleSpinBox::valueChanged, this, &UnderlayDialog::refresh);
    return box;
}

void UnderlayDialog::refresh() {
    preview([this] {
        Outcome outcome{
            present_,
            {tr("Paint walls over it with the Level menu's brush. The picture is saved in the scenario.")}};
        Level& level = outcome.scenario.level;
        level.takesArt = false;
        level.art = {
            art_.image, {left_->value(), top_->value()}, art_.size * (width_->value() / art_.size.x)};
        if (const Point end = level.art.position + level.art.size; resizesWorld_->isChecked()) {
            outcome.scenario.world.size =
                limits::nearestAllowed({std::max(end.x, 1.0), std::max(end.y, 1.0)});
        }
        return outcome;
    });
}

} // namespace chaselab::internal::ui
