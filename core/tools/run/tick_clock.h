#pragma once

#include <algorithm>

namespace chaselab::internal {

/// Turns real time into whole ticks, so that the frame rate never changes a result.
class TickClock {
public:
    void addTime(double realSeconds, double ticksPerRealSecond) {
        const double seconds = std::clamp(realSeconds, 0.0, longestStall);
        owed_ += seconds * ticksPerRealSecond;
        mostOwed_ = std::max(longestBacklog * ticksPerRealSecond, 2.0);
        lagShownFor_ -= seconds;
    }

    /// Takes one tick off the debt, if a whole one is owed.
    bool takeTick() {
        // Sixty times 1/60 can add up to just under 1.
        const bool due = owed_ >= 1 - 1e-9;
        owed_ -= due ? 1 : 0;
        return due;
    }

    /// Forgets the ticks that there is no hope of catching up with.
    void dropBacklog() {
        if (owed_ > mostOwed_) {
            owed_ = mostOwed_;
            lagShownFor_ = 0.5;
        }
    }

    bool isLagging() const { return lagShownFor_ > 0; }

private:
    // Real seconds.
    static constexpr double longestStall = 0.25;
    static constexpr double longestBacklog = 0.1;

    double owed_ = 0;
    double mostOwed_ = 2;
    double lagShownFor_ = 0;
};

} // namespace chaselab::internal
