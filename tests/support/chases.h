#pragma once

#include "math/vec2.h"
#include "sim/engine.h"

#include <vector>

// Small scenarios with known answers, and ways to watch them.
namespace chaselab::internal::test {

/// One chaser and a still target, radii 0.5 each, 60 ticks a second, no limits.
Scenario duel(const std::string& behaviour, double speed, Point chaser, Point target);

/// As duel(), from the origin, against a target on a line, at 600 ticks a second.
Scenario runner(const std::string& behaviour, double speed, Point target, Point velocity);

/// The same chase seen in a mirror, turned, enlarged and moved. Times do not change.
struct Similarity {
    bool mirrored = false;
    double degrees = 0;
    double scale = 1;
    Point shift;

    Point ofVector(Point vector) const;
    Point ofPoint(Point point) const { return ofVector(point) + shift; }
    Scenario of(Scenario scenario) const;
};

/// A spread of them, starting with the identity.
const std::vector<Similarity>& similarities();

Point placeOf(const Engine& engine, std::size_t chaser = 0, std::size_t group = 0);
/// px/s.
Point velocityOf(const Engine& engine, std::size_t chaser = 0, std::size_t group = 0);
Point targetOf(const Engine& engine, std::size_t arena = 0);
double gapOf(const Engine& engine, std::size_t chaser = 0, std::size_t group = 0);

/// Always `Sees` in a group that does not need sight.
SightState sightOf(const Engine& engine, std::size_t chaser = 0);
/// It has no clear way, and is being led round.
bool isRouted(const Engine& engine, std::size_t chaser = 0);
/// How near a disc that starts at `from` can get to `goal`, by any way.
double nearestApproach(const NavGrid& grid, Point from, Point goal);
/// No way that it fits through brings it into touch with the target.
bool isCutOff(const Engine& engine, std::size_t chaser = 0);

Engine runFor(const Scenario& scenario, double seconds);
/// The first group's first catch, or -1 if there is none in `seconds`.
double catchTime(const Scenario& scenario, double seconds);

/// Applies `change` to a copy of the engine's scenario, and that to the running engine.
void editLive(Engine& engine, const std::function<void(Scenario&)>& change);

/// A valid scenario in the open, with every kind of setting drawn at random.
Scenario randomScenario(std::uint64_t seed);

} // namespace chaselab::internal::test
