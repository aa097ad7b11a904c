// Playing a fight: attacking, and the end of the run.
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/tools/attack_tool.h"
#include "ui/workbench.h"

#include <QGridLayout>
#include <QPushButton>

namespace chaselab::internal::ui {

namespace {

bool hasWeapon(const Scenario& scenario) {
    return std::ranges::any_of(scenario.groups,
                               [](const Group& group) { return group.spawn && group.spawn->trigger; });
}

/// The tool is out of sight until somebody has a weapon, and then takes over the mouse.
void addAttacking(Workbench& bench) {
    const QIcon sword = drawnIcon([](QPainter& painter) {
        painter.drawLine(QLineF(4, 16, 16, 4));
        painter.drawLine(QLineF(4.5, 11, 9, 15.5));
    });
    QAction* action =
        bench.addTool(Menu::Target,
                      {"attackTool", Workbench::tr("A&ttack"),
                       Workbench::tr("Click to attack toward the pointer"), Qt::Key_K, sword, Bar::Tools},
                      std::make_unique<AttackTool>(bench.playback, bench.canvas));
    const auto follow = [&bench, action](bool opened) {
        const bool applies = hasWeapon(bench.document.scenario());
        const bool takesOver = applies && (opened || !action->isVisible());
        action->setEnabled(applies);
        action->setVisible(applies);
        if (takesOver) {
            action->setChecked(true);
        }
    };
    QObject::connect(&bench.document, &ScenarioDocument::edited, action, [follow] { follow(false); });
    QObject::connect(&bench.document, &ScenarioDocument::replaced, action, [follow] { follow(true); });
    follow(true);
}

QString endingText(const Frame& frame) {
    QString text = Workbench::tr("After %1 s").arg(fixedNumber(frame.fight.endTime, 1));
    if (const std::optional<Score>& player = frame.fight.target; player && player->health) {
        text += Workbench::tr(", with %1 health left").arg(fixedNumber(*player->health, 0));
    }
    return text;
}

void addEnding(Workbench& bench) {
    auto* banner = new QFrame(&bench.canvas);
    banner->setObjectName("ending");
    banner->setFrameShape(QFrame::StyledPanel);
    banner->setAutoFillBackground(true);
    banner->setCursor(Qt::ArrowCursor);
    QLabel* outcome = headingLabel();
    outcome->setObjectName("outcome");
    QFont large = outcome->font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    outcome->setFont(large);
    QLabel* detail = plainLabel();
    auto* again = new QPushButton(Workbench::tr("Play Again"));
    again->setObjectName("playAgain");
    again->setAccessibleName(again->text());
    again->setToolTip(Workbench::tr("Restart (R)"));
    auto* column = new QVBoxLayout(banner);
    column->setContentsMargins(28, 12, 28, 14);
    for (QLabel* label : {outcome, detail}) {
        label->setWordWrap(false);
        column->addWidget(label, 0, Qt::AlignHCenter);
    }
    column->addWidget(again);
    banner->hide();
    auto* place = new QGridLayout(&bench.canvas);
    place->setSizeConstraint(QLayout::SetNoConstraint);
    place->setContentsMargins(0, 40, 0, 0);
    place->addWidget(banner, 0, 0, Qt::AlignHCenter | Qt::AlignTop);

    QObject::connect(again, &QPushButton::clicked, &bench, [&bench] {
        bench.playback.restart();
        bench.playback.setPlaying(true);
        bench.canvas.setFocus();
    });
    QObject::connect(&bench.playback, &Playback::frameChanged, banner, [&bench, banner, outcome, detail] {
        const Frame& frame = bench.playback.frame();
        if (frame.fight.outcome) {
            outcome->setText(frame.fight.outcome == Outcome::Win ? Workbench::tr("Won")
                                                                 : Workbench::tr("Lost"));
            detail->setText(endingText(frame));
        }
        banner->setVisible(frame.fight.outcome.has_value());
    });
}

} // namespace

void installFights(Workbench& bench) {
    addAttacking(bench);
    addEnding(bench);
}

} // namespace chaselab::internal::ui
