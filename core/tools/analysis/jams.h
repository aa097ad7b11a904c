#pragma once

#include "analysis/symptoms.h"

#include <map>

namespace chaselab::internal {

/// Finds the chasers that other bodies hold fast when a run ends.
class JamSearch {
public:
    /// Notes where everyone stands. Make it `stillSeconds` before the end.
    explicit JamSearch(const Engine& engine);

    static constexpr double stillSeconds = 3;

    /// Call at the end of the run, for a chaser that has not caught, by its index.
    std::optional<Symptom> jamOf(const Engine& engine, ChaserId id);

private:
    /// Bodies that touch, directly or through others.
    struct Heap {
        bool holdsTarget = false;
        std::size_t size = 0;
        std::vector<std::size_t> members; ///< How many, by group.
        std::vector<bool> moves;          ///< Whether any of them has got anywhere, by group.
    };
    using Cell = std::array<std::int64_t, 3>; ///< Arena, row and column.

    std::optional<double> wayMadeBy(const Engine& engine, ChaserId id) const;
    void sortIntoCells(const Engine& engine);
    Cell cellOf(const Engine& engine, ChaserId id) const;
    const Heap& heapOf(const Engine& engine, ChaserId id);

    std::int64_t startTick_;
    std::vector<Chasers> before_; ///< Empty for a group with no bodies in the crowd.
    double cellSide_ = 0;
    std::map<Cell, std::vector<ChaserId>> loose_; ///< The bodies that are in no known heap yet.
    std::vector<std::vector<int>> heapIndex_;     ///< By group and chaser; -1 until known.
    std::vector<Heap> heaps_;
};

} // namespace chaselab::internal
