#include "nav/regions.h"

#include <algorithm>

namespace chaselab::internal {

Regions::Regions(const BitRows& bits, const Regions* before, const std::vector<bool>& changed) : starts_{0} {
    const auto isKnown = [&](int y) { return before != nullptr && !changed[y]; };
    // For each region as it was, the first of its runs.
    std::vector<std::uint32_t> firsts(before != nullptr ? before->rows_.size() + 1 : 0, ~0U);
    runs_.reserve(before != nullptr ? before->runs_.size() + bits.height() : 0);
    for (int y = 0; y < bits.height(); ++y) {
        if (isKnown(y)) {
            const std::span<const Run> known = before->runsIn(y);
            runs_.insert(runs_.end(), known.begin(), known.end());
            for (std::uint32_t run = starts_[y]; run < runs_.size(); ++run) {
                std::uint32_t& first = firsts[runs_[run].region];
                runs_[run].region = first = std::min(first, run);
            }
        } else {
            bits.forEachRun(y, [this](int first, int last) {
                runs_.push_back({static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(last),
                                 static_cast<std::uint32_t>(runs_.size())});
            });
        }
        starts_.push_back(static_cast<std::uint32_t>(runs_.size()));
        if (y > 0 && !(isKnown(y) && isKnown(y - 1))) {
            joinUpward(y);
        }
    }
    for (int y = 0; y < bits.height(); ++y) {
        for (std::uint32_t run = starts_[y]; run < starts_[y + 1]; ++run) {
            std::uint32_t& region = runs_[run].region;
            if (region == run) {
                rows_.push_back({y, y});
                region = static_cast<std::uint32_t>(rows_.size());
            } else {
                region = runs_[region].region;
                rows_[region - 1].bottom = y;
            }
        }
    }
}

void Regions::joinUpward(int y) {
    for (std::uint32_t above = starts_[y - 1], run = starts_[y];
         above < starts_[y] && run < starts_[y + 1];) {
        const Run upper = runs_[above];
        const Run lower = runs_[run];
        if (upper.first <= lower.last && lower.first <= upper.last) {
            const std::uint32_t one = rootOf(above);
            const std::uint32_t other = rootOf(run);
            runs_[std::max(one, other)].region = std::min(one, other);
        }
        above += upper.last <= lower.last ? 1 : 0;
        run += lower.last <= upper.last ? 1 : 0;
    }
}

std::uint32_t Regions::rootOf(std::uint32_t run) {
    while (runs_[run].region != run) {
        runs_[run].region = runs_[runs_[run].region].region;
        run = runs_[run].region;
    }
    return run;
}

std::uint32_t Regions::at(int x, int y) const {
    const std::span<const Run> runs = runsIn(y);
    const auto run = std::ranges::partition_point(runs, [x](Run each) { return each.last < x; });
    return run != runs.end() && run->first <= x ? run->region : 0;
}

} // namespace chaselab::internal
