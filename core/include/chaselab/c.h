// ChaseLab's engine for C, and for any language that can call C. Link libchaselab. docs/library.md is the
// guide.
//
//     ChaseSim* sim = chase_open(text, length);
//     const int32_t player = chase_find_group(sim, "target");
//     chase_move(sim, player, 0, x, y);                 // Once for each fixed update of the game.
//     chase_step(sim);
//     draw(chase_column(sim, 0, "x"), chase_column(sim, 0, "y"), chase_count(sim, 0));
//     chase_close(sim);
//
// Units are pixels and seconds, and y points down. Places are the game's own: those of the level that the
// scenario was imported from. Text is UTF-8.
//
// A body is named by its group's number and its id. Groups are numbered as the scenario lists them, and the
// target comes last. It starts with one body, whose id is 0; spawn another for a second player. An id is
// never used again in a run. Events come from steps only: a call that spawns a body, say, raises none.
//
// A call that fails changes nothing. It returns -1, NULL or NaN, and chase_error() says why. Other calls that
// have nothing to return give 0. A handle that is null, closed or made up is such a failure.
//
// What a call returns belongs to the simulation. It lasts until the next call that takes that simulation
// without `const`. Use each simulation from one thread at a time.
#ifndef CHASELAB_C_H
#define CHASELAB_C_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(CHASELAB_BUILDING_C_API)
#define CHASE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CHASE_API __attribute__((visibility("default")))
#else
#define CHASE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using): this is C.
typedef struct ChaseSim ChaseSim;

enum ChaseEventKind {
    CHASE_SPAWN, ///< The other is its parent, if it has one.
    CHASE_CATCH, ///< It came into contact with the other.
    CHASE_HIT,   ///< It took `value` of the other's health. A hit by the game or the ground has the group -1.
    CHASE_DEATH, ///< The other killed it, if anybody did.
    CHASE_EXPIRE, ///< It has left the run, other than by death.
    CHASE_STATE,  ///< It entered the state with the number `value`. The text is the state's name.
    CHASE_SIGNAL, ///< Its rule called signal(). The text is the signal's name.
    CHASE_DOOR    ///< A door opened (`value` 1) or shut (0). The text is the door's name.
};

/// 32 bytes on every platform.
typedef struct ChaseEvent {
    int32_t kind;  ///< A ChaseEventKind. Later releases may add kinds.
    int32_t group; ///< -1: no body.
    int32_t id;
    int32_t other_group; ///< -1: no body.
    int32_t other_id;
    float x; ///< Where it happened.
    float y;
    float value;
} ChaseEvent;
// NOLINTEND(modernize-use-using)

enum ChaseStatus {
    CHASE_ACTIVE,
    CHASE_TOUCHING, ///< Active, and in contact with its target.
    CHASE_STOPPED,  ///< At rest: after a catch, or paused by the game.
    CHASE_EXPIRED   ///< No longer in the run. Do not draw it.
};

enum ChaseOutcome { CHASE_RUNNING, CHASE_WON, CHASE_LOST };

// ---- Opening and stepping

/// Such as "1.1.0".
CHASE_API const char* chase_version(void);
/// Why this thread's last failed call failed, as "place: cause".
CHASE_API const char* chase_error(void);

/// Starts a run of the scenario whose file holds `text`.
CHASE_API ChaseSim* chase_open(const char* text, size_t length);
/// A snapshot that runs on by itself. It is the quickest way to roll back. Close it too.
CHASE_API ChaseSim* chase_copy(const ChaseSim* sim);
CHASE_API int32_t chase_close(ChaseSim* sim);

/// Runs one tick, and returns how many events it had. After the run's end it only counts the tick.
CHASE_API int32_t chase_step(ChaseSim* sim);
CHASE_API int64_t chase_tick(const ChaseSim* sim);
CHASE_API double chase_time(const ChaseSim* sim);
/// A ChaseOutcome.
CHASE_API int32_t chase_outcome(const ChaseSim* sim);
/// Covers the whole state. `chaselab-cli run` prints it as 16 hexadecimal digits. A failure gives 0.
CHASE_API uint64_t chase_hash(const ChaseSim* sim);

// ---- Reading

/// JSON with all that a step leaves alone, for drawing and for setting up. Later releases may add keys.
///
///     {"title": "", "tick_rate": 60, "gravity": 0, "edges": "open",
///      "left": 0, "top": 0, "width": 400, "height": 400,            the world
///      "columns": 40, "rows": 40, "cell": 10,                       its grid; 0 columns without one
///      "kinds": [{"name": "wall", "cell": 1, "colour": "#rrggbb", "speed": 0, "hides": true, "damage": 0,
///                 "one_way": false, "climb": false}],
///      "doors": [{"name": "gate", "left": 20, "top": 10, "width": 20, "height": 10}],
///      "art": {"image": "PNG or JPEG in base64", "left": 0, "top": 0, "width": 9, "height": 9,
///              "brightness": 0.6},                                  or null
///      "groups": [{"name": "guards", "colour": "#rrggbb", "radius": 10, "speed": 60, "jump": 0,
///                  "hidden": false, "mortal": true,
///                  "motion": "manual",                              or null, if rules steer it
///                  "attacks": false,                                some group waits for its chase_attack()
///                  "spawns": false, "parent": -1,                   the group that it spawns from
///                  "sight": {"range": 200, "cone": 90},             or null
///                  "reach": {"range": 30, "arc": 120},              or null
///                  "states": [{"name": "patrol", "colour": "#rrggbb", "sight": null, "reach": null}],
///                  "variables": ["ammo", "spot.x", "spot.y"]}]}
CHASE_API const char* chase_describe(const ChaseSim* sim);
/// The text of the scenario's file, with the changes made since it was opened.
CHASE_API const char* chase_scenario(const ChaseSim* sim);
/// The grid's cells, row by row. Each holds the "cell" of a kind: 0 for floor, 1 for wall, or else the kind's
/// symbol. Doors are not in it.
CHASE_API const uint8_t* chase_cells(const ChaseSim* sim);
/// The grid's columns times its rows.
CHASE_API int32_t chase_cell_count(const ChaseSim* sim);
/// 1 if it is open, and 0 if it is shut.
CHASE_API int32_t chase_door(const ChaseSim* sim, const char* name);

/// The target is counted.
CHASE_API int32_t chase_group_count(const ChaseSim* sim);
CHASE_API int32_t chase_find_group(const ChaseSim* sim, const char* name);
/// A number of the group's score, by its name in `chaselab-cli run --json`: "alive", "catches", "kills"...
/// One that is null there is NaN.
CHASE_API double chase_score(const ChaseSim* sim, int32_t group, const char* name);

/// How many values each of the group's columns has. Some of those bodies may have expired.
CHASE_API int32_t chase_count(const ChaseSim* sim, int32_t group);
/// A number for each body: "x", "y", "radius", "health", "max_health"; the ".x" or ".y" of "velocity",
/// "heading", "gaze" or "push"; or one of the group's variables. Heading and gaze are unit vectors. Push is
/// what is left of its knock-backs. The health of a body that cannot die is infinite. A variable that is true
/// is 1.
CHASE_API const float* chase_column(const ChaseSim* sim, int32_t group, const char* name);
CHASE_API const int32_t* chase_ids(const ChaseSim* sim, int32_t group);
/// Each a ChaseStatus.
CHASE_API const uint8_t* chase_statuses(const ChaseSim* sim, int32_t group);
/// Each body's number in the group's states. It is 0 in a group that has none.
CHASE_API const uint8_t* chase_states(const ChaseSim* sim, int32_t group);
/// Where this body is in the columns now, or -1 if it is gone.
CHASE_API int32_t chase_index(const ChaseSim* sim, int32_t group, int32_t id);

/// The events of the last step, in order. chase_step() returned their number.
CHASE_API const ChaseEvent* chase_events(const ChaseSim* sim);
/// The name that goes with one of those events, or "".
CHASE_API const char* chase_event_text(const ChaseSim* sim, int32_t event);

// ---- Driven bodies: the target, and those of a group that has a motion

/// It moves there during the next step, so that its hunters see its velocity and can catch it on the way.
CHASE_API int32_t chase_move(ChaseSim* sim, int32_t group, int32_t id, double x, double y);
/// As if keys were held: it goes this way at its own speed, and walls stop it, until (0, 0) lets go.
CHASE_API int32_t chase_steer(ChaseSim* sim, int32_t group, int32_t id, double x, double y);
/// It attacks during the next step, along the direction (x, y). With (0, 0), its shots aim themselves.
CHASE_API int32_t chase_attack(ChaseSim* sim, int32_t group, int32_t id, double x, double y);

// ---- Any body

/// Returns the new body's id. It faces along (facing_x, facing_y), or with (0, 0) toward its target. It
/// starts at rest, or at full speed if `launched` is not 0.
CHASE_API int32_t chase_spawn(ChaseSim* sim, int32_t group, double x, double y, double facing_x,
                              double facing_y, int32_t launched);
/// The group's last body takes its place in the columns. The target's only body stays there, as expired.
CHASE_API int32_t chase_remove(ChaseSim* sim, int32_t group, int32_t id);
/// Teleports it. Nothing is caught on the way, and nobody takes the jump for a velocity.
CHASE_API int32_t chase_place(ChaseSim* sim, int32_t group, int32_t id, double x, double y);
/// A knock-back in px/s. Its mass divides it, and its drag fades it.
CHASE_API int32_t chase_push(ChaseSim* sim, int32_t group, int32_t id, double x, double y);
/// A hit by the game, which lands in the next step unless the body is invulnerable then.
CHASE_API int32_t chase_hurt(ChaseSim* sim, int32_t group, int32_t id, double damage);
/// While `paused` is not 0, it does not think, move or catch.
CHASE_API int32_t chase_pause(ChaseSim* sim, int32_t group, int32_t id, int32_t paused);
CHASE_API int32_t chase_set_state(ChaseSim* sim, int32_t group, int32_t id, const char* state);
/// Sets "health", or one of the group's variables by the name of its column.
CHASE_API int32_t chase_set_variable(ChaseSim* sim, int32_t group, int32_t id, const char* name,
                                     double value);

// ---- The level and the settings

CHASE_API int32_t chase_set_door(ChaseSim* sim, const char* name, int32_t open);
/// Replaces the grid with `cells`, as chase_cells() gives them, whose top-left corner is at (left, top). The
/// run carries on, and all keep their places in the game, so the grid can follow the player through an
/// endless level. Its border is solid: a body outside it is brought in, and a door outside it is left open in
/// its corner. With 0 columns and rows, there is no grid.
CHASE_API int32_t chase_set_walls(ChaseSim* sim, const uint8_t* cells, int32_t columns, int32_t rows,
                                  double cell, double left, double top);
/// Gives the kind of this name, such as "wall" or "floor", to each cell whose centre is in the rectangle.
CHASE_API int32_t chase_set_terrain(ChaseSim* sim, const char* kind, double left, double top, double width,
                                    double height);
/// Changes one value of the scenario, as `chaselab-cli run --set` does: "groups.0.speed=90".
CHASE_API int32_t chase_set(ChaseSim* sim, const char* setting);
/// Carries on with another scenario. Bodies stay where they are, unless their group's start has changed. A
/// new seed or tick rate starts the run again. Groups may get new numbers.
CHASE_API int32_t chase_replace(ChaseSim* sim, const char* text, size_t length);

// ---- Saving and recording

/// The whole state with its scenario, as `*length` bytes. Only the same version of ChaseLab restores them.
CHASE_API const uint8_t* chase_save(const ChaseSim* sim, size_t* length);
/// Takes up what chase_save() gave, of any simulation. Damaged bytes are refused.
CHASE_API int32_t chase_restore(ChaseSim* sim, const uint8_t* bytes, size_t length);

/// Starts the run again, and keeps every input from then on.
CHASE_API int32_t chase_record(ChaseSim* sim);
/// The text of a scenario file that replays the run so far, to the same hash.
CHASE_API const char* chase_recording(const ChaseSim* sim);

#ifdef __cplusplus
}
#endif

#endif
