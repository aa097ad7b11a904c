#include "scenario/fields.h"
#include "text/numbers.h"

#include <algorithm>
#include <charconv>

namespace chaselab::internal {
namespace {

using GroupFields = std::vector<Field<Group>>;

Field<Group> colourField() {
    return {.spec = {.key = "colour",
                     .label = "Colour",
                     .help = "The colour of the chasers. In a file, each group has its own default.",
                     .kind = ParamKind::Colour,
                     .fallback = formatColour(Group{}.colour)},
            .get = [](const Group& group) { return formatColour(group.colour); },
            .set = [](Group& group,
                      const ParamValue& value) { group.colour = parseColour(std::get<std::string>(value)); }};
}

bool followsRules(const Scenario& /*scenario*/, const Group& group) {
    return !group.motion;
}

bool gathersSpeed(const Scenario& scenario, const Group& group) {
    return !group.motion || (scenario.world.gravity > 0 && !group.body.flies);
}

/// A body that walks under gravity turns round at once.
bool mayOrbit(const Scenario& scenario, const Group& group) {
    const auto anyState = [&group](const auto& test) { return std::ranges::any_of(group.states, test); };
    return !group.motion &&
           (group.turnRate || anyState([](const EnemyState& state) { return state.turnRate.has_value(); })) &&
           (scenario.world.gravity == 0 || group.body.flies ||
            anyState([](const EnemyState& state) { return state.overrides.body.flies; }));
}

GroupFields mainGroupFields() {
    return {
        bindField<Group>({.key = "name",
                          .label = "Name",
                          .help = "Unique in the scenario. In a file, later groups default to group-2, "
                                  "group-3 and so on.",
                          .section = ParamSection::Hidden},
                         &Group::name),
        onlyUsedIf([](const Scenario&, const Group& group) { return group.states.empty() && !group.motion; },
                   bindField<Group>({.key = "behaviour",
                                     .label = "Algorithm",
                                     .help = "The rule that the chasers follow, unless they have states.",
                                     .names = NameOf::Behaviour},
                                    &Group::behaviour)),
        onlyUsedIf(
            [](const Scenario& scenario, const Group& group) {
                return !group.route.empty() ||
                       (!scenario.routes.empty() && group.states.empty() && !group.motion);
            },
            bindField<Group>({.key = "route",
                              .label = "Route",
                              .help = "The route that a patrol walks.",
                              .whenAbsent = "none",
                              .names = NameOf::Route},
                             &Group::route)),
        bindField<Group>({.key = "count",
                          .label = "Count",
                          .help = "How many chasers there are at the start.",
                          .range = {0, limits::chasers},
                          .usual = {1, limits::chasers},
                          .logarithmic = true},
                         &Group::count),
        onlyUsedIf(followsRules, bindField<Group>({.key = "speed",
                                                   .label = "Speed",
                                                   .unit = "px/s",
                                                   .help = "A chaser's top speed.",
                                                   .range = speedRange,
                                                   .usual = {0, 600}},
                                                  &Group::speed)),
        bindField<Group>({.key = "radius",
                          .label = "Radius",
                          .unit = "px",
                          .help = "The size of a chaser.",
                          .range = radiusRange,
                          .usual = {0.1, 50},
                          .logarithmic = true},
                         &Group::radius),
        colourField(),
        bindField<Group>({.key = "hidden",
                          .label = "Hidden",
                          .help = "The group is not drawn. It still chases and is scored.",
                          .section = ParamSection::Hidden},
                         &Group::hidden),
    };
}

GroupFields limitFields() {
    return {
        onlyUsedIf(followsRules, bindField<Group>({.key = "turn_rate",
                                                   .label = "Turn rate",
                                                   .unit = "deg/s",
                                                   .help = "The fastest that a chaser can turn.",
                                                   .range = {0, 1'000'000},
                                                   .usual = {10, 1440},
                                                   .logarithmic = true,
                                                   .fallback = 180.0,
                                                   .whenAbsent = "no limit"},
                                                  &Group::turnRate)),
        onlyUsedIf(
            gathersSpeed,
            bindField<Group>({.key = "acceleration",
                              .label = "Acceleration",
                              .unit = "px/s²",
                              .help = "The fastest that a chaser's velocity can change, in any direction.",
                              .range = {0, 1e9},
                              .usual = {10, 10'000},
                              .logarithmic = true,
                              .fallback = 400.0,
                              .whenAbsent = "no limit"},
                             &Group::acceleration)),
        onlyUsedIf(followsRules, bindField<Group>({.key = "reaction",
                                                   .label = "Reaction",
                                                   .unit = "s",
                                                   .help = "How old a chaser's knowledge of the target is.",
                                                   .range = {0, 60},
                                                   .usual = {0, 2},
                                                   .fallback = 0.25,
                                                   .whenAbsent = "no delay"},
                                                  &Group::reaction)),
        bindField<Group>({.key = "lifetime",
                          .label = "Lifetime",
                          .unit = "s",
                          .help = "A chaser expires at this age.",
                          .range = {0, 100'000},
                          .usual = {0.5, 30},
                          .fallback = 5.0,
                          .whenAbsent = "never expires"},
                         &Group::lifetime),
        onlyUsedIf(mayOrbit, bindField<Group>(
                                 {.key = "break_orbit",
                                  .label = "Break orbit",
                                  .help = "With a turn rate: flies clear first when the target is inside the "
                                          "turning circle, instead of circling it for ever."},
                                 &Group::breakOrbit)),
        bindField<Group>({.key = "on_catch",
                          .label = "On catch",
                          .help = "What a chaser does once it touches the target.",
                          .choices = {{"continue", "Continue", "Keeps chasing."},
                                      {"stop", "Stop", "Stays where it made the catch."},
                                      {"respawn", "Respawn", "Starts again."},
                                      {"expire", "Expire", "Is gone, like a shot that has hit."}}},
                         &Group::onCatch),
    };
}

Field<Group> sightField(ParamSpec spec, double Sight::*member) {
    return sectionField(std::move(spec), &Group::sight, member, followsRules);
}

GroupFields levelFields() {
    return {
        onlyUsedIf(
            followsRules,
            bindField<Group>(
                {.key = "navigation",
                 .label = "Navigation",
                 .help = "How a chaser gets round walls. With a clear way, it follows its algorithm.",
                 .choices = {{"direct", "Direct", "Heads for the target, and slides along walls."},
                             {"a-star", "A*", "Each chaser plans its own path. Suits a few."},
                             {"flow-field", "Flow field", "The group shares one field. Suits a horde."}}},
                &Group::navigation)),
        bindField<Group>({.key = "crowd",
                          .label = "Crowd",
                          .help = "How chasers treat one another.",
                          .choices = {{"none", "None", "They pass through one another."},
                                      {"separate", "Separate", "Bodies push apart, as in a horde game."},
                                      {"avoid", "Avoid", "They steer round one another in advance (ORCA)."}}},
                         &Group::crowd),
        onlyUsedIf(
            [](const Scenario&, const Group& group) { return group.crowd == Crowd::Avoid && !group.motion; },
            bindField<Group>({.key = "neighbour_range",
                              .label = "Looks ahead",
                              .unit = "diameters",
                              .help = "With `avoid`: how far away a neighbour is taken into account.",
                              .range = {1, 50},
                              .usual = {1.5, 10}},
                             &Group::neighbourRange)),
        onlyUsedIf(followsRules,
                   sectionSwitch({.key = "sight",
                                  .label = "Needs sight",
                                  .help = "A chaser knows where the target is only while it can see it."},
                                 &Group::sight)),
        sightField({.key = "sight.range",
                    .label = "Sight range",
                    .unit = "px",
                    .help = "How far a chaser sees.",
                    .range = {0, 1'000'000},
                    .usual = {10, 1000}},
                   &Sight::range),
        sightField({.key = "sight.cone",
                    .label = "Sight cone",
                    .unit = "deg",
                    .help = "The whole angle that a chaser sees, centred on its heading.",
                    .range = {0, 360},
                    .usual = {10, 360}},
                   &Sight::cone),
        sightField({.key = "sight.search",
                    .label = "Search time",
                    .unit = "s",
                    .help = "How long a chaser searches where it last saw the target before it gives up.",
                    .range = {0, 1000},
                    .usual = {0, 15}},
                   &Sight::search),
    };
}

template <class Member>
Field<Group> startField(ParamSpec spec, Member Start::*member) {
    return bindField<Group>(
        std::move(spec), [member](auto& group) -> auto& { return group.start.*member; });
}

bool startsAtRandom(const Scenario& /*scenario*/, const Group& group) {
    return group.start.positions.empty();
}

GroupFields startFields() {
    return {
        startField({.key = "start.heading",
                    .label = "Heading",
                    .unit = "deg",
                    .help = "Chasers start at full speed along this heading. 0 is right and 90 is down.",
                    .range = {-3600, 3600},
                    .usual = {-180, 180},
                    .fallback = 0.0,
                    .whenAbsent = "at rest, facing the target"},
                   &Start::heading),
        onlyUsedIf(startsAtRandom, startField({.key = "start.from",
                                               .label = "Area from",
                                               .unit = "px",
                                               .help = "One corner of the area for random starts.",
                                               .range = coordinateRange,
                                               .usual = {0, 1000},
                                               .fallback = Point{0, 0},
                                               .whenAbsent = "the world's top left"},
                                              &Start::from)),
        onlyUsedIf(startsAtRandom, startField({.key = "start.to",
                                               .label = "Area to",
                                               .unit = "px",
                                               .help = "The opposite corner of the area for random starts.",
                                               .range = coordinateRange,
                                               .usual = {0, 1000},
                                               .fallback = Point{100, 100},
                                               .whenAbsent = "the world's bottom right"},
                                              &Start::to)),
        startField({.key = "start.whole_pixels",
                    .label = "Whole pixels",
                    .help = "Random starts fall on whole numbers."},
                   &Start::wholePixels),
        startField({.key = "start.layout",
                    .label = "Random layout",
                    .help = "Groups with the same layout number get the same random starts.",
                    .range = {0, 1'000'000},
                    .usual = {0, 20},
                    .fallback = 0.0,
                    .whenAbsent = "the group's index"},
                   &Start::layout),
    };
}

GroupFields groupMotionFields() {
    GroupFields fields{sectionSwitch({.key = "motion",
                                      .label = "Moves like the target",
                                      .help = "It has a motion in place of an algorithm: a second player, an "
                                              "escort or a replayed run.",
                                      .section = ParamSection::Advanced},
                                     &Group::motion)};
    for (const Field<Motion>& field : motionFields()) {
        fields.push_back(whileThere<Group>(field, &Group::motion));
    }
    return fields;
}

GroupFields allGroupFields() {
    GroupFields all = mainGroupFields();
    appendFields(all, groupMotionFields());
    appendFields(all, limitFields(), ParamSection::Limits);
    appendFields(all, levelFields(), ParamSection::Level);
    appendFields(all, fieldsInside(bodyFields(), &Group::body));
    appendFields(all, encounterFields(), ParamSection::Encounter);
    appendFields(all, startFields(), ParamSection::Start);
    return all;
}

} // namespace

std::span<const Field<Group>> groupFields() {
    static const GroupFields fields = allGroupFields();
    return fields;
}

std::string formatColour(std::uint32_t colour) {
    return formatHex(colour, 6).insert(0, "#");
}

std::uint32_t parseColour(const std::string& text) {
    std::uint32_t colour = 0;
    std::from_chars(text.data() + 1, text.data() + text.size(), colour, 16);
    return colour;
}

} // namespace chaselab::internal
