#pragma once

#include <chaselab/point.h>

#include <set>

namespace chaselab::internal::ui {

/// Turns the arrow keys and WASD that are held down into a direction.
class KeySteering {
public:
    /// (0,0) for a key that does not steer.
    static Point directionOf(int key);

    /// Each returns whether the keys held have changed.
    bool press(int key) { return directionOf(key) != Point{} && held_.insert(key).second; }
    bool release(int key) { return held_.erase(key) > 0; }
    bool releaseAll();

    /// A unit vector, or (0,0).
    Point direction() const;

private:
    std::set<int> held_;
};

} // namespace chaselab::internal::ui
