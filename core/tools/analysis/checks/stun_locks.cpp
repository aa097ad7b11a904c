// `stun-lock`: hit after hit keeps an enemy, or the player, from ever acting.
#include "analysis/checks/check.h"
#include "analysis/checks/probes.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "analysis/symptoms.h"
#include "scenario/fields.h"
#include "text/words.h"

#include <map>

namespace chaselab::internal {
namespace {

constexpr int fewestLockingHits = 4;

/// Follows the hits that the bodies of one group take between their own deeds.
class Beatings {
public:
    /// The hits on one body since it last acted.
    struct Chain {
        std::uint32_t id = 0;
        std::int64_t firstTick = 0;
        std::int64_t lastTick = 0;
        int hits = 0;
        int staggers = 0;
        std::size_t stagger = 0; ///< The state that they put it in.
        std::size_t weapon = 0;
        std::vector<double> gaps; ///< px from the player at each hit that pushed it back in the open.
        Evidence evidence;
    };

    Beatings(const Engine& start, std::size_t group)
        : group_(group), blows_(blowsOf(start.scenario().groups[group], *start.groups()[group].modes)) {}

    void observe(const Engine& engine) {
        for (const Event& event : engine.events()) {
            if (event.kind == EventKind::Hit && event.other.group == group_ && event.body.group != noGroup) {
                noteHit(engine, event);
            } else if (event.kind == EventKind::Spawn && event.other.group == group_) {
                chains_.erase(event.other.id);
            } else if (event.kind == EventKind::Hit && event.body.group == group_) {
                chains_.erase(event.body.id);
                // While one of a crowd gets through, the rest are only waiting their turn.
                for (auto& entry : chains_) {
                    entry.second.gaps.clear();
                }
            } else if (event.kind == EventKind::State && event.body.group == group_) {
                noteState(engine, event);
            }
        }
    }

    /// A chain that has lasted until the body's death, or until now.
    std::optional<Chain> lock(const Engine& engine) const {
        for (const auto& [id, chain] : chains_) {
            const Chasers& chasers = engine.groups()[group_].chasers;
            const std::optional<std::size_t> index = chasers.find(id);
            const bool goesOn = !index || !chasers.lives(*index) ||
                                (engine.ticksRun() - chain.lastTick) * (chain.hits - 1) <=
                                    2 * (chain.lastTick - chain.firstTick);
            if (goesOn && (isStaggered(chain) || isPushedBack(chain))) {
                return chain;
            }
        }
        return std::nullopt;
    }

    static bool isStaggered(const Chain& chain) { return chain.staggers >= fewestLockingHits; }

private:
    static bool isPushedBack(const Chain& chain) {
        const std::vector<double>& gaps = chain.gaps;
        return gaps.size() > fewestLockingHits + 1 &&
               gaps.back() >= gaps[gaps.size() - 1 - fewestLockingHits] - 1;
    }

    void noteHit(const Engine& engine, const Event& hit) {
        const GroupState& state = engine.groups()[group_];
        const Point place = toPoint(hit.position);
        const Point player = engine.targets().front().position;
        Chain& chain = chains_.try_emplace(hit.other.id, Chain{hit.other.id, engine.tick()}).first->second;
        if (player != chain.evidence.player) {
            chain.gaps.clear(); // A player who backs away keeps their distance by themselves.
        }
        chain.lastTick = engine.tick();
        ++chain.hits;
        chain.weapon = hit.body.group;
        chain.evidence = {place, player, state.settingsOf(hit.otherIndex).radius};
        const WallMap* walls = engine.terrainOf(group_).walls().get();
        const Mode& mode = state.modeOf(hit.otherIndex);
        if (chain.staggers > 0 && state.chasers.stateOf(hit.otherIndex) == chain.stagger && !hunts(mode)) {
            ++chain.staggers; // It is hit again before it has come round.
        }
        if (engine.settingsOf(hit.body.group).body.knockback > 0 && hunts(mode) && mode.speed > 0 &&
            isAfterTarget(engine, group_) &&
            engine.allGroups()[hit.body.group].parent == engine.targetGroup() &&
            (walls == nullptr || walls->hasClearWay(place, player, chain.evidence.reach))) {
            chain.gaps.push_back(length(place - player));
        }
        if (length(place - player) <= chain.evidence.reach + engine.scenario().target.radius) {
            chain.gaps.clear(); // It has got there.
        }
    }

    void noteState(const Engine& engine, const Event& change) {
        const auto state = static_cast<std::size_t>(change.value);
        const auto chain = chains_.find(change.body.id);
        const std::optional<StateExit> way = wayTakenBy(engine.groups()[group_].chasers, change.index);
        if (chain == chains_.end()) {
            return;
        }
        if (std::ranges::count(blows_, state, &Blow::state) > 0) {
            chains_.erase(chain);
        } else if (way && engine.tick() - chain->second.lastTick <= 2 &&
                   conditionOf(engine.scenario().groups[group_], *way).find("hurt") != std::string::npos) {
            ++chain->second.staggers;
            chain->second.stagger = state;
        }
    }

    std::size_t group_;
    std::vector<Blow> blows_;
    std::map<std::uint32_t, Chain> chains_;
};

class StunLockCheck : public Check {
public:
    StunLockCheck(const Subject& subject, const Engine& start)
        : Check(subject), beatings_(start, subject.group), start_(start.targets().front().position) {
        const Modes& modes = *start.groups()[subject.group].modes;
        canAct_ = modes.anyBuild(harms) || !offspringOf(subject.scenario(), subject.group).empty();
        const Target& player = subject.scenario().target;
        for (const Build& build : modes.builds) {
            const double push = build.settings.body.knockback / player.body.mass;
            // The push fades, and the player has no say until it is slower than they run.
            if (build.isAfter(start.targetGroup()) && push > player.motion.speed && player.motion.speed > 0) {
                helpless_ =
                    greater(helpless_, std::log(push / player.motion.speed) / greater(player.body.drag, 1) +
                                           bestReaction());
            }
        }
    }

    void observe(const Engine& engine, std::span<const Seen> /*bodies*/) override {
        beatings_.observe(engine);
        const Event* hit = helpless_ > 0 && !pinned_ && triesLeft_ > 0 ? hitOnPlayer(engine) : nullptr;
        if (hit == nullptr) {
            return;
        }
        const double pause = subject_.secondsIn(engine.tick() - std::exchange(lastHit_, engine.tick()));
        streak_ = pause <= helpless_ ? streak_ + 1 : 1;
        if (streak_ == 2) {
            --triesLeft_;
            tryToBreakFree(engine, *hit, pause);
        }
    }

    void conclude(const Engine& engine, std::vector<Finding>& found) override {
        if (pinned_) {
            found.push_back(*pinned_);
        }
        if (!canAct_) {
            return;
        }
        std::optional<Finding> locked =
            weaponsAgainst(engine, subject_.group).empty() ? std::nullopt : mashAttack();
        if (const std::optional<Beatings::Chain> chain = beatings_.lock(engine); chain && !locked) {
            locked = describe(*chain);
            locked->demo = {subject_.trial.inputs,
                            std::max<std::int64_t>(chain->firstTick - engine.scenario().tickRate, 0)};
        }
        if (locked) {
            std::erase_if(found, [](const Finding& other) {
                return other.kind == FindingKind::NoCatch || other.kind == FindingKind::Loop ||
                       other.kind == FindingKind::TooSlow || other.kind == FindingKind::Flicker;
            });
            found.push_back(*locked);
        }
    }

private:
    const Event* hitOnPlayer(const Engine& engine) const {
        for (const Event& event : engine.events()) {
            if (event.kind == EventKind::Hit && event.body.group == subject_.group &&
                event.other.group == engine.targetGroup()) {
                return &event;
            }
        }
        return nullptr;
    }

    /// Whether the hits go on without a break, for three seconds or until the player is dead.
    bool staysPinned(const Engine& now, const EditLog& inputs) const {
        std::int64_t last = now.tick();
        int hits = 2;
        for (Replay replay(now, inputs); subject_.secondsIn(replay.engine().tick() - now.tick()) < 3;) {
            subject_.job.checkCancelled();
            replay.step(inputs);
            const Engine& engine = replay.engine();
            if (hitOnPlayer(engine) != nullptr) {
                last = engine.tick();
                ++hits;
            }
            if (engine.outcome() || subject_.secondsIn(engine.tick() - last) > helpless_) {
                return engine.outcome() == Outcome::Lose && hits >= fewestLockingHits;
            }
        }
        return true;
    }

    void tryToBreakFree(const Engine& engine, const Event& hit, double pause) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            if (!staysPinned(engine, runAway(engine, 0, degrees))) {
                return;
            }
        }
        const Point place = toPoint(engine.groups()[subject_.group].chasers.position[hit.index]);
        pinned_ = subject_.finding(
            FindingKind::StunLock, hit.body.id, engine.tick(),
            "keeps the player from ever acting, whichever way they run: it hits every " + figure(pause) +
                " s, and to get over its knock-back takes " + figure(helpless_) + " s");
        pinned_->evidence = {place, toPoint(hit.position), subject_.settings().radius};
        pinned_->demo = demoFrom(subject_.trial, engine.tick(), runAway(engine, 0, 0),
                                 engine.tick() + std::int64_t{3} * engine.scenario().tickRate);
        pinned_->suggest = [grace = roundToDigits(helpless_ + traitsOf(Skill::Average).reaction, 1)](
                               RemedyList& list) {
            list.offer({.settings = {{"target.invulnerable", grace}},
                        .description =
                            "Make the player invulnerable for " + formatNumber(grace) + " s after a hit"});
            list.scale("damage_every", 16);
            list.scale("knockback", 1.0 / 16);
        };
    }

    /// The player stands, and attacks as fast as their weapons allow.
    std::optional<Finding> mashAttack() const {
        constexpr int seconds = 15;
        Engine engine(cutDownForProbes(withPlayerStanding(subject_.scenario(), start_)), subject_.stage);
        Beatings beatings(engine, subject_.group);
        EditLog attacks;
        while (subject_.secondsIn(engine.tick()) < seconds && !engine.outcome()) {
            subject_.job.checkCancelled();
            engine.apply(
                attacks.emplace_back(TimedEdit{engine.tick(), attackOn(engine, subject_.group)}).edit);
            engine.step();
            beatings.observe(engine);
        }
        const std::optional<Beatings::Chain> chain = beatings.lock(engine);
        if (!chain) {
            return std::nullopt;
        }
        Finding finding = describe(*chain);
        finding.demo = demoOfStanding(subject_.scenario(), start_, engine.tick(), attacks);
        return finding;
    }

    Finding describe(const Beatings::Chain& chain) const {
        const Group& group = subject_.settings();
        const bool staggers = Beatings::isStaggered(chain);
        const bool isGroup = chain.weapon < subject_.scenario().groups.size();
        Finding finding = subject_.finding(
            FindingKind::StunLock, chain.id, chain.firstTick,
            "can be kept from ever acting: it takes " + std::to_string(chain.hits) + " hits in a row" +
                (isGroup ? " from " + inQuotes(subject_.scenario().groups[chain.weapon].name) : "") +
                ", one every " +
                figure(subject_.secondsIn(chain.lastTick - chain.firstTick) / (chain.hits - 1)) +
                " s, which " +
                (staggers
                     ? "send it to " + inQuotes(group.states[chain.stagger].name) + " before it can strike"
                     : "push it back as far as it comes"));
        finding.evidence = chain.evidence;
        finding.suggest = [staggers, state = chain.stagger,
                           exits = staggers ? group.states[chain.stagger].next.size() : 0](RemedyList& list) {
            for (std::size_t exit = 0; exit < exits; ++exit) {
                list.scaleNumbers({state, exit}, 1.0 / 4);
            }
            if (!staggers) {
                list.scale("mass", 32);
            }
            list.moveTo("invulnerable", 3);
        };
        return finding;
    }

    Beatings beatings_;
    Point start_;
    bool canAct_ = false;
    double helpless_ = 0; ///< Seconds after one of the group's hits until the player can act again.
    std::int64_t lastHit_ = 0;
    int streak_ = 0;
    int triesLeft_ = 3;
    std::optional<Finding> pinned_;
};

} // namespace

std::unique_ptr<Check> checkStunLocks(const Subject& subject, const Engine& start) {
    const bool applies = subject.inquiry.probesFor(FindingKind::StunLock) &&
                         subject.scenario().race != RaceLayout::Split &&
                         !start.groups()[subject.group].isDriven;
    return applies ? std::make_unique<StunLockCheck>(subject, start) : nullptr;
}

} // namespace chaselab::internal
