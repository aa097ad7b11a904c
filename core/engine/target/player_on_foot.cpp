// The simulated player in a side view. It goes to its goals, or else runs from the nearest enemy. When that
// looks unsafe, it plays some runs and jumps through in its head, and takes the safest.
#include "target/on_foot.h"
#include "target/player_way.h"
#include "target/target_motion.h"

namespace chaselab::internal {
namespace {

constexpr double imaginedStepOnFoot = 0.05; ///< Seconds.

/// Returns whether it has reached `goal`.
bool followFootPlan(SideBody& body, const FootPlan& plan, const std::optional<Point>& goal,
                    const Walker& walker, double time, double seconds) {
    if (time < plan.until && body.footing.stance != Stance::OnLink) {
        const bool jumps = time >= plan.jumpTime && time < plan.jumpTime + 2 * imaginedStepOnFoot;
        walker.step(body, {.run = plan.run, .jump = jumps}, nullptr, seconds);
    } else if (goal) {
        return walkTo(body, walker, *goal, false, seconds) && !body.footing.cutOff;
    } else if (time < plan.fleesUntil) {
        walkTo(body, walker, plan.threat, true, seconds);
    } else {
        walker.step(body, {}, nullptr, seconds);
    }
    return false;
}

class FootPlanner {
public:
    FootPlanner(const SideBody& body, const std::optional<Point>& goal, const Glance& glance,
                const Walker& walker, const TargetSetting& setting)
        : body_(body), goal_(goal), glance_(glance), walker_(walker), setting_(setting),
          foresight_(clamped(walker.gait.jumpTime() + 0.2, traitsOf(setting.motion().skill).foresight, 3)) {}

    /// `present` is the plan that it is in the middle of.
    FootPlan safest(const FootPlan& present) const {
        const double now = setting_.time();
        FootPlan calm;
        for (const SeenThreat& threat : glance_.threats) {
            if (groupOf(threat).onCatch != OnCatch::Expire &&
                length(threat.body.position) < threat.reach + 2 * walker_.gait.speed) {
                calm = {.threat = glance_.player.position + threat.body.position, .fleesUntil = now + 1};
                break;
            }
        }
        FootPlan best = calm;
        double least = dangerOf(calm);
        const auto consider = [&](const FootPlan& plan, double effort) {
            if (const double danger = least > effort ? effort + dangerOf(plan) : least; danger < least) {
                least = danger;
                best = plan;
            }
        };
        if (present.until > now) {
            consider(present, 0);
        }
        for (const double delay : {unbounded, 0.0, 0.1, 0.25, 0.45}) {
            for (const int direction : {0, -1, 1}) {
                FootPlan plan = calm;
                plan.run = direction * walker_.gait.speed;
                plan.jumpTime = now + delay;
                plan.until = now + (delay == unbounded ? 0.5 : delay + walker_.gait.jumpTime());
                consider(plan, delay == unbounded ? 0.1 : 0.2);
            }
        }
        return best;
    }

private:
    const Group& groupOf(const SeenThreat& threat) const {
        static const Group none;
        return threat.group < setting_.scenario.groups.size() ? setting_.scenario.groups[threat.group] : none;
    }

    /// Where it expects a threat, `seconds` after the glance.
    Point expected(const SeenThreat& threat, double seconds) const {
        const Point start = threat.body.position;
        Point place = start + threat.body.velocity * seconds;
        if (!groupOf(threat).body.flies && threat.body.velocity.y != 0) {
            // It knows nothing of the ground there, and takes it to be as high as its own.
            place.y = lesser(place.y + walker_.gait.gravity * seconds * seconds / 2, greater(start.y, 0));
        }
        return glance_.player.position + place;
    }

    double dangerOf(const FootPlan& plan) const {
        const double age =
            setting_.time() - static_cast<double>(glance_.tick + 1) / setting_.scenario.tickRate;
        SideBody body = body_;
        double danger = 0;
        for (int step = 0; step * imaginedStepOnFoot < foresight_; ++step) {
            const double time = step * imaginedStepOnFoot;
            const Point before = body.position;
            followFootPlan(body, plan, goal_, walker_, setting_.time() + time, imaginedStepOnFoot);
            double risk = body.footing.stance == Stance::Standing &&
                                  walker_.space->surfaces()[body.footing.surface].hurts
                              ? 10
                              : 0;
            for (const SeenThreat& threat : glance_.threats) {
                const Point offset = expected(threat, age + time) - before;
                const Point drift =
                    expected(threat, age + time + imaginedStepOnFoot) - body.position - offset;
                const double share =
                    clamped(-dot(offset, drift) / greater(lengthSquared(drift), 1e-12), 0, 1);
                const double nearness =
                    greater(2 - length(offset + drift * share) / greater(threat.reach, 1), 0);
                risk += time < threat.lifeLeft - age ? nearness * nearness + (nearness > 1 ? 10 : 0) : 0;
            }
            for (const SeenBlow& blow : glance_.blows) {
                const double now = setting_.time() + time;
                risk += now + imaginedStepOnFoot >= blow.from && now <= blow.until &&
                                blow.area.gapTo(body.position) < walker_.space->radius() / 2
                            ? 10
                            : 0;
            }
            danger += risk / (1 + 4 * time);
        }
        return danger;
    }

    const SideBody& body_;
    const std::optional<Point>& goal_;
    const Glance& glance_;
    const Walker& walker_;
    const TargetSetting& setting_;
    double foresight_;
};

} // namespace

void playOnFoot(SideBody& body, TargetState& target, const Walker& walker, const TargetSetting& setting) {
    const std::vector<PlayerGoal>& goals = setting.motion().goals;
    PlayerMind& mind = target.player;
    const bool isReaching = mind.goalsDone < goals.size() && goals[mind.goalsDone].kind == GoalKind::Reach;
    std::optional<Point> goal;
    if (isReaching) {
        goal = goals[mind.goalsDone].place;
    } else if (mind.objective && !isInPosition(*mind.objective, body.position, setting)) {
        goal = mind.objective->place;
    }
    FootPlan& plan = target.player.footPlan;
    if (const Glance* glance = glanceToActOn(target.player, setting)) {
        const double planned = plan.jumpTime;
        plan = FootPlanner(body, goal, *glance, walker, setting).safest(plan);
        // A poor aim is, on foot, a jump that comes late.
        constexpr double secondsPerDegree = 0.004;
        const double error = traitsOf(setting.motion().skill).aimError * secondsPerDegree *
                             std::abs(smoothNoise(RandomStream::Dodge, setting));
        plan.jumpTime += plan.jumpTime == planned ? 0 : error;
    }
    if (followFootPlan(body, plan, goal, walker, setting.time(), 1.0 / setting.scenario.tickRate) &&
        isReaching) {
        mind.finishGoal(setting.time());
    }
}

} // namespace chaselab::internal
