// A game has moved the corner of the grid, from which the engine measures. All that the run remembers of
// places moves with it. Rules measure from an origin of their own, so their memory and variables stay.
#include "scenario/shifting.h"
#include "sim/engine.h"

namespace chaselab::internal {
namespace {

void shiftFooting(Footing& footing, Point shift) {
    for (float* x : {&footing.takeOff, &footing.aim, &footing.gateX}) {
        *x += static_cast<float>(shift.x);
    }
    footing.surface = footing.stance == Stance::Airborne ? ~0U : footing.surface;
}

void shiftMotion(TargetState& own, MotionKind kind, Point shift) {
    const auto move = [shift](Point& point) { point = point + shift; };
    move(own.position);
    if (kind != MotionKind::Track) {
        move(own.progress.anchor);
    }
    for (std::optional<Point>* point : {&own.pointer, &own.order}) {
        if (*point) {
            move(**point);
        }
    }
    for (Sighting& sighting : own.sightings.values()) {
        sighting.position = sighting.position + toVec2(shift);
    }
    for (std::optional<Threat>& threat : own.threats.values()) {
        if (threat) {
            threat->position = threat->position + toVec2(shift);
        }
    }
    shiftFooting(own.footing, shift);

    PlayerMind& mind = own.player;
    move(mind.footPlan.threat);
    move(mind.approach.from);
    for (Glance& glance : mind.glances) {
        move(glance.player.position);
        for (SeenBlow& blow : glance.blows) {
            move(blow.area.centre);
        }
        for (SeenGuard& guard : glance.guards) {
            move(guard.view.centre);
        }
    }
    if (mind.objective) {
        move(mind.objective->place);
    }
    if (mind.shooter) {
        move(mind.shooter->place);
    }
}

void shiftGroup(GroupState& state, const Group& group, Point shift) {
    Chasers& chasers = state.chasers;
    for (Vec2Column* places : {&chasers.position, &chasers.lastSeen, &chasers.home, &chasers.goal,
                               &chasers.waypoint, &chasers.post, &chasers.hurtFrom}) {
        for (std::size_t i = 0; i < places->x.size(); ++i) {
            places->set(i, (*places)[i] + toVec2(shift));
        }
    }
    for (Footing& footing : chasers.footing) {
        shiftFooting(footing, shift);
    }
    for (std::size_t i = 0; i < state.motions.size() && group.motion; ++i) {
        shiftMotion(state.motions[i], group.motion->kind, shift);
    }
    for (AttackOrder& attack : state.attacks) {
        attack.at = attack.at ? std::optional(*attack.at + shift) : std::nullopt;
    }
    // Without its past, prey is taken to have come in a straight line.
    for (Pursuit& pursuit : state.pursuits) {
        pursuit.pastPrey.clear();
    }
}

/// A moved place may have been rounded, or held at the limit. That is no reason to start anybody again.
void takePlaces(Motion& old, const Motion& now) {
    old.centre = now.centre;
    old.samples = now.samples;
    old.goals = now.goals;
}

} // namespace

void Engine::carryOnWith(std::shared_ptr<const Scenario> scenario) {
    const Point origin = scenario->level.origin;
    if (const Point shift = origin - scenario_->level.origin; shift != Point{}) {
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            shiftGroup(groups_[group], settingsOf(group), shift);
        }
        Scenario old = *scenario_;
        moveOrigin(old, origin);
        old.world.size = {}; // So that even the same cells, at another corner, are a new world.
        old.target.position = scenario->target.position;
        takePlaces(old.target.motion, scenario->target.motion);
        for (const Group& now : scenario->groups) {
            if (const auto before = std::ranges::find(old.groups, now.name, &Group::name);
                before != old.groups.end()) {
                before->start = now.start;
                if (before->motion && now.motion) {
                    takePlaces(*before->motion, *now.motion);
                }
            }
        }
        target_ = std::make_shared<const Group>(targetAsGroup(old));
        scenario_ = std::make_shared<const Scenario>(std::move(old));
    }
    change({std::move(scenario)});
}

} // namespace chaselab::internal
