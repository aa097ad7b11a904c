#pragma once

#include <chaselab/scenario.h>

#include <string_view>

// Starting a chase at a level's markers and routes.
namespace chaselab::internal {

/// Its name, after its kind if the name alone does not show it: "SpawnPoints 3".
std::string labelOfMarker(const Marker& marker);
/// The kinds of marker, in the order of first use, and how many there are of each.
std::vector<std::pair<std::string, std::size_t>> markerKinds(const std::vector<Marker>& markers);
/// That of the first marker that is named like the player, or else like a spawn point, and is in no wall.
std::optional<Point> guessTargetPlace(const std::vector<Marker>& markers, const WallGrid& grid);
/// The first kind that is named like enemies.
std::optional<std::string> guessChaserKind(const std::vector<Marker>& markers);

/// The places of the markers of this kind, or else with this name.
std::vector<Point> markersCalled(const std::vector<Marker>& markers, std::string_view name);
/// The same, but throws InputError, with the kinds that there are, if there is none.
std::vector<Point> requireMarkers(const std::vector<Marker>& markers, std::string_view name);
/// Starts one chaser at each of those. A group that spawns keeps its count, and spawns there.
void startGroupAt(Scenario& scenario, std::size_t group, std::string_view name);

/// Starts `count` chasers at the points of one of the scenario's routes. A group without states becomes a
/// guard, which patrols it, and follows its former behaviour while it sees the target.
void startGroupOnRoute(Scenario& scenario, std::size_t group, const std::string& route, int count = 1);

} // namespace chaselab::internal
