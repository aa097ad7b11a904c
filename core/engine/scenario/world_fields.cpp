#include "scenario/fields.h"

namespace chaselab::internal {

namespace {

/// With walls, the border is solid whether the edges are open or solid.
bool edgesMatter(const Scenario& scenario, const Scenario& /*owner*/) {
    return scenario.world.walls.empty() || scenario.world.edges == Edges::Wrap;
}

} // namespace

std::span<const Field<Scenario>> worldFields() {
    static const std::vector<Field<Scenario>> fields{
        bindField<Scenario>({.key = "title",
                             .label = "Title",
                             .help = "A name for the scenario.",
                             .section = ParamSection::Hidden},
                            &Scenario::title),
        bindField<Scenario>({.key = "notes",
                             .label = "Notes",
                             .help = "Plain text shown with the scenario.",
                             .section = ParamSection::Hidden},
                            &Scenario::notes),
        bindField<Scenario>({.key = "seed",
                             .label = "Seed",
                             .help = "Decides the random starts, and how the target wanders and dodges.",
                             .range = {0, 4'294'967'295},
                             .usual = {1, 100}},
                            &Scenario::seed),
        bindField<Scenario>({.key = "tick_rate",
                             .label = "Tick rate",
                             .unit = "ticks/s",
                             .help = "Steps of the simulation in each second. Use your game's fixed rate.",
                             .range = {1, limits::tickRate},
                             .usual = {10, 600},
                             .logarithmic = true},
                            &Scenario::tickRate),
        bindField<Scenario>(
            {.key = "race",
             .label = "Race view",
             .help = "Whether the groups chase one target, or each its own copy in its own pane.",
             .choices = {{"overlaid", "Overlaid", "All groups chase the same target."},
                         {"split", "Split panes", "Each group has its own copy of the target."}},
             .section = ParamSection::Advanced},
            &Scenario::race),
        bindField<Scenario>(
            {.key = "guide",
             .label = "Guide",
             .help = "A curve from theory, drawn under the chase.",
             .choices = {{"none", "None", "No curve."},
                         {"pursuit-curve", "Pursuit curve",
                          "The exact path of a line-of-sight chaser after a target on a line."},
                         {"pursuit-spiral", "Pursuit spiral",
                          "The exact paths of chasers on a regular polygon, each after the next."}},
             .section = ParamSection::Advanced},
            &Scenario::guide),
        bindField<Scenario>(
            {.key = "world.size",
             .label = "Size",
             .unit = "px",
             .help = "The world's width and height. In a file with walls, the default is "
                     "the size of their grid.",
             .range = {0.01, limits::coordinate},
             .usual = {100, 4000}},
            [](auto& scenario) -> auto& { return scenario.world.size; }),
        onlyUsedIf<Scenario>(
            edgesMatter,
            bindField<Scenario>(
                {.key = "world.edges",
                 .label = "Edges",
                 .help = "Whether the world's border stops the chasers and the target.",
                 .choices = {{"open", "Open", "Nothing stops at the border."},
                             {"solid", "Solid", "Bodies slide along the border."},
                             {"wrap", "Wrap",
                              "What leaves at one side comes back at the other. Not with walls."}}},
                [](auto& scenario) -> auto& { return scenario.world.edges; })),
        bindField<Scenario>(
            {.key = "world.gravity",
             .label = "Gravity",
             .unit = "px/s²",
             .help = "Above 0, the world is seen from the side, and bodies that do not fly fall.",
             .range = {0, 100'000},
             .usual = {0, 3000},
             .section = ParamSection::Advanced},
            [](auto& scenario) -> auto& { return scenario.world.gravity; }),
    };
    return fields;
}

} // namespace chaselab::internal
