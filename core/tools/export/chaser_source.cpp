#include "export/chaser_source.h"

#include "behaviours/behaviour.h"
#include "export/enemy_program.h"
#include "export/notation/printer.h"
#include "export/omissions.h"
#include "export/reference.h"
#include "export/safe_text.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

std::vector<std::string> aboutEnemy(const Scenario& scenario, const Group& group) {
    std::vector<std::string> paragraphs;
    if (group.states.empty()) {
        const std::shared_ptr<const Behaviour> behaviour = findBehaviour(scenario, group.behaviour);
        paragraphs.push_back(behaviour->label + ". " + behaviour->summary);
    } else {
        paragraphs.emplace_back("An enemy with states. It starts in the first.");
    }
    for (const EnemyState& state : group.states) {
        paragraphs.push_back(state.name + ": " + findBehaviour(scenario, state.behaviour)->label);
        for (const Transition& transition : state.next) {
            paragraphs.push_back("- to " + transition.to + " when " + transition.when);
        }
    }
    paragraphs.emplace_back();
    paragraphs.push_back("Tuned in ChaseLab at " + std::to_string(scenario.tickRate) +
                         " steps a second. Units are pixels, seconds and degrees.");
    return paragraphs;
}

/// Words in lines that suit a comment.
notation::Comment wrappedLines(std::span<const std::string> paragraphs) {
    constexpr std::size_t width = 96;
    notation::Comment lines;
    for (const std::string& paragraph : paragraphs) {
        lines.emplace_back();
        for (const std::string_view word : split(paragraph, ' ')) {
            if (lines.back().size() + word.size() >= width) {
                lines.emplace_back();
            }
            lines.back().append(lines.back().empty() ? "" : " ").append(word);
        }
    }
    return lines;
}

std::string levelSource(const World& world, notation::Dialect& dialect) {
    TemplateValues values{{"class", "GridWorld"},
                          {"comment", dialect.comment("doc", {"The level that it was tuned in."})}};
    return notation::printInnerClass(levelProgram(world), dialect, values);
}

/// Adds to `values` what the checker's template needs of the class.
std::string classSource(const Scenario& scenario, std::size_t group, std::span<const std::string> notes,
                        notation::Dialect& dialect, TemplateValues& values) {
    const ClassDraft draft = enemyProgram(scenario, group, dialect);
    const bool isSquad = needsSquad(scenario, scenario.groups[group]);
    const std::string name = exportStem(scenario, group) + (isSquad ? "_squad" : "_chaser");
    values.merge(notation::spellingsOf(name));
    dialect.reserve(values["Pascal"]);
    for (const char* role : {"file", "checker", "reference"}) {
        values[role] = dialect.spell(role, name);
    }
    std::vector<std::string> about = aboutEnemy(scenario, scenario.groups[group]);
    about.insert(about.end(), notes.begin(), notes.end());
    values.insert({{"run", dialect.write("run", values)},
                   {"tick_rate", std::to_string(scenario.tickRate)},
                   {"class", isSquad ? "Squad" : "Chaser"},
                   {"about", dialect.comment("comment", wrappedLines(about))}});
    values.insert(draft.flags.begin(), draft.flags.end());
    values["inner classes"] =
        notation::named(draft.program.shared, "world") != nullptr ? levelSource(scenario.world, dialect) : "";
    return notation::printFile(draft.program, dialect, values);
}

} // namespace

Export exportPlainSource(Scenario scenario, std::size_t group, const std::string& language) {
    refuseWhatIsLeftOut(scenario, group);
    // To name the scenario's target is the same as to name none.
    if (std::optional<GroupTarget>& prey = scenario.groups[group].target;
        prey && notation::named(scenario.groups, prey->group) == nullptr) {
        prey.reset();
    }
    Export exported{.notes = whatTheGameSupplies(scenario, group)};
    const Scenario fitted = withExportableWalls(scenario);
    notation::Dialect dialect(exportTemplate("languages/" + language + ".txt"));
    TemplateValues values;
    const std::string source = classSource(fitted, group, exported.notes, dialect, values);

    const bool isSquad = needsSquad(scenario, scenario.groups[group]);
    const PortReference reference = recordReference(fitted, group, isSquad);
    values.insert({{"positions", std::to_string(reference.positions)},
                   {"free positions", std::to_string(reference.freePositions)},
                   {"tolerance", formatNumber(referenceTolerance)},
                   {"free tolerance", formatNumber(freeTolerance)},
                   {"chasers", std::to_string(reference.chasers)},
                   {"window", std::to_string(reference.window)},
                   {"covers", dialect.comment("comment", wrappedLines(reference.coverage))},
                   {"coverage", quotedForCode(joined(reference.coverage, " "))}});
    // Godot 3 and 4 share no way to read a file, so there the reference is a script.
    const bool isScript = values["reference"].ends_with(".gd");
    exported.files = {
        {values["file"], isSquad ? "the whole group, for your game" : "the chaser, for your game", source},
        {values["checker"], "checks it against the reference",
         expandTemplate(exportTemplate("checkers/" + language + ".txt"), values)},
        {values["reference"], "the reference: " + reference.summary,
         isScript ? referenceAsGdScript(reference) : referenceAsCsv(reference)}};
    exported.checkCommand = values["run"];
    return exported;
}

} // namespace chaselab::internal
