// The simulated player in a side view. It makes for its objective, or else runs from the nearest enemy. When
// that looks unsafe, it plays some runs and jumps through in its head, and takes the one that best trades
// harm against delay.
#include "target/on_foot.h"
#include "target/player_approach.h"
#include "target/player_way.h"
#include "target/target_motion.h"

namespace chaselab::internal {
namespace {

constexpr double imaginedStepOnFoot = 0.05; ///< Seconds.

/// The player as it is, or as it imagines itself.
struct FootPlayer {
    SideBody body;
    FootPlan plan;
    FootApproach approach;
    const std::optional<Objective>& objective;
    const Walker& walker;
    const TargetSetting& setting;

    /// Returns whether it stands where its approach ends.
    bool step(double time, double seconds) {
        const bool isGrounded = walker.isGrounded(body);
        approach.isUnderWay = approach.isUnderWay && !isGrounded;
        if (time < plan.until && body.footing.stance != Stance::OnLink) {
            const bool jumps = time >= plan.jumpTime && time < plan.jumpTime + 2 * imaginedStepOnFoot;
            walker.step(body, {.run = plan.run, .jump = jumps}, nullptr, seconds);
            // A dodge that has left the ground lasts until it lands.
            plan.until = isGrounded ? plan.until : greater(plan.until, time + 1.5 * seconds);
        } else if (approach.isUnderWay) {
            walker.step(body, {.run = approach.run}, nullptr, seconds);
        } else if (time < plan.fleesUntil) {
            walkTo(body, walker, plan.threat, true, seconds);
        } else if (!objective ||
                   (isGrounded && objective->range > 0 && isInPosition(*objective, body.position, setting))) {
            walker.step(body, {}, nullptr, seconds);
        } else if (approach.jumps && isGrounded && length(body.position - approach.from) <= 0.5) {
            walker.step(body, {.run = approach.run, .jump = true}, nullptr, seconds);
            approach.isUnderWay = true;
        } else {
            return walkTo(body, walker, approach.from, false, seconds) && !body.footing.cutOff;
        }
        return false;
    }
};

class FootPlanner {
public:
    /// `boldness` is what a second's delay costs it.
    FootPlanner(const FootPlayer& player, const Glance& glance, double boldness)
        : player_(player), glance_(glance), setting_(player.setting), gait_(player.walker.gait),
          boldness_(player.objective ? boldness : 0),
          foresight_(clamped(gait_.jumpTime() + 0.2, traitsOf(setting_.motion().skill).foresight, 3)) {}

    FootPlan best() const {
        const double now = setting_.time();
        const FootPlan calm = calmPlan();
        FootPlan best = calm;
        const Outlook plain = outlookOf(calm);
        double least = plain.danger;
        const auto consider = [&](const FootPlan& plan, double effort) {
            if (least <= effort) {
                return;
            }
            const Outlook outlook = outlookOf(plan);
            double behind = 0;
            for (std::size_t step = 0; step < plain.xs.size(); ++step) {
                behind = greater(behind, std::abs(outlook.xs[step] - plain.xs[step]));
            }
            const double delay =
                plan.jumpTime == unbounded ? plan.until - now : behind / greater(gait_.speed, 1);
            const bool turns = plan.run * player_.body.footing.velocityX < 0;
            constexpr double costOfNoWayBack = 30;
            const double cost = effort + (turns ? 1 : 0) + outlook.danger + boldness_ * delay +
                                (outlook.isCutOff && !plain.isCutOff ? costOfNoWayBack : 0);
            if (cost < least) {
                least = cost;
                best = plan;
            }
        };
        if (player_.plan.until > now) {
            consider(player_.plan, 0);
        }
        for (const double delay : {unbounded, 0.0, 0.1, 0.25, 0.45}) {
            for (const double pace : {0.0, -1.0, 1.0, -0.5, 0.5}) {
                FootPlan plan = calm;
                plan.run = pace * gait_.speed;
                plan.jumpTime = now + delay;
                plan.until = now + (delay == unbounded ? 0.5 : delay + 2 * imaginedStepOnFoot);
                consider(plan, delay == unbounded ? 0.3 : 0.5);
            }
        }
        return best;
    }

private:
    struct Outlook {
        double danger = 0;
        std::array<double, 64> xs{}; ///< After each step that it foresees.
        bool isCutOff = false;       ///< From its objective.
    };

    const Group& groupOf(const SeenThreat& threat) const {
        static const Group none;
        return threat.group < setting_.scenario.groups.size() ? setting_.scenario.groups[threat.group] : none;
    }

    /// With nothing to do it keeps away from enemies, and in a fight it backs off to use its weapon's range.
    FootPlan calmPlan() const {
        const std::optional<Objective>& objective = player_.objective;
        for (const SeenThreat& threat : glance_.threats) {
            const double wary = objective ? objective->range / 2 : threat.reach + 2 * gait_.speed;
            if (groupOf(threat).onCatch != OnCatch::Expire && length(threat.body.position) < wary &&
                wary > threat.reach) {
                return {.threat = glance_.player.position + threat.body.position,
                        .fleesUntil = setting_.time() + (objective ? 0.3 : 1)};
            }
        }
        return {};
    }

    /// Where it expects a threat, `seconds` after the glance.
    Point expected(const SeenThreat& threat, double seconds) const {
        const Point start = threat.body.position;
        Point place = start + threat.body.velocity * seconds;
        if (!groupOf(threat).body.flies && threat.body.velocity.y != 0) {
            // It knows nothing of the ground there, and takes it to be as high as its own.
            place.y = lesser(place.y + gait_.gravity * seconds * seconds / 2, greater(start.y, 0));
        }
        return glance_.player.position + place;
    }

    /// Of the step from `before` to `after`, which starts `time` seconds from now. `swerves` has how far each
    /// threat has left its course to follow.
    double riskOf(Point before, Point after, double time, std::span<double> swerves) const {
        const double now = setting_.time() + time;
        const double age = now - static_cast<double>(glance_.tick + 1) / setting_.scenario.tickRate;
        double risk = 0;
        for (std::size_t i = 0; i < lesser(glance_.threats.size(), swerves.size()); ++i) {
            const SeenThreat& threat = glance_.threats[i];
            const Point from = expected(threat, age) + Point{swerves[i], 0};
            Point to = expected(threat, age + imaginedStepOnFoot) + Point{swerves[i], 0};
            if (threat.turnRate > 0 && threat.body.velocity.y == 0 &&
                groupOf(threat).onCatch != OnCatch::Expire &&
                std::abs(after.y - from.y) < gait_.jumpHeight() + threat.reach) {
                const double stride = threat.speed * imaginedStepOnFoot;
                const double x = from.x + clamped(after.x - from.x, -stride, stride);
                swerves[i] += x - to.x;
                to.x = x;
            }
            const Point offset = from - before;
            const Point drift = to - after - offset;
            const double share = clamped(-dot(offset, drift) / greater(lengthSquared(drift), 1e-12), 0, 1);
            const double nearness = greater(2 - length(offset + drift * share) / greater(threat.reach, 1), 0);
            risk +=
                age < threat.lifeLeft ? threat.harm * (nearness * nearness / 2 + (nearness > 1 ? 10 : 0)) : 0;
        }
        for (const SeenBlow& blow : glance_.blows) {
            const bool falls = now + imaginedStepOnFoot >= blow.from && now <= blow.until;
            risk += falls && blow.area.gapTo(after) < setting_.radius() / 2 ? 10 : 0;
        }
        const WallMap* walls = setting_.terrain.sightWalls().get();
        for (const SeenGuard& guard : glance_.guards) {
            Sector view = guard.view;
            view.centre.x += guard.velocity.x * age;
            const bool isSeen = view.gapTo(after) < setting_.radius() &&
                                (walls == nullptr || walls->hasClearWay(view.centre, after, 0));
            risk += isSeen ? 10 : 0;
        }
        return risk;
    }

    Outlook outlookOf(const FootPlan& plan) const {
        FootPlayer player = player_;
        player.plan = plan;
        const Footing& footing = player.body.footing;
        Outlook outlook;
        // Past its foresight it still looks where it will land.
        constexpr double longestFlight = 2;
        double weight = 1;
        std::array<double, 8> swerves{};
        for (int step = 0;; ++step) {
            const double time = step * imaginedStepOnFoot;
            const bool isForeseen = time < foresight_;
            if (!isForeseen && (footing.stance != Stance::Airborne || time > foresight_ + longestFlight)) {
                break;
            }
            const Point before = player.body.position;
            player.step(setting_.time() + time, imaginedStepOnFoot);
            if (footing.stance == Stance::Standing &&
                player.walker.space->surfaces()[footing.surface].hurts) {
                outlook.danger += 10;
            }
            if (isForeseen) {
                outlook.xs[step] = player.body.position.x;
                outlook.danger += riskOf(before, player.body.position, time, swerves) * weight;
                // On the ground it can think again, so with somewhere to be it worries less about what
                // follows.
                weight *= player.objective && player.walker.isGrounded(player.body) ? 0.75 : 0.93;
            }
        }
        if (player.objective) {
            walkTo(player.body, player.walker, player.approach.from, false, imaginedStepOnFoot);
            outlook.isCutOff = footing.cutOff;
        }
        return outlook;
    }

    const FootPlayer& player_;
    const Glance& glance_;
    const TargetSetting& setting_;
    const Gait& gait_;
    double boldness_;
    double foresight_;
};

} // namespace

void playOnFoot(SideBody& body, TargetState& target, const Walker& walker, const TargetSetting& setting) {
    const std::vector<PlayerGoal>& goals = setting.motion().goals;
    PlayerMind& mind = target.player;
    const double now = setting.time();
    const double seconds = 1.0 / setting.scenario.tickRate;
    const PlayerGoal* goal = goals.empty() ? nullptr : &goals[std::min(mind.goalsDone, goals.size() - 1)];
    const bool isReaching = goal != nullptr && goal->kind == GoalKind::Reach;
    if (isReaching) {
        mind.objective = {goal->place};
    }
    mind.approach.isUnderWay = mind.approach.isUnderWay && !walker.isGrounded(body);
    // Doors open and shut, so no approach is trusted for more than a second.
    if (mind.objective && !mind.approach.isUnderWay &&
        (mind.objective->place != mind.approach.to || setting.tick % setting.scenario.tickRate == 0)) {
        // A place in the air counts as the ground under it.
        mind.approach = isReaching ? FootApproach{goal->place, goal->place}
                                   : approachTo(*mind.objective, body, walker, setting);
    }
    FootPlayer player{body, mind.footPlan, mind.approach, mind.objective, walker, setting};
    if (const Glance* glance = glanceToActOn(mind, setting)) {
        constexpr double patience = 2; // Seconds of being held up that double its boldness.
        player.plan = FootPlanner(player, *glance, 3 * (1 + (now - mind.advancedAt) / patience)).best();
        // A poor aim is, on foot, a jump that comes late.
        constexpr double secondsPerDegree = 0.004;
        const double error = traitsOf(setting.motion().skill).aimError * secondsPerDegree *
                             std::abs(smoothNoise(RandomStream::Dodge, setting));
        if (player.plan.jumpTime != mind.footPlan.jumpTime && player.plan.until > now) {
            player.plan.jumpTime += error;
            player.plan.until += error;
        }
    }
    if (now >= player.plan.until) {
        // Headway wins its patience back.
        mind.advancedAt = lesser(mind.advancedAt + 1.5 * seconds, now);
    }
    if (player.step(now, seconds) && isReaching && mind.goalsDone < goals.size()) {
        mind.finishGoal(now);
    }
    body = player.body;
    mind.footPlan = player.plan;
    mind.approach = player.approach;
}

} // namespace chaselab::internal
