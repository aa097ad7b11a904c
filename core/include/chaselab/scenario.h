#pragma once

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

enum class Edges { Open, Solid };

struct World {
    Point size{400, 400};
    Edges edges = Edges::Open;
    WallGrid walls; ///< With walls, the grid's border is solid.

    bool operator==(const World&) const = default;
};

enum class MotionKind { Manual, Line, Circle, Waypoints, Wander, Dodge, Track };

struct TrackSample {
    double time = 0;
    Point position;

    bool operator==(const TrackSample&) const = default;
};

/// How the target moves. Each kind reads only the fields that name it.
struct Motion {
    MotionKind kind = MotionKind::Manual;
    double speed = 120;               ///< Manual (keys), circle, waypoints, wander, dodge.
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

    bool operator==(const Motion&) const = default;
};

struct Target {
    Point position{180, 180};
    double radius = 20;
    Motion motion;

    bool operator==(const Target&) const = default;
};

struct Start {
    std::vector<Point> positions;  ///< Used in turn. Empty: seeded random places, clear of walls.
    std::optional<double> heading; ///< Set: full speed along it. Absent: at rest, facing the target.
    std::optional<Point> from;     ///< Corners of the area for random places. Absent: the world.
    std::optional<Point> to;
    bool wholePixels = false;  ///< Rounds random places to whole numbers.
    std::optional<int> layout; ///< Groups with the same number get the same random places.

    bool operator==(const Start&) const = default;
};

/// What a chaser can see. Without it, a chaser always knows where the target is.
struct Sight {
    double range = 200;
    double cone = 360; ///< The whole angle, centred on the heading.
    double search = 3; ///< Seconds spent searching where the target was last seen.

    bool operator==(const Sight&) const = default;
};

enum class Navigation { Direct, AStar, FlowField };
enum class Crowd { None, Separate, Avoid };
enum class OnCatch { Continue, Stop, Respawn };

/// A behaviour's parameters by key. One that is left out has its default.
using Params = std::map<std::string, std::variant<bool, double, std::string>, std::less<>>;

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

    bool operator==(const Group&) const = default;
};

/// Overlaid: all groups chase one target. Split: each has its own copy, and meets no other group.
enum class RaceLayout { Overlaid, Split };

/// A curve from theory, drawn under the chase.
enum class Guide { None, PursuitCurve };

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

    bool operator==(const Scenario&) const = default;
};

/// Throws InputError, naming the key, if a value is out of range or a name is unknown.
void validate(const Scenario& scenario);

} // namespace chaselab
