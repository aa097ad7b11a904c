#include "sim/state_digest.h"

#include "text/numbers.h"

#include "sim/engine.h"

#include <cstring>
#include <set>

namespace chaselab::internal {
namespace {

class StateHasher {
public:
    /// `Value` must have no padding.
    template <class Value>
    void addAll(std::span<const Value> values) {
        const std::span<const std::byte> bytes = std::as_bytes(values);
        for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
            std::uint64_t word = 0;
            std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
            hash_ = mixBits(hash_ + word) + 1;
        }
    }

    template <class... Values>
    void add(const Values&... values) {
        (addAll(std::span<const Values>(&values, 1)), ...);
    }

    std::uint64_t hash() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

void hashRoute(const RouteProgress& progress, StateHasher& hasher) {
    if (progress.route) {
        hasher.add(progress.leg, progress.route->goal);
        hasher.addAll(std::span(progress.route->points));
    }
}

void hashWayfinding(const Wayfinding& ways, StateHasher& hasher) {
    hasher.add(ways.searchCredit, ways.fieldTick, ways.fieldWantedUntil,
               ways.field ? ways.field->goal() : Point{},
               ways.olderField ? ways.olderField->goal() : Point{});
}

std::size_t routeBytes(const RouteProgress& progress) {
    return progress.route ? sizeof(Route) + progress.route->points.capacity() * sizeof(Point) : 0;
}

void hashTarget(const TargetState& target, StateHasher& hasher) {
    hasher.add(target.position, target.laps, target.step, target.facing, target.jumped, target.progress,
               target.keys, target.footing, target.player.footPlan);
    hashRoute(target.detour, hasher);
    for (const std::optional<Point>& point : {target.pointer, target.order}) {
        hasher.add(point.has_value(), point.value_or(Point{}));
    }
    for (const Sighting& seen : target.sightings.values()) {
        hasher.add(seen.position, seen.velocity, seen.acceleration, seen.jumped, seen.facing);
    }
    for (const std::optional<Threat>& threat : target.threats.values()) {
        hasher.add(threat.has_value(), threat.value_or(Threat{}));
    }
    for (const Glance& glance : target.player.glances) {
        hasher.add(glance.tick, glance.player, target.player.plan);
        hasher.addAll(std::span(glance.threats));
        hasher.addAll(std::span(glance.blows));
        hasher.addAll(std::span(glance.guards));
    }
    if (const PlayerMind& mind = target.player; !mind.glances.empty()) {
        hasher.add(mind.followsWay, mind.objective.value_or(Objective{}), mind.goalsDone,
                   mind.shooter.value_or(Shooter{}), mind.advancedAt, mind.holdsFireUntil, mind.standsUntil);
        hasher.addAll(std::span(mind.taken));
    }
}

} // namespace

std::uint64_t stateHash(const Engine& engine) {
    StateHasher hasher;
    hasher.add(engine.ticksRun());
    for (const bool isOpen : engine.terrain().doorsOpen()) {
        hasher.add(isOpen);
    }
    for (const GroupState& group : engine.allGroups()) {
        const Record& record = group.record;
        hasher.add(group.chasers.size(), group.spawned, record.catches, record.closestSquared,
                   record.distance, record.turning, record.hits, record.damageDealt, record.damageTaken,
                   record.kills, record.deaths, group.nextWave);
        for (const TargetState& motion : group.motions) {
            hashTarget(motion, hasher);
        }
        for (const Contact& contact : group.contacts) {
            hasher.add(contact.id, contact.victim, contact.tick, contact.nextHit);
        }
        for (const CoolDown& coolDown : group.coolDowns) {
            hasher.add(coolDown.id, coolDown.until);
        }
        for (const AttackOrder& order : group.attacks) {
            hasher.add(order.id, order.isHeld, order.isNew, order.at.value_or(order.direction));
        }
        hasher.addAll(std::span(group.outsideHits));
        for (const Squad& squad : group.squads) {
            hasher.add(squad.shares);
            hasher.addAll(std::span(squad.shared));
        }
        Chasers::forEachColumn(group.chasers, [&](const auto& column) { hasher.addAll(std::span(column)); });
        for (const Pursuit& pursuit : group.pursuits) {
            hashWayfinding(pursuit.wayfinding, hasher);
        }
        for (const RouteProgress& progress : group.chasers.routes) {
            hasher.add(progress.route != nullptr);
            hashRoute(progress, hasher);
        }
    }
    return hasher.hash();
}

std::string formatHash(std::uint64_t hash) {
    return formatHex(hash, 16);
}

std::size_t stateBytes(const Engine& engine) {
    std::size_t bytes = sizeof engine;
    const auto count = [&bytes](const auto& items) { bytes += items.capacity() * sizeof items.front(); };
    bytes += engine.allGroups().size_bytes() + engine.events().size_bytes();
    bytes += engine.terrain().walls() ? engine.terrain().walls()->bytes() : 0;
    std::set<const void*> shared{nullptr};
    for (const GroupState& group : engine.allGroups()) {
        count(group.motions);
        for (const TargetState& target : group.motions) {
            count(target.sightings.values());
            count(target.threats.values());
            count(target.player.glances);
            for (const Glance& glance : target.player.glances) {
                count(glance.threats);
            }
            bytes += routeBytes(target.detour);
        }
        count(group.record.firstCatches);
        count(group.contacts);
        Chasers::forEachColumn(group.chasers, count);
        count(group.chasers.routes);
        for (const RouteProgress& progress : group.chasers.routes) {
            bytes += routeBytes(progress);
        }
        for (const auto& [ways, pastPrey] : group.pursuits) {
            for (const PastHerd& past : pastPrey) {
                bytes += past.herd->bytes();
            }
            for (const FlowField* field : {ways.field.get(), ways.olderField.get()}) {
                bytes += shared.insert(field).second ? field->bytes() : 0;
            }
            bytes += ways.grid && shared.insert(ways.grid->graph()).second ? ways.grid->bytes() : 0;
        }
    }
    return bytes;
}

} // namespace chaselab::internal
