// Adding, duplicating, renaming, hiding and removing groups, and drawing where they start.
#include "scenario/groups.h"
#include "scenario/references.h"

#include "editing/encounter_parts.h"
#include "ui/common/convert.h"
#include "ui/panels/group_bar.h"
#include "ui/panels/side_panel.h"
#include "ui/tools/start_area_tool.h"
#include "ui/workbench.h"

#include <QInputDialog>

namespace chaselab::internal::ui {

namespace {

void appendGroup(Workbench& bench, const QString& description, const std::function<void(Scenario&)>& append) {
    if (bench.document.edit(description, append)) {
        bench.document.setCurrentGroup(bench.document.scenario().groups.size() - 1);
        bench.panel.showPage(Page::Chasers);
    }
}

void askForGroupName(Workbench& bench) {
    ScenarioDocument& document = bench.document;
    auto* dialog = new QInputDialog(&bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Workbench::tr("Rename Group"));
    dialog->setLabelText(Workbench::tr("&Name:"));
    dialog->setTextValue(toQt(document.scenario().groups.at(document.currentGroup()).name));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document, [&document](const QString& name) {
        document.edit(Workbench::tr("Rename Group"), [&](Scenario& scenario) {
            renameGroup(scenario, document.currentGroup(), name.trimmed().toStdString());
        });
    });
    dialog->open();
}

} // namespace

void installGroups(Workbench& bench) {
    ScenarioDocument& document = bench.document;
    QAction* add =
        bench.addCommand(Menu::Groups,
                         {"addGroup", Workbench::tr("&Add Group"), Workbench::tr("Add a group of chasers"),
                          Qt::CTRL | Qt::Key_G, standardIcon(Icon::Add)},
                         [&bench] { appendGroup(bench, Workbench::tr("Add Group"), addGroup); });
    QAction* duplicate = bench.addCommand(
        Menu::Groups, {"duplicateGroup", Workbench::tr("&Duplicate Group"), {}, Qt::CTRL | Qt::Key_D},
        [&bench] {
            appendGroup(bench, Workbench::tr("Duplicate Group"), [&bench](Scenario& scenario) {
                duplicateGroup(scenario, bench.document.currentGroup());
                aimWeaponsAtNewGroups(scenario, scenario.groups.size() - 1);
            });
        });
    QAction* rename =
        bench.addCommand(Menu::Groups, {"renameGroup", Workbench::tr("Rena&me Group…"), {}, Qt::Key_F2},
                         [&bench] { askForGroupName(bench); });
    QAction* hide = bench.addToggle(
        Menu::Groups, {"hideGroup", Workbench::tr("&Hide Group"), {}, Qt::Key_H}, [&document](bool on) {
            if (!document.scenario().groups.empty()) {
                document.edit(
                    on ? Workbench::tr("Hide Group") : Workbench::tr("Show Group"),
                    [&](Scenario& scenario) { scenario.groups[document.currentGroup()].hidden = on; });
            }
        });
    QAction* remove =
        bench.addCommand(Menu::Groups, {"removeGroup", Workbench::tr("Remo&ve Group")}, [&document] {
            document.edit(Workbench::tr("Remove Group"), [&document](Scenario& scenario) {
                removeGroup(scenario, document.currentGroup());
            });
        });
    QAction* startArea = bench.addTool(Menu::Groups,
                                       {"startAreaTool", Workbench::tr("Dra&w Start Area"),
                                        Workbench::tr("Drag over where this group starts"), Qt::Key_G},
                                       std::make_unique<StartAreaTool>(document));
    bench.leaveToolOnOpen(startArea);
    bench.menu(Menu::Groups).addSeparator();
    bench.panel.addHeader(Page::Chasers,
                          new GroupBar(document, add, {duplicate, rename, hide, remove, startArea}));

    const auto follow = [=, &document] {
        const std::vector<Group>& groups = document.scenario().groups;
        for (QAction* action : {duplicate, rename, hide, startArea}) {
            action->setEnabled(!groups.empty());
        }
        remove->setEnabled(groups.size() > 1);
        hide->setChecked(!groups.empty() && groups[document.currentGroup()].hidden);
    };
    QObject::connect(&document, &ScenarioDocument::changed, add, follow);
    QObject::connect(&document, &ScenarioDocument::currentGroupChanged, add, follow);
    follow();
}

} // namespace chaselab::internal::ui
