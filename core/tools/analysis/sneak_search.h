#pragma once

#include "analysis/guard_rounds.h"
#include "side/surface_graph.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace chaselab::internal {

/// A* over places and the spans of time in which each is unwatched (Phillips and Likhachev, 2011). Places lie
/// on a lattice, and what is known of one is worked out when a search first comes to it.
class SneakSearch {
public:
    /// It is at a place from one time to another, and between two visits it runs straight.
    struct Visit {
        std::size_t place = 0;
        double arrives = 0;
        double leaves = 0;
    };

    /// px between the places of the lattice.
    static double spacingIn(const World& world);

    /// `terrain` is the target's. Both ends must be clear of its walls. Under gravity, each counts as the
    /// ground below it.
    SneakSearch(const Scenario& scenario, const Terrain& terrain, const GuardRounds& rounds, Point start,
                Point goal);

    /// The quickest way that arrives within `seconds`, and could be `slack` seconds early or late. With no
    /// slack given it ignores guards and doors. Empty if there is none. Throws Cancelled.
    std::vector<Visit> quickest(double seconds, std::optional<double> slack, const Job& job);

    Point pointOf(std::size_t place) const { return places_[place].point; }
    const std::vector<Watch>& watchesOf(std::size_t place);
    /// Whether the last search came there.
    bool wasReached(std::size_t place) const;
    /// Adds what a real run has shown.
    void addWatch(std::size_t place, const Watch& watch);
    void forgetWatches();

private:
    static constexpr std::size_t startPlace = 0;
    static constexpr std::size_t goalPlace = 1;

    /// A place that it cannot wait at, and how far into its move it is there.
    struct Passing {
        std::size_t place = 0;
        double seconds = 0;
    };

    struct Move {
        std::size_t to = 0;
        double seconds = 0;
        std::vector<Passing> flight; ///< Of a jump or a fall.
    };

    /// A time in which a place is unwatched, and the search's best way into it.
    struct Gap {
        double from = 0;
        double until = 0;
        double arrives = std::numeric_limits<double>::infinity();
        double left = 0; ///< The place before.
        std::size_t placeBefore = 0;
        std::size_t gapBefore = 0;
        const Move* by = nullptr;
    };

    struct Place {
        Point point;
        std::uint32_t surface = noIndex; ///< In a side view, the one that it is on.
        std::optional<std::vector<Move>> moves;
        std::optional<std::vector<Watch>> watches;
        std::optional<std::vector<Gap>> gaps; ///< In this search.
    };

    std::optional<std::size_t> placeAt(int column, int row);
    std::vector<Move> findMoves(std::size_t place);
    std::size_t placeOn(Spot spot);
    /// It takes off at `x`, after a walk of `walked` seconds.
    Move moveAlong(const Link& link, double x, double walked);
    std::vector<Move> findMovesOnFoot(std::size_t place);
    /// The first time from `earliest` on at which it can leave, and be unwatched all through the flight.
    double timeToLeave(const Move& move, double earliest, std::optional<double> slack);
    std::vector<Gap>& gapsOf(std::size_t place, std::optional<double> slack);
    std::vector<Visit> wayTo(std::size_t gap);

    const GuardRounds& rounds_;
    Terrain terrain_; ///< With every door open.
    double radius_;
    double speed_;
    double topSpeed_; ///< On the best ground.
    double spacing_;
    Area bounds_;
    std::deque<Place> places_; ///< The start, the goal, and then those of the lattice.
    std::unordered_map<std::int64_t, std::optional<std::size_t>> lattice_;
    std::unique_ptr<const SurfaceGraph> graph_; ///< Null unless gravity acts on the target.
    std::map<std::pair<std::uint32_t, double>, std::size_t> spots_;
};

} // namespace chaselab::internal
