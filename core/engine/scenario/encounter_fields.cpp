#include "scenario/fields.h"
#include "scenario/names.h"

namespace chaselab::internal {
namespace {

constexpr double longestWait = 100'000; // s

template <class Member>
Field<Group> spawnField(ParamSpec spec, Member Spawn::*member, Field<Group>::Test isUsed = {}) {
    return sectionField(std::move(spec), &Group::spawn, member, std::move(isUsed));
}

std::vector<Field<Group>> spawnFields() {
    return {
        sectionSwitch(
            {.key = "spawn", .label = "Spawns", .help = "Chasers join in waves while the chase runs."},
            &Group::spawn),
        spawnField({.key = "spawn.batch",
                    .label = "Wave size",
                    .help = "How many chasers a wave brings, at each parent if there are parents.",
                    .range = {1, limits::chasers},
                    .usual = {1, 1000},
                    .logarithmic = true},
                   &Spawn::batch),
        spawnField({.key = "spawn.delay",
                    .label = "First wave at",
                    .unit = "s",
                    .help = "The time of the first wave.",
                    .range = {0, longestWait},
                    .usual = {0, 30}},
                   &Spawn::delay),
        spawnField({.key = "spawn.every",
                    .label = "Repeat every",
                    .unit = "s",
                    .help = "The time from one wave to the next.",
                    .range = {0.000001, longestWait},
                    .usual = {0.05, 30},
                    .logarithmic = true,
                    .fallback = 1.0,
                    .whenAbsent = "one wave"},
                   &Spawn::every),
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
        spawnField(
            {.key = "spawn.aim",
             .label = "Aim",
             .help = "The way that they leave, at full speed.",
             .choices = {{"target", "At the target", "Toward where the target is."},
                         {"lead", "Ahead of it", "Toward where they would meet the target."},
                         {"heading", "Heading", "Along the parent's heading, or else the start heading."}}},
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

Field<Group> targetGroupField() {
    return {
        .spec = {.key = "target.group",
                 .label = "Targets a group",
                 .help = "Its chasers hunt or flee those of this group, which may be their own.",
                 .kind = ParamKind::Text,
                 .whenAbsent = "the target",
                 .names = NameOf::Group},
        .get =
            [](const Group& group) { return group.target ? ParamValue(group.target->group) : ParamValue(); },
        .set =
            [](Group& group, const ParamValue& value) {
                const auto* name = std::get_if<std::string>(&value);
                const Pick pick = group.target.value_or(GroupTarget{}).pick;
                group.target = name != nullptr ? std::optional(GroupTarget{*name, pick}) : std::nullopt;
            }};
}

bool isHunted(const Scenario& scenario, const Group& group) {
    return std::ranges::any_of(scenario.groups, [&group](const Group& hunter) {
        return hunter.target && hunter.target->group == group.name;
    });
}

bool canMeetWall(const Scenario& scenario, const Group& /*group*/) {
    return !scenario.world.walls.empty() || scenario.world.edges == Edges::Solid;
}

} // namespace

std::vector<Field<Group>> encounterFields() {
    std::vector<Field<Group>> fields = spawnFields();
    fields.push_back(targetGroupField());
    fields.push_back(sectionField(
        {.key = "target.pick",
         .label = "Picks",
         .help = "Which chaser of that group each one takes as its target.",
         .choices = {{"nearest", "The nearest", "With sight, the nearest that it can see."},
                     {"next", "The next", "The one with the next index, for a ring of pursuers."}}},
        &Group::target, &GroupTarget::pick));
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

} // namespace chaselab::internal
