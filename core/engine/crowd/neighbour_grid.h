#pragma once

#include "crowd/seam_copies.h"
#include "parallel/column.h"
#include "parallel/executor.h"

#include <chaselab/scenario.h>

#include <algorithm>
#include <cstdint>
#include <span>

namespace chaselab::internal {

/// All that a neighbour needs to know of a chaser, in half a cache line.
struct alignas(32) CrowdBody {
    Vec2 position;
    Vec2 velocity;
    Vec2 wish;
    float radius = 0;
    /// Negative for a body that nothing moves. Otherwise how far it looks ahead, or with `CrowdSpan::Touch`
    /// the `Manner` that it has in this tick.
    float stance = 0;
};

/// What a solver reads and rewrites for one body.
struct BodyMove {
    Vec2 step;
    float fatigue = 0;
    float pace = 0; ///< Only read.
};

/// What sets a body apart from the rest of its crowd.
struct BodyAim {
    Vec2 focus;
    float give = 1;
    float closesIn = 0; ///< 1 or 0.
};

/// What the neighbours are wanted for, which sets how far away they may be.
enum class CrowdSpan { Touch, LookAhead };

/// A run of the grid's slots.
struct SlotRun {
    std::uint32_t begin;
    std::uint32_t end;
};

/// The bodies of about one size, in rows. One giant would otherwise make the rows coarse for all.
struct GridLayer {
    struct Row {
        std::uint32_t number = 0;
        SlotRun run;
    };
    static constexpr std::uint32_t lastCell = (1U << 20U) - 1;

    SlotRun run{};
    Recycled<Row> rows;  ///< Only those that hold a body, so empty space costs nothing.
    float radius = 0;    ///< The largest.
    float stride = 0;    ///< The longest step that is looked ahead for contacts.
    float lookAhead = 0; ///< The longest.
    Vec2 corner;
    Vec2 cellsPerPixel;

    std::uint32_t columnAt(float x) const { return cellAt((x - corner.x) * cellsPerPixel.x); }
    std::uint32_t rowAt(float y) const { return cellAt((y - corner.y) * cellsPerPixel.y); }
    auto rowWith(std::uint32_t slot) const {
        return std::ranges::upper_bound(rows, slot, {}, [](const Row& row) { return row.run.end; });
    }

private:
    static std::uint32_t cellAt(float cells) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(clamped(cells, 0, lastCell)));
    }
};

/// Walls make the border solid, whatever its edges say.
inline bool wrapsRound(const World& world) {
    return world.edges == Edges::Wrap && world.walls.empty();
}

/// A step is looked ahead for contacts up to this many radii. Faster bodies can jump into one another.
inline constexpr float longestStride = 2;

/// Bodies sorted by layer, row, column and index, so that those near in space are near in memory.
/// It is only working memory: each build starts afresh.
class NeighbourGrid {
public:
    std::span<const GridLayer> layers() const { return layers_; }
    const CrowdBody* bodies() const { return bodies_.data(); }
    /// By slot. Null if all have `commonAim()`.
    const BodyAim* aims() const { return aims_.empty() ? nullptr : aims_.data(); }
    const BodyAim& commonAim() const { return commonAim_; }
    const WallMap* wallsOf(std::uint32_t slot) const { return walls_.empty() ? nullptr : walls_[slot]; }
    std::uint32_t columnOf(std::uint32_t slot) const { return columns_[slot]; }
    /// The farthest that a body of `other` can be from one of `own`, and count as its neighbour.
    float range(const GridLayer& own, const GridLayer& other) const;
    /// The part of a row that lies from column `left` up to, but not including, column `end`.
    SlotRun partOf(SlotRun row, std::uint32_t left, std::uint32_t end) const {
        // Two binary searches side by side, with no branch to mispredict.
        SlotRun part{row.begin, row.begin};
        for (std::uint32_t size = row.end - row.begin; size > 1; size -= size / 2) {
            part.begin += size / 2 & -static_cast<std::uint32_t>(columns_[part.begin + size / 2] < left);
            part.end += size / 2 & -static_cast<std::uint32_t>(columns_[part.end + size / 2] < end);
        }
        return {part.begin + (columns_[part.begin] < left), part.end + (columns_[part.end] < end)};
    }

    /// Sorts the parties' bodies, calls `job(grid, layer, run, setting)` for runs of slots, and hands the
    /// moves back. The runs are the same for any number of threads.
    template <class Job, class Setting>
    void solve(std::span<const Party> parties, CrowdSpan reach, const World& world, Job* job,
               const Setting& setting, const Executor& executor) {
        build(parties, reach, world, executor);
        constexpr std::size_t jobSize = 256;
        for (const GridLayer& layer : layers_) {
            executor.forEachRun(layer.run.end - layer.run.begin, jobSize,
                                [&](std::size_t from, std::size_t to) {
                                    job(*this, layer,
                                        {static_cast<std::uint32_t>(layer.run.begin + from),
                                         static_cast<std::uint32_t>(layer.run.begin + to)},
                                        setting);
                                });
        }
        deliver(parties, executor);
    }

    BodyMove* moves() { return moves_.data(); }

private:
    void build(std::span<const Party> parties, CrowdSpan reach, const World& world, const Executor& executor);
    /// Copies the moves back to the parties that it was built from.
    void deliver(std::span<const Party> parties, const Executor& executor) const;
    void addLayer(std::span<const Party> parties, std::span<const std::size_t> members,
                  const Executor& executor);
    /// Adds the entries of a party's bodies after the first `count`, and returns the new count.
    std::size_t addEntries(const Party& party, std::uint32_t firstId, const GridLayer& layer,
                           unsigned columnBits, std::size_t count, InstructionSet instructions);
    void sortEntries(unsigned keyBits);
    void findRows(GridLayer& layer, unsigned columnBits) const;
    void fillSlots(std::span<const Party> parties, SlotRun run, unsigned columnBits,
                   const Executor& executor);

    CrowdSpan reach_ = CrowdSpan::Touch;
    SeamCopies copies_;
    std::size_t realCount_ = 0; ///< The ids from here on are copies.
    std::vector<GridLayer> layers_;
    std::vector<std::uint32_t> firstIds_; ///< By party. Ids number all chasers, party after party.
    Column<std::uint8_t> parties_;        ///< By id, as is the next.
    Column<std::uint32_t> slots_;
    Column<CrowdBody> bodies_; ///< By slot, as are the next three.
    Column<std::uint32_t> columns_;
    Column<BodyMove> moves_;
    Column<BodyAim> aims_;
    BodyAim commonAim_;
    std::vector<const WallMap*> walls_; ///< By slot. Empty without a grid.
    Column<std::uint64_t> entries_;     ///< Row, column and id, from the high bits to the low.
    Column<std::uint64_t> spareEntries_;
};

} // namespace chaselab::internal
