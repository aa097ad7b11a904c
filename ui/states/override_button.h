#pragma once

class QWidget;

namespace chaselab::internal::ui {

class StateEditor;

/// A button whose menu says which of its group's settings the selected state replaces.
QWidget* makeOverrideButton(StateEditor& editor);

} // namespace chaselab::internal::ui
