#include "scenario/fields.h"
#include "target/track_jumps.h"

namespace chaselab::internal {
namespace {

template <class Member>
Field<Motion> motionField(ParamSpec spec, Member Motion::*member, const std::vector<MotionKind>& kinds = {}) {
    return bindField<Motion>(std::move(spec), member, [kinds](const Motion& motion) {
        return kinds.empty() || std::ranges::find(kinds, motion.kind) != kinds.end();
    });
}

} // namespace

std::vector<Field<Motion>> motionFields() {
    using enum MotionKind;
    return {
        motionField(
            {.key = "motion.kind",
             .label = "Motion",
             .help = "How the target moves. The mouse and the keys can always take over.",
             .choices = {{"manual", "Manual", "Moves only with the mouse or the keys."},
                         {"line", "Line", "Runs straight, and bounces off anything solid."},
                         {"circle", "Circle", "Circles a centre, clockwise on screen."},
                         {"waypoints", "Waypoints", "Walks from point to point."},
                         {"wander", "Wander", "Strolls at random inside the world."},
                         {"dodge", "Dodge", "Flees and side-steps the nearest chaser, like a player."},
                         {"track", "Track", "Replays a recorded or imported run."},
                         {"player", "Player",
                          "A model of a person, who weighs several threats and keeps out of corners."}}},
            &Motion::kind),
        motionField({.key = "motion.speed",
                     .label = "Speed",
                     .unit = "px/s",
                     .help = "How fast the target moves, by itself or under the keys.",
                     .range = speedRange,
                     .usual = {0, 400}},
                    &Motion::speed, {Manual, Circle, Waypoints, Wander, Dodge, Player}),
        motionField({.key = "motion.skill",
                     .label = "Skill",
                     .help = "How well the player dodges.",
                     .choices = {{"novice", "Novice", "Reacts late, and misjudges often."},
                                 {"average", "Average", "Between the two."},
                                 {"expert", "Expert", "Reacts quickly, and seldom misjudges."}}},
                    &Motion::skill, {Player}),
        motionField(
            {.key = "motion.sneak", .label = "Sneaks", .help = "The player keeps out of sight where it can."},
            &Motion::sneak, {Player}),
        motionField({.key = "motion.velocity",
                     .label = "Velocity",
                     .unit = "px/s",
                     .help = "The target's speed along x and y.",
                     .range = {-speedRange.max, speedRange.max},
                     .usual = {-400, 400}},
                    &Motion::velocity, {Line}),
        motionField({.key = "motion.centre",
                     .label = "Centre",
                     .unit = "px",
                     .help = "The middle of the circle, which passes through the target's position.",
                     .range = coordinateRange,
                     .usual = {0, 1000}},
                    &Motion::centre, {Circle}),
        motionField({.key = "motion.loop",
                     .label = "Loop",
                     .help = "Starts over at the end, instead of stopping there."},
                    &Motion::loop, {Waypoints, Track}),
        motionField({.key = "motion.jump_speed",
                     .label = "Jump speed",
                     .unit = "px/s",
                     .help = "A step of the track that is faster than this is a teleport.",
                     .range = {0, fastestTrackJump},
                     .usual = {100, 5000},
                     .fallback = 2000.0,
                     .whenAbsent = "never jumps"},
                    &Motion::jumpSpeed, {Track}),
        motionField({.key = "motion.turn_rate",
                     .label = "Turn rate",
                     .unit = "deg/s",
                     .help = "The sharpest turn of the stroll.",
                     .range = {0, 100'000},
                     .usual = {0, 720}},
                    &Motion::turnRate, {Wander}),
        motionField({.key = "motion.reaction",
                     .label = "Reaction",
                     .unit = "s",
                     .help = "How late the target learns where the threat is. A person needs about 0.25 s.",
                     .range = {0, 60},
                     .usual = {0, 1}},
                    &Motion::reaction, {Dodge}),
        motionField({.key = "motion.range",
                     .label = "Alarm range",
                     .unit = "px",
                     .help = "The target stands still while no chaser is this near.",
                     .range = {0, limits::coordinate},
                     .usual = {0, 600}},
                    &Motion::range, {Dodge}),
        motionField({.key = "motion.sidestep",
                     .label = "Side-step",
                     .help = "0 runs straight away from the threat; 1 only steps out of its path.",
                     .range = {0, 1},
                     .usual = {0, 1}},
                    &Motion::sidestep, {Dodge}),
    };
}

namespace {

std::vector<Field<Target>> targetPlaceFields() {
    return {
        bindField<Target>({.key = "radius",
                           .label = "Radius",
                           .unit = "px",
                           .help = "The size of the target. A chaser catches it by touching it.",
                           .range = radiusRange,
                           .usual = {0.5, 50}},
                          &Target::radius),
        bindField<Target>({.key = "position",
                           .label = "Start",
                           .unit = "px",
                           .help = "Where the target is at time 0. A track starts at its first sample.",
                           .range = coordinateRange,
                           .usual = {0, 1000},
                           .section = ParamSection::Start},
                          &Target::position),
    };
}

} // namespace

std::span<const Field<Target>> targetFields() {
    static const std::vector<Field<Target>> fields = [] {
        std::vector<Field<Target>> all = fieldsInside(motionFields(), &Target::motion);
        appendFields(all, targetPlaceFields());
        appendFields(all, fieldsInside(bodyFields(), &Target::body));
        appendFields(all, fieldsInside(preyFields("nobody"), &Target::target), ParamSection::Encounter);
        return all;
    }();
    return fields;
}

} // namespace chaselab::internal
