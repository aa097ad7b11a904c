#include "nav/a_star.h"

#include "parallel/per_thread.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numbers>

namespace chaselab::internal {
namespace {

/// One search at a time. Its tables are kept between searches, so that a short one clears little.
class AStarSearch {
public:
    /// Calls `takeUp(node)` for each node in turn, until that returns false or the goal is reached.
    template <class TakeUp>
    void run(const NavGrid& grid, NavNode start, NavNode goal, const TakeUp& takeUp) {
        clear(grid.size());
        const std::span<const std::uint8_t> allowed = grid.moves();
        const int goalX = goal % grid.width();
        const int goalY = goal / grid.width();
        reach(start, 0, 0);
        level_.push_back({octile(start % grid.width() - goalX, start / grid.width() - goalY), start});
        while (!level_.empty() || refillLevel()) {
            const Entry entry = level_.back();
            level_.pop_back();
            const NavNode node = entry.node;
            if ((marks_[node] & closed) != 0) {
                continue;
            }
            marks_[node] |= closed;
            if (!takeUp(node) || node == goal) {
                return;
            }
            const int x = grid.columnOf(node) - goalX;
            const int y = grid.rowOf(node) - goalY;
            for (unsigned moves = allowed[node]; moves != 0; moves &= moves - 1) {
                const int move = std::countr_zero(moves);
                const NavNode next = node + grid.offsets()[move];
                const std::int64_t cost =
                    costs_[node] + (move < NavGrid::firstDiagonal ? straight : diagonal);
                if (cost < costs_[next]) {
                    reach(next, cost, move);
                    add({cost + octile(x + NavGrid::moveX[move], y + NavGrid::moveY[move]), next},
                        entry.total);
                }
            }
        }
    }

    /// The move by which the last search reached `node`.
    int moveInto(NavNode node) const { return marks_[node] & ~closed; }

private:
    // Whole numbers make equal paths tie exactly. Their ratio is the square root of 2 to twelve places.
    static constexpr std::int64_t straight = 470'832;
    static constexpr std::int64_t diagonal = 665'857;
    static constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
    static constexpr std::uint8_t closed = 8;

    struct Entry {
        std::int64_t total = 0; ///< The cost so far, and the least that can remain.
        NavNode node = 0;
    };

    /// A move raises the total by nothing, or by one of these. Nodes are taken up in the order of their
    /// totals, so a plain queue for each rise stays sorted, and no heap is needed.
    static constexpr std::array rises{2 * straight - diagonal, 2 * (diagonal - straight), diagonal,
                                      2 * straight, 2 * diagonal};

    struct Queue {
        std::vector<Entry> entries;
        std::size_t front = 0;

        std::int64_t least() const { return front < entries.size() ? entries[front].total : unreached; }
    };

    static std::int64_t octile(int x, int y) {
        const int most = greater(std::abs(x), std::abs(y));
        return most * straight + lesser(std::abs(x), std::abs(y)) * (diagonal - straight);
    }

    void clear(std::size_t size) {
        for (const NavNode node : reached_) {
            costs_[node] = unreached;
        }
        reached_.clear();
        for (Queue& queue : queues_) {
            queue.entries.clear();
            queue.front = 0;
        }
        level_.clear();
        costs_.resize(greater(size, costs_.size()), unreached);
        marks_.resize(costs_.size());
    }

    void reach(NavNode node, std::int64_t cost, int move) {
        if (costs_[node] == unreached) {
            reached_.push_back(node);
        }
        costs_[node] = cost;
        marks_[node] = static_cast<std::uint8_t>(move);
    }

    void add(Entry entry, std::int64_t best) {
        const auto queue =
            std::ranges::count_if(rises, [&](std::int64_t rise) { return best + rise <= entry.total; });
        (queue == 0 ? level_ : queues_[queue - 1].entries).push_back(entry);
    }

    /// Moves all the entries with the least total to `level_`. False if none is left.
    bool refillLevel() {
        const std::int64_t least = std::ranges::min_element(queues_, {}, &Queue::least)->least();
        for (Queue& queue : queues_) {
            while (least != unreached && queue.least() == least) {
                level_.push_back(queue.entries[queue.front++]);
            }
        }
        return !level_.empty();
    }

    std::vector<std::int64_t> costs_;
    std::vector<std::uint8_t> marks_;
    std::vector<NavNode> reached_;
    std::array<Queue, rises.size()> queues_;
    /// The entries with the least total. Newest first, they run straight across open floor.
    std::vector<Entry> level_;
};

bool areJoined(const NavGrid& grid, NavNode a, NavNode b) {
    return grid.region(a) != 0 && grid.region(a) == grid.region(b);
}

} // namespace

GridPath findPath(const NavGrid& grid, NavNode start, NavNode goal) {
    GridPath path;
    if (!areJoined(grid, start, goal)) {
        return path;
    }
    auto& search = ownOfThread<AStarSearch>();
    search.run(grid, start, goal, [&path](NavNode /*node*/) { return ++path.work > 0; });
    int straights = 0;
    int diagonals = 0;
    for (path.nodes.push_back(goal); path.nodes.back() != start;) {
        const int move = search.moveInto(path.nodes.back());
        ++(move < NavGrid::firstDiagonal ? straights : diagonals);
        path.nodes.push_back(path.nodes.back() - grid.offsets()[move]);
    }
    std::ranges::reverse(path.nodes);
    path.length = straights + diagonals * std::numbers::sqrt2;
    return path;
}

std::vector<NavNode> searchedNodes(const NavGrid& grid, NavNode start, NavNode goal, std::int64_t most) {
    std::vector<NavNode> nodes;
    if (areJoined(grid, start, goal)) {
        ownOfThread<AStarSearch>().run(grid, start, goal, [&](NavNode node) {
            nodes.push_back(node);
            return std::ssize(nodes) < most;
        });
    }
    return nodes;
}

} // namespace chaselab::internal
