#include "ui/canvas/key_steering.h"

#include "math/vec2.h"

#include <Qt>

#include <utility>

namespace chaselab::internal::ui {

Point KeySteering::directionOf(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D:
        return {1, 0};
    case Qt::Key_Up:
    case Qt::Key_W:
        return {0, -1};
    case Qt::Key_Down:
    case Qt::Key_S:
        return {0, 1};
    default:
        return {};
    }
}

bool KeySteering::releaseAll() {
    return !std::exchange(held_, {}).empty();
}

Point KeySteering::direction() const {
    Point sum;
    for (const int key : held_) {
        sum = sum + directionOf(key);
    }
    return directionOr(Point{clamped(sum.x, -1, 1), clamped(sum.y, -1, 1)}, Point{});
}

} // namespace chaselab::internal::ui
