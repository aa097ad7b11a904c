#include "export/enemy_program.h"

namespace chaselab::internal {

ClassDraft spawnerProgram(const Scenario& scenario, std::size_t group) {
    const Group& chasers = scenario.groups[group];
    const Spawn spawn = chasers.spawn.value_or(Spawn{});
    ClassDraft draft;
    const auto add = [&](const std::string& key, std::optional<double> value) {
        draft.flags[key] = templateFlag(value.has_value());
        draft.addTunable({key == "max" ? "most_alive" : key, "", groupSpec("spawn." + key),
                          notation::numberOf(value.value_or(0))});
    };
    add("batch", spawn.batch);
    add("delay", spawn.delay);
    add("every", spawn.every);
    add("until", spawn.until);
    add("max", spawn.max);
    add("ring", spawn.from.empty() ? spawn.ring : std::nullopt);
    add("spread", spawn.spread);
    const double speed =
        chasers.states.empty() ? chasers.speed : chasers.states[0].speed.value_or(chasers.speed);
    draft.flags.insert({{"from", templateFlag(!spawn.from.empty())},
                        {"at start", templateFlag(spawn.from.empty() && !spawn.ring)},
                        {"aims ahead", templateFlag(spawn.aim == SpawnAim::Lead)},
                        {"aims along", templateFlag(spawn.aim == SpawnAim::Heading &&
                                                    (!spawn.from.empty() || chasers.start.heading))},
                        {"launch speed", notation::numberOf(speed).text},
                        {"tick_rate", notation::numberOf(scenario.tickRate).text}});
    for (const std::string part : {"spawner", "maths"}) {
        notation::addText(draft.program,
                          expandTemplate(exportTemplate("runtime/" + part + ".txt"), draft.flags));
    }
    draft.finish(false, true);
    return draft;
}

} // namespace chaselab::internal
