#pragma once

class QWidget;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Opens a dialog that edits the scenario's title and notes, and returns at once.
void openNotesDialog(ScenarioDocument& document, QWidget* parent);

} // namespace chaselab::internal::ui
