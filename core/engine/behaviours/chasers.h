#pragma once

#include "math/vec2_span.h"
#include "parallel/column.h"
#include "side/footing.h"

#include <chaselab/score.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

// The state that steering works on. Inside a tick, time is counted in ticks: a velocity is the step
// of one tick, in pixels. That keeps whole-number rules, such as the simple chase, exact.
namespace chaselab::internal {

/// One chaser's body.
struct Chaser {
    Vec2 position;
    Vec2 velocity; ///< px a tick.
    Vec2 heading;  ///< A unit vector, kept while at rest.
};

/// In place of the number of a group.
inline constexpr std::uint32_t noGroup = 0xffffffff;

/// A body, for as long as it lives: its group, and its serial number there. The target is the last group.
struct BodyId {
    std::uint32_t group = noGroup;
    std::uint32_t id = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the 0 in a defaulted comparison.
    auto operator<=>(const BodyId&) const = default;
};

/// A body, until its group next drops the expired: its group, and its slot there.
struct BodyIndex {
    std::uint32_t group = noGroup;
    std::uint32_t index = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the 0 in a defaulted comparison.
    auto operator<=>(const BodyIndex&) const = default;
};

struct Route;

/// A route, and the point of it that a body is heading for.
struct RouteProgress {
    std::shared_ptr<const Route> route;
    std::size_t leg = 0;
};

/// In place of the number of a state, or of a transition.
inline constexpr std::uint8_t noState = 255;

constexpr bool isActive(ChaserStatus status) {
    return status <= ChaserStatus::Touching;
}

/// What a chaser last decided about the walls between it and its goal.
/// From `Routing` on, navigation steers it. Homing: the way is clear again, but its own steering would lose
/// it.
enum class RouteMode : std::uint8_t { Undecided, Clear, Routing, LastLeg, Homing, Fleeing };

/// What a chaser that needs sight knows of the target.
enum class SightState : std::uint8_t { NeverSeen, Sees, GoingToLastSeen, Searching, GaveUp };

struct Vec2Column {
    Column<float> x;
    Column<float> y;

    bool empty() const { return x.empty(); }
    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 value) { from(0).set(i, value); }
    Vec2Span from(std::size_t first) { return {x.data() + first, y.data() + first}; }
    ConstVec2Span from(std::size_t first) const { return {x.data() + first, y.data() + first}; }
};

/// Small enough that a block and its working values stay in the first-level cache.
inline constexpr std::size_t blockSize = 256;
using BlockValues = std::array<float, blockSize>;

/// Up to `blockSize` neighbouring slots of a group's columns. Index 0 is the chaser `first`.
struct Block {
    std::size_t first = 0;
    std::size_t count = 0;
    Vec2Span position;
    Vec2Span velocity;
    Vec2Span heading;
    ChaserStatus* status = nullptr;
    const std::uint8_t* state = nullptr; ///< Null without states.

    Chaser at(std::size_t i) const { return {position[i], velocity[i], heading[i]}; }
    Block part(std::size_t from, std::size_t size) const {
        return {first + from,
                size,
                position.from(from),
                velocity.from(from),
                heading.from(from),
                status + from,
                state != nullptr ? state + from : nullptr};
    }
};

// A group's columns come in sets, so that a phase can be handed just those that it writes. A column that the
// group has no use for stays empty.

struct BodyColumns {
    Vec2Column position;
    Vec2Column velocity;
    Vec2Column heading;
    Column<ChaserStatus> status;
    Column<float> firstCatch;       ///< Seconds; negative until then.
    Column<std::uint32_t> id;       ///< Empty while each chaser's serial number is its index.
    Column<std::uint32_t> bornTick; ///< For a lifetime, or `me.age`.
    Column<BodyId> parent;          ///< The body that spawned or fired it.
    Column<float> fatigue;          ///< Only with a crowd mode.
};

struct SenseColumns {
    Column<SightState> sight;
    Vec2Column lastSeen;
    Column<std::uint32_t> seenTick;
    Column<float> preyGap; ///< px to the body that it has picked from many, at the start of the tick.
    Column<BodyId> share;  ///< The one that the pick `spread` has dealt it.
};

struct MindColumns {
    Column<std::uint8_t> state;
    Column<std::uint8_t> cameFrom; ///< The state before this one, or `noState`.
    Column<std::uint8_t> cameBy;   ///< Which of that state's transitions it took, or `noState`.
    Column<std::uint32_t> enteredTick;
    std::vector<Column<float>> memory; ///< The slots that its rule names with `each`.
    std::vector<Column<float>>
        vars; ///< The group's variables, in the order of their names. A point takes two.
    Column<std::uint8_t> isEntering; ///< 1 until the actions of its entry into a state have run.
    Vec2Column home;
    Vec2Column ringPlace;
    Vec2Column flockPull;
    Vec2Column gaze; ///< Zero: it looks along its heading.
    Column<std::uint8_t>
        walksBack; ///< 1 on the way back along a patrol route. It outlasts a change of state.
};

struct WayColumns {
    Vec2Column goal;       ///< Of its last `go_to`.
    Column<float> arrival; ///< 1: it has arrived. Otherwise minus the ticks for which it has been held up.
    Vec2Column waypoint;   ///< The next corner, or the spot to search.
    Column<RouteMode> routeMode;
    Column<std::uint16_t> routeWait;   ///< Ticks until it decides again.
    Column<std::uint32_t> sightTicks;  ///< How long it has searched, or been held up on its way there.
    Vec2Column post;                   ///< Where one that stands in a crowd belongs.
    Column<std::int32_t> postTicks;    ///< How long it has been off its post. Negative: it has none yet.
    Column<Footing> footing;           ///< Under gravity.
    std::vector<RouteProgress> routes; ///< If they plan their own. It is not a plain column.
};

struct FightColumns {
    Column<float> health;
    Column<float> maxHealth;
    Column<std::uint32_t> pierced; ///< How many it has passed through.

    // These are empty until a body of the group is first hurt or pushed.
    Column<float> hurt; ///< The damage taken in the last tick.
    Vec2Column hurtFrom;
    Column<std::uint32_t> hurtTick; ///< The tick after its last hit. 0: there has been none.
    Column<double> safeUntil;       ///< Ticks. No hit counts before then.
    Column<BodyId> attacker;
    Vec2Column push; ///< px/s.
};

/// A group's bodies, as columns.
struct Chasers : BodyColumns, SenseColumns, MindColumns, WayColumns, FightColumns {
    std::size_t size() const { return status.size(); }
    Chaser at(std::size_t i) const { return {position[i], velocity[i], heading[i]}; }
    std::size_t stateOf(std::size_t i) const { return state.empty() ? 0 : state[i]; }
    /// False once it has expired or died.
    bool lives(std::size_t i) const {
        return status[i] != ChaserStatus::Expired && (health.empty() || health[i] > 0);
    }
    /// The way that it looks: a unit vector.
    Vec2 gazeOf(std::size_t i) const { return gaze.empty() || gaze[i] == Vec2{} ? heading[i] : gaze[i]; }

    /// Its serial number in the group, which no other chaser ever has.
    std::uint32_t idOf(std::size_t i) const { return id.empty() ? static_cast<std::uint32_t>(i) : id[i]; }
    /// The index of the chaser with this serial number, unless it is gone.
    std::optional<std::size_t> find(std::size_t serial) const;

    Block block(std::size_t first, std::size_t count) {
        return {first,
                count,
                position.from(first),
                velocity.from(first),
                heading.from(first),
                &status[first],
                state.empty() ? nullptr : &state[first]};
    }

    /// Calls `visit(column)` for every column but `routes`, so that hashing and removing miss none.
    template <class Self, class Visit>
    static void forEachColumn(Self& self, const Visit& visit) {
        for (auto* pair : {&self.position, &self.velocity, &self.heading, &self.lastSeen, &self.home,
                           &self.ringPlace, &self.flockPull, &self.gaze, &self.goal, &self.waypoint,
                           &self.post, &self.hurtFrom, &self.push}) {
            visit(pair->x);
            visit(pair->y);
        }
        const auto visitEach = [&visit](auto&... columns) { (visit(columns), ...); };
        visitEach(self.status, self.firstCatch, self.id, self.bornTick, self.fatigue, self.sight,
                  self.seenTick, self.preyGap, self.state, self.cameFrom, self.cameBy, self.enteredTick,
                  self.isEntering, self.arrival, self.routeMode, self.routeWait, self.footing,
                  self.sightTicks, self.parent, self.share, self.walksBack, self.postTicks, self.health,
                  self.maxHealth, self.pierced, self.hurt, self.hurtTick, self.safeUntil, self.attacker);
        for (auto* list : {&self.memory, &self.vars}) {
            for (auto& column : *list) {
                visit(column);
            }
        }
    }
};

inline std::optional<std::size_t> Chasers::find(std::size_t serial) const {
    if (id.empty()) {
        return serial < size() ? std::optional(serial) : std::nullopt;
    }
    // They are in order, unless a game has removed one.
    auto found = std::lower_bound(id.begin(), id.end(), serial);
    if (found == id.end() || *found != serial) {
        found = std::find(id.begin(), id.end(), serial);
    }
    return found == id.end() ? std::nullopt : std::optional<std::size_t>(found - id.begin());
}

} // namespace chaselab::internal
