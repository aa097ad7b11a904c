#include "export/chaser_source.h"

#include "behaviours/behaviour.h"
#include "export/notation/printer.h"
#include "export/safe_text.h"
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

} // namespace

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

std::string levelSource(const World& world, bool navigates, notation::Dialect& dialect) {
    TemplateValues values{{"class", "GridWorld"},
                          {"world", templateFlag(true)},
                          {"comment", dialect.comment("doc", {"The level that it was tuned in."})}};
    return notation::printInnerClass(levelProgram(world, navigates), dialect, values);
}

ChaserSource chaserSource(const Scenario& scenario, std::size_t group, const std::string& language,
                          EnemyForm form, std::span<const std::string> notes, TemplateValues values) {
    notation::Dialect dialect(exportTemplate("languages/" + language + ".txt"));
    const ClassDraft draft = enemyProgram(scenario, group, form, dialect);
    ChaserSource source{.tunables = draft.tunables};
    const std::string name = exportStem(scenario, group) + (form.isSquad ? "_squad" : "_chaser");
    values.merge(notation::spellingsOf(name));
    dialect.reserve(values["Pascal"]);
    for (const char* role : {"file", "checker", "reference"}) {
        values[role] = dialect.spell(role, name);
    }
    std::vector<std::string> about = aboutEnemy(scenario, scenario.groups[group]);
    about.insert(about.end(), notes.begin(), notes.end());
    values.insert({{"run", dialect.write("run", values)},
                   {"tick_rate", std::to_string(scenario.tickRate)},
                   {"class", form.isSquad ? "Squad" : "Chaser"},
                   {"embedded", templateFlag(form.packaging == Packaging::InsidePage)},
                   {"about", dialect.comment("comment", wrappedLines(about))}});
    values.insert(draft.flags.begin(), draft.flags.end());

    std::vector<std::string> inner;
    if (notation::named(draft.program.shared, "world") != nullptr && form.packaging == Packaging::OwnFile) {
        inner.push_back(levelSource(scenario.world, !values["navigates"].empty(), dialect));
    }
    if (scenario.groups[group].spawn) {
        const ClassDraft spawner = spawnerProgram(scenario, group);
        source.spawnerTunables = spawner.tunables;
        source.spawnerValues = {
            {"class", "Spawner"},
            {"comment",
             dialect.comment(
                 "doc", {"When and where new chasers come. In each step, if a wave is due, launch it from "
                         "each place",
                         "that they come from. Then make a chaser for each of the starts and facings."})}};
        inner.push_back(notation::printInnerClass(spawner.program, dialect, source.spawnerValues));
        source.spawnerValues.insert(spawner.flags.begin(), spawner.flags.end());
        values["inner names"] = "Spawner";
    }
    values["inner classes"] = joined(inner, "\n\n\n");
    source.text = notation::printFile(draft.program, dialect, values);
    source.values = std::move(values);
    return source;
}

} // namespace chaselab::internal
