#pragma once

#include "crowd/neighbour_search.h"
#include "parallel/lanes.h"

#include <cstring>

// What the solvers share: the walk over the grid, and bodies laid out for vector instructions.
namespace chaselab::internal {

struct Vec2Lanes {
    alignas(64) CrowdLanes<float> x;
    CrowdLanes<float> y;

    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 value) {
        x[i] = value.x;
        y[i] = value.y;
    }
};

/// Calls `body(i)` for every lane, several at a time. Use it inside a solver.
template <class LaneBody>
void forCrowdLanes(const LaneBody& body) {
    CHASELAB_INDEPENDENT
    for (std::size_t i = 0; i < crowdLanes; ++i) {
        body(i);
    }
}

/// `first ? a : b`, in bits. The compiler turns a loop full of ?: into more branches than it can vectorise.
inline float blend(bool first, float a, float b) {
    const std::int32_t mask = -static_cast<std::int32_t>(first);
    return std::bit_cast<float>((std::bit_cast<std::int32_t>(a) & mask) |
                                (std::bit_cast<std::int32_t>(b) & ~mask));
}

inline Vec2 blend(bool first, Vec2 a, Vec2 b) {
    return {blend(first, a.x, b.x), blend(first, a.y, b.y)};
}

/// One body for each lane.
struct BodyLanes {
    Vec2Lanes position;
    Vec2Lanes velocity;
    Vec2Lanes wish;
    CrowdLanes<float> radius;
    CrowdLanes<float> stance;

    void load(const Body* bodies, const std::uint32_t* slots) {
        for (std::size_t i = 0; i < crowdLanes; i += 4) {
            const std::array four{&bodies[slots[i]], &bodies[slots[i + 1]], &bodies[slots[i + 2]],
                                  &bodies[slots[i + 3]]};
            transpose(four, offsetof(Body, position),
                      {&position.x[i], &position.y[i], &velocity.x[i], &velocity.y[i]});
            transpose(four, offsetof(Body, wish), {&wish.x[i], &wish.y[i], &radius[i], &stance[i]});
        }
    }

private:
    /// Deals four floats from each of four bodies into columns. A plain loop takes three times as long.
    static void transpose(const std::array<const Body*, 4>& bodies, std::size_t offset,
                          const std::array<float*, 4>& columns) {
        using Four = float __attribute__((vector_size(16)));
        const auto read = [&](std::size_t body) {
            Four values;
            std::memcpy(&values, reinterpret_cast<const std::byte*>(bodies[body]) + offset, sizeof values);
            return values;
        };
        const auto write = [&](std::size_t column, Four values) {
            std::memcpy(columns[column], &values, sizeof values);
        };
        const Four front01 = __builtin_shufflevector(read(0), read(1), 0, 4, 1, 5);
        const Four back01 = __builtin_shufflevector(read(0), read(1), 2, 6, 3, 7);
        const Four front23 = __builtin_shufflevector(read(2), read(3), 0, 4, 1, 5);
        const Four back23 = __builtin_shufflevector(read(2), read(3), 2, 6, 3, 7);
        write(0, __builtin_shufflevector(front01, front23, 0, 1, 4, 5));
        write(1, __builtin_shufflevector(front01, front23, 2, 3, 6, 7));
        write(2, __builtin_shufflevector(back01, back23, 0, 1, 4, 5));
        write(3, __builtin_shufflevector(back01, back23, 2, 3, 6, 7));
    }
};

/// Some consecutive bodies with their neighbours. Spare lanes repeat the last body.
template <std::size_t Most>
struct Neighbourhood {
    const Body* bodies = nullptr;
    alignas(64) CrowdLanes<std::uint32_t> slots;
    BodyLanes own;
    Neighbours<Most> neighbours;
};

struct MoveLanes {
    Vec2Lanes step;
    CrowdLanes<float> fatigue;
    CrowdLanes<float> pace;
};

struct Bearing {
    Vec2 direction;
    float distance = 0;
};

/// Splits the offset between the bodies in two slots. Two on one spot are given a direction to part
/// along, which reverses when they swap.
inline Bearing bearingOf(Vec2 offset, std::uint32_t own, std::uint32_t other) {
    const auto scattered = [&](std::uint32_t factor) {
        return static_cast<float>((static_cast<std::int32_t>(other * factor) >> 8) -
                                  (static_cast<std::int32_t>(own * factor) >> 8));
    };
    const bool apart = lengthSquared(offset) > tinyLength * tinyLength;
    const Vec2 way = blend(apart, offset, Vec2{scattered(0xc13fa9a9U), scattered(0x91e10da5U)});
    const float size = length(way);
    return {way * (1 / greater(size, tinyLength)), blend(apart, size, 0)};
}

/// Rewrites the grid's moves with `solve(neighbourhood, moves)`, compiled for the executor's
/// instructions. The work is cut up in the same way for any number of threads.
template <std::size_t Most, class Solve>
void solveCrowd(NeighbourGrid& grid, const Executor& executor, const Solve& solve) {
    constexpr std::uint32_t jobSize = 4 * crowdLanes;
    for (const GridLayer& layer : grid.layers()) {
        executor.forEachRun(layer.run.end - layer.run.begin, jobSize, [&](std::size_t from, std::size_t to) {
            vectorised(executor.instructions(), [&] {
                const auto begin = static_cast<std::uint32_t>(layer.run.begin + from);
                const auto end = static_cast<std::uint32_t>(layer.run.begin + to);
                NeighbourSearch<Most> search(grid, layer);
                Neighbourhood<Most> hood;
                hood.bodies = grid.bodies();
                MoveLanes moves{};
                for (std::uint32_t first = begin; first < end; first += crowdLanes) {
                    const SlotRun run{first, lesser<std::uint32_t>(first + crowdLanes, end)};
                    for (std::uint32_t i = 0; i < crowdLanes; ++i) {
                        hood.slots[i] = lesser(first + i, run.end - 1);
                    }
                    hood.own.load(hood.bodies, hood.slots.data());
                    search.find(run, hood.neighbours);
                    BodyMove* stored = grid.moves() + first;

                    for (std::size_t i = 0; i < run.end - first; ++i) {
                        moves.step.set(i, stored[i].step);
                        moves.fatigue[i] = stored[i].fatigue;
                        moves.pace[i] = stored[i].pace;
                    }
                    solve(hood, moves);
                    for (std::size_t i = 0; i < run.end - first; ++i) {
                        stored[i] = {moves.step[i], moves.fatigue[i], moves.pace[i]};
                    }
                }
            });
        });
    }
}

} // namespace chaselab::internal
