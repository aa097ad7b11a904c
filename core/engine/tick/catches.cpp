#include "tick/catches.h"

#include "group/chaser_life.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace chaselab::internal {
namespace {

/// Finds what the chasers of one group touched during the tick that they have just made.
class TouchFinder {
public:
    TouchFinder(const GroupTick& tick, std::span<const GroupTick> ticks)
        : tick_(tick), chasers_(tick.state.chasers),
          prey_(tick.prey ? &ticks[tick.prey->group].state.chasers : nullptr),
          takesPrey_(tick.prey && ticks[tick.prey->group].setting.group().onCaught != OnCaught::Continue) {
        float longest = 0;
        for (std::size_t i = 0; prey_ != nullptr && i < prey_->size(); ++i) {
            longest = greater(longest, lengthSquared(prey_->velocity[i]));
        }
        preyStride_ = std::sqrt(longest);
    }

    /// Adds each new touch to the contacts of a tally. Which of them does not matter.
    void find(std::span<Tally> tallies, const Executor& executor) const {
        std::vector<std::uint8_t> isNear(chasers_.size());
        executor.forEachRun(chasers_.size(), batchSize, [&](std::size_t begin, std::size_t end) {
            Tally& tally = tallies[begin / batchSize];
            for (std::size_t i = begin; i < end; ++i) {
                if (!isActive(chasers_.status[i])) {
                    continue;
                }
                isNear[i] = prey_ != nullptr && isNearPrey(i, tally) ? 1 : 0;
                if (isNear[i] == 0) {
                    note(i, prey_ != nullptr ? std::nullopt : touchOfTarget(i, tally), tally);
                }
            }
        });
        if (const std::optional<PreyInView>& hunted = tick_.prey) {
            executor.forEachRun(hunted->hunters.size(), batchSize, [&](std::size_t begin, std::size_t end) {
                Tally& tally = tallies[begin / batchSize];
                for (const PlacedPoint& hunter : std::span(hunted->hunters).subspan(begin, end - begin)) {
                    if (isNear[hunter.index] != 0) {
                        note(hunter.index, touchOfPrey(*hunted->now, hunter.index, hunter.position, tally),
                             tally);
                    }
                }
            });
        }
    }

private:
    void note(std::size_t i, const std::optional<Contact>& touch, Tally& tally) const {
        ChaserStatus& status = chasers_.status[i];
        if (!touch || takesPrey_) {
            status = ChaserStatus::Chasing;
        }
        if (touch && status == ChaserStatus::Chasing) {
            tally.contacts.push_back(*touch);
        }
    }

    /// Prey that started the tick further from the chaser than this cannot have met it.
    float rangeOf(std::size_t i) const {
        return 1.001F * (tick_.reach + length(chasers_.velocity[i]) + preyStride_) + 1e-3F;
    }

    bool isNearPrey(std::size_t i, Tally& tally) const {
        const float gap = chasers_.preyGap[i];
        tally.closestSquared = lesser(tally.closestSquared, gap * gap);
        // Prey that is run down has not caught its hunter.
        return gap <= rangeOf(i) &&
               std::ranges::count(tick_.state.modeOf(i).behaviour->traits, lang::Trait::KeepsAway) == 0;
    }

    /// `other` is where it starts the tick.
    std::optional<Contact> touchOf(std::size_t i, Vec2 other, Vec2 otherStep, Tally& tally) const {
        const Vec2 step = chasers_.velocity[i];
        const Point start = toPoint(chasers_.position[i]) - toPoint(step);
        const Point offset = start - toPoint(other);
        const Point drift = toPoint(step - otherStep);
        const std::optional<double> entry = entryTime(offset, drift, tick_.reach);
        const bool touches = entry && *entry <= 1;
        const bool goesOn = tick_.setting.group().onCatch == OnCatch::Continue && !takesPrey_;
        const double nearest =
            touches && !goesOn ? *entry
                               : clamped(-dot(offset, drift) / greater(lengthSquared(drift), 1e-24), 0, 1);
        if (const auto gap = static_cast<float>(lengthSquared(offset + drift * nearest));
            gap < tally.closestSquared) {
            tally.closestSquared = gap;
            tally.nearest = {tick_.setting.terrain.nearestCopy(chasers_.position[i], tick_.actual.position),
                             step};
        }
        if (!touches) {
            return std::nullopt;
        }
        return Contact{static_cast<std::uint32_t>(i), static_cast<float>(*entry),
                       toVec2(start + toPoint(step) * *entry)};
    }

    std::optional<Contact> touchOfTarget(std::size_t i, Tally& tally) const {
        const Vec2 end = tick_.setting.terrain.nearestCopy(tick_.actual.position, chasers_.position[i]);
        return touchOf(i, end - tick_.actual.velocity, tick_.actual.velocity, tally);
    }

    std::optional<Contact> touchOfPrey(const Herd& herd, std::size_t i, Vec2 start, Tally& tally) const {
        const std::optional<std::uint32_t> self =
            prey_ == &chasers_ ? std::optional(chasers_.idOf(i)) : std::nullopt;
        std::optional<Contact> first;
        float bound = rangeOf(i) * rangeOf(i);
        const auto tryPrey = [&](Sighted prey, float /*gap*/) {
            const std::uint32_t index = prey.member->index;
            std::optional<Contact> touch = prey.member->id == self
                                               ? std::nullopt
                                               : touchOf(i, prey.position, prey_->velocity[index], tally);
            if (touch && (!first || touch->share < first->share)) {
                touch->prey = index;
                first = touch;
                bound = touch->share > 0 ? bound : 0;
            }
        };
        if (tick_.setting.group().target.value_or(GroupTarget{}).pick == Pick::Nearest) {
            herd.search(start, bound, tryPrey);
        } else if (const Sighted next = herd.after(chasers_.idOf(i), self); next.member != nullptr) {
            tryPrey({next.member, tick_.setting.terrain.nearestCopy(next.position, start)}, 0);
        }
        return first;
    }

    const GroupTick& tick_;
    Chasers& chasers_;
    const Chasers* prey_; ///< Null if it hunts the scenario's target.
    bool takesPrey_;
    float preyStride_ = 0; ///< The longest step that any prey has just made.
};

struct LateTouch {
    std::size_t group = 0;
    Contact contact;
};

std::vector<LateTouch> findLateTouches(std::span<const GroupTick> ticks,
                                       std::span<const std::span<Tally>> tallies, const Executor& executor) {
    std::vector<LateTouch> touches;
    for (std::size_t group = 0; group < ticks.size(); ++group) {
        if (!ticks[group].catchesLater()) {
            continue;
        }
        TouchFinder(ticks[group], ticks).find(tallies[group], executor);
        for (Tally& tally : tallies[group]) {
            for (const Contact& contact : std::exchange(tally.contacts, {})) {
                touches.push_back({group, contact});
            }
        }
    }
    std::ranges::sort(touches, {}, [](const LateTouch& touch) {
        return std::tuple(touch.contact.share, touch.group, touch.contact.chaser);
    });
    return touches;
}

void respawnAfterTick(const GroupTick& tick, std::size_t chaser) {
    GroupSetting afterTick = tick.setting;
    ++afterTick.tick;
    respawnChaser(tick.state, chaser, afterTick);
}

void actOnCaught(const GroupTick& tick, std::size_t chaser, float share) {
    Chasers& chasers = tick.state.chasers;
    if (tick.setting.group().onCaught == OnCaught::Expire) {
        restChaser(chasers, chaser, ChaserStatus::Expired,
                   chasers.position[chaser] - chasers.velocity[chaser] * (1 - share));
    } else {
        respawnAfterTick(tick, chaser);
    }
}

} // namespace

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

void actOnCatch(const GroupTick& tick, const Contact& contact) {
    const OnCatch onCatch = tick.setting.group().onCatch;
    if (onCatch == OnCatch::Continue) {
        tick.state.chasers.status[contact.chaser] = ChaserStatus::Touching;
    } else if (onCatch == OnCatch::Respawn) {
        respawnAfterTick(tick, contact.chaser);
    } else {
        restChaser(tick.state.chasers, contact.chaser,
                   onCatch == OnCatch::Stop ? ChaserStatus::Stopped : ChaserStatus::Expired,
                   contact.position);
    }
}

void makeLateCatches(std::span<const GroupTick> ticks, std::span<const std::span<Tally>> tallies,
                     const Executor& executor) {
    const std::vector<LateTouch> touches = findLateTouches(ticks, tallies, executor);
    if (touches.empty()) {
        return;
    }
    // Those that an earlier catch of this tick has taken out of the chase, or sent back to their start.
    std::vector<std::vector<bool>> gone;
    gone.reserve(ticks.size());
    for (const GroupTick& tick : ticks) {
        gone.emplace_back(tick.state.chasers.size());
    }
    for (auto [group, contact] : touches) {
        const GroupTick& tick = ticks[group];
        if (gone[group][contact.chaser]) {
            continue;
        }
        if (tick.prey && contact.prey) {
            const GroupTick& hunted = ticks[tick.prey->group];
            if (gone[tick.prey->group][*contact.prey] ||
                hunted.state.chasers.status[*contact.prey] == ChaserStatus::Expired) {
                continue;
            }
            if (hunted.setting.group().onCaught != OnCaught::Continue) {
                gone[tick.prey->group][*contact.prey] = true;
                actOnCaught(hunted, *contact.prey, contact.share);
            }
        }
        gone[group][contact.chaser] = tick.setting.group().onCatch == OnCatch::Respawn;
        contact.position = tick.setting.terrain.wrapped(contact.position);
        actOnCatch(tick, contact);
        tallies[group][contact.chaser / batchSize].contacts.push_back(contact);
    }
    for (const std::span<Tally> batches : tallies) {
        for (Tally& tally : batches) {
            std::ranges::sort(tally.contacts, {}, &Contact::chaser);
        }
    }
}

} // namespace chaselab::internal
