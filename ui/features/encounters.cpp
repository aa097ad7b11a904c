// Adding waves, shots, prey and a weapon.
#include "editing/encounter_parts.h"
#include "ui/panels/side_panel.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

QAction* addEncounterCommand(Workbench& bench, Menu where, const Command& command,
                             const std::function<void(Scenario&, std::size_t)>& addPart) {
    return bench.addCommand(where, command, [&bench, addPart, name = QString(command.text).remove('&')] {
        ScenarioDocument& document = bench.document;
        if (document.edit(
                name, [&](Scenario& scenario) { addPart(scenario, document.currentGroup()); },
                Run::Restarts)) {
            document.setCurrentGroup(document.scenario().groups.size() - 1);
            bench.panel.showPage(Page::Chasers);
        }
    });
}

} // namespace

void installEncounters(Workbench& bench) {
    addEncounterCommand(bench, Menu::Groups,
                        {"addWaves", Workbench::tr("Add Wav&es"),
                         Workbench::tr("Add a group that comes in waves round the target")},
                        [](Scenario& scenario, std::size_t /*group*/) { addWaves(scenario); });
    QAction* shots = addEncounterCommand(
        bench, Menu::Groups,
        {"addShots", Workbench::tr("Add Sho&ts"), Workbench::tr("Add shots that this group fires")},
        [](Scenario& scenario, std::size_t group) { addShots(scenario, group); });
    QAction* prey = addEncounterCommand(
        bench, Menu::Groups,
        {"addPrey", Workbench::tr("Add Pre&y"), Workbench::tr("Add a group for this one to hunt")}, addPrey);
    bench.menu(Menu::Groups).addSeparator();
    bench.panel.addButton(
        Page::Target,
        addEncounterCommand(bench, Menu::Target,
                            {"addWeapon",
                             Workbench::tr("Add a Weap&on"),
                             Workbench::tr("Give the player a gun that fires by itself at every enemy"),
                             {},
                             standardIcon(Icon::Add)},
                            [](Scenario& scenario, std::size_t /*group*/) { addWeapon(scenario); }));
    QObject::connect(&bench.document, &ScenarioDocument::changed, shots, [&bench, shots, prey] {
        for (QAction* action : {shots, prey}) {
            action->setEnabled(!bench.document.scenario().groups.empty());
        }
    });
}

} // namespace chaselab::internal::ui
