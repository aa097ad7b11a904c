#include "tick/scoring.h"

#include "tick/intents.h"
#include "tick/routing.h"

namespace chaselab::internal {

void recordTallies(const GroupTick& tick, std::span<const Tally> tallies, GroupState& state) {
    Record& record = state.record;
    const auto count = static_cast<double>(state.scoredCount());
    for (const Tally& tally : tallies) {
        record.distance += tally.distance / count;
        record.turning += tally.turning / count;
        record.closestSquared = std::min(record.closestSquared, tally.closestSquared);
    }
    recordSquads(tick, tallies, state.squads);
    for (std::size_t build = 0; build < tick.builds.size(); ++build) {
        if (tick.builds[build].ways.grid) {
            recordRouting(tick.builds[build], tallies, state.pursuits[build].wayfinding);
        }
    }
}

void recordEvents(std::span<const Event> events, std::span<GroupState> groups) {
    Recycled<Recycled<float>> firstCatches;
    Record nobody;
    for (const Event& event : events) {
        Record& own = event.body.group != noGroup ? groups[event.body.group].record : nobody;
        Record& other = event.other.group != noGroup ? groups[event.other.group].record : nobody;
        if (event.kind == EventKind::Catch) {
            ++own.catches;
            if (float& first = groups[event.body.group].chasers.firstCatch[event.index]; first < 0) {
                first = static_cast<float>(event.time);
                own.firstCatch = lesser<double>(first, own.firstCatch.value_or(first));
                firstCatches.resize(groups.size());
                firstCatches[event.body.group].push_back(event.value);
            }
        } else if (event.kind == EventKind::Hit) {
            ++own.hits;
            ++other.hitsTaken;
            own.damageDealt += event.value;
            other.damageTaken += event.value;
        } else if (event.kind == EventKind::Death) {
            ++own.deaths;
            ++other.kills;
        } else if (event.kind == EventKind::State) {
            groups[event.body.group].needsRoles = true;
        }
    }
    for (std::size_t group = 0; group < firstCatches.size(); ++group) {
        groups[group].record.addFirstCatches(firstCatches[group], groups[group].spawns);
    }
}

} // namespace chaselab::internal
