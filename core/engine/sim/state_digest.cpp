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
    for (const RouteProgress& progress : ways.routes) {
        hasher.add(progress.route != nullptr);
        hashRoute(progress, hasher);
    }
}

std::size_t routeBytes(const RouteProgress& progress) {
    return progress.route ? sizeof(Route) + progress.route->points.capacity() * sizeof(Point) : 0;
}

void hashTarget(const TargetState& target, StateHasher& hasher) {
    hasher.add(target.position, target.step, target.facing, target.jumped, target.progress, target.keys);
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
    }
}

} // namespace

std::uint64_t stateHash(const Engine& engine) {
    StateHasher hasher;
    hasher.add(engine.tick());
    for (const TargetState& target : engine.targets()) {
        hashTarget(target, hasher);
    }
    for (const GroupState& group : engine.groups()) {
        const Record& record = group.record;
        hasher.add(group.chasers.size(), group.spawned, record.catches, record.closestSquared,
                   record.distance, record.turning);
        for (const Squad& squad : group.squads) {
            hasher.add(squad.shares);
            hasher.addAll(std::span(squad.shared));
        }
        Chasers::forEachColumn(group.chasers, [&](const auto& column) { hasher.addAll(std::span(column)); });
        if (group.wayfinding.grid) {
            hashWayfinding(group.wayfinding, hasher);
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
    count(engine.targets());
    count(engine.groups());
    for (const TargetState& target : engine.targets()) {
        count(target.sightings.values());
        count(target.threats.values());
        count(target.player.glances);
        for (const Glance& glance : target.player.glances) {
            count(glance.threats);
        }
        bytes += routeBytes(target.detour);
    }
    bytes += engine.terrain().walls() ? engine.terrain().walls()->bytes() : 0;
    std::set<const void*> shared{nullptr};
    for (const GroupState& group : engine.groups()) {
        count(group.record.firstCatches);
        Chasers::forEachColumn(group.chasers, count);
        for (const PastHerd& past : group.pastPrey) {
            bytes += past.herd->bytes();
        }
        const Wayfinding& ways = group.wayfinding;
        count(ways.routes);
        for (const RouteProgress& progress : ways.routes) {
            bytes += routeBytes(progress);
        }
        for (const FlowField* field : {ways.field.get(), ways.olderField.get()}) {
            bytes += shared.insert(field).second ? field->bytes() : 0;
        }
        bytes += ways.grid && shared.insert(ways.grid->graph()).second ? ways.grid->bytes() : 0;
    }
    return bytes;
}

} // namespace chaselab::internal
