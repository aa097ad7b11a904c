// Moving the target by hand, giving it waypoints, and recording a run to replay.
#include "ui/canvas/marks.h"
#include "ui/panels/side_panel.h"
#include "ui/tools/target_tool.h"
#include "ui/tools/waypoint_tool.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

void addWaypointEditing(Workbench& bench) {
    QAction* action = bench.addTool(Menu::Target,
                                    {"waypointTool", Workbench::tr("Edit &Waypoints"),
                                     Workbench::tr("Add, move and remove the target's waypoints"), Qt::Key_P,
                                     standardIcon(Icon::Waypoints)},
                                    std::make_unique<WaypointTool>(bench.document));
    bench.leaveToolOnOpen(action);
    const auto follow = [&bench, action](bool edited) {
        const bool applies = bench.document.scenario().target.motion.kind == MotionKind::Waypoints;
        const bool justChosen = edited && applies && !action->isEnabled();
        action->setEnabled(applies);
        if (justChosen) {
            action->setChecked(true);
        }
    };
    QObject::connect(&bench.document, &ScenarioDocument::edited, action, [follow] { follow(true); });
    QObject::connect(&bench.document, &ScenarioDocument::replaced, action, [follow] { follow(false); });
    follow(false);
    bench.panel.addButton(Page::Target, action);
}

void replayRecording(Workbench& bench, const std::vector<TrackSample>& samples) {
    const auto moved = [&samples](const TrackSample& sample) {
        return sample.position != samples.front().position;
    };
    if (std::ranges::none_of(samples, moved)) {
        bench.showMessage(Workbench::tr("The target did not move, so there is nothing to replay."));
        return;
    }
    const bool done = bench.document.edit(
        Workbench::tr("Record Run"),
        [&samples](Scenario& scenario) {
            scenario.target.position = samples.front().position;
            scenario.target.motion = {.kind = MotionKind::Track, .samples = samples};
        },
        Run::Restarts);
    if (done) {
        bench.showMessage(Workbench::tr("The target now replays your run. Restart to see it again."));
    }
}

void addRecording(Workbench& bench, QAction* targetTool) {
    const Command command{
        "record", Workbench::tr("&Record a Run"),
        Workbench::tr("Restart, and record how you move the target. Stop, and it replays that run."),
        Qt::CTRL | Qt::Key_R, standardIcon(Icon::Record)};
    QAction* record =
        bench.addToggle(Menu::Target, command, [&bench](bool /*on*/) { bench.canvas.update(); });
    QObject::connect(record, &QAction::triggered, &bench, [&bench, targetTool](bool on) {
        Runner& runner = bench.playback.runner();
        if (on) {
            bench.playback.setPlayer({});
            bench.document.setValue("target.motion.kind", std::string("manual"));
            bench.playback.restart();
            runner.startRecording();
            bench.playback.setPlaying(true);
            targetTool->trigger();
            return;
        }
        runner.stopRecording([&inbox = bench.playback.inbox(), &bench](std::vector<TrackSample> samples) {
            inbox.post([&bench, run = std::move(samples)] { replayRecording(bench, run); });
        });
    });
    QObject::connect(&bench.document, &ScenarioDocument::replaced, record, [&bench, record] {
        if (record->isChecked()) {
            record->setChecked(false);
            bench.playback.runner().stopRecording([](const std::vector<TrackSample>& /*dropped*/) {});
        }
    });
    bench.canvas.addLayer(Depth::Labels, [record](const Scene& scene) {
        if (record->isChecked() && !scene.thumbnail && scene.arena == 0) {
            const QPointF corner(6, scene.camera.pane.height() - scene.painter.fontMetrics().height() - 10);
            paintTag(scene.painter, corner,
                     Workbench::tr("Recording. %1 stops and replays.")
                         .arg(record->shortcut().toString(QKeySequence::NativeText)),
                     Qt::red);
        }
    });
    bench.panel.addButton(Page::Target, record);
}

} // namespace

void installTarget(Workbench& bench) {
    QAction* targetTool = bench.addTool(Menu::Target,
                                        {"targetTool", Workbench::tr("&Move the Target"),
                                         Workbench::tr("Click or drag to move the target"), Qt::Key_M,
                                         standardIcon(Icon::Target), Bar::Tools},
                                        std::make_unique<TargetTool>(bench.playback));
    addWaypointEditing(bench);
    bench.menu(Menu::Target).addSeparator();
    addRecording(bench, targetTool);
}

} // namespace chaselab::internal::ui
