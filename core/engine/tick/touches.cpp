#include "tick/touches.h"

#include "math/angles.h"
#include "tick/picking.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// The first time at which `offset + drift * time` is within `reach`, if there is one from now on.
std::optional<double> entryTime(Point offset, Point drift, double reach) {
    const double outside = lengthSquared(offset) - reach * reach;
    const double approach = -dot(offset, drift);
    const double discriminant = approach * approach - lengthSquared(drift) * outside;
    if (outside <= 0) {
        return 0;
    }
    if (approach <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    return outside / (approach + std::sqrt(discriminant));
}

/// Finds what the chasers of one build touched during the tick that they have just made.
class TouchFinder {
public:
    TouchFinder(const Situation& situation, const Vec2Column& tried, std::span<ChaserStatus> status)
        : situation_(situation), own_(situation.build.settings), chasers_(situation.state.chasers),
          tried_(tried), status_(status), reach_(own_.body.reach.value_or(Reach{})),
          halfArcCosine_(unitVector(reach_.arc / 2).x - 1e-6) {
        for (const std::uint32_t group : situation.build.quarry) {
            const Chasers& prey = situation.groups[group].chasers;
            // The bits of a square sort as it does, and their maximum vectorises.
            const std::int32_t longest =
                vectorised(situation.instructions, [steps = prey.velocity.from(0), count = prey.size()] {
                    std::int32_t most = 0;
                    for (std::size_t i = 0; i < count; ++i) {
                        most = greater(most, std::bit_cast<std::int32_t>(lengthSquared(steps[i])));
                    }
                    return most;
                });
            preyStride_ = greater(preyStride_, std::sqrt(std::bit_cast<float>(longest)));
        }
    }

    /// Deals with a chaser that can have met only one body. False if its neighbours must be searched.
    bool tryAlone(std::uint32_t i, Finds& finds) const {
        std::optional<Touch> first;
        if (situation_.lone) {
            if (!isFarFrom(i, *situation_.lone, finds)) {
                meet(i, *situation_.lone, first, finds);
            }
        } else if (const float gap = chasers_.preyGap[i];
                   std::isfinite(gap) || situation_.state.modes->builds.size() > 1) {
            // The gap is to the nearest only with that pick, and only if no change of state can have changed
            // its prey.
            const Pick kind = situation_.build.pick;
            const float range = rangeOf(i);
            if (kind != Pick::Next &&
                (kind != Pick::Nearest || gap <= range || situation_.state.modes->builds.size() > 1)) {
                return false;
            }
            const float record =
                std::sqrt(lesser(situation_.state.record.closestSquared, finds.closestSquared));
            if (const PreyPick pick =
                    kind == Pick::Next || gap <= range + record ? preyOf(situation_, i) : PreyPick{};
                pick.isAny()) {
                meet(i, pick.body, first, finds);
            }
        }
        note(i, first, finds);
        return true;
    }

    void searchRound(const PlacedPoint& hunter, const Herd& herd, Finds& finds) const {
        const std::uint32_t i = hunter.index;
        std::optional<Touch> first;
        float bound = rangeOf(i) * rangeOf(i);
        herd.search(hunter.position, bound, [&](Sighted prey, float /*gap*/) {
            if (prey.member->slot() != slotOf(i)) {
                meet(i, prey.member->slot(), first, finds);
                bound = first && first->share == 0 ? 0 : bound;
            }
        });
        finds.closestSquared = lesser(finds.closestSquared, chasers_.preyGap[i] * chasers_.preyGap[i]);
        note(i, first, finds);
    }

private:
    BodyIndex slotOf(std::uint32_t i) const {
        return {static_cast<std::uint32_t>(situation_.setting.index), i};
    }
    bool isTakenAway(BodyIndex victim) const {
        return situation_.groups[victim.group].settingsOf(victim.index).onCaught != OnCaught::Continue;
    }

    /// Prey that started the tick further from the chaser than this cannot have met it.
    float rangeOf(std::size_t i) const {
        const float stride = length(chasers_.velocity[i]) + (tried_.empty() ? 0 : length(tried_[i]));
        return 1.001F * (situation_.reach + static_cast<float>(reach_.range) + stride + preyStride_) + 1e-3F;
    }

    /// True if it has ended the tick too far away to have touched the victim, or to have set a record.
    bool isFarFrom(std::size_t i, BodyIndex victim, const Finds& finds) const {
        const Vec2 own = chasers_.position[i];
        const Vec2 other = situation_.setting.terrain.nearestCopy(
            situation_.groups[victim.group].chasers.position[victim.index], own);
        const float record = std::sqrt(lesser(situation_.state.record.closestSquared, finds.closestSquared));
        const float range = 1.001F * (rangeOf(i) + record);
        return lengthSquared(other - own) > range * range;
    }

    void note(std::size_t i, const std::optional<Touch>& first, Finds& finds) const {
        if (!first || isTakenAway(first->victim)) {
            status_[i] = ChaserStatus::Chasing;
        }
        if (first && status_[i] == ChaserStatus::Chasing) {
            finds.touches.push_back(*first);
        }
    }

    /// A striker's touch goes straight into `finds`. Another's replaces `first` if it is earlier.
    void meet(std::uint32_t i, BodyIndex victim, std::optional<Touch>& first, Finds& finds) const {
        const GroupState& prey = situation_.groups[victim.group];
        const Stride own{chasers_.position[i], chasers_.velocity[i]};
        const Stride other{
            situation_.setting.terrain.nearestCopy(prey.chasers.position[victim.index], own.end),
            prey.chasers.velocity[victim.index]};
        const auto bodies = static_cast<float>(own_.radius + prey.settingsOf(victim.index).radius);
        const Passing passing(own, other);
        std::optional<Touch> touch = passing.touchWithin(bodies);
        const bool goesOn = own_.onCatch == OnCatch::Continue && !isTakenAway(victim);
        const Touch nearest = touch && !goesOn ? *touch : passing.at(passing.nearestShare());
        finds.closestSquared = lesser(finds.closestSquared, lengthSquared(nearest.toVictim));
        if (reach_.range > 0) {
            const std::optional<Touch> blow = blowOf(i, passing, bodies + reach_.range);
            touch = blow && (!touch || blow->share < touch->share) ? blow : touch;
        }
        if (!touch && prey.inCrowd && pressesOn(i, own, other, bodies)) {
            touch = passing.at(1);
            finds.closestSquared = lesser(finds.closestSquared, bodies * bodies);
        }
        // Prey that is run down has not caught its hunter, unless something would come of that.
        const bool isRunDown = goesOn && !situation_.build.strikes && !prey.isDriven &&
                               situation_.state.modeOf(i).rule.program().flees;
        if (!touch || isRunDown) {
            return;
        }
        touch->hunter = slotOf(i);
        touch->victim = victim;
        if (situation_.build.strikes) {
            finds.touches.push_back(*touch);
        } else if (!first || touch->share < first->share) {
            first = touch;
        }
    }

    /// The first of three moments at which the victim is in its arc, with no wall between.
    std::optional<Touch> blowOf(std::size_t i, const Passing& passing, double range) const {
        const std::optional<Touch> entry = passing.touchWithin(range);
        if (!entry) {
            return std::nullopt;
        }
        const Terrain& terrain = situation_.setting.terrain;
        for (const Touch& touch : {*entry, passing.at(passing.nearestShare()), passing.at(1)}) {
            const Point way = toPoint(touch.toVictim);
            const Point from = toPoint(touch.position);
            if (length(way) <= 1.0001 * range &&
                dot(toPoint(chasers_.gazeOf(i)), way) >= halfArcCosine_ * length(way) &&
                terrain.isOpenToBlow(from, from + way)) {
                return touch;
            }
        }
        return std::nullopt;
    }

    /// A crowd keeps one body a step behind another. It touches if only that has kept it from stepping on it.
    bool pressesOn(std::size_t i, Stride own, Stride other, float bodies) const {
        if (tried_.empty() || tried_[i] == own.step) {
            return false;
        }
        const Stride tried{own.end - own.step + tried_[i], tried_[i]};
        const Vec2 otherStart = other.end - other.step;
        return Passing(tried, other).touchWithin(bodies) ||
               (dot(tried.step, other.step) > 0 &&
                Passing(tried, {otherStart, {}}).touchWithin(1.001 * bodies));
    }

    const Situation& situation_;
    const Group& own_;
    const Chasers& chasers_;
    const Vec2Column& tried_;
    std::span<ChaserStatus> status_;
    Reach reach_;
    double halfArcCosine_;
    float preyStride_ = 0; ///< The longest step that any prey has just made.
};

} // namespace

Passing::Passing(Stride hunter, Stride victim)
    : start_(toPoint(hunter.end) - toPoint(hunter.step)), step_(toPoint(hunter.step)),
      offset_(start_ - (toPoint(victim.end) - toPoint(victim.step))), victimStep_(toPoint(victim.step)) {}

Touch Passing::at(double share) const {
    return {.share = static_cast<float>(share),
            .position = toVec2(start_ + step_ * share),
            .toVictim = toVec2((victimStep_ - step_) * share - offset_)};
}

double Passing::nearestShare() const {
    const Point drift = step_ - victimStep_;
    return clamped(-dot(offset_, drift) / greater(lengthSquared(drift), 1e-24), 0, 1);
}

std::optional<Touch> Passing::touchWithin(double reach, double cruise) const {
    if (cruise > 0 && step_ != Point{} && cruise > length(step_)) {
        const double moving = length(step_) / cruise;
        Passing landing = *this;
        landing.step_ = step_ / moving;
        if (const std::optional<double> share = entryTime(offset_, landing.step_ - victimStep_, reach);
            share && *share <= moving) {
            return landing.at(*share);
        }
    }
    const std::optional<double> share = entryTime(offset_, step_ - victimStep_, reach);
    return share && *share <= 1 ? std::optional(at(*share)) : std::nullopt;
}

void findTouches(const GroupTick& tick, const Vec2Column& tried, std::span<ChaserStatus> status,
                 float& closestSquared, Touches& touches, const Executor& executor) {
    for (const Situation& own : tick.builds) {
        if (own.catchesAtOnce || own.build.quarry.empty() || status.empty()) {
            continue;
        }
        const TouchFinder finder(own, tried, status);
        std::vector<Finds>& finds = touches.finds;
        std::vector<std::uint8_t>& searches = touches.searches;
        finds.resize(greater(finds.size(), (status.size() + batchSize - 1) / batchSize));
        searches.resize(greater(searches.size(), status.size()));
        executor.forEachRun(status.size(), batchSize, [&](std::size_t begin, std::size_t end) {
            for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
                searches[i] = isActive(status[i]) && &tick.ofChaser(i) == &own &&
                                      !finder.tryAlone(i, finds[begin / batchSize])
                                  ? 1
                                  : 0;
            }
        });
        if (const std::optional<PreyInView>& prey = own.prey) {
            executor.forEachRun(status.size(), batchSize, [&](std::size_t begin, std::size_t end) {
                for (const PlacedPoint& hunter :
                     std::span(prey->picks->hunters).subspan(begin, end - begin)) {
                    if (searches[hunter.index] != 0) {
                        finder.searchRound(hunter, *prey->now, finds[begin / batchSize]);
                    }
                }
            });
        }
        for (Finds& found : finds) {
            touches.all.insert(touches.all.end(), found.touches.begin(), found.touches.end());
            found.touches.clear();
            closestSquared =
                lesser(closestSquared, std::exchange(found.closestSquared, Finds{}.closestSquared));
        }
    }
}

} // namespace chaselab::internal
