#include "ui/canvas/legend.h"

#include "ui/common/convert.h"

#include <QObject>

namespace chaselab::internal::ui {

int legendHeight(const Scenario& scenario, const QFontMetrics& metrics) {
    return scenario.groups.size() < 2 ? 0 : metrics.height() + 6;
}

void paintLegend(const Scene& scene, int height) {
    constexpr int indent = 14;
    constexpr int gap = 16;
    if (height == 0) {
        return;
    }
    QPainter& painter = scene.painter;
    const QRect band(0, -height, scene.camera.pane.width(), height);
    painter.setClipRect(band);
    painter.fillRect(band, QColor(0x22252c));
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<std::size_t> shown;
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        if (scene.shows(group)) {
            shown.push_back(group);
        }
    }
    const QFontMetrics metrics = painter.fontMetrics();
    QRect rest = band.adjusted(10, 0, -4, 0);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const QString name = metrics.elidedText(toQt(scene.frame.scenario->groups[shown[index]].name),
                                                Qt::ElideRight, std::min(band.width() - 40, 220));
        const QString more = QObject::tr("and %1 more").arg(shown.size() - index);
        const int width = indent + metrics.horizontalAdvance(name);
        const int reserved = index + 1 < shown.size() ? gap + metrics.horizontalAdvance(more) : 0;
        painter.setPen(QColor(0xe6e8ec));
        if (index > 0 && width + reserved > rest.width()) {
            painter.drawText(rest, Qt::AlignVCenter, more);
            return;
        }
        painter.drawText(rest.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, name);
        painter.setPen(Qt::NoPen);
        painter.setBrush(scene.colourOf(shown[index]));
        painter.drawEllipse(QPointF(rest.left() + 4.5, -height / 2.0), 4.5, 4.5);
        rest.setLeft(rest.left() + width + gap);
    }
}

} // namespace chaselab::internal::ui
