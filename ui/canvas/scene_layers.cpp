#include "ui/canvas/scene_layers.h"

#include "behaviours/chasers.h"
#include "ui/canvas/bodies.h"
#include "ui/canvas/marks.h"

#include <QObject>

namespace chaselab::internal::ui {

namespace {

void paintTrail(const Scene& scene, const Trail& trail, QColor colour, double width) {
    constexpr std::size_t shades = 4;
    if (trail.size() < 2) {
        return;
    }
    const World& world = scene.frame.scenario->world;
    const auto crossesEdge = [&world](Vec2 step) {
        return world.edges == Edges::Wrap &&
               (std::abs(step.x) > world.size.x / 2 || std::abs(step.y) > world.size.y / 2);
    };
    QPolygonF points;
    for (std::size_t shade = 0; shade < shades; ++shade) {
        colour.setAlphaF(0.4F + 0.2F * static_cast<float>(shade));
        scene.painter.setPen(QPen(colour, width));
        points.clear();
        const std::size_t last = (trail.size() - 1) * (shade + 1) / shades;
        for (std::size_t index = (trail.size() - 1) * shade / shades; index <= last; ++index) {
            if (!points.empty() && crossesEdge(trail[index] - trail[index - 1])) {
                scene.painter.drawPolyline(points);
                points.clear();
            }
            points << scene.camera.toPane(trail[index]);
        }
        scene.painter.drawPolyline(points);
    }
}

} // namespace

void paintGround(const Scene& scene) {
    const World& world = scene.frame.scenario->world;
    const QRectF pane({0, 0}, scene.camera.pane);
    const QRectF ground =
        QRectF(scene.camera.toPane(Point{}), scene.camera.toPane(world.size)) & pane.adjusted(-4, -4, 4, 4);
    scene.painter.setRenderHint(QPainter::Antialiasing, false);
    scene.painter.fillRect(pane, QColor(0x191b20));
    scene.painter.fillRect(ground, Qt::black);
    scene.painter.setPen(world.edges == Edges::Solid ? QPen(QColor(0x8b93a3), 2) : QPen(QColor(0x30343d), 1));
    if (world.edges == Edges::Wrap) {
        scene.painter.setPen(QPen(QColor(0x8b93a3), 1, Qt::DashLine));
    }
    scene.painter.drawRect(ground);
}

void paintGuides(const Scene& scene) {
    paintOverlay(scene, scene.frame.guide, QColor(0xc9ced8));
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        if (scene.shows(group)) {
            paintOverlay(scene, scene.frame.groups[group].overlay, lineColour(scene.colourOf(group)));
        }
    }
}

void paintTrails(const Scene& scene) {
    // Qt draws hairlines many times faster than wider lines, but a few of them are hard to see.
    constexpr std::size_t mostWideTrails = 8;
    std::size_t trails = 0;
    for (const GroupFrame& group : scene.frame.groups) {
        trails += group.trails.size();
    }
    const double width = trails <= mostWideTrails ? 1.5 : 0;
    paintTrail(scene, scene.frame.arenas[scene.arena].targetTrail, lineColour(Qt::red), width);
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        if (scene.shows(group)) {
            for (const Trail& trail : scene.frame.groups[group].trails) {
                paintTrail(scene, trail, lineColour(scene.colourOf(group)), width);
            }
        }
    }
}

void paintEndings(const Scene& scene) {
    constexpr std::size_t mostLabelled = 3;
    for (std::size_t group = 0; group < scene.frame.groups.size() && !scene.thumbnail; ++group) {
        const GroupFrame& frame = scene.frame.groups[group];
        // In an overlaid race, the labels of several groups would cover one another.
        const bool isAlone = scene.frame.groups.size() == scene.frame.arenas.size();
        if (!scene.shows(group) || !isAlone || frame.score.count > mostLabelled ||
            scene.frame.scenario->groups[group].spawn) {
            continue;
        }
        const double radius = radiusOnScreen(scene, scene.frame.scenario->groups[group].radius);
        for (const ChaserSample& chaser : frame.sample) {
            if (!isActive(chaser.status)) {
                scene.painter.setPen(QPen(lineColour(scene.colourOf(group)), 1));
                scene.painter.setBrush(Qt::NoBrush);
                paintDisc(scene, chaser.position, radius);
                paintTag(scene.painter, scene.camera.toPane(chaser.position) + QPointF(radius, radius),
                         chaser.status == ChaserStatus::Stopped ? QObject::tr("hit")
                                                                : QObject::tr("expired"));
            }
        }
    }
}

void paintVelocities(const Scene& scene) {
    const auto arrow = [&scene](Vec2 position, Vec2 velocity) {
        constexpr float secondsAhead = 0.4F;
        paintArrow(scene.painter, scene.camera.toPane(position),
                   scene.camera.toPane(position + velocity * secondsAhead));
    };
    for (std::size_t group = 0; group < scene.frame.groups.size(); ++group) {
        if (!scene.shows(group)) {
            continue;
        }
        scene.painter.setPen(QPen(lineColour(scene.colourOf(group)).lighter(130), 1));
        for (const ChaserSample& chaser : scene.frame.groups[group].sample) {
            if (chaser.status != ChaserStatus::Expired) {
                arrow(chaser.position, chaser.velocity);
            }
        }
    }
    scene.painter.setPen(QPen(QColor(0xffb3b3), 1.5));
    arrow(scene.frame.arenas[scene.arena].target, scene.frame.arenas[scene.arena].targetVelocity);
}

void paintSelection(const Scene& scene) {
    const std::optional<Inspection>& selected = scene.frame.selected;
    if (!selected || !scene.shows(selected->id.group)) {
        return;
    }
    paintOverlay(scene, selected->overlay, Qt::white);
    scene.painter.setPen(QPen(Qt::white, 1.5));
    scene.painter.setBrush(Qt::NoBrush);
    paintDisc(scene, toVec2(selected->position),
              radiusOnScreen(scene, scene.frame.scenario->groups[selected->id.group].radius) + 3);
}

} // namespace chaselab::internal::ui
