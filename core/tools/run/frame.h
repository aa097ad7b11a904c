#pragma once

#include "analysis/series.h"
#include "inspect/inspection.h"
#include "raster/picture.h"
#include "run/fight_frame.h"
#include "run/state_stay.h"

#include <chaselab/scenario.h>

#include <memory>

namespace chaselab::internal {

/// What the canvas wants in its frames.
struct View {
    Viewport viewport; ///< Of one pane: the panes of a split race share it.
    bool trails = false;
    bool navigation = false;   ///< Paths, searched cells, fields and sight.
    bool oldRun = false;       ///< The run that the last edit in the past replaced.
    bool series = false;       ///< Frame::series, for a timeline or plots.
    bool chaserSeries = false; ///< Frame::chaserSeries, which costs a second simulation.
    std::size_t group = 0;     ///< The selected one, whose surfaces show with `navigation`.

    bool operator==(const View&) const = default;
};

struct ChaserSample {
    Vec2 position;
    Vec2 velocity; ///< px/s.
    ChaserStatus status = ChaserStatus::Chasing;
    Vec2 gaze{1, 0}; ///< Where it looks, as a unit vector.
    std::uint8_t state = 0;
    float radius = 0; ///< In its present state.
};

/// Recent places, oldest first. A jump (a click, a respawn) starts it afresh.
using Trail = std::vector<Vec2>;

struct GroupFrame {
    Score score;
    std::size_t arena = 0;
    /// True: the group is in its arena's `crowd` picture. False: `sample` holds all of it.
    bool rasterised = false;
    std::vector<ChaserSample> sample; ///< The first few hundred chasers.
    std::vector<Trail> trails;        ///< Of the first few dozen, if the view asks for them.
    Overlay overlay;                  ///< Marks for the whole group, such as a ring or a field.
    bool spawningPaused = false;      ///< By the limit on all chasers.
    std::vector<int> stateCounts;     ///< Of active chasers. Empty without states.
    std::vector<std::uint32_t> stateColours;
};

/// Chasers on one spot, which look like one.
struct Stack {
    Vec2 position;
    float radius = 0;
    std::size_t count = 0;
};

/// One target and those who chase it. An overlaid race has one arena; a split race, one for each group.
struct ArenaFrame {
    Vec2 target;
    Vec2 targetVelocity; ///< px/s.
    Trail targetTrail;
    /// The rasterised groups as `Frame::viewport` sees them, or null. They lie under the other groups.
    std::shared_ptr<const Picture> crowd;
    std::vector<Stack> stacks;
    bool targetIsGone = false;
};

/// Where the run that was replaced would be now.
struct OldRunFrame {
    struct Bodies {
        std::size_t arena = 0;
        std::uint32_t colour = 0;
        float radius = 0;
        std::vector<Vec2> positions; ///< The first few hundred.
    };

    std::vector<Vec2> targets; ///< One for each arena.
    std::vector<Bodies> groups;
};

/// The stretch of the run that can be returned to.
struct TimelineState {
    std::int64_t firstTick = 0; ///< Later than 0 only if a great many edits have crowded the start out.
    std::int64_t endTick = 0;
    std::optional<std::int64_t> seekingTo; ///< A seek is under way, and the frame shows how far it is.
    bool olderSettings = false;            ///< The past is being shown with the settings that it had.
    std::uint64_t revision = 0;            ///< Changes with each edit and restart, but not as time passes.
};

/// An immutable snapshot for drawing.
struct Frame {
    std::shared_ptr<const Scenario> scenario; ///< As simulated; it can trail the document by a frame.
    std::int64_t tick = 0;
    double time = 0;
    std::uint64_t commandsDone = 0; ///< Compare with Runner::commandsSent().
    bool playing = false;
    bool lagging = false; ///< The simulation cannot keep up with the time scale.
    Viewport viewport;
    std::vector<ArenaFrame> arenas;
    std::vector<GroupFrame> groups;
    std::optional<Inspection> selected;
    std::optional<StateStay> stay; ///< The selected chaser's, if it has states.
    Overlay guide;                 ///< The scenario's curve from theory, and the route of a scripted target.
    TimelineState timeline;
    std::optional<OldRunFrame> oldRun;
    FightFrame fight;
    std::vector<Series> series;                       ///< By group, up to the timeline's end.
    std::optional<Series> chaserSeries;               ///< The selected chaser's. It fills in from the start.
    std::optional<std::vector<StateBand>> stateBands; ///< Likewise, with `series`.
    std::vector<bool> doorsOpen;                      ///< By doorNumber().
};

} // namespace chaselab::internal
