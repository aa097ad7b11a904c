// `safe-spot`: a place from which the player can hurt an enemy that can never hurt back.
#include "analysis/checks/check.h"
#include "analysis/checks/probes.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "analysis/symptoms.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

/// Up to `count` of the places: the first, and then each time the one that is furthest from those taken.
void addSpread(std::vector<Point>& taken, const std::vector<Point>& places, std::size_t count) {
    const auto room = [&](Point place) {
        double least = std::numeric_limits<double>::infinity();
        for (const Point other : taken) {
            least = lesser(least, length(other - place));
        }
        return least;
    };
    for (std::size_t added = 0; added < count && !places.empty(); ++added) {
        const Point next = added == 0 ? places.front() : *std::ranges::max_element(places, {}, room);
        if (room(next) > 0) {
            taken.push_back(next);
        }
    }
}

class SafeSpotCheck : public Check {
public:
    SafeSpotCheck(const Subject& subject, const Engine& start, std::vector<std::size_t> weapons,
                  std::vector<std::size_t> arms)
        : Check(subject), start_(start), weapons_(std::move(weapons)), arms_(std::move(arms)) {}

    void observe(const Engine& /*engine*/, std::span<const Seen> bodies) override {
        if (!lair_ && !bodies.empty()) {
            lair_ = bodies.front().place;
        }
    }

    void conclude(const Engine& /*engine*/, std::vector<Finding>& found) override {
        if (!lair_ || std::ranges::count(found, FindingKind::StunLock, &Finding::kind) > 0) {
            return;
        }
        // Neither the player nor this group dies or is pushed back, so that a quick kill is not taken for
        // safety.
        Scenario sparring = cutDownForProbes(subject_.scenario());
        sparring.target.body.health.reset();
        sparring.target.body.healthFormula.clear();
        Body& own = sparring.groups[subject_.group].body;
        if (own.health || !own.healthFormula.empty()) {
            own.health = 1e6;
            own.healthFormula.clear();
        }
        for (const std::size_t weapon : weapons_) {
            Body& body = sparring.groups[weapon].body;
            body.knockback = lesser(body.knockback, 1e-3);
        }
        BarrierCheck barriers(start_, mostMobileBody(subject_.settings()), subject_.settings().radius);
        for (const Point place : likelyPlaces(*lair_, barriers)) {
            if (std::optional<Finding> finding = standAt(sparring, place, barriers)) {
                found.push_back(std::move(*finding));
                return;
            }
        }
    }

private:
    static constexpr int probeSeconds = 20;

    /// px between centres.
    double weaponRange() const {
        double range = 0;
        for (const std::size_t weapon : weapons_) {
            const Group& shot = subject_.scenario().groups[weapon];
            range = greater(range, shot.speed * shot.lifetime.value_or(probeSeconds) + shot.radius +
                                       shot.body.reach.value_or(Reach()).range + subject_.settings().radius);
        }
        return range;
    }

    /// The places that the player can walk to, the nearest to `lair` first.
    std::vector<Point> placesInReach(Point lair) const {
        constexpr double mostAcross = 96;
        const Terrain& terrain = start_.terrainOf(start_.targetGroup());
        const double radius = subject_.scenario().target.radius;
        const Point size = terrain.size();
        const double cell = terrain.walls() ? terrain.walls()->cell() : greater(size.x, size.y) / 32;
        const double apart = cell * std::ceil(greater(size.x, size.y) / cell / mostAcross);
        const std::shared_ptr<const NavGrid> grid =
            terrain.walls() ? start_.navGrids().get(terrain.plannedWalls(), radius) : nullptr;
        const auto regionAt = [&](Point place) {
            const std::optional<NavNode> node = grid ? grid->entryFrom(place) : std::nullopt;
            return node ? grid->region(*node) : 0;
        };
        const std::uint32_t own = regionAt(start_.targets().front().position);
        std::vector<Point> places;
        for (int row = 0; row * apart + cell / 2 < size.y; ++row) {
            for (int column = 0; column * apart + cell / 2 < size.x; ++column) {
                const Point place{column * apart + cell / 2, row * apart + cell / 2};
                if (terrain.isClear(place, radius) && terrain.damageAt(place) == 0 &&
                    regionAt(place) == own) {
                    places.push_back(place);
                }
            }
        }
        std::ranges::stable_sort(places, {}, [lair](Point place) { return length(place - lair); });
        return places;
    }

    /// A few of each sort of place that players try.
    std::vector<Point> likelyPlaces(Point lair, BarrierCheck& barriers) const {
        std::vector<Point> likely{start_.targets().front().position};
        if (subject_.scenario().world.gravity > 0) {
            return likely;
        }
        const WallMap* ground = start_.terrainOf(subject_.group).plannedWalls().get();
        const WallMap* air = start_.terrainOf(weapons_.front()).walls().get();
        const double range = weaponRange();
        std::vector<Point> barred; // It cannot get there.
        std::vector<Point> across; // A shot goes straight, where it cannot.
        std::vector<Point> inRange;
        for (const Point place : placesInReach(lair)) {
            const bool hasShot = air == nullptr || air->hasClearWay(place, lair, 0);
            if (barriers.barrierAt(lair, quarryAt(place)).kind != Barrier::Kind::None) {
                barred.push_back(place);
            } else if (hasShot && ground != nullptr && !ground->hasClearWay(lair, place, 0)) {
                across.push_back(place);
            }
            if (hasShot && length(place - lair) < 0.95 * range) {
                inRange.push_back(place);
            }
        }
        // The far end of the range is beyond a leash, a look or a shot, if any place is.
        std::ranges::reverse(inRange);
        const double furthest = inRange.empty() ? 0 : length(inRange.front() - lair);
        std::erase_if(inRange, [&](Point place) { return length(place - lair) < 0.85 * furthest; });
        addSpread(likely, barred, 6);
        addSpread(likely, across, 2);
        addSpread(likely, inRange, 2);
        return likely;
    }

    Quarry quarryAt(Point place) const { return {place, {}, subject_.scenario().target.radius}; }

    std::optional<Finding> standAt(const Scenario& sparring, Point place, BarrierCheck& barriers) const {
        Engine engine(withPlayerStanding(sparring, place), subject_.stage);
        const std::int64_t end = std::int64_t{probeSeconds} * sparring.tickRate;
        EditLog attacks;
        std::vector<Event> hits;
        double nearest = std::numeric_limits<double>::infinity();
        std::int64_t nearestTick = 0;
        while (engine.tick() < end) {
            subject_.job.checkCancelled();
            engine.apply(
                attacks.emplace_back(TimedEdit{engine.tick(), attackOn(engine, subject_.group)}).edit);
            engine.step();
            for (const Event& event : engine.events()) {
                // A catch counts even while another's hit makes the player invulnerable.
                const bool isAnswer = event.other.group == engine.targetGroup() &&
                                      std::ranges::count(arms_, event.body.group) > 0 &&
                                      (event.kind == EventKind::Hit ||
                                       (event.kind == EventKind::Catch &&
                                        harms(engine.groups()[event.body.group].buildOf(event.index))));
                if (isAnswer) {
                    return std::nullopt;
                }
                if (event.kind == EventKind::Hit && event.other.group == subject_.group &&
                    std::ranges::count(weapons_, event.body.group) > 0) {
                    hits.push_back(event);
                }
            }
            const Chasers& chasers = engine.groups()[subject_.group].chasers;
            for (std::size_t i = 0; i < chasers.size(); ++i) {
                if (const double gap = length(toPoint(chasers.position[i]) - place); gap < nearest - 1) {
                    nearest = gap;
                    nearestTick = engine.tick();
                }
            }
        }
        // One that is still coming, or has got out of the line of fire, is no sitting duck.
        if (hits.size() < 3 || 4 * nearestTick > 3 * end || hits.back().time < 0.75 * probeSeconds) {
            return std::nullopt;
        }
        Finding finding = describe(engine, place, hits, nearest, barriers);
        finding.demo = demoOfStanding(subject_.scenario(), place, end, attacks);
        return finding;
    }

    Finding describe(const Engine& engine, Point place, const std::vector<Event>& hits, double nearest,
                     BarrierCheck& barriers) const {
        const Group& group = subject_.settings();
        const Point enemy = toPoint(hits.back().position);
        const Barrier barrier = barriers.barrierAt(enemy, quarryAt(place));
        const WallMap* walls = engine.terrainOf(subject_.group).walls().get();
        const bool isHeldUp = walls != nullptr && !walls->isClear(enemy, 1.1 * group.radius + 1) &&
                              !walls->hasClearWay(enemy, place, 0);
        const std::string cause =
            barrier.kind == Barrier::Kind::Narrow
                ? "no way there is wide enough for its radius of " + pixels(group.radius)
            : barrier.kind != Barrier::Kind::None ? describeBarrier(barrier, subject_.scenario().world, false)
            : isHeldUp ? "it is stuck against " + nameOfNearestWall(subject_.scenario().world, *walls, enemy,
                                                                    1.1 * group.radius + 1)
                       : "it comes no nearer than " + pixels(nearest);
        Finding finding =
            subject_.finding(FindingKind::SafeSpot, hits.back().other.id, 0,
                             "can never hurt a player who stands at " + coordinates(place) + ", and takes " +
                                 std::to_string(hits.size()) + " hits from there in " +
                                 std::to_string(probeSeconds) + " s: " + cause);
        finding.evidence = {enemy, place, group.radius, 2 * subject_.scenario().target.radius};
        finding.barrier = barrier;
        finding.widestFit = barriers.widestFit(enemy, quarryAt(place));
        std::vector<StateExit> distances;
        for (std::size_t state = 0; state < group.states.size(); ++state) {
            for (std::size_t exit = 0; exit < group.states[state].next.size(); ++exit) {
                if (conditionOf(group, {state, exit}).find("distance") != std::string::npos &&
                    distances.size() < 4) {
                    distances.push_back({state, exit});
                }
            }
        }
        finding.suggest = [distances, isHeldUp, own = subject_.group, arms = arms_,
                           weapons = weapons_](RemedyList& list) {
            if (isHeldUp) {
                list.set("navigation", "a-star");
            }
            list.scale("sight.range", 8);
            for (const StateExit way : distances) {
                list.scaleNumbers(way, 8);
            }
            for (const std::size_t arm : arms) {
                list.turnTo(arm);
                if (arm != own) {
                    list.scale("lifetime", 8);
                }
            }
            for (const std::size_t weapon : weapons) {
                list.turnTo(weapon);
                list.scale("lifetime", 1.0 / 4);
            }
        };
        return finding;
    }

    Engine start_;
    std::vector<std::size_t> weapons_;
    std::vector<std::size_t> arms_; ///< Those of the group and its offspring that can harm the player.
    std::optional<Point> lair_;     ///< Where the first of it starts.
};

} // namespace

std::unique_ptr<Check> checkSafeSpots(const Subject& subject, const Engine& start) {
    // What another enemy fires is judged with that enemy.
    const bool isOwnEnemy =
        subject.settings().count > 0 || (subject.settings().spawn && !start.groups()[subject.group].parent);
    if (!subject.inquiry.probesFor(FindingKind::SafeSpot) || subject.scenario().race == RaceLayout::Split ||
        !isOwnEnemy) {
        return nullptr;
    }
    std::vector<std::size_t> weapons = weaponsAgainst(start, subject.group);
    std::vector<std::size_t> arms = offspringOf(subject.scenario(), subject.group);
    arms.push_back(subject.group);
    std::erase_if(arms, [&](std::size_t arm) {
        return !isAfterTarget(start, arm) || !start.groups()[arm].modes->anyBuild(harms);
    });
    return weapons.empty() || arms.empty()
               ? nullptr
               : std::make_unique<SafeSpotCheck>(subject, start, std::move(weapons), std::move(arms));
}

} // namespace chaselab::internal
