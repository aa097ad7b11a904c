#pragma once

#include <chaselab/wall_grid.h>

#include <optional>
#include <string_view>
#include <vector>

// Requests for shortest paths: from the command line, or from a Moving AI .scen file.
namespace chaselab::internal {

struct QueryCell {
    int column = 0;
    int row = 0;
};

struct PathQuery {
    QueryCell from;
    QueryCell to;
    std::optional<double> expected; ///< The length that the file gives.
};

/// Reads "X,Y". Throws InputError if that is not a cell of `walls`.
QueryCell parseGridCell(std::string_view text, const WallGrid& walls);

/// Reads the rows of a .scen file. Throws InputError, naming the line, for a bad row or for one that was made
/// for a level of another size.
std::vector<PathQuery> parsePathQueries(std::string_view text, const WallGrid& walls);

} // namespace chaselab::internal
