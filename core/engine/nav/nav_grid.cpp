#include "nav/nav_grid.h"

#include "nav/flow_field.h"
#include "side/walker.h"
#include "world/clear_places.h"

#include <algorithm>
#include <limits>

namespace chaselab::internal {
namespace {

bool isUnshared(const std::shared_ptr<FlowField>& field) {
    if (field.use_count() != 1) {
        return false;
    }
    // Letting go of a copy waits for all that other threads did before they let go. Reading the count does
    // not.
    std::shared_ptr<FlowField>(field).reset();
    return true;
}

} // namespace

const NavGraph::Tables& NavGraph::workOut() const {
    const std::scoped_lock lock(mutex_);
    if (!tables_) {
        const Lattice lattice(*walls_, radius_);
        const Profile& profile = walls_->profile();
        OpenNodes open = shut_ ? shut_->tables().open : findOpenNodes(*walls_, radius_);
        std::vector<std::uint8_t> moves =
            shut_ ? shut_->tables().moves : std::vector<std::uint8_t>(lattice.size());
        std::vector<std::uint8_t> ownGround;
        std::vector<bool> changed(lattice.height(), !shut_); // By row.
        for (const GridBox door : shut_ ? walls_->openings() : std::span<const GridBox>()) {
            const NodeRows rows = addOpening(*walls_, radius_, door, open);
            for (int row = rows.top; row <= rows.bottom; ++row) {
                changed[row] = true;
            }
        }
        if (!shut_ && !profile.isEven() && lattice.hasHalfCells()) {
            ownGround = findGround(*walls_, lattice);
        }
        const std::span<const std::uint8_t> kinds = shut_               ? shut_->ground()
                                                    : ownGround.empty() ? walls_->cells()
                                                                        : std::span(ownGround);
        for (int top = 0, end = 0; top < lattice.height(); top = ++end) {
            while (end < lattice.height() && changed[end]) {
                ++end;
            }
            if (top < end) {
                findMoves(open.bits, {top, end - 1}, moves);
                if (!profile.isEven()) {
                    keepOffCorners(lattice, profile, kinds, {top, end - 1}, moves);
                }
            }
        }
        Regions regions(open.bits, shut_ ? &shut_->tables().regions : nullptr, changed);
        tables_ = std::make_unique<const Tables>(
            Tables{std::move(open), std::move(moves), std::move(regions), std::move(ownGround)});
        ready_.store(tables_.get(), std::memory_order_release);
    }
    return *tables_;
}

NavGrids::NavGrids() : side_(std::make_shared<const SideGraphs>()) {}

std::shared_ptr<const NavGrid> NavGrids::get(const std::shared_ptr<const WallMap>& walls,
                                             double radius) const {
    return grids_.get({reinterpret_cast<std::uintptr_t>(walls.get()), radius}, *this, walls, radius);
}

std::shared_ptr<const FlowField> NavGrids::fieldToward(Point goal, const NavGrid& grid) const {
    const std::scoped_lock lock(mutex_);
    auto found = std::ranges::find_if(fields_, [&](const std::shared_ptr<FlowField>& field) {
        return field && field->grid().graph() == grid.graph() && field->goal() == goal;
    });
    if (found == fields_.end()) {
        found = std::find_if(fields_.begin(), fields_.end() - 1, isUnshared);
        if (isUnshared(*found)) {
            (*found)->restart(grid, goal);
        } else {
            *found = std::make_shared<FlowField>(grid, goal);
        }
    }
    std::rotate(fields_.begin(), found, found + 1);
    return fields_.front();
}

std::shared_ptr<const NavGraph> NavGrids::graphOf(const std::shared_ptr<const WallMap>& walls,
                                                  double widest) const {
    const std::shared_ptr<const NavGraph> shut =
        walls->mendedFrom() ? graphOf(walls->mendedFrom(), widest) : nullptr;
    return graphs_.get({reinterpret_cast<std::uintptr_t>(walls.get()), widest}, walls, widest, shut);
}

NavGrid::NavGrid(const std::shared_ptr<const WallMap>& walls, double radius)
    : NavGrid(std::make_shared<const NavGraph>(walls, widestAlike(*walls, radius)), radius) {}

NavGrid::NavGrid(const NavGrids& grids, const std::shared_ptr<const WallMap>& walls, double radius)
    : NavGrid(grids.graphOf(walls, widestAlike(*walls, radius)), radius) {}

NavGrid::NavGrid(std::shared_ptr<const NavGraph> graph, double radius)
    : Lattice(graph->walls(), graph->radius()), graph_(std::move(graph)), radius_(radius) {}

Point NavGrid::nudgedPlace(NavNode node) const {
    const std::unordered_map<NavNode, Point>& nudged = graph_->tables().open.nudged;
    const auto found = nudged.find(node);
    return found != nudged.end() ? found->second : pointAt(columnOf(node), rowOf(node));
}

std::optional<NavNode> NavGrid::entryBeside(Point point) const {
    std::optional<NavNode> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (int move = 0; move < moveCount; ++move) {
        const NavNode node = nodeAt(point + Point{moveX[move] * spacing(), moveY[move] * spacing()});
        if (const double distance = lengthSquared(place(node) - point); fitsAt(node) && distance < least) {
            least = distance;
            nearest = node;
        }
    }
    return nearest;
}

NavNode NavGrid::nearestIn(std::uint32_t region, Point point) const {
    const Regions& regions = graph_->tables().regions;
    const int ownColumn = columnAt(point.x);
    if (regions.at(ownColumn, rowAt(point.y)) == region) {
        return nodeAt(point);
    }
    std::pair<double, NavNode> best{std::numeric_limits<double>::infinity(), 0};
    // How far the point of the lattice can be for a node that is nearer than the best, if it is nudged.
    double range = best.first;
    const auto offer = [&](int column, int row) {
        if (lengthSquared(pointAt(column, row) - point) > range * range) {
            return false;
        }
        const NavNode node = row * width() + column;
        best = std::min(best, {lengthSquared(place(node) - point), node});
        range = std::sqrt(best.first) + spacing();
        return true;
    };
    const Regions::Rows rows = regions.rowsOf(region);
    const auto searchRow = [&](int row) {
        if (row < rows.top || row > rows.bottom || std::abs(pointAt(0, row).y - point.y) > range) {
            return false;
        }
        for (const Regions::Run run : regions.runsIn(row)) {
            if (run.region != region) {
                continue;
            }
            const int nearest = std::clamp<int>(ownColumn, run.first, run.last);
            for (int column = nearest; column >= run.first && offer(column, row); --column) {
            }
            for (int column = nearest + 1; column <= run.last && offer(column, row); ++column) {
            }
        }
        return true;
    };
    const int middle = std::clamp(rowAt(point.y), rows.top, rows.bottom);
    bool more = true;
    for (int away = 0; more; ++away) {
        more = searchRow(middle - away);
        more = searchRow(middle + 1 + away) || more;
    }
    return best.second;
}

bool NavGrid::isShortcut(Point from, Point corner, Point to) const {
    if (!hasClearWay(from, to)) {
        return false;
    }
    if (isEven()) {
        return true;
    }
    const Crossing before = walls().crossing(from, corner);
    const Crossing after = walls().crossing(corner, to);
    const float dearest = greater(before.dearest, after.dearest);
    const Crossing straight = walls().crossing(from, to, dearest);
    return straight.dearest <= dearest && straight.toll <= before.toll + after.toll + walls().slack();
}

bool NavGrid::leadsTo(Point from, Point goal, double reach) const {
    const std::optional<NavNode> entry = entryFrom(from);
    if (!entry) {
        return false;
    }
    const std::uint32_t own = region(*entry);
    if (region(nodeAt(goal)) == own) {
        return true;
    }
    for (const double distance : {spacing(), reach}) {
        for (int move = 0; move < moveCount; ++move) {
            const NavNode node =
                nodeAt(goal + directionOr(Point{1.0 * moveX[move], 1.0 * moveY[move]}, {}) * distance);
            if (region(node) == own && length(goal - lastPlace(node, goal)) <= reach) {
                return true;
            }
        }
    }
    return false;
}

Point NavGrid::lastPlace(NavNode node, Point goal) const {
    const Point from = place(node);
    const std::optional<WallHit> hit = walls().firstHit(from, goal - from, radius_);
    if (!hit) {
        return goal;
    }
    const Point nearest = walls().approach(from, goal, radius_);
    return hasClearWay(from, nearest) ? nearest : from + (goal - from) * hit->share;
}

} // namespace chaselab::internal
