#pragma once

#include <chaselab/point.h>

#include <algorithm>
#include <cstddef>

namespace chaselab::internal::limits {

inline constexpr int chasers = 2'000'000; ///< In all groups together.
inline constexpr std::size_t groups = 64;
inline constexpr std::size_t rules = 256;
inline constexpr std::size_t routes = 1024;
inline constexpr std::size_t routePoints = 10'000; ///< In one route.
inline constexpr std::size_t states = 64;          ///< In one group.
inline constexpr std::size_t transitions = 64;     ///< From one state.
inline constexpr std::size_t nameBytes = 200;      ///< Of a rule, a route or a state.
inline constexpr std::size_t variables = 32;       ///< Numbers in one group. A vector is two.
inline constexpr std::size_t goals = 1024;         ///< Of one player.
inline constexpr int tickRate = 10'000;
inline constexpr double coordinate = 100'000; ///< Either sign. State is 32-bit float.
inline constexpr int wallCells = 4096;        ///< Along each side.
inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
inline constexpr std::size_t decompressedBytes = std::size_t{256} << 20U;
inline constexpr int nesting = 64;
inline constexpr std::size_t levelItems = 1'000'000; ///< Objects, chunks, tile types or points of a shape.
inline constexpr std::size_t tiledLayers = 10'000;
inline constexpr std::size_t ldtkLayers = 1000;      ///< In one level.
inline constexpr std::size_t trackSamples = 500'000; ///< So that a scenario that holds them fits in a file.
inline constexpr std::size_t trackIds = 100'000;
inline constexpr std::size_t trackColumns = 4096;

/// The nearest point that a scenario may hold. A view that is zoomed far out can point anywhere.
constexpr Point nearestAllowed(Point point) {
    return {std::clamp(point.x, -coordinate, coordinate), std::clamp(point.y, -coordinate, coordinate)};
}

} // namespace chaselab::internal::limits
