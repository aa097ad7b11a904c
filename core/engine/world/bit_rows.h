#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace chaselab::internal {

/// A grid of yes and no, packed so that 64 of a row are worked on at once. Bits past the width stay clear.
class BitRows {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    /// All clear. Each row ends in a clear bit, which closes its last run.
    BitRows(int width, int height)
        : width_(width), height_(height), stride_(width / wordBits + 1), words_(stride_ * height) {}

    int width() const { return width_; }
    int height() const { return height_; }
    std::span<Word> row(int y) { return {&words_[y * stride_], stride_}; }
    std::span<const Word> row(int y) const { return {&words_[y * stride_], stride_}; }

    bool at(int x, int y) const {
        const auto column = static_cast<unsigned>(x);
        return (row(y)[column / wordBits] >> (column % wordBits) & 1U) != 0;
    }
    void set(int x, int y, bool on = true) {
        Word& word = row(y)[x / wordBits];
        word = (word & ~(Word{1} << (x % wordBits))) | Word{on} << (x % wordBits);
    }

    /// Those bits of a row's word number `word` that lie from `first` to `last`, both included.
    static Word between(int first, int last, std::size_t word) {
        const auto below = [start = static_cast<int>(word) * wordBits](int x) {
            return x <= start ? Word{0} : x - start >= wordBits ? ~Word{0} : (Word{1} << (x - start)) - 1;
        };
        return below(last + 1) & ~below(first);
    }

    /// Calls `visit(first, last)` for each run of set bits in a row, from left to right.
    template <class Visit>
    void forEachRun(int y, const Visit& visit) const {
        int first = -1;
        int start = 0;
        Word carry = 0;
        for (const Word word : row(y)) {
            for (Word changes = word ^ (word << 1U | carry); changes != 0; changes &= changes - 1) {
                const int x = start + std::countr_zero(changes);
                if (first >= 0) {
                    visit(first, x - 1);
                }
                first = first >= 0 ? -1 : x;
            }
            carry = word >> (wordBits - 1);
            start += wordBits;
        }
    }

private:
    int width_;
    int height_;
    std::size_t stride_; ///< Words in a row.
    std::vector<Word> words_;
};

} // namespace chaselab::internal
