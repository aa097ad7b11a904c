// What a jump comes to, under its slider; and whose surfaces View > Navigation shows.
#include "side/gait.h"
#include "text/numbers.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/panels/side_panel.h"
#include "ui/workbench.h"

#include <QLabel>

namespace chaselab::internal::ui {

namespace {

QString describeJump(const World& world, double speed, double jump) {
    if (world.gravity <= 0 || jump <= 0) {
        return Workbench::tr("It cannot jump.");
    }
    const Gait gait{.gravity = world.gravity, .speed = speed, .jump = jump};
    const auto size = [&world](double pixels) {
        const QString text = Workbench::tr("%1 px").arg(toQt(formatRounded(pixels, 0)));
        return world.walls.empty() ? text
                                   : Workbench::tr("%1 (%2 tiles)")
                                         .arg(text, toQt(formatRounded(pixels / world.walls.cell(), 1)));
    };
    return Workbench::tr("%1 high, %2 far").arg(size(gait.jumpHeight()), size(gait.jumpLength()));
}

void addJumpNote(Workbench& bench, Page page, const QString& name,
                 const std::function<QString(const Scenario&)>& text) {
    QLabel* note = noteLabel();
    note->setObjectName(name);
    const auto follow = [&bench, note, text] { note->setText(text(bench.document.scenario())); };
    QObject::connect(&bench.document, &ScenarioDocument::changed, note, follow);
    QObject::connect(&bench.document, &ScenarioDocument::currentGroupChanged, note, follow);
    follow();
    bench.panel.addUnder(page, "jump", note);
}

} // namespace

void installSideView(Workbench& bench) {
    const auto select = [&bench] { bench.canvas.selectGroup(bench.document.currentGroup()); };
    QObject::connect(&bench.document, &ScenarioDocument::currentGroupChanged, &bench, select);
    QObject::connect(&bench.document, &ScenarioDocument::replaced, &bench, select);
    addJumpNote(bench, Page::Chasers, "groupJump", [&bench](const Scenario& scenario) {
        if (bench.document.currentGroup() >= scenario.groups.size()) {
            return QString();
        }
        const Group& group = scenario.groups[bench.document.currentGroup()];
        return describeJump(scenario.world, group.motion ? group.motion->speed : group.speed,
                            group.body.jump);
    });
    addJumpNote(bench, Page::Target, "targetJump", [](const Scenario& scenario) {
        return describeJump(scenario.world, scenario.target.motion.speed, scenario.target.body.jump);
    });
}

} // namespace chaselab::internal::ui
