#include "tick/picking.h"

#include "tick/group_tick.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// Bounds the work of a search that turns most of a dense herd down.
constexpr int mostLooks = 256;

BodyId idOfHunter(const Situation& situation, std::size_t chaser) {
    return {static_cast<std::uint32_t>(situation.setting.index), situation.state.chasers.idOf(chaser)};
}

/// The nearest member within `range` that `suits`, and is not the hunter itself. None in `shadow` may suit.
template <class Suits>
Sighted nearestThat(const Herd& herd, Vec2 from, BodyId self, float range, const Suits& suits,
                    int looksLeft = mostLooks, const WallShadow& shadow = {}) {
    float bound = range * range;
    Sighted best;
    const auto spend = [&](std::size_t looks) {
        looksLeft -= static_cast<int>(looks);
        bound = looksLeft > 0 ? bound : 0;
    };
    herd.search(
        from, bound,
        [&](Sighted prey, float gap) {
            if (prey.member->who != self && suits(prey)) {
                best = prey;
                bound = gap;
            }
            spend(1);
        },
        [&](const PointBox& box) {
            const bool isHidden = shadow.hidesBox(box.low, box.high);
            spend(isHidden ? box.count : 0);
            return isHidden;
        });
    return best;
}

constexpr float anyRange = 1e18F;

/// Of several that are equally weak, the nearest.
Sighted weakestOf(const Situation& situation, const PreyInView& prey, Vec2 from, BodyId self) {
    const Herd& herd = *prey.now;
    const auto first = std::ranges::find_if(
        prey.weakest, [&](auto entry) { return herd.member(entry.second).member->who != self; });
    if (first == prey.weakest.end()) {
        return {};
    }
    if (first + 1 == prey.weakest.end() || first[1].first > first->first) {
        return herd.member(first->second);
    }
    const Sighted near = nearestThat(herd, from, self, anyRange, [&](Sighted other) {
        const Column<float>& health = situation.groups[other.member->who.group].chasers.health;
        return std::isinf(first->first) || (!health.empty() && health[other.member->index] <= first->first);
    });
    return near.member != nullptr ? near : herd.member(first->second);
}

/// A hunter keeps its prey for as long as that leaves the shares even. The rest take the nearest that has
/// room.
void dealShares(const GroupTick& tick, const Herd& herd, Column<BodyId>& shares) {
    const Chasers& chasers = tick.state.chasers;
    Recycled<std::uint32_t> waiting;
    for (std::uint32_t i = 0; i < chasers.size() && !herd.empty(); ++i) {
        const Situation& own = tick.ofChaser(i);
        if (isActive(chasers.status[i]) && own.build.pick == Pick::Spread && own.prey &&
            own.prey->now.get() == &herd) {
            waiting.push_back(i);
        }
    }
    const std::size_t even = waiting.size() / std::max<std::size_t>(herd.size(), 1);
    std::size_t spare = waiting.size() - even * herd.size();
    Recycled<std::size_t> loads(herd.size());
    const auto hasRoom = [&](Sighted prey) {
        return loads[herd.numberOf(*prey.member)] < even + (spare > 0 ? 1 : 0);
    };
    const auto take = [&](std::uint32_t hunter, Sighted prey) {
        if (prey.member == nullptr || !hasRoom(prey) ||
            prey.member->who == idOfHunter(tick.builds[0], hunter)) {
            return false;
        }
        spare -= loads[herd.numberOf(*prey.member)]++ == even ? 1 : 0;
        shares[hunter] = prey.member->who;
        return true;
    };
    std::erase_if(waiting, [&](std::uint32_t hunter) { return take(hunter, herd.find(shares[hunter])); });
    std::size_t firstFree = 0;
    for (const std::uint32_t hunter : waiting) {
        while (!hasRoom(herd.member(firstFree))) {
            ++firstFree;
        }
        if (!take(hunter, nearestThat(herd, chasers.position[hunter], idOfHunter(tick.builds[0], hunter),
                                      anyRange, hasRoom)) &&
            !take(hunter, herd.member(firstFree))) {
            shares[hunter] = {};
        }
    }
}

/// One that hunts by navigation passes over those that it has no way to, if there are others.
Sighted nearestInReach(Vec2 from, const Herd& herd, const Situation& situation, std::size_t chaser,
                       BodyId self, Sighted nearest) {
    const GroupState& state = situation.state;
    const NavGrid* grid = state.modes->findsRoutes ? state.wayfindingOf(chaser).grid.get() : nullptr;
    const auto hunts = [](const Mode& mode) { return mode.behaviour->seeksContact; };
    if (grid == nullptr || herd.size() < 2 || nearest.member == nullptr ||
        std::ranges::none_of(state.modes->all, hunts)) {
        return nearest;
    }
    const auto isInReach = [&](Sighted prey) {
        return grid->leadsTo(toPoint(from), toPoint(prey.position), situation.reach);
    };
    if (isInReach(nearest)) {
        return nearest;
    }
    const auto looks = static_cast<int>(std::clamp<std::size_t>(65'536 / state.chasers.size(), 4, mostLooks));
    const Sighted other = nearestThat(herd, from, self, anyRange, isInReach, looks);
    return other.member != nullptr ? other : nearest;
}

/// `nearest` may be known already.
Sighted pickAt(Vec2 from, const Herd& herd, const Situation& situation, std::size_t chaser,
               Sighted nearest = {}) {
    const Chasers& chasers = situation.state.chasers;
    // Looking up its serial number would cost most hunters a miss of the cache.
    const BodyId self =
        situation.build.isAfter(situation.setting.index) ? idOfHunter(situation, chaser) : BodyId{};
    Sighted prey;
    switch (situation.build.pick) {
    case Pick::Nearest:
        break;
    case Pick::Next:
        prey = herd.after(chasers.idOf(chaser), self);
        break;
    case Pick::Attacker:
        prey = chasers.attacker.empty() || chasers.attacker[chaser] == self
                   ? Sighted{}
                   : herd.find(chasers.attacker[chaser]);
        break;
    case Pick::Spread:
        prey = herd.find(chasers.share[chaser]);
        break;
    case Pick::Weakest:
        prey = situation.prey ? weakestOf(situation, *situation.prey, from, self) : Sighted{};
        prey = prey.member != nullptr ? herd.find(prey.member->who) : prey;
        break;
    }
    return prey.member != nullptr
               ? Sighted{prey.member, situation.setting.terrain.nearestCopy(prey.position, from)}
               : nearestInReach(from, herd, situation, chaser, self,
                                nearest.member != nullptr ? nearest : herd.nearest(from, self));
}

/// The hunters are in the order of the curve.
void pickForEach(std::span<const PlacedPoint> hunters, const Herd& herd, const Situation& own,
                 std::span<PreyPick> picks) {
    const bool takesPackets = own.build.pick == Pick::Nearest && !own.build.isAfter(own.setting.index) &&
                              4 * own.state.chasers.size() >= herd.size();
    int pause = 0; // Where one packet has been given up, the next few would be too.
    for (std::size_t first = 0; first < hunters.size(); first += packetSize) {
        const auto packet = hunters.subspan(first, lesser(packetSize, hunters.size() - first));
        std::array<Sighted, packetSize> nearest;
        if (takesPackets && --pause < 0 && !herd.nearestOfEach(packet, nearest)) {
            pause = 8;
        }
        for (std::size_t i = 0; i < packet.size(); ++i) {
            picks[packet[i].index] =
                asPick(pickAt(packet[i].position, herd, own, packet[i].index, nearest[i]));
        }
    }
}

} // namespace

PreyPick asPick(Sighted prey) {
    return prey.member != nullptr
               ? PreyPick{prey.position, prey.member->step, prey.member->heading, prey.member->slot()}
               : PreyPick{};
}

Sighted pickFrom(const Herd& herd, const Situation& situation, std::size_t chaser) {
    return pickAt(situation.state.chasers.position[chaser], herd, situation, chaser);
}

PreyPick preyOf(const Situation& situation, std::size_t chaser) {
    const std::optional<PreyInView>& prey = situation.prey;
    return !prey         ? PreyPick{}
           : prey->picks ? prey->picks->byHunter[chaser]
                         : asPick(pickFrom(*prey->now, situation, chaser));
}

Sighted nearestSeen(const Herd& herd, const Situation& situation, std::size_t chaser,
                    const FieldOfView& eyes) {
    const Vec2 eye = situation.state.chasers.position[chaser];
    const Vec2 gaze = situation.state.chasers.gazeOf(chaser);
    // These two pick a body for who it is, and hunt for it if it is out of sight.
    const Column<BodyId>& attacker = situation.state.chasers.attacker;
    if (situation.build.pick == Pick::Next || (situation.build.pick == Pick::Attacker && !attacker.empty() &&
                                               herd.find(attacker[chaser]).member != nullptr)) {
        return {};
    }
    WallShadow shadow;
    return nearestThat(
        herd, eye, idOfHunter(situation, chaser), static_cast<float>(1.0001 * eyes.furthest()),
        [&](Sighted prey) { return eyes.holds(eye, gaze, prey.position, shadow); }, mostLooks, shadow);
}

void rankByHealth(PreyInView& prey, std::span<const GroupState> groups) {
    for (std::uint32_t number = 0; number < prey.now->size(); ++number) {
        const auto [group, index] = prey.now->member(number).member->slot();
        const Column<float>& health = groups[group].chasers.health;
        prey.weakest.emplace_back(health.empty() ? std::numeric_limits<float>::infinity() : health[index],
                                  number);
    }
    // The weakest may be the hunter itself, and the one after it tells whether there is a tie.
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(prey.weakest), 3);
    std::partial_sort(prey.weakest.begin(), prey.weakest.begin() + kept, prey.weakest.end());
    prey.weakest.resize(kept);
}

void pickPrey(GroupTick& tick, SenseColumns& senses, const Executor& executor) {
    const Chasers& chasers = tick.state.chasers;
    for (Situation& own : tick.builds) {
        if (!own.prey || chasers.size() == 0) {
            continue;
        }
        PreyInView& prey = *own.prey;
        for (const Situation& other : tick.builds) {
            if (other.prey && other.prey->picks && other.prey->now == prey.now &&
                other.build.pick == own.build.pick) {
                prey.picks = other.prey->picks;
            }
        }
        if (prey.picks) {
            continue;
        }
        if (own.build.pick == Pick::Spread) {
            dealShares(tick, *prey.now, senses.share);
        }
        // Hunters that are near one another, taken in turn, find the same part of the herd in the cache.
        Picks picks{Recycled<PreyPick>(chasers.size()),
                    alongHilbertCurve(chasers.position.from(0), chasers.size(), tick.instructions)};
        constexpr std::size_t huntersInJob = 4096;
        executor.forEachRun(chasers.size(), huntersInJob, [&](std::size_t begin, std::size_t end) {
            pickForEach(std::span(picks.hunters).subspan(begin, end - begin), *prey.now, own, picks.byHunter);
        });
        prey.picks = makeRecycled<Picks>(std::move(picks));
    }
    forEachBuildIn(tick, 0, senses.preyGap.size(),
                   [&](const Situation& own, std::size_t from, std::size_t size) {
                       const PreyPick* picks = own.prey ? own.prey->picks->byHunter.data() : nullptr;
                       const Vec2 lone = own.lone ? own.actual.atTickStart() : PreyPick{}.position;
                       for (std::size_t i = from; i < from + size; ++i) {
                           senses.preyGap[i] =
                               length((picks != nullptr ? picks[i].position : lone) - chasers.position[i]);
                       }
                   });
}

} // namespace chaselab::internal
