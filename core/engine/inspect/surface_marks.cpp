#include "inspect/surface_marks.h"

#include "group/walkers.h"
#include "sim/engine.h"

namespace chaselab::internal {
namespace {

constexpr std::size_t mostSurfaceMarks = 3000;
constexpr std::size_t mostArcMarks = 1500;
constexpr std::size_t mostMarkedStarts = 64;
constexpr std::uint32_t outOfReachColour = 0xd55e00;

void appendArc(Mark& mark, const SurfaceGraph& graph, const Link& link, double x) {
    std::ranges::transform(graph.arcOf(link, x), std::back_inserter(mark.points), toVec2);
}

/// Where its first chasers stand, or will. One in the middle of a flight counts as at its start.
std::vector<std::uint32_t> surfacesUnder(const GroupState& state, const Walker& walker) {
    std::vector<std::uint32_t> surfaces;
    for (std::size_t i = 0; i < std::min(state.chasers.size(), mostMarkedStarts); ++i) {
        const SideBody body = sideBodyOf(state, i);
        const bool isOnLink = walker.graph && isOnLinkOf(*walker.graph, body);
        surfaces.push_back(isOnLink ? body.footing.surface
                                    : spotFor(*walker.space, walker.gait.gravity, body.position,
                                              body.velocity(), walker.space->radius())
                                          .surface);
    }
    return surfaces;
}

} // namespace

void markSurfaces(const Engine& engine, ChaserId focus, const Viewport& viewport, Overlay& overlay) {
    const GroupState& state = engine.groups()[focus.group];
    const Walker* walker = state.chasers.size() > 0
                               ? walkerOf(state, focus.index < state.chasers.size() ? focus.index : 0)
                               : nullptr;
    if (walker == nullptr || walker->onWall == OnWall::Expire) {
        return;
    }
    const SideSpace& space = *walker->space;
    const std::shared_ptr<const SurfaceGraph> graph =
        engine.navGrids().side().graph(walker->space, walker->gait);
    const std::vector<bool> reached = graph->reachedFrom(surfacesUnder(state, *walker));
    const double radius = space.radius();
    const Stretch across =
        Stretch{viewport.origin.x, viewport.origin.x + viewport.width / viewport.scale}.widened(
            walker->gait.jumpLength());
    const Stretch down =
        Stretch{viewport.origin.y, viewport.origin.y + viewport.height / viewport.scale}.widened(
            walker->gait.jumpHeight() + radius);
    std::size_t surfaces = 0;
    std::size_t arcs = 0;
    for (std::uint32_t index = 0; index < reached.size() && surfaces < mostSurfaceMarks; ++index) {
        const Surface& surface = space.surfaces()[index];
        if (!down.holds(surface.y) || surface.stretch.within(across).empty()) {
            continue;
        }
        ++surfaces;
        // The ground under it, and not the range of its centre.
        const auto edge = [&](int direction) {
            const SurfaceEnd end = surface.end(direction);
            return surface.stretch.end(direction) + direction * (end == SurfaceEnd::Wall ? radius
                                                                 : end == SurfaceEnd::Ledge && !surface.rung
                                                                     ? -radius
                                                                     : 0);
        };
        const Vec2 left = toVec2({edge(-1), surface.y + radius});
        const Vec2 right = toVec2({edge(1), surface.y + radius});
        if (!reached[index]) {
            const Vec2 up = toVec2({0, -2 * radius});
            overlay.push_back({.shape = Mark::Shape::Area,
                               .role = Mark::Role::Limit,
                               .points = {left, right, right + up, left + up},
                               .colour = outOfReachColour});
            continue;
        }
        if (!surface.rung) {
            overlay.push_back({Mark::Shape::Path, Mark::Role::Aim, {left, right}});
        }
        for (std::uint32_t i = graph->links().first[index];
             i < graph->links().first[index + 1] && arcs < mostArcMarks; ++i) {
            if (const Link& link = graph->links().all[i]; link.kind != LinkKind::Walk) {
                appendArc(overlay.emplace_back(Mark{Mark::Shape::Path, Mark::Role::Working}), *graph, link,
                          link.takeOff.middle());
                ++arcs;
            }
        }
    }
}

bool markNextLink(const Engine& engine, ChaserId id, Overlay& overlay) {
    const GroupState& state = engine.groups()[id.group];
    const Walker* walker = walkerOf(state, id.index);
    if (walker == nullptr) {
        return false;
    }
    const SideBody body = sideBodyOf(state, id.index);
    const Footing& footing = body.footing;
    const Link* link = walker->nextLink(footing);
    if (link == nullptr) {
        return false;
    }
    Mark& mark = overlay.emplace_back(Mark{Mark::Shape::Path, Mark::Role::Aim, {toVec2(body.position)}});
    if (footing.stance != Stance::OnLink) {
        appendArc(mark, *walker->graph, *link, link->takeOff.nearest(footing.takeOff));
        return true;
    }
    constexpr int pieces = 12;
    const double piece = (link->seconds - footing.flown) / pieces * 1.001;
    for (SideBody ahead = body; ahead.footing.stance == Stance::OnLink && mark.points.size() <= pieces;) {
        followGraph(*walker->graph, ahead, nullptr, piece);
        mark.points.push_back(toVec2(ahead.position));
    }
    return true;
}

} // namespace chaselab::internal
