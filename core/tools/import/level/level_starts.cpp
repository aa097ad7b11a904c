#include "import/level/level_starts.h"

#include "import/level/wall_names.h"
#include "import/text_forms.h"
#include "math/vec2.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <utility>

namespace chaselab::internal {

std::vector<Point> markersCalled(const std::vector<Marker>& markers, std::string_view name) {
    std::vector<Point> places;
    const std::string wanted = foldedCase(name);
    for (const auto key : {&Marker::kind, &Marker::name}) {
        for (const Marker& marker : markers) {
            if (foldedCase(marker.*key) == wanted) {
                places.push_back(marker.position);
            }
        }
        if (!places.empty()) {
            break;
        }
    }
    return places;
}

std::string labelOfMarker(const Marker& marker) {
    return marker.name.starts_with(marker.kind) ? marker.name : marker.kind + " " + marker.name;
}

std::vector<std::pair<std::string, std::size_t>> markerKinds(const std::vector<Marker>& markers) {
    std::vector<std::pair<std::string, std::size_t>> kinds;
    std::map<std::string, std::size_t> indices;
    for (const Marker& marker : markers) {
        const auto [entry, isNew] = indices.try_emplace(foldedCase(marker.kind), kinds.size());
        if (isNew) {
            kinds.emplace_back(marker.kind, 0);
        }
        ++kinds[entry->second].second;
    }
    return kinds;
}

std::optional<Point> guessTargetPlace(const std::vector<Marker>& markers, const WallGrid& grid) {
    for (const auto names : {namesPlayer, namesSpawnPoint}) {
        for (const Marker& marker : markers) {
            const Point cell = marker.position / grid.cell();
            const bool isEnemy = namesEnemy(marker.name) || namesEnemy(marker.kind);
            if ((names(marker.name) || names(marker.kind)) && (names == namesPlayer || !isEnemy) &&
                !grid.isWall(static_cast<int>(cell.x), static_cast<int>(cell.y))) {
                return marker.position;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> guessChaserKind(const std::vector<Marker>& markers) {
    const auto found = std::ranges::find_if(markers, namesEnemy, &Marker::kind);
    return found != markers.end() ? std::optional(found->kind) : std::nullopt;
}

std::vector<Point> requireMarkers(const std::vector<Marker>& markers, std::string_view name) {
    std::vector<Point> places = markersCalled(markers, name);
    if (places.empty()) {
        std::vector<std::string> known;
        for (const auto& [kind, count] : markerKinds(markers)) {
            known.push_back(kind);
        }
        throw InputError("", known.empty() ? "the level has no markers" : unknownName("marker", name, known));
    }
    return places;
}

void startGroupAt(Scenario& scenario, std::size_t group, std::string_view name) {
    Group& chosen = scenario.groups.at(group);
    chosen.start = {.positions = requireMarkers(scenario.level.markers, name),
                    .heading = chosen.start.heading};
    chosen.count = chosen.spawn ? chosen.count : static_cast<int>(chosen.start.positions.size());
}

void startGroupOnRoute(Scenario& scenario, std::size_t group, const std::string& route, int count) {
    Group& guard = scenario.groups.at(group);
    guard.route = route;
    guard.count = count;
    guard.start = {.positions = scenario.routes.at(route).points};
    guard.start.positions.resize(std::clamp<std::size_t>(count, 1, guard.start.positions.size()));
    for (EnemyState& state : guard.states) {
        state.route.clear();
    }
    if (guard.states.empty() && guard.behaviour != "patrol") {
        guard.states = {{.name = "patrol",
                         .behaviour = "patrol",
                         .speed = guard.speed / 2,
                         .next = {{"target.visible", "chase"}}},
                        {.name = "chase",
                         .behaviour = std::exchange(guard.behaviour, Group().behaviour),
                         .params = std::exchange(guard.params, {}),
                         .next = {{"target.unseen_for > 2", "patrol"}}}};
        guard.navigation = Navigation::AStar;
        guard.sight = guard.sight.value_or(Sight{.range = 1.5 * guard.speed, .cone = 90});
    }
}

} // namespace chaselab::internal
