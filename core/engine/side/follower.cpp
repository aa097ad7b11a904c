#include "side/follower.h"

namespace chaselab::internal {
namespace {

/// The fastest that a body may end `seconds` at, and still slow to `arrival` in what is left of `distance`.
double approachSpeed(const Gait& gait, double distance, double speed, double arrival, double seconds) {
    if (gait.acceleration == unbounded) {
        return unbounded;
    }
    const double half = gait.acceleration * seconds / 2;
    const double spare =
        half * half + arrival * arrival + 2 * gait.acceleration * distance - 2 * half * speed;
    return greater(std::sqrt(greater(spare, 0)) - half, arrival);
}

void updatePlan(const SurfaceGraph& graph, Footing& footing, double x, const SideErrand& errand) {
    if (footing.graph == graph.stamp() && footing.goal == errand.key &&
        (footing.link == noIndex || (footing.link < graph.links().all.size() &&
                                     graph.links().all[footing.link].from == footing.surface))) {
        return;
    }
    const SideLeg leg = graph.legFrom({footing.surface, x}, errand.goal);
    footing.graph = graph.stamp();
    footing.goal = errand.key;
    footing.link = leg.link;
    footing.takeOff = static_cast<float>(leg.x);
    footing.aim = static_cast<float>(leg.then);
    footing.cutOff = !leg.arrives && !errand.goal.flees;
    footing.turned = false;
}

/// One body through one tick.
class Follower {
public:
    Follower(const SurfaceGraph& graph, SideBody& body, double seconds)
        : graph_(graph), gait_(graph.gait()), slack_(graph.space().slack()), body_(body),
          footing_(body.footing), run_{body.position.x, footing_.velocityX}, tick_(seconds), left_(seconds) {}

    void follow(const SideErrand* errand) {
        constexpr int mostLegs = 64;
        for (int legs = 0; left_ > 0 && legs < mostLegs; ++legs) {
            if (footing_.stance == Stance::OnLink) {
                fly();
            } else if (errand == nullptr) {
                break;
            } else {
                updatePlan(graph_, footing_, run_.x, *errand);
                footing_.link == noIndex ? rest(*errand) : approach(*errand);
            }
        }
        if (std::abs(run_.x - body_.position.x) > slack_) {
            footing_.facing = static_cast<std::int8_t>(directionOf(run_.x - body_.position.x));
        }
        body_.position.x = run_.x;
        footing_.velocityX = static_cast<float>(run_.velocity);
    }

private:
    const Surface& surface() const { return graph_.space().surfaces()[footing_.surface]; }
    const Link& link() const { return graph_.links().all[footing_.link]; }

    /// Uses up the tick. It keeps its feet at both ends of the surface.
    void walk(double velocity) {
        run_.advanceBetween(surface().stretch, 0, velocity, gait_.acceleration, left_);
        left_ = 0;
    }

    void rest(const SideErrand& errand) {
        walk(velocityToRest(gait_, run_, restingPlace(graph_, footing_, errand),
                            errand.pace * surface().speed, left_));
    }

    void approach(const SideErrand& errand) {
        const Link& next = link();
        if (next.gateCount > 0 && next.window.holds(run_.x) && takesOffHere()) {
            return;
        }
        const double x = next.takeOff.nearest(footing_.takeOff);
        const bool isNimble = gait_.acceleration == unbounded;
        const bool isWalk = next.kind == LinkKind::Walk;
        if (isWalk && next.to == errand.goal.spot.surface) {
            footing_.aim = static_cast<float>(errand.goal.spot.x); // A shared plan knows it only roughly.
        }
        const bool runsUp = !isNimble && !isWalk && next.run != 0;
        const int direction = directionOf(runsUp || isWalk ? next.run : x - run_.x);
        const double distance = (x - run_.x) * direction;
        const double speed = run_.velocity * direction;
        const double needed = runsUp ? std::abs(next.run) : 0;
        const double pace = greater(errand.pace * surface().speed, needed);
        // Once it is on its way it is a little less strict, so that rounding cannot send it back.
        if (runsUp &&
            ((distance < -slack_ && speed >= 0) ||
             speed * speed + 2 * gait_.acceleration * distance < needed * needed * (speed > 0 ? 0.99 : 1))) {
            return walk(-direction * pace);
        }
        const double gain = gait_.acceleration * tick_;
        const double wanted =
            direction *
            (isWalk ? pace : lesser(pace, approachSpeed(gait_, greater(distance, 0), speed, needed, left_)));
        Run end = run_;
        end.advance(wanted, gait_.acceleration, left_);
        const double closing =
            greater((end.x - run_.x) * direction / left_, isWalk ? 0 : lesser(gain / 2, pace));
        const bool isReady = isNimble || isWalk || std::abs(speed - needed) <= 1.5 * gain + 0.01 * needed;
        if (!isReady || distance < -slack_ || distance > closing * left_ + slack_ || closing <= 0) {
            return walk(wanted);
        }
        const double used = clamped(distance / closing, 0, left_);
        run_.advance(wanted, gait_.acceleration, used);
        run_.x = x;
        left_ -= used;
        if (isWalk) {
            standOn(next.to);
        } else if (next.gateCount == 0 || !takesOffHere()) {
            run_.velocity = next.run;
            takeOff(x + next.lead);
        }
    }

    /// It does if it can land safely, and no worse placed than by going on to the take-off that is known.
    bool takesOffHere() {
        const Link& next = link();
        if (next.safe.distanceTo(run_.x) > gait_.speed * next.seconds) {
            return false;
        }
        const double then = footing_.aim;
        const double aim = next.safe.nearest(then);
        const std::optional<double> landing =
            rehearse(graph_.links().gatesOf(next), gait_, slack_, run_, aim);
        if (!landing || !next.safe.holds(*landing, slack_)) {
            return false;
        }
        const double loss = std::abs(*landing - then) - std::abs(footing_.takeOff + next.carry - then);
        if (loss * graph_.space().surfaces()[next.to].toll >
            std::abs(footing_.takeOff - run_.x) * surface().toll + slack_) {
            return false;
        }
        takeOff(aim);
        return true;
    }

    void takeOff(double aim) {
        footing_.stance = Stance::OnLink;
        footing_.aim = static_cast<float>(aim);
        footing_.flown = 0;
        headForGate(0, 0);
    }

    void headForGate(std::uint32_t gate, double now) {
        run_ = run_.stored();
        footing_.gate = gate;
        footing_.gateX = static_cast<float>(run_.x);
        footing_.gateVelocity = static_cast<float>(run_.velocity);
        footing_.cruise =
            cruiseThrough(graph_.links().gatesOf(link()).subspan(gate), gait_, run_, now, footing_.aim);
    }

    void standOn(std::uint32_t index) {
        footing_.stance = Stance::Standing;
        footing_.surface = index;
        footing_.graph = 0;
        footing_.velocityY = 0;
        run_.x = surface().stretch.nearest(run_.x);
        body_.position.y = surface().y;
    }

    void fly() {
        const Link& flight = link();
        const std::span<const Gate> gates = graph_.links().gatesOf(flight);
        const double end = lesser(footing_.flown + left_, flight.seconds);
        left_ = greater(footing_.flown + left_ - flight.seconds, 0);
        while (footing_.gate < gates.size()) {
            const Gate& gate = gates[footing_.gate];
            const double start = footing_.gate > 0 ? gates[footing_.gate - 1].time : 0;
            run_ = {footing_.gateX, footing_.gateVelocity};
            run_.advanceBetween(gate.walls, slack_, footing_.cruise, gait_.acceleration,
                                clamped(end, start, gate.time) - start);
            if (gate.time > end) {
                break;
            }
            run_.x = gate.pass.nearest(run_.x);
            headForGate(footing_.gate + 1, gate.time);
        }
        if (end == flight.seconds) {
            return standOn(flight.to);
        }
        footing_.flown = static_cast<float>(end);
        const auto [y, velocity] = graph_.heightOn(flight, end);
        body_.position.y = y;
        footing_.velocityY = static_cast<float>(velocity);
    }

    const SurfaceGraph& graph_;
    const Gait& gait_;
    double slack_;
    SideBody& body_;
    Footing& footing_;
    Run run_;
    double tick_;
    double left_;
};

} // namespace

double restingPlace(const SurfaceGraph& graph, const Footing& footing, const SideErrand& errand) {
    if (errand.goal.flees) {
        return footing.takeOff;
    }
    const Surface& surface = graph.space().surfaces()[footing.surface];
    return footing.cutOff ? surface.inset(graph.space().radius()).nearest(errand.goal.spot.x)
                          : errand.goal.spot.x;
}

double velocityToRest(const Gait& gait, Run run, double x, double pace, double seconds) {
    const int direction = directionOf(x - run.x);
    const double distance = std::abs(x - run.x);
    return direction * lesser(lesser(pace, distance / seconds),
                              approachSpeed(gait, distance, run.velocity * direction, 0, seconds));
}

bool isOnLinkOf(const SurfaceGraph& graph, const SideBody& body) {
    const Footing& footing = body.footing;
    if (footing.stance != Stance::OnLink || footing.graph != graph.stamp() ||
        footing.link >= graph.links().all.size()) {
        return false;
    }
    const Link& link = graph.links().all[footing.link];
    const double slack = 8 * graph.space().slack();
    const std::span<const Gate> gates = graph.links().gatesOf(link);
    const Stretch room = footing.gate < gates.size()
                             ? gates[footing.gate].pass.widened(graph.gait().speed *
                                                                (gates[footing.gate].time - footing.flown))
                             : link.takeOff;
    return room.holds(body.position.x, slack) &&
           std::abs(graph.heightOn(link, footing.flown).first - body.position.y) <= slack;
}

void followGraph(const SurfaceGraph& graph, SideBody& body, const SideErrand* errand, double seconds) {
    Follower(graph, body, seconds).follow(errand);
}

} // namespace chaselab::internal
