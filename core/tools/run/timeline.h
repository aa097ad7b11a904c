#pragma once

#include "sim/replay.h"

namespace chaselab::internal {

/// A run that can be rewound: keyframes, and a log of edits stamped with ticks. Going back restores a
/// keyframe and replays from it.
class Timeline {
public:
    /// Leaves room, within 512 MiB, for the two extra simulations of a session at the largest count.
    static constexpr std::size_t defaultBudget = std::size_t{280} << 20U;

    /// `future` is replayed as the run gets to it. Keyframes and the log stay within `budget` bytes.
    explicit Timeline(Engine start, EditLog future = {}, std::size_t budget = defaultBudget);

    const Engine& engine() const { return now_.engine(); }
    std::int64_t tick() const { return engine().tick(); }
    /// The oldest state, before any edit of the log.
    const std::shared_ptr<const Engine>& start() const { return keyframes_.front().engine; }
    std::int64_t firstTick() const { return start()->tick(); }
    std::int64_t endTick() const { return endTick_; }
    const EditLog& edits() const { return log_; }
    std::size_t bytes() const;

    /// One tick: a replay in the past, and new history at the end.
    void step();
    /// Drops any future, and applies the edit. It must not restart the run (see restartsRun).
    void apply(const Edit& edit);
    /// Adds an edit after the end, leaving the present as it is.
    void applyAtEnd(const Edit& edit);
    /// Goes to the nearest state from which step() reaches `goal`. Returns false if that is the present.
    bool jumpToward(std::int64_t goal);

    Recording whole() const;
    /// From the present to the end.
    Recording future() const;

private:
    struct Keyframe {
        std::shared_ptr<const Engine> engine;
        std::size_t editsApplied = 0;
        std::size_t bytes = 0;
    };

    void addKeyframe();
    void log(std::int64_t tick, const Edit& edit);
    void recountLog();
    void keepWithinBudget();
    void thinKeyframes();
    void forgetOldest();

    EditLog log_;
    std::vector<Keyframe> keyframes_;
    Replay now_;
    std::int64_t endTick_;
    std::size_t budget_;
    std::size_t logBytes_ = 0;
    const std::uint8_t* loggedWalls_ =
        nullptr; ///< Only compared: scenarios that share walls count them once.
};

} // namespace chaselab::internal
