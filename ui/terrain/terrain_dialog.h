#pragma once

#include <QDialog>

namespace chaselab::internal::ui {

class ScenarioDocument;

/// These show the settings of one kind of ground or one door beside the running chase. The dialog deletes
/// itself.
QDialog* showKindSettings(ScenarioDocument& document, char symbol, QWidget* parent);
QDialog* showDoorSettings(ScenarioDocument& document, const std::string& name, QWidget* parent);

} // namespace chaselab::internal::ui
