#include "side/walker.h"

namespace chaselab::internal {

std::shared_ptr<const SideSpace> SideGraphs::space(const World& world, const Terrain& terrain,
                                                   double radius) const {
    return spaces_.get({terrain.plannedWalls().get(), radius}, Ground(world, terrain), radius);
}

std::shared_ptr<const SurfaceGraph> SideGraphs::graph(const std::shared_ptr<const SideSpace>& space,
                                                      const Gait& gait) const {
    return graphs_.get({space.get(), {gait.gravity, gait.speed, gait.acceleration, gait.jump}}, space, gait);
}

std::optional<SideErrand> Walker::errandFor(const SideGoal& goal, double pace) const {
    if (!graph || goal.spot.surface == noIndex) {
        return std::nullopt;
    }
    return SideErrand{goal, graph->keyOf(goal), pace};
}

std::optional<double> Walker::step(SideBody& body, Controls controls, const SideErrand* errand,
                                   double seconds) const {
    Footing& footing = body.footing;
    if (footing.stance == Stance::OnLink && !(graph && isOnLinkOf(*graph, body))) {
        footing.stance = Stance::Astray;
    }
    if (footing.stance != Stance::OnLink) {
        findFooting(*space, body);
    }
    if (footing.stance == Stance::OnLink || (footing.stance == Stance::Standing && errand != nullptr)) {
        followGraph(*graph, body, errand, seconds);
        return std::nullopt;
    }
    const Run run{body.position.x, footing.velocityX};
    if (footing.stance == Stance::Astray) {
        controls.run = velocityToRest(gait, run, footing.aim, gait.speed, seconds);
    } else if (errand != nullptr) {
        // It has left the ground with no plan, so it keeps over what it knows to be safe.
        const double x = footing.surface < space->surfaces().size()
                             ? space->surfaces()[footing.surface]
                                   .inset(space->radius())
                                   .nearest(run.x + controls.run * seconds)
                             : run.x;
        controls.run = velocityToRest(gait, run, x, errand->pace, seconds);
        footing.stance = footing.stance == Stance::Climbing ? Stance::Airborne : footing.stance;
    }
    controls.onLedge = onLedge;
    controls.onWall = onWall;
    return moveBody(*space, gait, body, controls, seconds);
}

bool Walker::hasArrived(const SideBody& body, const SideErrand& errand, double slack) const {
    const Footing& footing = body.footing;
    return footing.stance == Stance::Standing && footing.graph == graph->stamp() &&
           footing.goal == errand.key && footing.link == noIndex &&
           std::abs(restingPlace(*graph, footing, errand) - body.position.x) <= slack;
}

Point Walker::pushed(const SideBody& body, double by) const {
    const std::uint32_t opening = space->openingAt(body.position);
    if (opening == noIndex || body.footing.stance == Stance::OnLink) {
        return body.position;
    }
    return {space->openings()[opening].stretch.nearest(body.position.x + by), body.position.y};
}

const Link* Walker::nextLink(const Footing& footing) const {
    return graph && footing.graph == graph->stamp() && footing.link < graph->links().all.size()
               ? &graph->links().all[footing.link]
               : nullptr;
}

double Walker::jostled(const SideBody& body, double by) const {
    const Footing& footing = body.footing;
    const double x = body.position.x;
    const Link* link = nextLink(footing);
    const bool runsUp =
        link != nullptr && gait.acceleration != unbounded && link->gateCount > 0 && link->run != 0;
    if (footing.stance != Stance::Standing || runsUp) {
        return x;
    }
    const int direction = directionOf(by);
    const Surface& surface = space->surfaces()[footing.surface];
    const Surface* last = &surface;
    if (surface.next(direction) != noIndex) {
        const Surface& next = space->surfaces()[surface.next(direction)];
        last = next.y == surface.y && !next.hurts ? &next : last;
    }
    const double end = last->inset(space->radius()).end(direction);
    return direction > 0 ? lesser(x + by, greater(end, x)) : greater(x + by, lesser(end, x));
}

bool Walker::isGrounded(const SideBody& body) const {
    const Footing& footing = body.footing;
    return footing.stance == Stance::Standing || footing.stance == Stance::Climbing ||
           (graph && isOnLinkOf(*graph, body) && graph->links().all[footing.link].kind == LinkKind::Climb);
}

} // namespace chaselab::internal
