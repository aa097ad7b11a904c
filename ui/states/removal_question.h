#pragma once

class QWidget;

namespace chaselab::internal::ui {

class StateEditor;

/// Removes the selected state. If anything points to it, it first asks what is to become of that.
void askToRemoveState(StateEditor& editor, QWidget* parent);

} // namespace chaselab::internal::ui
