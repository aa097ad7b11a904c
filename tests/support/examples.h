#pragma once

#include <chaselab/scenario.h>

#include <algorithm>
#include <filesystem>
#include <vector>

namespace chaselab::internal::test {

/// The file of every lesson and template.
inline std::vector<std::filesystem::path> lessonsAndTemplates() {
    std::vector<std::filesystem::path> files;
    for (const char* folder : {"lessons", "templates"}) {
        for (const auto& entry : std::filesystem::directory_iterator(
                 std::filesystem::path(CHASELAB_SOURCE_DIR) / "resources" / folder)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// Enough for states and waves to show, and fewer for a great crowd.
inline int ticksToCompare(const Scenario& scenario) {
    const int count = scenario.groups.at(0).count;
    return count > 100'000 ? 2 : count > 500 ? 30 : 240;
}

} // namespace chaselab::internal::test
