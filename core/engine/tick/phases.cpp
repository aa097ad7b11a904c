#include "tick/phases.h"

#include "parallel/lanes.h"
#include "tick/actions.h"
#include "tick/decisions.h"
#include "tick/errands.h"
#include "tick/ground.h"
#include "tick/intents.h"
#include "tick/movement.h"
#include "tick/resolve.h"
#include "tick/routing.h"
#include "tick/rule_inputs.h"
#include "tick/searching.h"
#include "tick/walking.h"
#include "tick/wall_contact.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// The stretches of a tick between the places at which a group may have to wait.
enum class Leg { Decide, Steer, Swerve, Move };

bool mindsGround(const Situation& own) {
    return own.setting.terrain.profile().changesSpeed && !own.build.falls;
}

/// One batch on its way through the phases. Only this hands out the columns that they write.
class BatchRun {
public:
    BatchRun(const GroupTick& tick, GroupState& state, CrowdPlans* plans, Tally& tally)
        : inputs_(tick, &state.chasers.walksBack, &tally.commands), tick_(tick), modes_(*state.modes),
          state_(state), chasers_(state.chasers), plans_(plans), tally_(tally),
          changesPace_(std::ranges::any_of(tick.builds, mindsGround)),
          meetsWalls_(!tick.setting().terrain.isOpen() || state.walkers) {}

    void run(Leg from, Leg to) {
        const auto takes = [=](Leg leg) { return from <= leg && leg <= to; };
        if (takes(Leg::Steer) && tally_.first.index == 0) {
            for (const Situation& situation : tick_.builds) {
                spreadField(situation); // Other threads get on with other batches.
            }
        }
        const std::size_t end = std::min(tally_.first.index + batchSize, chasers_.size());
        for (std::size_t first = tally_.first.index; first < end; first += blockSize) {
            const Block block = chasers_.block(first, std::min(blockSize, end - first));
            const Wishes wishes = plans_ != nullptr ? plans_->wishesFrom(first)
                                                    : Wishes{{wishes_[0].data(), wishes_[1].data()},
                                                             {wishes_[2].data(), wishes_[3].data()},
                                                             wishes_[4].data()};
            if (takes(Leg::Decide)) {
                endLifetimes(tick_, block, tally_.events);
            }
            active_ = activeLanes(tick_, block);
            const int active = tick_.state.mayRest() ? active_.size() : static_cast<int>(block.count);
            if (active > 0 && from <= Leg::Steer) {
                perceiveBlock(block);
                if (takes(Leg::Decide) && modes_.hasStates) {
                    decide(block);
                }
                if (takes(Leg::Steer)) {
                    steer(block, wishes);
                }
            }
            if (plans_ != nullptr && takes(Leg::Steer)) {
                noteCrowdWishes(tick_, block, inputs_.percepts, active, *plans_);
            }
            if (active > 0 && takes(steersRoundOthers(tick_) ? Leg::Swerve : Leg::Steer)) {
                limit(block, wishes, active);
            }
            if (active > 0 && takes(Leg::Move)) {
                move(block, wishes);
            }
        }
    }

private:
    void perceiveBlock(const Block& block) {
        inputs_.takeBlock(block.first, block.count);
        if (!chasers_.sight.empty()) {
            remember(tick_, block, inputs_.percepts, chasers_, chasers_);
        }
    }

    void decide(const Block& block) {
        runActions(tick_, block, active_, inputs_, chasers_); // For those that have just appeared.
        const bool hasChanges =
            decideBlock(tick_, block, active_, inputs_, chasers_, chasers_, chasers_, tally_);
        if (hasChanges && tick_.builds.size() > 1) {
            perceiveBlock(block); // The new state may have other senses, or another target.
        }
    }

    void steer(const Block& block, const Wishes& wishes) {
        const Errands errands{
            errands_[0].data(), {errands_[1].data(), errands_[2].data()}, errands_[3].data()};
        runActions(tick_, block, active_, inputs_, chasers_);
        intendBlock(tick_, block, active_, inputs_, chasers_, errands, wishes, tally_);
        if (modes_.hasErrands) {
            forEachBuildIn(tick_, block.first, block.count,
                           [&](const Situation& own, std::size_t from, std::size_t size) {
                               navigate(own, block.part(from, size), inputs_.percepts.from(from),
                                        errands.from(from), wishes.from(from));
                           });
        }
        if (changesPace_) {
            forEachBuildIn(tick_, block.first, block.count,
                           [&](const Situation& own, std::size_t from, std::size_t size) {
                               if (mindsGround(own)) {
                                   paceByGround(own, block.part(from, size), errands.from(from),
                                                wishes.from(from));
                               }
                           });
        }
    }

    /// Bends the wishes to the world, and keeps to what each was for.
    void navigate(const Situation& own, const Block& block, const Percepts& percepts, const Errands& errands,
                  const Wishes& wishes) {
        if (own.setting.terrain.wraps()) {
            takeShortWays(own, block, errands, wishes);
        }
        if (modes_.breaksOrbit && !own.build.falls) {
            breakOrbits(own, block, percepts, errands, wishes);
        }
        if (modes_.ownTarget) {
            searchForLostTargets(own, block, percepts, chasers_, chasers_, errands, wishes);
        }
        if (own.ways.grid) {
            routeBlock(own, block, errands, chasers_, wishes, tally_);
        }
        if (state_.inCrowd) {
            leaveDiagonals(own, block, errands, wishes);
        }
        if (!chasers_.post.empty()) {
            keepPosts(own, block, chasers_, wishes);
        }
        if (!chasers_.goal.empty()) {
            noteGoals(own, block, errands, chasers_);
        }
        if (own.build.falls) {
            walkBlock(own, block, percepts, errands, chasers_, wishes, tally_);
        } else if (!chasers_.footing.empty()) {
            std::fill_n(&chasers_.footing[block.first], block.count, Footing{}); // It flies, in this state.
        }
    }

    void limit(const Block& block, const Wishes& wishes, int active) {
        if (plans_ != nullptr) {
            adaptToCrowd(tick_, block, *plans_);
        }
        forEachLimitsIn(tick_, block, [&](const MovementLimits& limits, std::uint8_t state) {
            if (!tick_.of(state != noState ? modes_.all[state] : state_.modeOf(block.first)).build.falls) {
                applyLimits(block, wishes, limits, state, tick_.instructions);
            }
        });
        if (active < static_cast<int>(block.count)) {
            holdRestingChasers(block, wishes, tick_.instructions);
        }
    }

    void move(const Block& block, const Wishes& wishes) {
        if (plans_ != nullptr) {
            noteBumps(tick_, block, *plans_);
        }
        if (meetsWalls_) {
            forEachBuildIn(tick_, block.first, block.count,
                           [&](const Situation& own, std::size_t from, std::size_t size) {
                               if (own.build.falls && plans_ != nullptr) {
                                   jostleBlock(own, block.part(from, size),
                                               std::as_const(plans_->wish).from(block.first + from), chasers_,
                                               wishes.from(from));
                               } else if (!own.build.falls && !own.setting.terrain.isOpen()) {
                                   meetWalls(own, block.part(from, size), wishes.from(from), tally_);
                               }
                           });
        }
        tally_.touches.clear();
        moveAndTouch(tick_.builds[0], block, wishes, tally_.touches, tally_);
        for (const Touch& touch : tally_.touches) {
            makeCatch(tick_.builds[0], touch, true, state_, tally_.events);
        }
    }

    alignas(64) std::array<BlockValues, 5> wishes_;
    std::array<BlockValues, 4> errands_;
    RuleInputs inputs_;
    LaneSet active_; ///< Of the block in hand.
    const GroupTick& tick_;
    const Modes& modes_;
    GroupState& state_;
    Chasers& chasers_;
    CrowdPlans* plans_; ///< Null outside a crowd.
    Tally& tally_;
    bool changesPace_;
    bool meetsWalls_;
};

} // namespace

void endLifetimes(const GroupTick& tick, const Block& block, std::vector<Event>& events) {
    if (!tick.state.lifetime) {
        return;
    }
    std::array<std::uint8_t, blockSize> isOver{};
    forEachLane(tick.instructions, block.count,
                [out = isOver.data(), born = &tick.state.chasers.bornTick[block.first],
                 lifetime = *tick.state.lifetime, now = static_cast<std::uint32_t>(tick.setting().tick)](
                    std::size_t i) { out[i] = now - born[i] >= lifetime ? 1 : 0; });
    lanesBetween(isOver.data(), 1, 1, activeLanes(tick, block), tick.instructions)
        .forEach([&](std::size_t i) {
            block.status[i] = ChaserStatus::Expired;
            block.velocity.set(i, {});
            events.push_back(eventOf(EventKind::Expire, tick.setting(), tick.state.chasers, block.first + i));
        });
}

void runPhases(std::span<const GroupTick> ticks, std::span<GroupState> groups, std::span<Tally> tallies,
               CrowdTick& crowds, const Executor& executor) {
    // Each group that `takesPart` goes on from `first` until it has to wait.
    const auto advance = [&](auto takesPart, Leg first) {
        const auto runs = [&](const GroupTick& tick) { return !tick.state.isDriven && takesPart(tick); };
        executor.forEach(std::ranges::any_of(ticks, runs) ? tallies.size() : 0, [&](std::size_t i) {
            const std::size_t group = tallies[i].first.group;
            GroupState& state = groups[group];
            if (runs(ticks[group])) {
                const bool waits = state.inCrowd || (first == Leg::Decide && state.modes->hasTokens);
                const Leg last = !waits                                            ? Leg::Move
                                 : first == Leg::Decide && !state.modes->hasTokens ? Leg::Steer
                                                                                   : first;
                BatchRun(ticks[group], state, state.inCrowd ? &crowds.plansOf(group) : nullptr, tallies[i])
                    .run(first, last);
            }
        });
    };
    const auto hasTokens = [](const GroupTick& tick) { return tick.state.modes->hasTokens; };
    const auto isInCrowd = [](const GroupTick& tick) { return tick.state.inCrowd; };

    crowds.prepare(ticks, groups);
    advance([](const GroupTick& /*tick*/) { return true; }, Leg::Decide);
    for (std::size_t group = 0; group < ticks.size(); ++group) {
        if (Chasers& chasers = groups[group].chasers; hasTokens(ticks[group])) {
            grantTokens(ticks[group], chasers, chasers, chasers, talliesOf(tallies, group));
        }
    }
    advance(hasTokens, Leg::Steer);
    crowds.avoid(executor);
    advance(steersRoundOthers, Leg::Swerve);
    crowds.separate(executor);
    advance(isInCrowd, Leg::Move);
}

} // namespace chaselab::internal
