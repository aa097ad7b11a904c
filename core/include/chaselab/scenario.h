#pragma once

#include <chaselab/level.h>
#include <chaselab/point.h>
#include <chaselab/wall_grid.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Units are pixels, seconds and degrees. y points down; heading 0 is +x and 90 is +y.
// docs/reference/scenario-format.md describes every field, with its range.
namespace chaselab {

/// Wrap: what leaves at one side comes back at the other.
enum class Edges { Open, Solid, Wrap };

/// A kind of ground.
struct TerrainKind {
    std::string name;
    double speed = 1;    ///< The share of its speed that a body keeps there. 0 stops it.
    bool hides = false;  ///< It blocks sight.
    double damage = 0;   ///< Health lost a second.
    double cost = 0;     ///< How much a path shuns it, as a share added to its time.
    bool oneWay = false; ///< Side view: a platform that is passed from below.
    bool climb = false;  ///< Side view: a ladder.
    std::optional<std::uint32_t> colour;

    bool operator==(const TerrainKind&) const = default;
};

/// A rectangle that is a wall while it is shut.
struct Door {
    Point from;
    Point to;
    bool open = false;
    std::string openWhen; ///< A condition on the whole scenario, or empty.

    bool operator==(const Door&) const = default;
};

struct World {
    Point size{400, 400};
    Edges edges = Edges::Open;
    WallGrid walls;                      ///< With walls, the grid's border is solid.
    std::map<char, TerrainKind> terrain; ///< By the symbol that the grid's cells hold.
    std::map<std::string, Door, std::less<>> doors;
    double gravity = 0; ///< px/s², downward. Above 0, the world is seen from the side.

    bool operator==(const World&) const = default;
};

enum class MotionKind { Manual, Line, Circle, Waypoints, Wander, Dodge, Track, Player };
enum class Skill { Novice, Average, Expert };

struct TrackSample {
    double time = 0;
    Point position;

    bool operator==(const TrackSample&) const = default;
};

enum class GoalKind { Reach, Defeat, Collect };

/// Something that the simulated player sets out to do.
struct PlayerGoal {
    GoalKind kind = GoalKind::Reach;
    Point place;       ///< Reach.
    std::string group; ///< Defeat, collect.

    bool operator==(const PlayerGoal&) const = default;
};

/// How the target, or a group without a behaviour, moves. Each kind reads only the fields that name it.
struct Motion {
    MotionKind kind = MotionKind::Manual;
    double speed = 120;               ///< Manual (keys), circle, waypoints, wander, dodge, player.
    Point velocity{60, 0};            ///< Line.
    Point centre{200, 200};           ///< Circle.
    std::vector<Point> points;        ///< Waypoints.
    std::vector<TrackSample> samples; ///< Track, in increasing time. The first is played at time 0.
    bool loop = false;                ///< Waypoints, track.
    double turnRate = 180;            ///< Wander.
    double reaction = 0.25;           ///< Dodge: how old its knowledge of the threat is.
    double range = 150;               ///< Dodge: it ignores threats further away.
    double sidestep = 0.6;            ///< Dodge: 0 runs straight away, 1 only steps aside.
    std::optional<double> jumpSpeed;  ///< Track: a faster step is a teleport. Absent: none is.
    Skill skill = Skill::Average;     ///< Player.
    std::vector<PlayerGoal> goals;    ///< Player: done in order. Without any, it survives.
    bool sneak = false;               ///< Player: it keeps out of sight where it can.

    bool operator==(const Motion&) const = default;
};

/// Next: the chaser after the one at its own index, for a ring of pursuers. Attacker: whoever last hurt it,
/// or else the nearest. Weakest: the least health. Spread: the hunters are shared out evenly.
enum class Pick { Nearest, Next, Attacker, Weakest, Spread };

/// A group that another group, or the same one, chases or flees.
struct GroupTarget {
    std::string group;
    Pick pick = Pick::Nearest;
    std::vector<std::string> others; ///< More groups that it is after, on equal terms with `group`.

    bool operator==(const GroupTarget&) const = default;
};

/// How far past its body a body catches. Walls stop it.
struct Reach {
    double range = 0;
    double arc = 360; ///< The whole angle, centred on its gaze.

    bool operator==(const Reach&) const = default;
};

/// Continue: it stays with no health, for a dying state.
enum class OnDeath { Expire, Respawn, Continue };
/// What a body does at a ledge, where no planned path says otherwise.
enum class OnLedge { Fall, Turn, Stop };

/// Each body's own variables, by name, with their first values.
using Variables = std::map<std::string, std::variant<bool, double, Point>, std::less<>>;

/// What the target and a group have alike. In a file, these keys stand beside the others.
struct Body {
    std::optional<double> health; ///< Absent, with no formula: it cannot die.
    std::string healthFormula;    ///< An expression of `time`, in place of `health`, read as it spawns.
    double damage = 0;            ///< What each of its catches takes from the one caught: a hit.
    std::optional<double>
        damageEvery;         ///< Seconds between hits while contact lasts. Absent: one for each contact.
    double invulnerable = 0; ///< Seconds after a hit in which no other counts.
    double knockback = 0;    ///< px/s: the push that its hit gives, away from it.
    double drag = 8;         ///< A push fades as exp(-drag t).
    double mass = 1;         ///< Divides pushes, a crowd's too.
    std::optional<Reach> reach;
    int pierce = 0;           ///< How many it passes through before `onCatch` applies.
    bool untouchable = false; ///< Nothing catches it or picks it.
    OnDeath onDeath = OnDeath::Expire;
    Variables vars;
    std::map<std::string, double, std::less<>> terrain; ///< Its own speeds, by the name of the kind.
    bool flies = false;             ///< Only the kinds that hide affect it, and gravity does not.
    std::vector<std::string> opens; ///< The doors that it plans through, and opens.
    double jump = 0;                ///< Side view: its take-off speed.
    OnLedge onLedge = OnLedge::Fall;

    bool operator==(const Body&) const = default;
};

/// The group named "target": one body, moved by a motion.
struct Target {
    Point position{180, 180};
    double radius = 20;
    Motion motion;
    Body body;
    std::optional<GroupTarget> target; ///< Whom its own touch catches. Absent: nobody.

    bool operator==(const Target&) const = default;
};

struct Start {
    std::vector<Point> positions;  ///< Used in turn. Empty: seeded random places, clear of walls.
    std::optional<double> heading; ///< Set: full speed along it. Absent: at rest, facing the target.
    std::optional<Point> from;     ///< Corners of the area for random places. Absent: the world.
    std::optional<Point> to;
    bool wholePixels = false;  ///< Rounds random places to whole numbers.
    std::optional<int> layout; ///< Groups with the same number get the same random places.
    /// Which way a chaser faces at each of `positions`. With `heading` set, it leaves that way instead.
    std::vector<std::optional<double>> facings;

    bool operator==(const Start&) const = default;
};

/// What a chaser can see. Without it, a chaser always knows where the target is.
struct Sight {
    double range = 200;
    double cone = 360; ///< The whole angle, centred on where it looks.
    double search = 3; ///< Seconds spent searching where the target was last seen.

    bool operator==(const Sight&) const = default;
};

enum class Navigation { Direct, AStar, FlowField };
enum class Crowd { None, Separate, Avoid };
enum class OnCatch { Continue, Stop, Respawn, Expire };
/// What befalls a chaser that another group's chaser catches.
enum class OnCaught { Continue, Expire, Respawn };
enum class OnWall { Slide, Expire, Bounce };

/// Heading: along the parent's heading, or else the group's start heading.
/// Lob: the lower arc that lands on the target.
enum class SpawnAim { Target, Lead, Heading, Lob };

/// Chasers that join while the chase runs. They leave at full speed.
struct Spawn {
    int batch = 1;               ///< Chasers in a wave, at each parent.
    double delay = 0;            ///< The time of the first wave.
    std::optional<double> every; ///< Absent: there is one wave.
    std::optional<double> until; ///< No wave comes after this time.
    std::optional<int> max;      ///< The most that are alive at once.
    std::optional<double> ring;  ///< They appear at this distance round the target.
    std::string from;            ///< They appear at each chaser of this group. With neither: at `start`.
    std::string inState;         ///< Only at the parents that are in this state.
    SpawnAim aim = SpawnAim::Target;
    double spread = 0;        ///< The angle over which a batch fans out.
    bool trigger = false;     ///< A wave comes only while the parent attacks. `every` is then the cool-down.
    std::string batchFormula; ///< An expression of `time`, in place of `batch`.
    std::string everyFormula; ///< The same, in place of `every`.

    bool operator==(const Spawn&) const = default;
};

/// A behaviour's parameters by key. One that is left out has its default.
using Params = std::map<std::string, std::variant<bool, double, std::string>, std::less<>>;

struct Transition {
    std::string when;   ///< An expression of the rule language.
    std::string to;     ///< The name of a state.
    std::string action; ///< Statements that run as it is taken: `do` in a file.

    bool operator==(const Transition&) const = default;
};

/// The settings of its group that a state replaces. Only those named in `keys` are read.
struct Overrides {
    std::vector<std::string> keys; ///< As a file spells them, such as "damage" or "sight".
    Body body;
    double radius = 10;
    std::optional<double> reaction;
    std::optional<Sight> sight;
    std::optional<GroupTarget> target;
    Navigation navigation = Navigation::Direct;
    OnCatch onCatch = OnCatch::Continue;
    OnCaught onCaught = OnCaught::Continue;
    OnWall onWall = OnWall::Slide;

    bool operator==(const Overrides&) const = default;
};

/// One state of an enemy. What it leaves out is the group's.
struct EnemyState {
    std::string name; ///< Unique in the group.
    std::string behaviour = "hold";
    Params params;
    std::string route;
    std::optional<double> speed;
    std::optional<double> turnRate;
    std::optional<double> acceleration;
    std::optional<std::uint32_t> colour;
    std::optional<int> limit;     ///< The most chasers of the group that are in it at once.
    std::vector<Transition> next; ///< The first that is true is taken.
    std::string enter;            ///< Statements that run once, as it is entered.
    Overrides overrides;

    bool operator==(const EnemyState&) const = default;
};

struct Group {
    std::string name = "blue"; ///< Unique in the scenario.
    std::string behaviour = "simple";
    Params params;
    int count = 30;
    double radius = 10;
    double speed = 60;
    std::uint32_t colour = 0x0000ff; ///< 0xRRGGBB.
    bool hidden = false;             ///< Not drawn; it still chases and is scored.
    Start start;
    std::optional<double> turnRate;
    std::optional<double> acceleration;
    std::optional<double> reaction;
    std::optional<double> lifetime;
    bool breakOrbit = false;
    std::optional<Sight> sight;
    Navigation navigation = Navigation::Direct;
    Crowd crowd = Crowd::None;
    double neighbourRange = 5; ///< How far `avoid` looks, in chaser diameters.
    OnCatch onCatch = OnCatch::Continue;
    std::string route;              ///< The name of one of the scenario's routes, or empty.
    std::vector<EnemyState> states; ///< If there are any, they replace `behaviour`. It starts in the first.
    std::optional<Spawn> spawn;
    std::optional<GroupTarget> target; ///< Absent: the scenario's target.
    OnCaught onCaught = OnCaught::Continue;
    OnWall onWall = OnWall::Slide;
    std::optional<Motion> motion; ///< Set: it moves as the target does, and has no behaviour or states.
    Body body;
    std::vector<Transition> next;    ///< Transitions from any state, tried before the state's own.
    std::vector<std::string> routes; ///< In place of `route`: one for each chaser, used in turn.

    bool operator==(const Group&) const = default;
};

/// Overlaid: all groups chase one target. Split: each has its own copy, and meets no other group.
enum class RaceLayout { Overlaid, Split };

/// A curve from theory, drawn under the chase.
enum class Guide { None, PursuitCurve, PursuitSpiral };

struct PatrolRoute {
    std::vector<Point> points;
    bool loop = false; ///< False: back and forth.

    bool operator==(const PatrolRoute&) const = default;
};

enum class Follow { None, Target, Chaser };

/// How the window shows a scenario when it opens. It has no effect on the chase.
struct SavedView {
    bool trails = false;
    bool arrows = false;
    bool navigation = false;     ///< Paths, searched cells, flow fields and sight.
    std::optional<Point> centre; ///< Absent: the middle of the world.
    std::optional<Point> size;   ///< How much of the world shows. Absent: all of it.
    Follow follow = Follow::None;
    int group = 0; ///< The indices of the chaser that is followed.
    int chaser = 0;

    bool operator==(const SavedView&) const = default;
};

/// Conditions on the whole scenario that stop a run.
struct Ending {
    std::string win;
    std::string lose; ///< Empty: the target's death loses.

    bool operator==(const Ending&) const = default;
};

/// One thing that a game did to a recorded run.
struct LoggedInput {
    std::int64_t tick = 0; ///< It came before this tick's step.
    std::string kind;
    std::string group;
    std::size_t id = 0;
    std::vector<double> numbers;
    std::string text;

    bool operator==(const LoggedInput&) const = default;
};

/// A comment of a scenario's file, kept so that saving writes it again.
struct FileComment {
    std::string place; ///< The path of the key that it stands by.
    std::string text;

    bool operator==(const FileComment&) const = default;
};

/// All that a scenario file stores.
struct Scenario {
    std::string title;
    std::string notes; ///< Plain text.
    std::uint32_t seed = 1;
    int tickRate = 60;
    RaceLayout race = RaceLayout::Overlaid;
    Guide guide = Guide::None;
    World world;
    Target target;
    std::vector<Group> groups{Group{}};
    /// The texts of the user's own behaviours, by name. One hides a built-in of the same name.
    std::map<std::string, std::string, std::less<>> rules;
    std::map<std::string, PatrolRoute, std::less<>> routes;
    /// Unfinished edits of `rules`, by the same names. They are saved, and never run.
    std::map<std::string, std::string, std::less<>> drafts;
    Level level;
    SavedView view;
    Ending end;
    std::vector<LoggedInput> log; ///< A recorded run's inputs, in order. Every run replays them.
    std::vector<FileComment> comments;

    bool operator==(const Scenario&) const = default;
};

/// Throws InputError, naming the key, if a value is out of range or a name is unknown.
void validate(const Scenario& scenario);

} // namespace chaselab
