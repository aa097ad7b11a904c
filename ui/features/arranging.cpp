// Setting up a fight by hand.
#include "ui/tools/arrange_tool.h"
#include "ui/workbench.h"

#include <QLabel>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

QIcon arrangeIcon() {
    return drawnIcon([](QPainter& painter) {
        painter.drawEllipse(QPointF(10, 10), 2.5, 2.5);
        painter.translate(10, 10);
        for (int side = 0; side < 4; ++side) {
            painter.drawPolyline(QPolygonF{{5.5, -2.25}, {8, 0}, {5.5, 2.25}});
            painter.rotate(90);
        }
    });
}

/// The strip over the canvas, shown while the tool is in use.
void addPlacingOptions(Workbench& bench, QAction* action, ArrangeTool* tool) {
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 3, 6, 3);
    row->addWidget(new QLabel(Workbench::tr("A click places")));
    const auto add = [row](const char* name, const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setAccessibleName(text);
        row->addWidget(button);
        return button;
    };
    using enum ArrangeTool::Placing;
    for (const auto& [placing, name, text] : {std::tuple{Chaser, "placeChaser", Workbench::tr("Chaser")},
                                              {Spawner, "placeSpawner", Workbench::tr("Spawner")},
                                              {Target, "placeTarget", Workbench::tr("Target")}}) {
        QToolButton* button = add(name, text);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(placing == Chaser);
        QObject::connect(button, &QToolButton::toggled, strip, [tool, what = placing](bool on) {
            if (on) {
                tool->setPlacing(what);
            }
        });
    }
    row->addStretch();
    QObject::connect(add("arrangingDone", Workbench::tr("Done")), &QToolButton::clicked,
                     action->actionGroup()->actions().constFirst(), &QAction::trigger);
    QObject::connect(action, &QAction::toggled, strip, [strip, tool](bool on) {
        strip->setVisible(on);
        tool->forgetChoice();
    });
    bench.addAboveCanvas(strip);
    strip->hide();
}

} // namespace

void installArranging(Workbench& bench) {
    auto tool = std::make_unique<ArrangeTool>(bench.document, bench.playback);
    ArrangeTool* kept = tool.get();
    QAction* action =
        bench.addTool(Menu::Groups,
                      {"arrangeTool", Workbench::tr("&Place and Move"),
                       Workbench::tr("Place, move and turn chasers, spawners and the target's start"),
                       Qt::Key_L, arrangeIcon(), Bar::Tools},
                      std::move(tool));
    bench.leaveToolOnOpen(action);
    addPlacingOptions(bench, action, kept);
    bench.menu(Menu::Groups).addSeparator();
}

} // namespace chaselab::internal::ui
