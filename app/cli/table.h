#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chaselab::internal::cli {

using TableRow = std::vector<std::string>;

/// Prints rows in aligned columns, to standard output. Columns of numbers are set to the right.
void printTable(const std::vector<TableRow>& rows, const std::string& indent = "");

/// A number for a table, or "-" for none.
std::string cell(std::optional<double> value, int decimals = 3);

} // namespace chaselab::internal::cli
