// `unfair`: a blow that no run escapes, from the moment that its wind-up shows.
#include "analysis/checks/check.h"
#include "analysis/checks/probes.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "analysis/symptoms.h"
#include "math/angles.h"
#include "scenario/conditions.h"
#include "text/words.h"

#include <map>

namespace chaselab::internal {
namespace {

class FairnessCheck : public Check {
public:
    FairnessCheck(const Subject& subject, const std::vector<Blow>& blows) : Check(subject) {
        for (const Blow& blow : blows) {
            if (blow.timer) {
                cases_.push_back({blow.state, *blow.timer});
            }
        }
    }

    void observe(const Engine& engine, std::span<const Seen> bodies) override {
        for (const Seen& body : bodies) {
            const auto [last, isNew] = states_.try_emplace(body.id, body.state);
            if (std::exchange(last->second, body.state) == body.state && !isNew) {
                continue;
            }
            for (Case& one : cases_) {
                if (one.timer.state == body.state && one.triesLeft > 0) {
                    judge(engine, body, one);
                }
            }
        }
    }

    void conclude(const Engine& /*engine*/, std::vector<Finding>& found) override {
        std::ranges::move(unfair_, std::back_inserter(found));
    }

private:
    struct Case {
        std::size_t blow = 0;
        StateExit timer;
        int triesLeft = 6; ///< A wind-up may be meant for someone else, or be cut short.
    };

    /// The tick at which the blow begins, if it lands on a player with these inputs.
    std::optional<std::int64_t> strikeTick(const Engine& now, std::uint32_t id, const Case& one,
                                           const EditLog& inputs) const {
        constexpr int longestSeconds = 10;
        std::optional<std::int64_t> begun;
        for (Replay replay(now, inputs);
             replay.engine().tick() < now.tick() + longestSeconds * now.scenario().tickRate;) {
            subject_.job.checkCancelled();
            replay.step(inputs);
            const Engine& engine = replay.engine();
            const Chasers& chasers = engine.groups()[subject_.group].chasers;
            const std::optional<std::size_t> index = chasers.find(id);
            const std::size_t state = index ? chasers.stateOf(*index) : noState;
            if (state != one.blow && state != one.timer.state) {
                break;
            }
            if (state != one.blow) {
                if (begun) {
                    break;
                }
                continue;
            }
            begun = begun.value_or(engine.tick());
            if (std::ranges::any_of(engine.events(), [&](const Event& event) {
                    return (event.kind == EventKind::Catch || event.kind == EventKind::Hit) &&
                           event.body == BodyId{static_cast<std::uint32_t>(subject_.group), id} &&
                           event.other.group == engine.targetGroup();
                })) {
                return begun;
            }
        }
        return std::nullopt;
    }

    /// Only the first wind-up that threatens is judged: it starts where the enemy chose, and later ones may
    /// start where the player blundered.
    void judge(const Engine& engine, const Seen& body, Case& one) {
        constexpr int directions = 24;
        const Scenario& scenario = subject_.scenario();
        --one.triesLeft;
        const std::optional<std::int64_t> strike =
            strikeTick(engine, body.id, one, runAway(engine, std::int64_t{10} * scenario.tickRate, 0));
        if (!strike) {
            return;
        }
        one.triesLeft = 0;
        const Point player = engine.targets().front().position;
        const Point away = directionOr(player - body.place, {1, 0});
        const double first = std::atan2(away.y, away.x) * degreesPerRadian;
        const auto pause = static_cast<std::int64_t>(ticksIn(bestReaction(), scenario.tickRate));
        for (int turn = 0; turn < directions; ++turn) {
            if (!strikeTick(engine, body.id, one,
                            runAway(engine, pause, first + 360.0 * turn / directions))) {
                return;
            }
        }
        const Modes& modes = *engine.groups()[subject_.group].modes;
        const Group& blow = modes.builds[modes.all[one.blow].build].settings;
        const double reach = blow.radius + blow.body.reach.value_or(Reach()).range;
        const double speed = scenario.target.motion.speed;
        const double escape =
            (reach + scenario.target.radius - length(player - body.place)) / greater(speed, 1e-9);
        const std::vector<double> written = numbersIn(conditionOf(subject_.settings(), one.timer));
        const double warning = written.size() == 1 ? written[0] : subject_.secondsIn(*strike - engine.tick());
        const bool isTooWide = escape + bestReaction() > warning && speed > 0;
        Finding& finding = unfair_.emplace_back(subject_.finding(
            FindingKind::Unfair, body.id, engine.tick(),
            "strikes a blow that nobody can escape: " + inQuotes(modes.all[one.timer.state].name) +
                " warns for " + figure(warning) + " s, and " +
                (isTooWide ? "to get out of reach takes " + figure(escape) + " s at " + figure(speed) +
                                 " px/s, after"
                           : "it hits a player who runs any way at " + figure(speed) + " px/s after") +
                " a reaction of " + figure(bestReaction()) + " s at best"));
        finding.state = one.blow;
        finding.evidence = {body.place, player, reach,
                            speed * greater(warning - bestReaction(), 0) + scenario.target.radius};
        finding.demo = demoFrom(subject_.trial, engine.tick(), runAway(engine, pause, first),
                                *strike + scenario.tickRate / 2);
        // Enough for a player of average skill, and not only for the best.
        const double fair = roundToDigits(1.1 * (escape + traitsOf(Skill::Average).reaction), 2);
        finding.suggest = [timer = one.timer, fair,
                           isKnown = isTooWide && written.size() == 1](RemedyList& list) {
            if (isKnown) {
                list.setNumber(timer, 0, fair);
            }
            list.scaleNumbers(timer, 16);
            list.scale("reach.range", 1.0 / 4);
            list.scale("speed", 1.0 / 4);
        };
    }

    std::vector<Case> cases_;
    std::map<std::uint32_t, std::size_t> states_;
    std::vector<Finding> unfair_;
};

} // namespace

std::unique_ptr<Check> checkFairness(const Subject& subject, const Engine& start) {
    const Modes& modes = *start.groups()[subject.group].modes;
    std::vector<Blow> blows = blowsOf(subject.settings(), modes);
    // A lunge that does no harm is only a way to move.
    std::erase_if(blows, [&](const Blow& blow) {
        const Build& build = modes.builds[modes.all[blow.state].build];
        return !build.isAfter(start.targetGroup()) || !(harms(build) || build.settings.body.reach);
    });
    return blows.empty() || subject.scenario().race == RaceLayout::Split
               ? nullptr
               : std::make_unique<FairnessCheck>(subject, blows);
}

} // namespace chaselab::internal
