#pragma once

#include "ui/canvas/canvas.h"
#include "ui/common/icons.h"
#include "ui/document/file_controller.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace chaselab::internal::ui {

class SidePanel;

/// One that stays empty is not shown. Import and Export are inside File.
enum class Menu { File, Import, Export, Edit, View, Run, Target, Groups, Level, Analyse, Help };

/// The parts of the toolbar, from left to right.
enum class Bar { None, File, Run, Tools, View, Features };

struct Command {
    QString name; ///< Never translated: settings and tests find the action by it.
    QString text;
    QString help; ///< The tooltip.
    QKeySequence shortcut;
    QIcon icon;
    Bar bar = Bar::None; ///< Where it also gets a button.
};

bool isBehindTab(const QDockWidget& dock);

/// What a feature is given: the window's parts, and the places where it can add its own. A feature is
/// a function that takes this, listed in features/features.cpp.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(QMainWindow& mainWindow, ScenarioDocument& openDocument, Playback& itsPlayback);

    QMainWindow& window;
    ScenarioDocument& document;
    Playback& playback;
    FileController& files;
    Canvas& canvas;
    SidePanel& panel;

    QMenu& menu(Menu which) const { return *menus_.at(which); }
    QAction* addCommand(Menu where, const Command& command, const std::function<void()>& run);
    /// `toggled` hears of every change, by the user or by setChecked().
    QAction* addToggle(Menu where, const Command& command, const std::function<void(bool)>& toggled);
    /// Lets File > Open, a drop and the command line take this kind of file, and adds it to File > Import.
    QAction* addImport(const Command& command, const Importer& importer);
    /// The first tool added is the default, which takes over when the current one's action is disabled.
    QAction* addTool(Menu where, const Command& command, std::unique_ptr<CanvasTool> tool);
    /// For a tool that edits the scenario: the default takes over from it when another one is opened.
    void leaveToolOnOpen(QAction* tool);
    /// Starts hidden; the command shows and hides it. At most two are open at the left.
    QDockWidget* addDock(Menu where, const Command& command, Qt::DockWidgetArea area, QWidget* contents);
    /// The tool takes over as the dock opens, and applies only until it closes.
    void useWhileOpen(QAction* tool, QDockWidget* dock);
    void addToToolBar(Bar part, QWidget* widget);
    void addAboveCanvas(QWidget* widget);
    void addBelowCanvas(QWidget* widget);

    /// In the status bar, for a few seconds.
    void showMessage(const QString& text);

    /// Call once, after the last feature.
    void finish();

private:
    void leaveTool(const QAction* tool);
    void shareLeftSide(QDockWidget* dock, bool shown);
    void tabIfCramped(QDockWidget* dock);
    void present(QAction* action, Menu where, const Command& command);

    QVBoxLayout* centre_;
    QToolBar* toolBar_;
    QActionGroup* toolActions_;
    QList<QDockWidget*> leftDocks_; ///< Those that are open, oldest first.
    std::map<Menu, QMenu*> menus_;
    std::map<Bar, QAction*> barEnds_;
    std::vector<std::unique_ptr<CanvasTool>> tools_;
};

} // namespace chaselab::internal::ui
