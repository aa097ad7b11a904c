// More players than the target, and which of them the mouse and keys move.
#include "editing/players.h"

#include "ui/common/convert.h"
#include "ui/panels/side_panel.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

/// The groups that have a motion, after "" for the target.
std::vector<std::string> playersOf(const Scenario& scenario) {
    std::vector<std::string> names{""};
    for (const Group& group : scenario.groups) {
        if (group.motion) {
            names.push_back(group.name);
        }
    }
    return names;
}

void takeOverPlayer(Workbench& bench, const std::string& name) {
    bench.playback.setPlayer(name);
    bench.canvas.setFocus();
    bench.showMessage(name.empty()
                          ? Workbench::tr("The mouse and keys move the target. Q changes player.")
                          : Workbench::tr("The mouse and keys move “%1”. Q changes player.").arg(toQt(name)));
}

} // namespace

void installPlayers(Workbench& bench) {
    bench.menu(Menu::Target).addSeparator();
    QAction* add =
        bench.addCommand(Menu::Target,
                         {"addPlayer",
                          Workbench::tr("&Add a Player"),
                          Workbench::tr("Add another player, whom the chasers go after too"),
                          {},
                          standardIcon(Icon::Add)},
                         [&bench] {
                             if (bench.document.edit(Workbench::tr("Add a Player"), addPlayer)) {
                                 takeOverPlayer(bench, bench.document.scenario().groups.back().name);
                             }
                         });
    bench.panel.addButton(Page::Target, add);

    QMenu* choices = bench.menu(Menu::Target).addMenu(Workbench::tr("Mouse and &Keys Move"));
    QObject::connect(choices, &QMenu::aboutToShow, choices, [&bench, choices] {
        choices->clear();
        for (const std::string& name : playersOf(bench.document.scenario())) {
            QAction* choice =
                choices->addAction(name.empty() ? Workbench::tr("The Target") : menuText(toQt(name)), &bench,
                                   [&bench, name] { takeOverPlayer(bench, name); });
            choice->setCheckable(true);
            choice->setChecked(name == bench.playback.playerName());
        }
    });
    QAction* next = bench.addCommand(
        Menu::Target, {"nextPlayer", Workbench::tr("&Next Player"), {}, Qt::Key_Q}, [&bench] {
            const std::vector<std::string> names = playersOf(bench.document.scenario());
            const auto now = static_cast<std::size_t>(std::ranges::find(names, bench.playback.playerName()) -
                                                      names.begin());
            takeOverPlayer(bench, names[(now + 1) % names.size()]);
        });
    const auto follow = [&bench, choices, next] {
        const std::vector<std::string> names = playersOf(bench.document.scenario());
        choices->menuAction()->setVisible(names.size() > 1);
        next->setVisible(names.size() > 1);
        if (std::ranges::count(names, bench.playback.playerName()) == 0) {
            bench.playback.setPlayer({});
        }
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, choices, follow);
    QObject::connect(&bench.document, &ScenarioDocument::replaced, choices,
                     [&bench] { bench.playback.setPlayer({}); });
    follow();
}

} // namespace chaselab::internal::ui
