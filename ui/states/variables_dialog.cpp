#include "ui/states/variables_dialog.h"

#include "scenario/references.h"
#include "states/state_editing.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/parameter_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace chaselab::internal::ui {

VariablesDialog::VariablesDialog(StateEditor& editor, QWidget* parent)
    : QDialog(parent), editor_(editor), rows_(new QVBoxLayout), name_(new QLineEdit), kind_(new QComboBox),
      refusal_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("variables");
    name_->setObjectName("variableName");
    name_->setAccessibleName(tr("The new variable's name"));
    name_->setPlaceholderText(tr("A name, such as ammo"));
    kind_->setObjectName("variableKind");
    kind_->setAccessibleName(tr("What it holds"));
    kind_->addItems({tr("True or false"), tr("A number"), tr("A point")});
    kind_->setCurrentIndex(1);
    refusal_->setObjectName("variableRefusal");
    refusal_->hide();
    auto* add = new QPushButton(tr("&Add"));
    add->setObjectName("addVariable");
    add->setAccessibleName(tr("Add the variable"));
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* list = new QWidget;
    auto* listColumn = new QVBoxLayout(list);
    listColumn->addLayout(rows_);
    listColumn->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Each body has its own copy of these, and keeps it from state to state. "
                                    "Conditions, actions and rules can use them.")));
    auto* row = new QHBoxLayout;
    row->addWidget(name_, 1);
    row->addWidget(kind_);
    row->addWidget(add);
    column->addLayout(row);
    column->addWidget(refusal_);
    column->addWidget(scroller, 1);
    column->addWidget(close);
    add->setDefault(true);
    resize(fontMetrics().horizontalAdvance('0') * 66, fontMetrics().height() * 20);

    connect(add, &QPushButton::clicked, this, &VariablesDialog::add);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&editor, &StateEditor::changed, this, &VariablesDialog::follow);
    follow();
}

bool VariablesDialog::edit(const QString& description,
                           const std::function<void(Scenario&, std::size_t)>& change) {
    refusal_->hide();
    const QObject listener;
    connect(&editor_.document, &ScenarioDocument::refused, &listener, [this](const QString& reason) {
        refusal_->setText(reason);
        refusal_->show();
    });
    return editor_.document.edit(
        description, [&](Scenario& scenario) { change(scenario, editor_.document.currentGroup()); });
}

void VariablesDialog::add() {
    const std::array<Variables::mapped_type, 3> firstValues{false, 0.0, Point{}};
    if (edit(tr("Add Variable"), [&](Scenario& scenario, std::size_t group) {
            addVariable(scenario.groups.at(group), name_->text().trimmed().toStdString(),
                        firstValues.at(kind_->currentIndex()));
        })) {
        name_->clear();
    }
    name_->setFocus();
}

void VariablesDialog::askForName(const std::string& variable) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Variable"));
    dialog->setLabelText(tr("&Name:"));
    dialog->setTextValue(toQt(variable));
    connect(&editor_, &StateEditor::changed, dialog, &QWidget::close);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, variable](const QString& name) {
        edit(tr("Rename Variable"), [&](Scenario& scenario, std::size_t group) {
            renameVariable(scenario, group, variable, name.trimmed().toStdString());
        });
    });
    dialog->open();
}

void VariablesDialog::addRow(const Parameter& parameter) {
    const std::string variable = parameter.spec->key.substr(parameter.spec->key.find('.') + 1);
    auto* holder = new QWidget;
    auto* rename = new QToolButton;
    rename->setObjectName("renameVariable");
    rename->setText(tr("Rename…"));
    rename->setAccessibleName(tr("Rename %1").arg(toQt(variable)));
    auto* remove = new QToolButton;
    remove->setObjectName("removeVariable");
    remove->setIcon(standardIcon(Icon::Close));
    remove->setAccessibleName(tr("Remove %1, with the arrows and actions that use it").arg(toQt(variable)));
    remove->setToolTip(remove->accessibleName());
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(editors_.emplace_back(new ParameterEditor(editor_.document, parameter, holder)), 1);
    for (QToolButton* button : {rename, remove}) {
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    rows_->addWidget(holder);
    connect(rename, &QToolButton::clicked, this, [this, variable] { askForName(variable); });
    connect(remove, &QToolButton::clicked, this, [this, variable] {
        edit(tr("Remove Variable"),
             [&](Scenario& scenario, std::size_t group) { removeVariable(scenario, group, variable); });
    });
}

void VariablesDialog::follow() {
    std::vector<Parameter> parameters;
    if (editor_.group() == nullptr) {
        close();
    } else {
        setWindowTitle(tr("Variables of %1").arg(toQt(editor_.group()->name)));
        parameters = groupParameters(editor_.document.scenario(), editor_.document.currentGroup());
    }
    std::erase_if(parameters,
                  [](const Parameter& parameter) { return !parameter.spec->key.starts_with("vars."); });
    const auto edits = [](const ParameterEditor* editor, const Parameter& parameter) {
        return editor->parameter().path == parameter.path &&
               editor->parameter().spec->kind == parameter.spec->kind;
    };
    if (!std::ranges::equal(editors_, parameters, edits)) {
        for (ParameterEditor* editor : std::exchange(editors_, {})) {
            editor->retire();
            editor->parentWidget()->hide();
            editor->parentWidget()->deleteLater();
        }
        std::ranges::for_each(parameters, [this](const Parameter& parameter) { addRow(parameter); });
    }
    std::ranges::for_each(editors_, &ParameterEditor::refresh);
}

} // namespace chaselab::internal::ui
