#include "tests/bench/comparison.h"

#include <map>
#include <regex>

namespace chaselab::internal::bench {
namespace {

std::multimap<std::string, Comparison>& comparisonsByTopic() {
    static std::multimap<std::string, Comparison> registered;
    return registered;
}

} // namespace

bool addComparisons(const std::string& topic, const std::vector<Comparison>& rows) {
    for (const Comparison& row : rows) {
        comparisonsByTopic().emplace(topic, row);
    }
    return true;
}

std::vector<Comparison> comparisonsMatching(const std::string& pattern) {
    const std::regex wanted(pattern, std::regex::icase);
    std::vector<Comparison> rows;
    for (const auto& [topic, row] : comparisonsByTopic()) {
        if (std::regex_search(topic + ": " + row.work.name, wanted)) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace chaselab::internal::bench
