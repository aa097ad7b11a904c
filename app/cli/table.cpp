#include "app/cli/table.h"

#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {

void printTable(const std::vector<TableRow>& rows, const std::string& indent) {
    struct Layout {
        std::size_t width = 0;
        bool numeric = true;
    };
    std::vector<Layout> columns;
    for (const TableRow& row : rows) {
        columns.resize(std::max(columns.size(), row.size()), {0, rows.size() > 1});
        for (std::size_t i = 0; i < row.size(); ++i) {
            columns[i].width = std::max(columns[i].width, characterCount(row[i]));
            columns[i].numeric &= &row == rows.data() || row[i] == "-" || parseNumber(row[i]);
        }
    }
    for (const TableRow& row : rows) {
        std::string line = indent;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(columns[i].width - characterCount(row[i]), ' ');
            line += (columns[i].numeric ? padding + printable(row[i]) : printable(row[i]) + padding) + "  ";
        }
        std::cout << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    }
}

std::string cell(std::optional<double> value, int decimals) {
    return value ? formatRounded(*value, decimals) : "-";
}

} // namespace chaselab::internal::cli
