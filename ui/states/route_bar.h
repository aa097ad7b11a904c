#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QMenu;
class QPushButton;
class QToolButton;

namespace chaselab::internal::ui {

class RouteTool;
class StateEditor;

/// Over the canvas while routes are edited: picks the tool's route, names it, and hands it out.
class RouteBar : public QWidget {
    Q_OBJECT

public:
    RouteBar(StateEditor& editor, RouteTool& tool);

    /// The route of the selected state or group. If that still needs one, a new route.
    void chooseLikelyRoute();

signals:
    void routeChosen();
    void done();

private:
    void choose(const std::string& name);
    void askForName();
    void askToRemove();
    void listShares(QMenu& menu);
    void follow();

    StateEditor& editor_;
    RouteTool& tool_;
    QComboBox* routes_;
    QCheckBox* loop_;
    QPushButton* patrol_;
    QPushButton* share_;
    QToolButton* more_;
    /// As of the last change, so that the tool stays on a route whose renaming is undone.
    std::vector<std::string> knownNames_;
};

} // namespace chaselab::internal::ui
