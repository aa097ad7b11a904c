// Rewinding: the timeline under the canvas, stepping back, and the ghost of the old run.
#include "ui/analysis/timeline_slider.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/features/features.h"
#include "ui/workbench.h"

#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

void paintOldRun(const Scene& scene) {
    if (!scene.frame.oldRun) {
        return;
    }
    const auto ghost = [&scene](Vec2 place, double radius, QColor colour) {
        const double onScreen = std::max(radius * scene.camera.zoom, 2.0);
        colour.setAlpha(150);
        scene.painter.setPen(QPen(colour, 1));
        colour.setAlpha(50);
        scene.painter.setBrush(colour);
        scene.painter.drawEllipse(scene.camera.toPane(place), onScreen, onScreen);
    };
    const OldRunFrame& old = *scene.frame.oldRun;
    if (scene.arena < old.targets.size()) {
        ghost(old.targets[scene.arena], scene.frame.scenario->target.radius, Qt::red);
    }
    for (const OldRunFrame::Bodies& bodies : old.groups) {
        if (bodies.arena == scene.arena) {
            for (const Vec2 place : bodies.positions) {
                ghost(place, bodies.radius, lineColour(QColor(bodies.colour)));
            }
        }
    }
}

QString timelineReading(const Frame& frame) {
    if (const std::optional<std::int64_t> goal = frame.timeline.seekingTo) {
        const double left = static_cast<double>(*goal - frame.tick) / frame.scenario->tickRate;
        return Workbench::tr("%1 s to go").arg(fixedNumber(left, 1));
    }
    return Workbench::tr("%1 s").arg(fixedNumber(frame.time, 2));
}

QToolButton* timelineButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    return button;
}

QWidget* makeTimelineBar(Playback& playback, TimelineSlider* slider, QAction* back, QAction* ghost) {
    auto* bar = new QWidget;
    bar->setObjectName("timelineBar");
    QLabel* reading = plainLabel();
    reading->setObjectName("timelineReading");
    reading->setWordWrap(false);
    reading->setAlignment(Qt::AlignCenter);
    reading->setFixedWidth(bar->fontMetrics().horizontalAdvance(Workbench::tr("%1 s to go").arg("000.0")));
    QObject::connect(&playback, &Playback::figuresChanged, reading,
                     [&playback, reading] { reading->setText(timelineReading(playback.frame())); });
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(2);
    row->addWidget(timelineButton(back));
    row->addWidget(slider, 1);
    row->addWidget(reading);
    row->addWidget(timelineButton(ghost));
    bar->hide();
    return bar;
}

void addOlderSettingsHint(Workbench& bench) {
    Playback& playback = bench.playback;
    QAction* replay = bench.addCommand(
        Menu::Run,
        {"replayNewest", Workbench::tr("Replay with &Newest Settings"),
         Workbench::tr("Play from the start with the settings in the panel, and your moves of the target"),
         Qt::SHIFT | Qt::Key_R},
        [&playback] {
            playback.runner().seekWithNewestSettings(0);
            playback.setPlaying(true);
        });
    bench.canvas.addLayer(Depth::Labels, [replay](const Scene& scene) {
        if (scene.frame.timeline.olderSettings && !scene.thumbnail && scene.arena == 0) {
            paintTag(scene.painter,
                     QPointF(6, scene.camera.pane.height() - scene.painter.fontMetrics().height() - 10),
                     Workbench::tr("This moment had older settings. %1 replays with the newest.")
                         .arg(replay->shortcut().toString(QKeySequence::NativeText)),
                     QColor(0xf5b83d));
        }
    });
}

} // namespace

TimelineParts installTimeline(Workbench& bench) {
    const QIcon backIcon = drawnIcon([](QPainter& painter) {
        painter.setBrush(painter.pen().color());
        painter.drawLine(QLineF(5, 5, 5, 15));
        painter.drawPolygon(QPolygonF({{15, 5}, {15, 15}, {8, 10}}));
    });
    const QIcon ghostIcon = drawnIcon([](QPainter& painter) {
        painter.drawArc(QRectF(2.5, 5.5, 9, 9), 55 * 16, 250 * 16);
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(QPointF(13, 10), 4.5, 4.5);
    });
    bench.menu(Menu::Run).addSeparator();
    QAction* shown = bench.addToggle(
        Menu::Run,
        {"timeline", Workbench::tr("&Timeline"), Workbench::tr("Rewind the chase"), Qt::CTRL | Qt::Key_T},
        [](bool /*on*/) {});
    QAction* back = bench.addCommand(Menu::Run,
                                     {"stepBack", Workbench::tr("Step &Back"),
                                      Workbench::tr("Pause, and go back one tick"), Qt::Key_Comma, backIcon},
                                     [&bench, shown] {
                                         shown->setChecked(true);
                                         bench.playback.setPlaying(false);
                                         bench.playback.runner().seekBy(-1);
                                     });
    QAction* ghost =
        bench.addToggle(Menu::Run,
                        {"oldRun",
                         Workbench::tr("&Ghost of the Old Run"),
                         Workbench::tr("After a change in the past, show faintly what happened before"),
                         {},
                         ghostIcon},
                        [](bool /*on*/) {});
    ghost->setChecked(true);
    addOlderSettingsHint(bench);
    bench.canvas.addLayer(Depth::Guides, paintOldRun);

    auto* slider = new TimelineSlider(bench.playback);
    QWidget* bar = makeTimelineBar(bench.playback, slider, back, ghost);
    bench.addBelowCanvas(bar);
    const auto follow = [&bench, bar, shown, ghost] {
        bar->setVisible(shown->isChecked());
        bench.canvas.showOldRun(shown->isChecked() && ghost->isChecked());
        ghost->setEnabled(shown->isChecked());
    };
    QObject::connect(shown, &QAction::toggled, bar, follow);
    QObject::connect(ghost, &QAction::toggled, bar, follow);
    follow();
    return {*shown, *slider};
}

} // namespace chaselab::internal::ui
