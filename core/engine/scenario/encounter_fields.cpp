#include "scenario/fields.h"
#include "scenario/groups.h"
#include "scenario/names.h"

namespace chaselab::internal {
namespace {

constexpr double longestWait = 100'000; // s

template <class Member>
Field<Group> spawnField(ParamSpec spec, Member Spawn::*member, const Field<Group>::Test& isUsed = {}) {
    return sectionField(std::move(spec), &Group::spawn, member, isUsed);
}

std::vector<Field<Spawn>> waveFields() {
    std::vector<Field<Spawn>> fields = numberOrFormula(
        bindField<Spawn>(
            {.key = "spawn.batch",
             .label = "Wave size",
             .help = "How many chasers a wave brings, at each parent if there are parents. It may be "
                     "an expression of `time`.",
             .range = {1, limits::chasers},
             .usual = {1, 1000},
             .logarithmic = true},
            &Spawn::batch),
        &Spawn::batchFormula);
    fields.push_back(bindField<Spawn>({.key = "spawn.delay",
                                       .label = "First wave at",
                                       .unit = "s",
                                       .help = "The time of the first wave.",
                                       .range = {0, longestWait},
                                       .usual = {0, 30}},
                                      &Spawn::delay));
    appendFields(
        fields,
        numberOrFormula(bindField<Spawn>(
                            {.key = "spawn.every",
                             .label = "Repeat every",
                             .unit = "s",
                             .help = "The time from one wave to the next. It may be an expression of `time`.",
                             .range = {0.000001, longestWait},
                             .usual = {0.05, 30},
                             .logarithmic = true,
                             .fallback = 1.0,
                             .whenAbsent = "one wave"},
                            &Spawn::every),
                        &Spawn::everyFormula));
    return fields;
}

std::vector<Field<Group>> spawnFields() {
    return {
        spawnField({.key = "spawn.until",
                    .label = "Until",
                    .unit = "s",
                    .help = "No wave comes after this time.",
                    .range = {0, longestWait},
                    .usual = {0, 300},
                    .fallback = 30.0,
                    .whenAbsent = "never stops"},
                   &Spawn::until),
        spawnField({.key = "spawn.max",
                    .label = "Most alive",
                    .help = "Spawning pauses while this many of the group are alive.",
                    .range = {0, limits::chasers},
                    .usual = {1, 10'000},
                    .logarithmic = true,
                    .fallback = 100.0,
                    .whenAbsent = "no limit"},
                   &Spawn::max),
        spawnField({.key = "spawn.ring",
                    .label = "On a ring",
                    .unit = "px",
                    .help = "They appear at this distance from the target.",
                    .range = {0, limits::coordinate},
                    .usual = {20, 1000},
                    .fallback = 200.0,
                    .whenAbsent = "at the start"},
                   &Spawn::ring,
                   [](const Scenario&, const Group& group) { return group.spawn.value().from.empty(); }),
        spawnField({.key = "spawn.from",
                    .label = "From a group",
                    .help = "They appear at each chaser of this group: their parent.",
                    .whenAbsent = "no parent",
                    .names = NameOf::Group},
                   &Spawn::from,
                   [](const Scenario&, const Group& group) { return !group.spawn.value().ring; }),
        spawnField({.key = "spawn.in_state",
                    .label = "In the state",
                    .help = "Only parents in this state bring a wave.",
                    .whenAbsent = "any state",
                    .names = NameOf::ParentState},
                   &Spawn::inState,
                   [](const Scenario& scenario, const Group& group) {
                       const Group* parent = parentOf(scenario, group);
                       return parent != nullptr && !parent->states.empty();
                   }),
        spawnField({.key = "spawn.trigger",
                    .label = "Only on attack",
                    .help =
                        "A wave comes only while the parent attacks: by a key or a click, by the simulated "
                        "player, or by the game's call. `every` is then the cool-down."},
                   &Spawn::trigger,
                   [](const Scenario&, const Group& group) { return !group.spawn.value().from.empty(); }),
        spawnField(
            {.key = "spawn.aim",
             .label = "Aim",
             .help = "The way that they leave, at full speed.",
             .choices = {{"target", "At the target", "Toward where the target is."},
                         {"lead", "Ahead of it", "Toward where they would meet the target."},
                         {"heading", "Heading", "Along the parent's heading, or else the start heading."},
                         {"lob", "Lob", "In a side view, along the lower arc that lands on the target."}}},
            &Spawn::aim),
        spawnField({.key = "spawn.spread",
                    .label = "Spread",
                    .unit = "deg",
                    .help = "The angle over which a wave fans out.",
                    .range = {0, 360},
                    .usual = {0, 360}},
                   &Spawn::spread),
    };
}

bool isHunted(const Scenario& scenario, const Group& group) {
    const auto hunts = [&group](const Group& hunter) {
        return std::ranges::count(preyOf(hunter), group.name) > 0;
    };
    return hunts({.target = scenario.target.target}) || std::ranges::any_of(scenario.groups, hunts);
}

bool canMeetWall(const Scenario& scenario, const Group& /*group*/) {
    return !scenario.world.walls.empty() || scenario.world.edges == Edges::Solid;
}

} // namespace

std::vector<Field<Group>> encounterFields() {
    std::vector<Field<Group>> fields{sectionSwitch(
        {.key = "spawn", .label = "Spawns", .help = "Chasers join in waves while the chase runs."},
        &Group::spawn)};
    for (const Field<Spawn>& field : waveFields()) {
        fields.push_back(whileThere<Group>(field, &Group::spawn));
    }
    appendFields(fields, spawnFields());
    appendFields(fields, fieldsInside(preyFields("the target"), &Group::target));
    fields.push_back(
        onlyUsedIf(isHunted, bindField<Group>({.key = "on_caught",
                                               .label = "When caught",
                                               .help = "What befalls a chaser that a hunter catches.",
                                               .choices = {{"continue", "Continue", "Carries on."},
                                                           {"expire", "Expire", "Is gone."},
                                                           {"respawn", "Respawn", "Starts again."}}},
                                              &Group::onCaught)));
    fields.push_back(onlyUsedIf(
        canMeetWall, bindField<Group>({.key = "on_wall",
                                       .label = "On a wall",
                                       .help = "What a chaser does when it meets a wall or a solid edge.",
                                       .choices = {{"slide", "Slide", "Slides along it."},
                                                   {"expire", "Expire", "Is gone."},
                                                   {"bounce", "Bounce", "Bounces off it."}}},
                                      &Group::onWall)));
    return fields;
}

std::span<const Field<Scenario>> endFields() {
    const auto field = [](ParamSpec spec, std::string Ending::*condition) {
        spec.section = ParamSection::Fight;
        spec.code = Code::ScenarioCondition;
        return inside<Scenario>(bindField<Ending>(std::move(spec), condition), &Scenario::end);
    };
    static const std::vector<Field<Scenario>> fields{
        field({.key = "end.win",
               .label = "Won when",
               .help = "A condition on the whole scenario. The run stops as a win once it is true.",
               .fallback = std::string("time > 60"),
               .whenAbsent = "never"},
              &Ending::win),
        field({.key = "end.lose",
               .label = "Lost when",
               .help = "A condition on the whole scenario. The run stops as a loss once it is true.",
               .fallback = std::string("alive(\"target\") == 0"),
               .whenAbsent = "the target dies"},
              &Ending::lose),
    };
    return fields;
}

} // namespace chaselab::internal
