#include "analysis/jams.h"

#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Bodies at rest in a heap keep small gaps, so they count as touching within this many sums of radii.
constexpr double heapReach = 1.25;

} // namespace

JamSearch::JamSearch(const Engine& engine) : startTick_(engine.tick()), before_(engine.groups().size()) {
    for (std::size_t group = 0; group < before_.size(); ++group) {
        if (const double radius = engine.scenario().groups[group].radius;
            engine.groups()[group].inCrowd && radius > 0) {
            before_[group] = engine.groups()[group].chasers;
            cellSide_ = greater(cellSide_, 2 * heapReach * greater(radius, 1e-6));
        }
    }
}

/// In its own radii. Empty for one that is newly born.
std::optional<double> JamSearch::wayMadeBy(const Engine& engine, ChaserId id) const {
    const Chasers& now = engine.groups()[id.group].chasers;
    const std::optional<std::size_t> was = before_[id.group].find(now.idOf(id.index));
    if (!was) {
        return std::nullopt;
    }
    return length(now.position[id.index] - before_[id.group].position[*was]) /
           engine.scenario().groups[id.group].radius;
}

JamSearch::Cell JamSearch::cellOf(const Engine& engine, ChaserId id) const {
    const Point place = toPoint(engine.groups()[id.group].chasers.position[id.index]) / cellSide_;
    return {static_cast<std::int64_t>(engine.arenaOf(id.group)), std::llround(place.y),
            std::llround(place.x)};
}

void JamSearch::sortIntoCells(const Engine& engine) {
    for (std::size_t group = 0; group < before_.size(); ++group) {
        const Chasers& chasers = engine.groups()[group].chasers;
        const std::size_t bodies =
            engine.groups()[group].inCrowd && engine.scenario().groups[group].radius > 0 ? chasers.size() : 0;
        heapIndex_.emplace_back(bodies, -1);
        for (std::size_t i = 0; i < bodies; ++i) {
            if (chasers.status[i] != ChaserStatus::Expired) {
                loose_[cellOf(engine, {group, i})].push_back({group, i});
            }
        }
    }
}

const JamSearch::Heap& JamSearch::heapOf(const Engine& engine, ChaserId id) {
    if (heapIndex_.empty()) {
        sortIntoCells(engine);
    }
    if (const int known = heapIndex_[id.group][id.index]; known >= 0) {
        return heaps_[known];
    }
    const auto placeOf = [&](ChaserId body) {
        return toPoint(engine.groups()[body.group].chasers.position[body.index]);
    };
    const auto radiusOf = [&](ChaserId body) { return engine.scenario().groups[body.group].radius; };
    const Point target = engine.targets()[engine.arenaOf(id.group)].position;
    Heap heap{.members = std::vector<std::size_t>(before_.size()),
              .moves = std::vector<bool>(before_.size())};
    std::vector<ChaserId> waiting{id};
    std::erase(loose_[cellOf(engine, id)], id);
    while (!waiting.empty()) {
        const ChaserId body = waiting.back();
        waiting.pop_back();
        heapIndex_[body.group][body.index] = static_cast<int>(heaps_.size());
        ++heap.size;
        ++heap.members[body.group];
        heap.moves[body.group] = heap.moves[body.group] || wayMadeBy(engine, body) > 2;
        heap.holdsTarget = heap.holdsTarget || length(placeOf(body) - target) <=
                                                   2 * radiusOf(body) + engine.scenario().target.radius;
        const Cell cell = cellOf(engine, body);
        for (int beside = 0; beside < 9; ++beside) {
            const auto found = loose_.find({cell[0], cell[1] + beside / 3 - 1, cell[2] + beside % 3 - 1});
            if (found == loose_.end()) {
                continue;
            }
            std::vector<ChaserId>& others = found->second;
            const auto touching = std::stable_partition(others.begin(), others.end(), [&](ChaserId other) {
                return length(placeOf(other) - placeOf(body)) >
                       heapReach * (radiusOf(other) + radiusOf(body));
            });
            waiting.insert(waiting.end(), touching, others.end());
            others.erase(touching, others.end());
        }
    }
    return heaps_.emplace_back(std::move(heap));
}

std::optional<Symptom> JamSearch::jamOf(const Engine& engine, ChaserId id) {
    const Scenario& scenario = engine.scenario();
    const Group& group = scenario.groups[id.group];
    const Chasers& chasers = engine.groups()[id.group].chasers;
    const double seconds = static_cast<double>(engine.tick() - startTick_) / scenario.tickRate;
    // Round prey, or across the edges of a world that wraps, it could not tell a jam from a heap that has
    // arrived.
    if (group.target || engine.terrain().wraps()) {
        return std::nullopt;
    }
    // Only one that wants to move grows tired.
    if (before_[id.group].size() == 0 || seconds < stillSeconds / 2 || !isActive(chasers.status[id.index]) ||
        std::abs(chasers.fatigue[id.index]) < 0.5F || wayMadeBy(engine, id).value_or(2) > 1) {
        return std::nullopt;
    }
    const Point place = toPoint(chasers.position[id.index]);
    const Point target = engine.targets()[engine.arenaOf(id.group)].position;
    const WallMap* walls = engine.terrainOf(id.group, chasers.stateOf(id.index)).walls().get();
    const bool isWalledOff = walls != nullptr && !walls->hasClearWay(place, target, 0);
    const Heap& heap = heapOf(engine, id);
    // With no navigation the wall is to blame, and a place in the heap round the target is no fault.
    if (heap.size < 2 || heap.moves[id.group] ||
        (isWalledOff ? group.navigation == Navigation::Direct : heap.holdsTarget)) {
        return std::nullopt;
    }
    std::vector<std::size_t> others = heap.members;
    others[id.group] = 0;
    const auto most = std::ranges::max_element(others);
    Symptom jam{FindingKind::Jam, startTick_,
                "is jammed at " + coordinates(place) + ", " + pixels(length(target - place)) +
                    " from the target: "};
    if (heap.holdsTarget) {
        jam.message += "the heap round the target reaches back to the way in";
    } else if (*most > 0) {
        const auto blocker = static_cast<std::size_t>(most - others.begin());
        jam.blocker = blocker;
        jam.message += std::to_string(*most) + " of " + inQuotes(scenario.groups[blocker].name) +
                       (*most == 1 ? " is" : " are") + " in its way";
    } else {
        jam.message += std::to_string(heap.size) + " bodies of radius " + pixels(group.radius) +
                       " hold one another fast";
    }
    return jam;
}

} // namespace chaselab::internal
