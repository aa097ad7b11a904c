#include "ui/terrain/terrain_dialog.h"

#include "editing/encounter_parts.h"
#include "scenario/terrain_edits.h"
#include "scenario/terrain_fields.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/parameter_form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace chaselab::internal::ui {
namespace {

/// It closes when the part that `prefix` gives is no longer there.
QDialog* showPartSettings(ScenarioDocument& document, const QString& title,
                          const std::function<std::string()>& prefix,
                          const std::function<void(Scenario&)>& remove, QWidget* header, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("terrainSettings");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(dialog->fontMetrics().horizontalAdvance('0') * 48);
    const auto list = [&document, prefix] { return terrainParameters(document.scenario(), prefix()); };
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins({});
    if (header != nullptr) {
        column->addWidget(header);
    }
    column->addWidget(new ParameterForm(document, list));
    QLabel* problem = plainLabel();
    problem->setContentsMargins(12, 0, 12, 0);
    problem->hide();
    column->addWidget(problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(12, 0, 12, 10);
    QPushButton* removal = buttons->addButton(QDialog::tr("&Remove"), QDialogButtonBox::ResetRole);
    removal->setObjectName("remove");
    column->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    QObject::connect(removal, &QPushButton::clicked, dialog, [&document, title, remove] {
        document.edit(QDialog::tr("Remove %1").arg(title), remove);
    });
    QObject::connect(&document, &ScenarioDocument::refused, problem, [problem](const QString& reason) {
        problem->setText(reason);
        problem->show();
    });
    QObject::connect(&document, &ScenarioDocument::changed, dialog, [dialog, problem, list] {
        problem->hide();
        if (list().empty()) {
            dialog->close();
        }
    });
    QObject::connect(&document, &ScenarioDocument::replaced, dialog, &QDialog::close);
    dialog->show();
    // Enter in a box commits its value, and must press no button.
    for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
        button->setDefault(false);
    }
    return dialog;
}

} // namespace

QDialog* showKindSettings(ScenarioDocument& document, char symbol, QWidget* parent) {
    return showPartSettings(
        document, QDialog::tr("Kind of Ground"), [symbol] { return kindPrefix(symbol); },
        [symbol](Scenario& scenario) { removeKind(scenario, symbol); }, nullptr, parent);
}

QDialog* showDoorSettings(ScenarioDocument& document, const std::string& name, QWidget* parent) {
    const auto current = std::make_shared<std::string>(name);
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 10, 12, 0);
    auto* line = new QLineEdit(toQt(name));
    line->setObjectName("doorName");
    line->setAccessibleName(QDialog::tr("Name"));
    tameInput(line);
    row->addWidget(plainLabel(QDialog::tr("Name")));
    row->addWidget(line, 1);
    QObject::connect(line, &QLineEdit::editingFinished, line, [&document, current, line] {
        const std::string old = std::exchange(*current, line->text().trimmed().toStdString());
        if (old != *current && !document.edit(QDialog::tr("Rename Door"), [&](Scenario& scenario) {
                renameDoor(scenario, old, *current);
            })) {
            *current = old;
            line->setText(toQt(old));
        }
    });
    QDialog* dialog = showPartSettings(
        document, QDialog::tr("Door"), [current] { return doorPrefix(*current); },
        [current](Scenario& scenario) { removeDoor(scenario, *current); }, header, parent);
    QPushButton* lock = dialog->findChild<QDialogButtonBox*>()->addButton(
        QDialog::tr("Open When All Are &Dead"), QDialogButtonBox::ActionRole);
    lock->setObjectName("openWhenAllDead");
    lock->setAutoDefault(false);
    QObject::connect(lock, &QPushButton::clicked, dialog, [&document, current] {
        document.edit(QDialog::tr("Change Open when"), [&current](Scenario& scenario) {
            scenario.world.doors.at(*current).openWhen = allEnemiesDead(scenario);
        });
    });
    return dialog;
}

} // namespace chaselab::internal::ui
