#include "ui/workbench.h"

#include "ui/common/convert.h"
#include "ui/panels/side_panel.h"

#include <QMenuBar>
#include <QStatusBar>
#include <QToolButton>

namespace chaselab::internal::ui {

/// Qt keeps such a dock outside the window.
bool isBehindTab(const QDockWidget& dock) {
    return dock.isVisible() && dock.geometry().right() < 0;
}

Workbench::Workbench(QMainWindow& mainWindow, ScenarioDocument& openDocument, Playback& itsPlayback)
    : window(mainWindow), document(openDocument), playback(itsPlayback),
      files(*new FileController(document, &window)), canvas(*new Canvas(playback)),
      panel(*new SidePanel(document)), centre_(new QVBoxLayout), toolBar_(window.addToolBar(tr("Toolbar"))),
      toolActions_(new QActionGroup(this)) {
    centre_->setContentsMargins({});
    centre_->setSpacing(0);
    window.setCentralWidget(new QWidget);
    window.centralWidget()->setLayout(centre_);
    centre_->addWidget(&canvas, 1);
    window.setTabPosition(Qt::LeftDockWidgetArea, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    const std::pair<Menu, QString> titles[] = {
        {Menu::File, tr("&File")},   {Menu::Edit, tr("&Edit")},       {Menu::View, tr("&View")},
        {Menu::Run, tr("&Run")},     {Menu::Target, tr("&Target")},   {Menu::Groups, tr("&Chasers")},
        {Menu::Level, tr("&Level")}, {Menu::Analyse, tr("&Analyse")}, {Menu::Help, tr("&Help")}};
    for (const auto& [which, title] : titles) {
        menus_[which] = window.menuBar()->addMenu(title);
    }
    menus_[Menu::Import] = new QMenu(tr("&Import"), &window);
    menus_[Menu::Export] = new QMenu(tr("&Export"), &window);

    toolBar_->setObjectName("toolBar");
    toolBar_->setAccessibleName(tr("Toolbar"));
    toolBar_->setMovable(false);
    toolBar_->setIconSize({20, 20});
    toolBar_->toggleViewAction()->setVisible(false);
    for (const Bar part : {Bar::File, Bar::Run, Bar::Tools, Bar::View, Bar::Features}) {
        barEnds_[part] = toolBar_->addSeparator();
    }
    barEnds_[Bar::Features]->setVisible(false);
}

QAction* Workbench::addCommand(Menu where, const Command& command, const std::function<void()>& run) {
    auto* action = new QAction(&window);
    present(action, where, command);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* Workbench::addToggle(Menu where, const Command& command, const std::function<void(bool)>& toggled) {
    auto* action = new QAction(&window);
    action->setCheckable(true);
    present(action, where, command);
    connect(action, &QAction::toggled, this, toggled);
    return action;
}

QAction* Workbench::addImport(const Command& command, const Importer& importer) {
    files.addImporter(importer);
    return addCommand(Menu::Import, command, [this, importer] { files.chooseAndImport(importer); });
}

QAction* Workbench::addTool(Menu where, const Command& command, std::unique_ptr<CanvasTool> tool) {
    QAction* action = addToggle(where, command, [this, chosen = tool.get()](bool checked) {
        if (checked) {
            canvas.setTool(chosen);
        }
    });
    connect(action, &QAction::triggered, &canvas, qOverload<>(&QWidget::setFocus));
    connect(action, &QAction::enabledChanged, this, [this, action](bool enabled) {
        if (!enabled) {
            leaveTool(action);
        }
    });
    tools_.push_back(std::move(tool));
    toolActions_->addAction(action);
    action->setChecked(tools_.size() == 1);
    return action;
}

void Workbench::leaveToolOnOpen(QAction* tool) {
    connect(&document, &ScenarioDocument::replaced, tool, [this, tool] { leaveTool(tool); });
}

void Workbench::leaveTool(const QAction* tool) {
    if (tool->isChecked()) {
        toolActions_->actions().constFirst()->setChecked(true);
    }
}

QDockWidget* Workbench::addDock(Menu where, const Command& command, Qt::DockWidgetArea area,
                                QWidget* contents) {
    auto* dock = new QDockWidget(QString(command.text).remove('&'), &window);
    dock->setObjectName(command.name + "Dock");
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(contents);
    window.addDockWidget(area, dock);
    dock->hide();
    present(dock->toggleViewAction(), where, command);
    connect(dock->toggleViewAction(), &QAction::toggled, dock, [this, dock](bool shown) {
        if (window.dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
            shareLeftSide(dock, shown);
        }
    });
    // Asking for a dock that is behind another's tab brings it forward.
    const auto wasBehind = std::make_shared<bool>();
    connect(dock->toggleViewAction(), &QAction::toggled, dock, [dock, wasBehind](bool shown) {
        if (!shown) {
            *wasBehind = isBehindTab(*dock);
        }
    });
    connect(dock->toggleViewAction(), &QAction::triggered, dock, [dock, wasBehind](bool shown) {
        if (!shown && *wasBehind) {
            dock->show();
            dock->raise();
        }
    });
    return dock;
}

void Workbench::useWhileOpen(QAction* tool, QDockWidget* dock) {
    tool->setEnabled(false);
    connect(dock->toggleViewAction(), &QAction::toggled, this, [tool](bool shown) {
        tool->setEnabled(shown);
        if (shown) {
            tool->trigger();
        }
    });
}

/// A third dock would leave none of them room to be read, so the one that was opened first gives way.
void Workbench::shareLeftSide(QDockWidget* dock, bool shown) {
    leftDocks_.removeIf([this, dock](QDockWidget* other) {
        return other == dock || window.dockWidgetArea(other) != Qt::LeftDockWidgetArea;
    });
    if (!shown) {
        return;
    }
    leftDocks_ << dock;
    if (leftDocks_.size() > 2) {
        leftDocks_.constFirst()->close();
    }
    // Not while the last window's layout is being restored.
    if (window.isVisible()) {
        const int wanted = std::min(dock->widget()->sizeHint().width(), window.width() / 3);
        const int other = leftDocks_.size() > 1 ? leftDocks_.constFirst()->width() : 0;
        window.resizeDocks({dock}, {std::max(wanted, other)}, Qt::Horizontal);
        window.resizeDocks(leftDocks_, QList<int>(leftDocks_.size(), window.height() / 2), Qt::Vertical);
        QTimer::singleShot(0, dock, [this, dock] { tabIfCramped(dock); }); // Once it has been shown.
    }
}

/// Two docks need about 25 lines each. With less, they take turns as tabs.
void Workbench::tabIfCramped(QDockWidget* dock) {
    if (leftDocks_.size() < 2 || leftDocks_.constLast() != dock) {
        return;
    }
    if (window.height() < window.fontMetrics().lineSpacing() * 60) {
        window.tabifyDockWidget(leftDocks_.constFirst(), dock);
        dock->raise();
    } else if (!window.tabifiedDockWidgets(dock).isEmpty()) {
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    }
}

void Workbench::addToToolBar(Bar part, QWidget* widget) {
    toolBar_->insertWidget(barEnds_.at(part), widget);
}

void Workbench::addAboveCanvas(QWidget* widget) {
    centre_->insertWidget(centre_->indexOf(&canvas), widget);
}

void Workbench::addBelowCanvas(QWidget* widget) {
    centre_->addWidget(widget);
}

void Workbench::showMessage(const QString& text) {
    window.statusBar()->showMessage(text, 6000);
}

void Workbench::finish() {
    for (const auto& [which, contents] : menus_) {
        contents->menuAction()->setVisible(!contents->actions().isEmpty());
    }
}

void Workbench::present(QAction* action, Menu where, const Command& command) {
    action->setObjectName(command.name);
    action->setText(command.text);
    action->setShortcut(command.shortcut);
    action->setIcon(command.icon);
    action->setIconVisibleInMenu(!action->isCheckable());
    const QString help = command.help.isEmpty() ? action->iconText() : command.help;
    const QString keys = command.shortcut.toString(QKeySequence::NativeText);
    action->setToolTip(plainTooltip(keys.isEmpty() ? help : tr("%1 (%2)").arg(help, keys)));
    menu(where).addAction(action);
    if (command.bar != Bar::None) {
        toolBar_->insertAction(barEnds_.at(command.bar), action);
        auto* button = static_cast<QToolButton*>(toolBar_->widgetForAction(action));
        button->setAccessibleName(action->iconText().remove(u'…'));
        if (command.bar == Bar::Features) {
            action->setIconText(button->accessibleName());
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

} // namespace chaselab::internal::ui
