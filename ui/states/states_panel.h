#pragma once

#include "ui/states/state_editor.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace chaselab::internal::ui {

class Playback;
class StateGraph;

/// The States dock: the graph, the commands that edit it, and the selected transition's form.
class StatesPanel : public QWidget {
    Q_OBJECT

public:
    StatesPanel(StateEditor& editor, Playback& playback);

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance('0') * 42, 400}; }
    QSize minimumSizeHint() const override { return {fontMetrics().horizontalAdvance('0') * 38, 200}; }

signals:
    /// The user wants to type the selected state's name.
    void renameWanted();

private:
    QWidget* makeCommands();
    QWidget* makeInvitation();
    void addState(std::optional<std::size_t> from);
    void offerDestinations();
    void removeSelection();
    void follow();

    StateEditor& editor_;
    Playback& playback_;
    StateGraph* graph_;
    QScrollArea* scroller_;
    QLabel* groupName_;
    QLabel* hint_;
};

} // namespace chaselab::internal::ui
