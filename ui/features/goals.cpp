// The simulated player's goals: listing them, adding to them, and showing their places.
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/panels/side_panel.h"
#include "ui/tools/place_tool.h"
#include "ui/workbench.h"

#include <QPushButton>

namespace chaselab::internal::ui {

namespace {

QString describeGoal(const PlayerGoal& goal) {
    if (goal.kind == GoalKind::Reach) {
        return Workbench::tr("Reach (%1, %2)")
            .arg(fixedNumber(goal.place.x, 0), fixedNumber(goal.place.y, 0));
    }
    return (goal.kind == GoalKind::Defeat ? Workbench::tr("Defeat “%1”") : Workbench::tr("Collect “%1”"))
        .arg(toQt(goal.group));
}

void appendGoal(ScenarioDocument& document, const PlayerGoal& goal) {
    document.edit(Workbench::tr("Add a Goal"),
                  [&goal](Scenario& scenario) { scenario.target.motion.goals.push_back(goal); });
}

void fillGoalsMenu(QMenu& menu, ScenarioDocument& document, QAction* reach) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.addAction(reach);
    for (const GoalKind kind : {GoalKind::Defeat, GoalKind::Collect}) {
        QMenu* groups =
            menu.addMenu(kind == GoalKind::Defeat ? Workbench::tr("&Defeat") : Workbench::tr("&Collect"));
        for (const Group& group : document.scenario().groups) {
            groups->addAction(
                menuText(toQt(group.name)), &document,
                [&document, goal = PlayerGoal{kind, {}, group.name}] { appendGoal(document, goal); });
        }
    }
    menu.addSeparator();
    QMenu* removals = menu.addMenu(Workbench::tr("&Remove"));
    const std::vector<PlayerGoal>& goals = document.scenario().target.motion.goals;
    removals->setEnabled(!goals.empty());
    for (std::ptrdiff_t i = 0; i < std::ssize(goals); ++i) {
        removals->addAction(menuText(describeGoal(goals[i])), &document, [&document, i] {
            document.edit(Workbench::tr("Remove a Goal"), [i](Scenario& scenario) {
                std::vector<PlayerGoal>& own = scenario.target.motion.goals;
                if (i < std::ssize(own)) {
                    own.erase(own.begin() + i);
                }
            });
        });
    }
}

void paintGoals(const Scene& scene) {
    const Motion& motion = scene.frame.scenario->target.motion;
    for (std::size_t i = 0; i < motion.goals.size() && motion.kind == MotionKind::Player; ++i) {
        if (motion.goals[i].kind == GoalKind::Reach) {
            const QPointF place = scene.camera.toPane(motion.goals[i].place);
            scene.painter.setPen(QPen(QColor(0xffb3b3), 1.5));
            scene.painter.setBrush(Qt::NoBrush);
            scene.painter.drawEllipse(place, 5, 5);
            if (!scene.thumbnail) {
                paintTag(scene.painter, place + QPointF(8, 4), Workbench::tr("Goal %1").arg(i + 1));
            }
        }
    }
}

} // namespace

void installGoals(Workbench& bench) {
    QAction* reach = bench.addTool(
        Menu::Target, {"goalTool", Workbench::tr("Add Places to Reac&h")},
        std::make_unique<PlaceTool>(
            Workbench::tr("Click the places that the player should reach, in order. M moves the target."),
            [&bench](Point place) {
                appendGoal(bench.document, {GoalKind::Reach, place});
            }));
    bench.leaveToolOnOpen(reach);
    bench.canvas.addLayer(Depth::Guides, paintGoals);

    auto* box = new QWidget;
    QLabel* list = plainLabel();
    list->setObjectName("playerGoals");
    auto* button = new QPushButton(Workbench::tr("Goals"));
    button->setAccessibleName(button->text());
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->addWidget(list, 1);
    row->addWidget(button, 0, Qt::AlignTop);
    bench.panel.addUnder(Page::Target, "motion.skill", box);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [&bench, menu, reach] { fillGoalsMenu(*menu, bench.document, reach); });

    const auto follow = [&bench, list, reach] {
        const Motion& motion = bench.document.scenario().target.motion;
        QStringList lines;
        for (const PlayerGoal& goal : motion.goals) {
            lines << QStringLiteral("%1. %2").arg(lines.size() + 1).arg(describeGoal(goal));
        }
        list->setText(lines.isEmpty() ? Workbench::tr("With no goal, it just survives.") : lines.join('\n'));
        reach->setEnabled(motion.kind == MotionKind::Player);
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, box, follow);
    follow();
}

} // namespace chaselab::internal::ui
