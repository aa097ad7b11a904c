#include "group/walkers.h"

namespace chaselab::internal {
namespace {

bool plansOnFoot(const Group& group) {
    if (!group.motion) {
        return group.navigation != Navigation::Direct;
    }
    const MotionKind kind = group.motion->kind;
    return kind != MotionKind::Manual && kind != MotionKind::Line && kind != MotionKind::Track;
}

} // namespace

void adaptWalkers(GroupState& state, const GroupSetting& setting) {
    const Modes& modes = *state.modes;
    const auto terrainOf = [&](const Mode& mode) -> const Terrain& {
        return setting.forBuild(modes.builds[mode.build]).terrain;
    };
    bool isCurrent = true;
    for (std::size_t number = 0; number < modes.all.size() && isCurrent; ++number) {
        const std::optional<Walker>* known = state.walkers ? &state.walkers->byMode[number] : nullptr;
        isCurrent = !modes.builds[modes.all[number].build].falls ||
                    (known != nullptr && known->has_value() &&
                     (*known)->space->ground().walls == terrainOf(modes.all[number]).plannedWalls());
    }
    if (isCurrent) {
        return;
    }
    const World& world = setting.scenario.world;
    const SideGraphs& graphs = setting.navGrids.side();
    Walkers walkers;
    for (const Mode& mode : modes.all) {
        const Build& build = modes.builds[mode.build];
        const Group& group = build.settings;
        if (!build.falls) {
            walkers.byMode.emplace_back();
            continue;
        }
        Walker walker{.space = graphs.space(world, terrainOf(mode), group.radius),
                      .gait = {world.gravity, mode.pixelsPerSecond, mode.acceleration.value_or(unbounded),
                               group.body.jump},
                      .onLedge = group.body.onLedge,
                      .onWall = group.onWall};
        // A body that can never gather speed is one that stands.
        if (walker.gait.acceleration <= 0) {
            walker.gait = {.gravity = world.gravity, .jump = group.body.jump};
        }
        if (plansOnFoot(group) && walker.gait.speed > 0) {
            walker.graph = graphs.graph(walker.space, walker.gait);
        }
        walkers.byMode.emplace_back(std::move(walker));
    }
    state.walkers = std::make_shared<const Walkers>(std::move(walkers));
}

Vec2 homeFor(const GroupState& state, Vec2 place) {
    const std::optional<Walker>* walker =
        state.walkers && state.modes->names(lang::Input::HomeX) ? state.walkers->byMode.data() : nullptr;
    if (walker == nullptr || !walker->has_value()) {
        return place;
    }
    const SideSpace& space = *(*walker)->space;
    const Spot spot = spotFor(space, (*walker)->gait.gravity, toPoint(place), {}, space.radius());
    return spot.surface != noIndex ? toVec2({spot.x, space.surfaces()[spot.surface].y}) : place;
}

bool feelsUnderfoot(const GroupState& state, std::size_t chaser, lang::Native word, double tickSeconds) {
    const Walker* walker = walkerOf(state, chaser);
    if (walker == nullptr) {
        return false;
    }
    SideBody body = sideBodyOf(state, chaser);
    if (body.footing.stance == Stance::New) {
        body.setVelocity(toPoint(state.chasers.velocity[chaser]) / tickSeconds);
        body.footing.facing = static_cast<std::int8_t>(directionOf(state.chasers.heading.x[chaser]));
    }
    if (body.footing.stance != Stance::OnLink) {
        findFooting(*walker->space, body);
    }
    if (word == lang::Native::Grounded) {
        return walker->isGrounded(body);
    }
    return isEndAhead(*walker->space, walker->gait, body,
                      word == lang::Native::LedgeAhead ? SurfaceEnd::Ledge : SurfaceEnd::Wall, tickSeconds);
}

void makeJump(GroupState& state, std::size_t chaser) {
    if (const Walker* walker = walkerOf(state, chaser);
        walker != nullptr && walker->gait.jump > 0 && walker->isGrounded(sideBodyOf(state, chaser))) {
        throwUp(footingOf(state, chaser), walker->gait.jump);
    }
}

Point groundPointOf(const GroupState& state, std::size_t chaser) {
    const Point centre = toPoint(state.chasers.position[chaser]);
    const Walker* walker = walkerOf(state, chaser);
    return walker != nullptr ? centre + Point{0, walker->space->radius() - 4 * walker->space->slack()}
                             : centre;
}

} // namespace chaselab::internal
