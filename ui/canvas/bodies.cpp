#include "ui/canvas/bodies.h"

#include "scenario/groups.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"

#include <QLocale>

namespace chaselab::internal::ui {

namespace {

constexpr double bodyRimWidth = 1.5;

double targetRadiusOnScreen(const Scene& scene) {
    return std::max(radiusOnScreen(scene, scene.frame.scenario->target.radius), 3.0);
}

/// True if it stands by while the groups hunt one another.
bool isTargetIdle(const Scenario& scenario) {
    return scenario.target.motion.kind == MotionKind::Manual && !scenario.groups.empty() &&
           std::ranges::all_of(scenario.groups, [](const Group& group) {
               return group.target && std::ranges::count(preyOf(group), "target") == 0 &&
                      !(group.spawn && (group.spawn->ring || group.spawn->from == "target"));
           });
}

bool isInPane(const Scene& scene, QPointF centre, double radius) {
    return QRectF({0, 0}, scene.camera.pane).adjusted(-radius, -radius, radius, radius).contains(centre);
}

void paintCrowd(const Scene& scene, const Picture& picture) {
    const QImage image(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width, picture.height,
                       QImage::Format_ARGB32_Premultiplied);
    // One to one, unless the camera has moved since the picture was made.
    const Viewport& viewport = scene.frame.viewport;
    const QRectF place(scene.camera.toPane(viewport.origin),
                       QSizeF(image.size()) * (scene.camera.zoom / viewport.scale));
    scene.painter.setRenderHint(QPainter::Antialiasing, false);
    scene.painter.drawImage(place, image);
    scene.painter.setRenderHint(QPainter::Antialiasing);
}

/// Bodies are coloured for a black ground, so each brings a rim of it to a map, to art or to a heap.
void paintRimmedDisc(const Scene& scene, Vec2 place, double radius, const QColor& colour) {
    scene.painter.setBrush(Qt::black);
    paintDisc(scene, place, radius + std::min(bodyRimWidth, radius / 2));
    scene.painter.setBrush(colour);
    paintDisc(scene, place, radius);
}

/// A wedge inside the body, whose outline stays what catches.
void paintNose(const Scene& scene, const ChaserSample& chaser, double radius, const QColor& body) {
    constexpr double leastRadius = 3;
    const QPointF centre = scene.camera.toPane(chaser.position);
    if (radius < leastRadius || !isInPane(scene, centre, radius)) {
        return;
    }
    const QPointF ahead = toQt(toPoint(chaser.gaze) * radius);
    const QPointF side = QPointF(-ahead.y(), ahead.x()) * 0.42;
    const QPointF base = centre + ahead * 0.35;
    const QPointF corners[] = {centre + ahead, base + side, base - side};
    scene.painter.setBrush(qGray(body.rgb()) < 110 ? QColor(255, 255, 255, 215) : QColor(0, 0, 0, 200));
    scene.painter.drawConvexPolygon(corners, 3);
}

void paintChasers(const Scene& scene, std::size_t group) {
    for (const ChaserSample& chaser : scene.frame.groups[group].sample) {
        if (chaser.status != ChaserStatus::Expired) {
            const std::vector<std::uint32_t>& ofStates = scene.frame.groups[group].stateColours;
            const QColor colour = ofStates.empty() ? scene.colourOf(group) : QColor(ofStates[chaser.state]);
            const double radius = radiusOnScreen(scene, chaser.radius);
            paintRimmedDisc(scene, chaser.position, radius, colour);
            paintNose(scene, chaser, radius, colour);
        }
    }
}

/// It stands out from a horde of any colour, red included.
void paintTargetRing(const Scene& scene, Vec2 place, double radius) {
    scene.painter.setBrush(Qt::NoBrush);
    scene.painter.setPen(QPen(Qt::red, 3));
    paintDisc(scene, place, radius - 1.5);
    scene.painter.setPen(QPen(Qt::white, 1.25));
    paintDisc(scene, place, radius);
    scene.painter.setPen(QPen(Qt::black, 1));
    paintDisc(scene, place, radius + 1.1);
}

} // namespace

double radiusOnScreen(const Scene& scene, double radius) {
    constexpr double leastRadius = 1.25;
    return std::max(radius * scene.camera.zoom, leastRadius);
}

void paintDisc(const Scene& scene, Vec2 place, double radius) {
    const auto paintAt = [&](Point spot) {
        if (const QPointF centre = scene.camera.toPane(spot); isInPane(scene, centre, radius)) {
            scene.painter.drawEllipse(centre, radius, radius);
        }
    };
    paintAt(toPoint(place));
    if (const World& world = scene.frame.scenario->world; world.edges == Edges::Wrap) {
        // What sticks out at one side shows at the other.
        const double reach = radius / scene.camera.zoom;
        const auto shift = [reach](double at, double side) {
            return at < reach ? side : at > side - reach ? -side : 0;
        };
        const Point across{shift(place.x, world.size.x), shift(place.y, world.size.y)};
        for (const Point offset :
             {Point{across.x, 0}, Point{0, across.y}, across.x * across.y != 0 ? across : Point{}}) {
            if (offset != Point{}) {
                paintAt(toPoint(place) + offset);
            }
        }
    }
}

void paintBodies(const Scene& scene) {
    const ArenaFrame& arena = scene.frame.arenas[scene.arena];
    if (const World& world = scene.frame.scenario->world; world.edges == Edges::Wrap) {
        scene.painter.setClipRect(QRectF(scene.camera.toPane(Point{}), scene.camera.toPane(world.size)),
                                  Qt::IntersectClip);
    }
    scene.painter.setPen(Qt::NoPen);
    const bool showsTarget = !arena.targetIsGone && !isTargetIdle(*scene.frame.scenario);
    if (showsTarget) {
        scene.painter.setBrush(Qt::red);
        paintDisc(scene, arena.target, targetRadiusOnScreen(scene));
    }
    if (arena.crowd && !arena.crowd->pixels.empty()) {
        paintCrowd(scene, *arena.crowd);
    }
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        if (scene.shows(group) && !scene.frame.groups[group].rasterised) {
            paintChasers(scene, group);
        }
    }
    if (showsTarget) {
        paintTargetRing(scene, arena.target,
                        std::max(targetRadiusOnScreen(scene), scene.thumbnail ? 0.0 : 5.0));
    }
}

void paintStackCounts(const Scene& scene) {
    if (scene.thumbnail) {
        return;
    }
    QRegion taken;
    for (const Stack& stack : scene.frame.arenas[scene.arena].stacks) {
        const double offset = radiusOnScreen(scene, stack.radius) * 0.7 + 2;
        paintTag(scene.painter,
                 scene.camera.toPane(stack.position) +
                     QPointF(offset, -offset - scene.painter.fontMetrics().height() - 4),
                 QObject::tr("×%1").arg(QLocale().toString(qulonglong{stack.count})), {}, &taken);
    }
}

} // namespace chaselab::internal::ui
