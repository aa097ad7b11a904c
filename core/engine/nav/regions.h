#pragma once

#include "world/bit_rows.h"

namespace chaselab::internal {

/// Numbers, from 1, the sets of bits that are joined side by side or one above another. It keeps runs of
/// bits, so open floor costs next to nothing.
class Regions {
public:
    /// Neighbouring bits of one row, both ends included.
    struct Run {
        std::uint16_t first = 0;
        std::uint16_t last = 0;
        std::uint32_t region = 0;
    };

    /// The first and the last row that a region reaches.
    struct Rows {
        int top = 0;
        int bottom = 0;
    };

    /// `bits` may be those of `before` with more set, in the rows that are `changed`. That saves most of the
    /// work.
    explicit Regions(const BitRows& bits, const Regions* before = nullptr,
                     const std::vector<bool>& changed = {});

    /// 0 where the bit is clear.
    std::uint32_t at(int x, int y) const;
    Rows rowsOf(std::uint32_t region) const { return rows_[region - 1]; }
    /// Of all regions, from left to right.
    std::span<const Run> runsIn(int y) const {
        return std::span(runs_).subspan(starts_[y], starts_[y + 1] - starts_[y]);
    }

private:
    /// Joins the runs of a row to those that they touch in the row above.
    void joinUpward(int y);
    std::uint32_t rootOf(std::uint32_t run);

    /// Until they are numbered, a run's `region` is the index of one that it is joined to: never a later one.
    std::vector<Run> runs_;
    std::vector<std::uint32_t> starts_; ///< Of each row's runs, and the end of the last.
    std::vector<Rows> rows_;
};

} // namespace chaselab::internal
