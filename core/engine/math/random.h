#pragma once

#include <cstdint>
#include <initializer_list>

namespace chaselab::internal {

/// Whole numbers under this mask are exact in a float, which is how rules hold them.
inline constexpr std::uint32_t exactInFloat = 0xffffff;

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t mixBits(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

/// What the numbers are for, so that two uses never share them. Add new ones at the end.
enum class RandomStream : std::uint64_t {
    Start,
    Respawn,
    Scatter,
    Wander,
    Dodge,
    Level,
    Search,
    Crowd,
    Tune,
    Rule
};

/// Numbers that depend only on their key, never on the order in which threads ask for them.
class Random {
public:
    constexpr Random(std::uint64_t seed, RandomStream stream, std::uint64_t group = 0,
                     std::uint64_t index = 0, std::uint64_t tick = 0) {
        for (const std::uint64_t part : {seed, static_cast<std::uint64_t>(stream), group, index, tick}) {
            state_ = mixBits(state_ + part + increment);
        }
    }

    constexpr std::uint64_t bits() { return mixBits(state_ += increment); }
    /// From 0 up to, but not including, 1.
    constexpr double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    /// From 0 to `count` - 1.
    constexpr int below(int count) { return static_cast<int>(unit() * count); }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15ULL;
    std::uint64_t state_ = 0;
};

} // namespace chaselab::internal
