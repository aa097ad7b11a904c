// `blocked-shot`, `no-lead`, and the `no-catch` of shots.
#include "analysis/checks/check.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "analysis/symptoms.h"
#include "target/skills.h"

#include <map>

namespace chaselab::internal {
namespace {

class ShotCheck : public Check {
public:
    using Check::Check;

    void observe(const Engine& engine, std::span<const Seen> bodies) override {
        for (const Seen& body : bodies) {
            if (body.quarry) {
                follow(engine, body, *body.quarry);
            }
        }
    }

    void conclude(const Engine& engine, std::vector<Finding>& found) override {
        const GroupState& state = engine.groups()[subject_.group];
        const bool homes = std::ranges::any_of(state.modes->all, hunts);
        std::map<Fate, std::vector<const Flight*>> byFate;
        const Flight* nearest = nullptr;
        std::size_t over = 0;
        for (const auto& [id, flight] : flights_) {
            nearest = nearest == nullptr || flight.gap < nearest->gap ? &flight : nearest;
            if (flight.fate != Fate::Flying) {
                byFate[flight.fate].push_back(&flight);
                ++over;
            }
        }
        if (landedBy(state) > 0 || nearest == nullptr) {
            return;
        }
        const auto most =
            std::ranges::max_element(byFate, {}, [](const auto& one) { return one.second.size(); });
        const bool evades =
            reactsToChasers(subject_.scenario().target.motion) && isAfterTarget(engine, subject_.group);
        const std::string tally = "0 of " + std::to_string(over) + " hit";
        const Fate fate = over >= 2 && !evades ? most->first : Fate::Flying;
        if (fate == Fate::Blocked) {
            std::erase_if(found, [](const Finding& other) { return natureOf(other.kind) == Nature::Miss; });
            found.push_back(blocked(engine, *most->second.front(), tally));
        } else if (homes) {
            return; // It is judged as any hunter is.
        } else if (fate == Fate::Outrun) {
            found.push_back(outrun(*most->second.front(), tally));
        } else if (fate == Fate::Spent) {
            const Flight& flight = *most->second.front();
            found.push_back(about(FindingKind::NoCatch, flight,
                                  "falls short: " + tally + ", as it expires " + pixels(flight.gap) +
                                      " from the target"));
            found.back().suggest = [](RemedyList& list) {
                list.scale("lifetime", 16);
                list.scale("speed", 8);
            };
        } else {
            const std::string miss =
                ". The nearest passes " + pixels(greater(nearest->gap, 0)) + " from the target";
            found.push_back(about(FindingKind::NoCatch, *nearest,
                                  fate == Fate::Wide
                                      ? "misses for no cause that Explain knows: " + tally + miss
                                  : evades   ? "does not hit a player who dodges" + miss
                                  : over < 2 ? "has had too few shots to judge, and none has hit" + miss
                                             : "is not aimed at the target, and " + tally + miss));
            found.back().isExcused = fate != Fate::Wide;
            found.back().suggest = [](RemedyList& list) {
                list.set("spawn.aim", "lob");
                list.moveTo("spawn.spread", 0);
                list.scale("speed", 8);
            };
        }
    }

private:
    enum class Fate { Flying, Blocked, Outrun, Spent, Wide, Unaimed };

    struct Flight {
        std::uint32_t id = 0;
        std::int64_t launch = 0;
        Point muzzle;
        Point mark; ///< Where its quarry was then.
        bool isAimed = false;
        bool leads = false;
        Fate fate = Fate::Flying;
        // At its nearest.
        double gap = std::numeric_limits<double>::infinity();
        std::int64_t tick = 0;
        Point place;
        Point quarry;
        Point end;
    };

    void follow(const Engine& engine, const Seen& body, const Quarry& quarry) {
        const GroupState& state = engine.groups()[subject_.group];
        const Group& settings = state.settingsOf(body.index);
        const double touch = settings.radius + quarry.radius + settings.body.reach.value_or(Reach()).range;
        const auto [entry, isNew] = flights_.try_emplace(body.id);
        Flight& flight = entry->second;
        if (isNew) {
            flight = {body.id, engine.tick(), body.place - body.step, quarry.position - toPoint(quarry.step)};
            const Point way = flight.mark - flight.muzzle;
            const bool pointsAtIt =
                dot(body.step, way) > 0 && std::abs(cross(directionOr(body.step, {}), way)) < touch;
            flight.isAimed = pointsAtIt || (settings.spawn && settings.spawn->aim != SpawnAim::Heading);
            flight.leads = settings.spawn ? settings.spawn->aim == SpawnAim::Lead : !pointsAtIt;
        }
        if (flight.fate != Fate::Flying) {
            return;
        }
        if (const double gap = length(quarry.position - body.place) - touch; gap < flight.gap) {
            flight.gap = gap;
            flight.tick = engine.tick();
            flight.place = body.place;
            flight.quarry = quarry.position;
        }
        flight.end = body.place;
        const double flown = length(body.place - flight.muzzle);
        const bool isShort = flown < length(flight.mark - flight.muzzle) - touch;
        const bool hasPassed =
            !hunts(state.modeOf(body.index)) && flown > length(quarry.position - flight.muzzle) + touch;
        if (body.isActive && !hasPassed) {
            return;
        }
        const bool isSpent = state.lifetime && engine.tick() - flight.launch + 1 >= *state.lifetime;
        const Terrain& terrain = engine.terrainOf(subject_.group, body.state);
        const bool isAtWall = terrain.walls() && !terrain.isClear(body.place, 1.05 * settings.radius + 0.5);
        // One that falls to the ground has not been blocked.
        const bool isBarred = isAtWall && (!state.buildOf(body.index).falls ||
                                           !terrain.walls()->hasClearWay(body.place, flight.mark, 0));
        flight.fate = !flight.isAimed                                                  ? Fate::Unaimed
                      : isShort && isSpent                                             ? Fate::Spent
                      : isShort && isBarred                                            ? Fate::Blocked
                      : !flight.leads && length(quarry.position - flight.mark) > touch ? Fate::Outrun
                                                                                       : Fate::Wide;
    }

    Finding about(FindingKind kind, const Flight& flight, std::string message) const {
        Finding finding = subject_.finding(kind, flight.id, flight.tick, std::move(message));
        finding.evidence = {flight.place, flight.quarry, subject_.settings().radius};
        return finding;
    }

    Finding blocked(const Engine& engine, const Flight& flight, const std::string& tally) const {
        const Terrain& terrain = engine.terrainOf(subject_.group);
        const double radius = subject_.settings().radius;
        const std::string wall =
            nameOfNearestWall(subject_.scenario().world, *terrain.walls(), flight.end, 1.05 * radius + 0.5);
        const bool grazes = terrain.walls()->hasClearWay(flight.muzzle, flight.mark, 0);
        const bool isInView = terrain.sightWalls()->hasClearWay(flight.muzzle, flight.mark, 0);
        Finding finding =
            about(FindingKind::BlockedShot, flight,
                  "is stopped by " + wall + " at " + coordinates(flight.end) + ", and " + tally + ": " +
                      (grazes     ? "a look passes there, but not a shot with a radius of " + pixels(radius)
                       : isInView ? "the shooter sees over it, but the shot does not fly"
                                  : "it is fired while the target is behind cover"));
        finding.suggest = [](RemedyList& list) {
            list.scale("radius", 1.0 / 16);
            list.set("flies", true);
        };
        return finding;
    }

    Finding outrun(const Flight& flight, const std::string& tally) const {
        Finding finding =
            about(FindingKind::NoLead, flight,
                  "is aimed at where the target is, and " + tally + ": in the " +
                      figure(subject_.secondsIn(flight.tick - flight.launch + 1)) +
                      " s of its flight the target moves " + pixels(length(flight.quarry - flight.mark)));
        finding.suggest = [](RemedyList& list) {
            list.set("spawn.aim", "lead");
            list.scale("speed", 8, {{"spawn.aim", "lead"}});
            list.scale("speed", 16);
        };
        return finding;
    }

    std::map<std::uint32_t, Flight> flights_;
};

} // namespace

std::unique_ptr<Check> checkShots(const Subject& subject, const Engine& start) {
    const std::optional<Spawn>& spawn = subject.settings().spawn;
    // What the player aims is the player's to miss.
    return isShot(start, subject.group) && !(spawn && spawn->trigger) ? std::make_unique<ShotCheck>(subject)
                                                                      : nullptr;
}

} // namespace chaselab::internal
