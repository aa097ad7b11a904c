#include "export/chaser_source.h"

#include "behaviours/behaviour.h"
#include "export/notation/printer.h"
#include "export/omissions.h"
#include "export/safe_text.h"
#include "target/target_state.h"
#include "text/numbers.h"
#include "text/words.h"
#include "tick/movement_limits.h"

namespace chaselab::internal {
namespace {

std::string numberLiteral(double value) {
    // Compilers complain of a literal that is too small for a float.
    const std::string digits = formatNumber(std::abs(value) < 1e-30 ? 0 : static_cast<float>(value));
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

/// Exported code rounds seconds to whole steps. Half-way between two, each language's rounding could
/// fall differently, so such a time is written as the one that the simulation takes.
std::string timerLiteral(double seconds, int tickRate) {
    const auto ticks = static_cast<double>(ticksIn(seconds, tickRate));
    return numberLiteral(std::abs(seconds * tickRate - ticks) > 0.45 ? ticks / tickRate : seconds);
}

/// A number is `KEY`; one in seconds also has `timer KEY` and the flag `lasts KEY`. A flag is `KEY`,
/// and a choice is the flag `KEY=ID`.
TemplateValues behaviourValues(const Behaviour& behaviour, const Params& params, int tickRate) {
    TemplateValues values;
    for (const ParamSpec& spec : behaviour.params) {
        const ParamValue value = behaviourParam(spec, params);
        if (const auto* number = std::get_if<double>(&value)) {
            values[spec.key] = numberLiteral(*number);
            if (spec.unit == "s") {
                values["timer " + spec.key] = timerLiteral(*number, tickRate);
                values["lasts " + spec.key] = templateFlag(ticksIn(*number, tickRate) > 0);
            }
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            values[spec.key] = templateFlag(*flag);
        } else {
            values[spec.key + '=' + formatValue(value)] = templateFlag(true);
        }
    }
    return values;
}

notation::Program chaserProgram(const Scenario& scenario, const Group& group, const Behaviour& behaviour) {
    const int rate = scenario.tickRate;
    const MovementLimits limits(group.turnRate, group.acceleration, rate);
    const bool isDelayed = ticksIn(group.reaction.value_or(0), rate) > 0;
    TemplateValues values = behaviourValues(behaviour, group.params, rate);
    values.insert({{"speed", numberLiteral(group.speed)},
                   {"catch_distance", numberLiteral(group.radius + scenario.target.radius)},
                   {"turn_rate", limits.limitsTurn ? numberLiteral(*group.turnRate) : ""},
                   {"acceleration", group.acceleration ? numberLiteral(*group.acceleration) : ""},
                   {"reaction", isDelayed ? timerLiteral(*group.reaction, rate) : ""},
                   {"break_orbit", templateFlag(group.breakOrbit && limits.limitsTurn)},
                   {"launched", templateFlag(group.start.heading.has_value())},
                   {"squad", templateFlag(!behaviour.actsAlone)}});
    values["behaviour"] = expandTemplate(exportTemplate("behaviours/" + behaviour.id + ".txt"), values);
    notation::Program program =
        notation::parseProgram(expandTemplate(exportTemplate("chaser.txt"), values), !behaviour.actsAlone);
    notation::inferTypes(program);
    notation::prune(program);
    return program;
}

void appendWrapped(std::vector<std::string>& lines, std::string_view paragraph) {
    constexpr std::size_t width = 96;
    lines.emplace_back();
    for (const std::string_view word : split(paragraph, ' ')) {
        if (lines.back().size() + word.size() >= width) {
            lines.emplace_back();
        }
        lines.back().append(lines.back().empty() ? "" : " ").append(word);
    }
}

std::vector<std::string> openingComment(const Scenario& scenario, std::size_t group,
                                        const Behaviour& behaviour) {
    std::vector<std::string> lines;
    appendWrapped(lines, behaviour.label + ". " + behaviour.summary);
    lines.emplace_back();
    appendWrapped(lines, "Tuned in ChaseLab at " + std::to_string(scenario.tickRate) +
                             " steps a second. Units are pixels and seconds.");
    for (const std::string& note : omissionsOfGroup(scenario, group)) {
        appendWrapped(lines, note);
    }
    return lines;
}

} // namespace

ChaserSource chaserSource(const Scenario& scenario, std::size_t group, const std::string& language,
                          Packaging packaging) {
    const Behaviour& behaviour = findBehaviour(scenario.groups[group].behaviour);
    notation::Dialect dialect(exportTemplate("languages/" + language + ".txt"));
    const std::string name = exportName(scenario, group);
    TemplateValues values = notation::spellingsOf(name);
    for (const char* role : {"file", "checker", "reference"}) {
        values[role] = dialect.spell(role, name);
    }
    values.insert({{"run", dialect.write("run", values)},
                   {"tick_rate", std::to_string(scenario.tickRate)},
                   {"squad", templateFlag(!behaviour.actsAlone)},
                   {"class", behaviour.actsAlone ? "Chaser" : "Squad"},
                   {"embedded", templateFlag(packaging == Packaging::InsidePage)},
                   {"about", dialect.comment("comment", openingComment(scenario, group, behaviour))}});
    return {
        notation::printProgram(chaserProgram(scenario, scenario.groups[group], behaviour), dialect, values),
        values};
}

} // namespace chaselab::internal
