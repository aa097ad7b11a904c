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
// docs/scenario-format.md describes every field, with its range.
namespace chaselab {

/// Wrap: what leaves at one side comes back at the other.
enum class Edges { Open, Solid, Wrap };

struct World {
    Point size{400, 400};
    Edges edges = Edges::Open;
    WallGrid walls; ///< With walls, the grid's border is solid.

    bool operator==(const World&) const = default;
};

enum class MotionKind { Manual, Line, Circle, Waypoints, Wander, Dodge, Track, Player };
enum class Skill { Novice, Average, Expert };

struct TrackSample {
    double time = 0;
    Point position;

    bool operator==(const TrackSample&) const = default;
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

    bool operator==(const Motion&) const = default;
};

/// What the target and a group have alike. In a file, these keys stand beside the others.
struct Body {
    bool operator==(const Body&) const = default;
};

/// The group named "target": one body, moved by a motion.
struct Target {
    Point position{180, 180};
    double radius = 20;
    Motion motion;
    Body body;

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
enum class SpawnAim { Target, Lead, Heading };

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
    double spread = 0; ///< The angle over which a batch fans out.

    bool operator==(const Spawn&) const = default;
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

/// A behaviour's parameters by key. One that is left out has its default.
using Params = std::map<std::string, std::variant<bool, double, std::string>, std::less<>>;

struct Transition {
    std::string when; ///< An expression of the rule language.
    std::string to;   ///< The name of a state.

    bool operator==(const Transition&) const = default;
};

/// One mode of an enemy. What it leaves out is the group's.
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

    bool operator==(const Scenario&) const = default;
};

/// Throws InputError, naming the key, if a value is out of range or a name is unknown.
void validate(const Scenario& scenario);

} // namespace chaselab
