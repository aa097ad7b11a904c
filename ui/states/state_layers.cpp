#include "ui/states/state_layers.h"

#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/states/state_words.h"

#include <set>

namespace chaselab::internal::ui {

namespace {

void paintRouteLine(const Scene& scene, const PatrolRoute& route, const QColor& colour, double width) {
    QPolygonF points;
    for (const Point point : route.points) {
        points << scene.camera.toPane(point);
    }
    if (route.loop && !points.isEmpty()) {
        points << QPointF(points.first());
    }
    scene.painter.setPen(QPen(colour, width));
    scene.painter.setBrush(colour);
    scene.painter.drawPolyline(points);
    for (qsizetype i = 0; i < points.size(); ++i) {
        const Point leg = i > 0 ? fromQt(points[i] - points[i - 1]) : Point{};
        if (i > 0 && length(leg) < 30) {
            continue;
        }
        scene.painter.drawEllipse(points[i], 2, 2);
        const QPointF middle = points[i] - toQt(leg / 2);
        const QPointF half = toQt(capped(leg, 14));
        paintArrow(scene.painter, middle, middle + half);
        if (!route.loop) {
            paintArrow(scene.painter, middle, middle - half);
        }
    }
}

std::set<std::string_view> routesOnShow(const Scene& scene) {
    std::set<std::string_view> names;
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        if (scene.shows(group)) {
            names.insert(scene.frame.scenario->groups[group].route);
            for (const EnemyState& state : scene.frame.scenario->groups[group].states) {
                names.insert(state.route);
            }
        }
    }
    return names;
}

} // namespace

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 110 ? Qt::black : Qt::white;
}

void paintStateBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                     const QPen& rim) {
    painter.setPen(rim);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(inkOn(colour));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
}

void paintStateBadges(const Scene& scene) {
    constexpr std::size_t mostNamed = 4;
    constexpr int longestName = 90;
    const Frame& frame = scene.frame;
    std::vector<std::size_t> groups;
    std::size_t chasers = 0;
    for (std::size_t group = 0; group < frame.groups.size() && !scene.thumbnail; ++group) {
        if (scene.shows(group) && !frame.groups[group].stateCounts.empty() &&
            !frame.groups[group].rasterised) {
            groups.push_back(group);
            chasers += frame.groups[group].sample.size();
        }
    }
    QFont font = scene.painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.82);
    font.setBold(true);
    scene.painter.setFont(font);
    const QFontMetrics metrics(font);
    for (const std::size_t group : groups) {
        const Group& settings = frame.scenario->groups[group];
        const std::vector<std::uint32_t>& colours = frame.groups[group].stateColours;
        const QPen rim = frame.groups.size() > 1 ? QPen(scene.colourOf(group), 1.5) : QPen(Qt::black);
        QStringList texts = stateInitials(settings);
        for (qsizetype state = 0; state < texts.size() && chasers <= mostNamed; ++state) {
            texts[state] = metrics.elidedText(toQt(settings.states[state].name), Qt::ElideRight, longestName);
        }
        for (const ChaserSample& chaser : frame.groups[group].sample) {
            const QString& text = texts[chaser.state];
            QRectF box(0, 0, std::max(metrics.horizontalAdvance(text) + 8, metrics.height()),
                       metrics.height());
            box.moveCenter(scene.camera.toPane(chaser.position) -
                           QPointF(0, settings.radius * scene.camera.zoom + box.height() / 2 + 4));
            if (chaser.status != ChaserStatus::Expired && box.intersects(QRectF({0, 0}, scene.camera.pane))) {
                paintStateBadge(scene.painter, box, text, QColor(colours[chaser.state]), rim);
            }
        }
    }
}

void paintRoutes(const Scene& scene, const std::optional<std::string>& edited) {
    const std::set<std::string_view> onShow = routesOnShow(scene);
    for (const auto& [name, route] : scene.frame.scenario->routes) {
        if (name == edited) {
            paintRouteLine(scene, route, Qt::white, 1.5);
        } else if (edited || onShow.contains(name)) {
            paintRouteLine(scene, route, QColor(0x667085), 1);
        }
        if (edited && !route.points.empty()) {
            paintTag(scene.painter, scene.camera.toPane(route.points.front()) + QPointF(10, 8), toQt(name));
        }
    }
}

} // namespace chaselab::internal::ui
