#include "ui/dialogs/notes_dialog.h"

#include "ui/common/convert.h"
#include "ui/document/scenario_document.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace chaselab::internal::ui {

void openNotesDialog(ScenarioDocument& document, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Title and Notes"));
    auto* title = new QLineEdit(toQt(document.scenario().title));
    title->setAccessibleName(QObject::tr("Title"));
    auto* notes = new QPlainTextEdit(toQt(document.scenario().notes));
    notes->setAccessibleName(QObject::tr("Notes"));
    notes->setPlaceholderText(QObject::tr("What to watch, and what to try"));
    notes->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(dialog);
    form->addRow(QObject::tr("&Title"), title);
    form->addRow(QObject::tr("&Notes"), notes);
    form->addRow(buttons);
    dialog->resize(520, 280);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &document] {
        const bool done = document.edit(QObject::tr("Change Notes"), [=](Scenario& scenario) {
            scenario.title = title->text().trimmed().toStdString();
            scenario.notes = notes->toPlainText().trimmed().toStdString();
        });
        if (done) {
            dialog->accept();
        }
    });
    dialog->open();
}

} // namespace chaselab::internal::ui
