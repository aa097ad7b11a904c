// Once all the chasers have merged into one dot, a button beside it that scatters them.
#include "ui/workbench.h"

#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

std::optional<Stack> stackOfEveryone(const Frame& frame) {
    constexpr std::size_t fewest = 5;
    if (frame.tick == 0 || frame.groups.size() != 1 || frame.arenas.front().stacks.size() != 1) {
        return std::nullopt;
    }
    const Stack& stack = frame.arenas.front().stacks.front();
    return stack.count >= fewest && stack.count == frame.groups.front().score.count ? std::optional(stack)
                                                                                    : std::nullopt;
}

} // namespace

void installScatterOffer(Workbench& bench, QAction& scatter) {
    auto* button = new QToolButton(&bench.canvas);
    button->setObjectName("scatterOffer");
    button->setDefaultAction(&scatter);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setCursor(Qt::ArrowCursor);
    button->setAutoFillBackground(true);
    button->adjustSize();
    button->hide();
    QObject::connect(&bench.playback, &Playback::figuresChanged, button, [&bench, button] {
        const Frame& frame = bench.playback.frame();
        const std::optional<Stack> stack = stackOfEveryone(frame);
        const double reach = stack ? stack->radius + frame.scenario->target.radius : 0;
        // Only at rest on the target: a moving button is hard to hit, and is in the way of leading them.
        const bool resting = stack && frame.arenas.front().targetVelocity == Vec2{} &&
                             length(stack->position - frame.arenas.front().target) <= reach;
        if (resting) {
            const QPoint below =
                bench.canvas.toWidget(toPoint(frame.arenas.front().target) + Point{0, reach}).toPoint();
            const QSize room = (bench.canvas.size() - button->size()).expandedTo({0, 0});
            button->move(std::clamp(below.x() - button->width() / 2, 0, room.width()),
                         std::clamp(below.y(), 0, room.height()));
        }
        button->setVisible(resting);
    });
}

} // namespace chaselab::internal::ui
