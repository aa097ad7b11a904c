#pragma once

#include "lang/operations.h"
#include "lang/rule_error.h"

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

// A rule with its functions inlined, its vectors taken apart and each `if` turned into selections: a list
// of operations on single numbers, each using only earlier ones.
namespace chaselab::internal::lang {

using NodeId = std::int32_t;
/// No value, or one that does not matter.
inline constexpr NodeId noNode = -1;

/// What the tick gives a rule. Truths come as 0 or 1, and velocities in px a tick.
enum class Input : std::uint8_t {
    // The same for the whole group.
    Time,
    TickRate,
    Speed,
    TurnRate,
    Acceleration,
    SightRange,
    SightCone,
    Radius,
    WorldX,
    WorldY,
    WorldCell,
    TargetRadius,
    TargetJumped,
    RandomKey,
    RollKey, ///< As RandomKey, but the same in every tick.
    LeaderX,
    LeaderY,
    HasLeader,
    // The same for the whole group, unless each chaser has its own target.
    TargetX,
    TargetY,
    TargetStepX,
    TargetStepY,
    TargetSwerveX,
    TargetSwerveY,
    TargetHeadingX,
    TargetHeadingY,
    UnseenFor,
    ActualX,
    ActualY,
    // Each chaser's own.
    PositionX,
    PositionY,
    StepX,
    StepY,
    HeadingX,
    HeadingY,
    Index,
    Age,
    StateTime,
    HomeX,
    HomeY,
    Arrived,
    PlaceX,
    PlaceY,
    PullX,
    PullY,
    EnteredTick,
    Health,
    MaxHealth,
    Hurt,
    HurtFromX,
    HurtFromY,
    SinceHurt,
    // The same for the whole group: where the rule's own (0, 0) lies in the world.
    OriginX,
    OriginY,
};
inline constexpr std::size_t inputCount = static_cast<std::size_t>(Input::OriginY) + 1;

/// What a rule gives back. Lengths are in px a tick. A condition has only the first, as a mask.
enum class Output : std::uint8_t {
    FacingX,
    FacingY,
    StepX,
    StepY,
    Cruise, ///< How it would steer with nothing in its way.
    Purpose,
    GoalX,
    GoalY,
    Pace, ///< What navigation is to serve.
    LookX,
    LookY, ///< Zero: the way that it travels.
};
/// After those come the conditions of share_of(), as 0 or 1, and then the new memory.
inline constexpr std::size_t firstShareOutput = static_cast<std::size_t>(Output::LookY) + 1;
inline constexpr std::size_t firstMemoryOutput = firstShareOutput + mostShares;
/// Memory has the slots of a rule's `each`, and after them those of its group's variables.
inline constexpr std::size_t firstVariableSlot = mostMemory;
inline constexpr std::size_t memorySlots = 2 * mostMemory;
inline constexpr std::size_t outputCount = firstMemoryOutput + memorySlots;

/// The values of Output::Purpose.
enum class Purpose : std::uint8_t { None, Target, Place, Flee };

/// What needs a search, and is done by the tick for one chaser at a time.
enum class Native : std::uint8_t {
    CanSee,
    CanReach,
    CoverFrom,
    RoutePoint,
    RouteNearest,
    MazeWalk,
    MatesIn,
    Mates,
    NearestMate,
    NearestOf,
    CountNear,
    TargetHealth,
    TargetExists,
    Parent, ///< Whether there is one, and where.
    IsOpen,
    Grounded,
    LedgeAhead,
    WallAhead,
    // Only in conditions on the whole scenario.
    Alive,
    Killed,
    Within,
    // Commands, in the order of CommandKind. They give nothing, and are run for what they do.
    Fire,
    Hurt,
    Heal,
    Expire,
    Teleport,
    Signal,
    Open,
    Shut,
    Jump,
};

struct NativeCall {
    Native native = Native::CanSee;
    NodeId wanted = noNode; ///< A mask: for other chasers, the results are 0.
    std::vector<NodeId> arguments;
    std::vector<NodeId> results; ///< Consecutive.
    std::string text;            ///< The state, group, door or signal that it names.
    TextSpan span;
};

struct Node {
    Op op = Op::Constant;
    std::array<NodeId, 3> operands{noNode, noNode, noNode};
    std::uint32_t index = 0; ///< Which input, parameter, memory slot or call; or a constant's bits.
    bool varies = false;     ///< From chaser to chaser.
    int line = 0;            ///< Where it was first needed.
};

/// Values that are worked out only for a trace: a statement's, or a drawing's.
struct Probe {
    int line = 0;
    NodeId ran = noNode;
    std::string name;
    std::string type; ///< Of the value; "void" for a drawing, whose function is the name.
    std::vector<NodeId> values;
};

/// What a rule can take for granted. Each combination has its own program.
struct Premises {
    bool ownTarget = false; ///< Chasers differ in what they know of a target.
    bool solid = false;     ///< There are walls or solid edges.
    bool limited = false;   ///< There is a turn rate or an acceleration.
    bool shifted = false;   ///< The rule's own (0, 0) is not the world's corner.
};

/// A named run of memory slots.
struct MemoryName {
    std::string name;
    std::string type;
    std::size_t first = 0;
    std::size_t size = 0;

    bool operator==(const MemoryName&) const = default;
};

struct FlatProgram {
    static constexpr std::uint32_t unscheduled = ~0U;

    std::vector<Node> nodes;
    std::vector<NativeCall> calls;
    std::array<NodeId, outputCount> outputs{}; ///< Memory that stays as it is has no node.
    std::vector<MemoryName> memory;
    std::vector<MemoryName> variables;
    std::vector<NodeId> commands; ///< A result of each such call, in the order of the text.
    std::vector<MemoryName> shared;
    std::vector<NodeId> newShared;
    std::vector<NodeId> flock; ///< The arguments of flock(), if it is called.
    NodeId leads = noNode;     ///< The argument of leader().
    std::vector<Probe> probes;
    NodeId isBad = noNode;       ///< A mask: something was not finite, so the chaser holds.
    std::vector<NodeId> guarded; ///< The values that decide `isBad`.
    NodeId aimX = noNode;        ///< For the overlay.
    NodeId aimY = noNode;
    bool visitsPlaces = false; ///< It may need a route to somewhere other than the target.
    bool flees = false;

    // The schedule, which leaves out all that the outputs do not need.
    std::vector<NodeId> once;         ///< In order: what is the same for the whole group.
    std::vector<NodeId> forEach;      ///< In order: the rest.
    std::vector<std::uint32_t> turns; ///< By node: its place in one of those two.
    std::bitset<inputCount> reads;

    NodeId output(Output which) const { return outputs[static_cast<std::size_t>(which)]; }
    bool isScheduled(NodeId node) const { return turns[node] != unscheduled; }
    bool uses(Input input) const { return reads[static_cast<std::size_t>(input)]; }
    std::size_t memorySize() const { return memory.empty() ? 0 : memory.back().first + memory.back().size; }
    /// The nodes that `node` is worked out from.
    std::vector<NodeId> sourcesOf(NodeId node) const;
    /// Equal for programs that compute the same in the same order.
    std::uint64_t fingerprint() const;
};

/// Fills in the schedule. Its order follows from the outputs alone, and not from the order in which the nodes
/// were made, which differs between compilers.
void schedule(FlatProgram& program);

} // namespace chaselab::internal::lang
