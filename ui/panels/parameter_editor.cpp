#include "ui/panels/parameter_editor.h"

#include "behaviours/behaviour.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLocale>

namespace chaselab::internal::ui {

namespace {

QString parameterHelp(const ParamSpec& spec) {
    QString help = translated(spec.help);
    if (spec.isNumeric()) {
        const auto number = [](double value) {
            return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
        };
        help += '\n' + ParameterEditor::tr("From %1 to %2 %3")
                           .arg(number(spec.range.min), number(spec.range.max), translated(spec.unit));
    }
    return help.trimmed();
}

} // namespace

bool canBeVaried(const Parameter& parameter) {
    return parameter.spec->isNumeric() && parameter.isUsed && parameter.path != "seed";
}

bool isSetting(const Parameter& parameter, std::string_view key) {
    return parameter.spec->key == key && parameter.path.find(".params.") == std::string::npos;
}

ParameterEditor::ParameterEditor(ScenarioDocument& document, Parameter parameter, QWidget* parent)
    : QWidget(parent), document_(document), parameter_(std::move(parameter)),
      lastPresent_(parameter_.spec->fallback) {
    const ParamSpec& spec = *parameter_.spec;
    setObjectName(toQt(parameter_.path));
    setToolTip(
        plainTooltip(parameterHelp(spec) +
                     (canBeVaried(parameter_) ? '\n' + tr("Right-click to sweep or tune it.") : QString())));
    field_ = makeField(
        spec, {[this](const ParamValue& value) { commit(value); },
               [this](bool dragging) { dragging ? document_.beginGesture() : document_.endGesture(); }});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    QWidget* label = makeLabel();
    // A slider shares its number's line, so that a page with every section open still fits.
    const bool hasSlider = spec.isNumeric() && field_.beside != nullptr && field_.below != nullptr;
    row->addWidget(label, hasSlider ? 0 : 1);
    if (hasSlider) {
        label->setMinimumWidth(
            std::max(fontMetrics().horizontalAdvance('0') * 13, label->minimumSizeHint().width()));
        row->addWidget(field_.below, 1);
    }
    if (spec.isOptional()) {
        absence_ = noteLabel(translated(spec.whenAbsent));
        absence_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row->addWidget(absence_, 1);
    }
    if (field_.beside != nullptr) {
        row->addWidget(field_.beside, spec.kind == ParamKind::Choice ? 2 : 0);
    }
    if (field_.below != nullptr && !hasSlider) {
        column->addWidget(field_.below);
    }
    for (QWidget* control : {field_.beside, field_.below}) {
        if (control != nullptr) {
            if (canBeVaried(parameter_)) {
                control->setContextMenuPolicy(Qt::NoContextMenu); // The side panel has one for it.
            }
            control->setAccessibleName(translated(spec.label));
            control->setAccessibleDescription(parameterHelp(spec));
        }
    }
    if (spec.kind == ParamKind::Choice) {
        explanation_ = noteLabel();
        column->addWidget(explanation_);
    }
    refresh();
}

void ParameterEditor::refresh() {
    // Leaving an unchanged value alone keeps whatever is being typed.
    const ParamValue value = getParameter(document_.scenario(), parameter_.path);
    if (shown_ != value) {
        showValue(value);
    }
}

void ParameterEditor::focusValue() {
    QWidget* chosen = field_.beside != nullptr ? field_.beside : field_.below;
    if (chosen == nullptr || chosen->isHidden()) {
        chosen = switch_;
    } else if (parameter_.spec->kind == ParamKind::Pair) {
        chosen = chosen->findChild<QAbstractSpinBox*>();
    }
    chosen->setFocus(Qt::TabFocusReason); // Which selects its text.
}

void ParameterEditor::retire() {
    retired_ = true;
    setObjectName({});
    hide();
    deleteLater();
}

void ParameterEditor::commit(const ParamValue& value) {
    if (retired_) {
        return;
    }
    document_.setValue(parameter_.path, value);
    if (!retired_) {
        showValue(getParameter(document_.scenario(), parameter_.path)); // It may have been refused.
    }
}

void ParameterEditor::showValue(const ParamValue& value) {
    shown_ = value;
    if (parameter_.spec->kind == ParamKind::Flag) {
        switch_->setChecked(value == ParamValue(true));
        if (absence_ != nullptr) {
            absence_->setVisible(value == ParamValue());
        }
        return;
    }
    const bool present = !std::holds_alternative<std::monostate>(value);
    if (switch_ != nullptr) {
        switch_->setChecked(present);
        absence_->setVisible(!present);
        for (QWidget* control : {field_.beside, field_.below}) {
            if (control != nullptr) {
                control->setVisible(present);
            }
        }
    }
    if (present) {
        lastPresent_ = value;
        field_.show(value);
        if (explanation_ != nullptr) {
            explainChoice(std::get<std::string>(value));
        }
    }
}

QWidget* ParameterEditor::makeLabel() {
    const ParamSpec& spec = *parameter_.spec;
    if (spec.kind != ParamKind::Flag && !spec.isOptional()) {
        return plainLabel(translated(spec.label));
    }
    switch_ = new QCheckBox(menuText(translated(spec.label)));
    switch_->setAccessibleName(translated(spec.label));
    connect(switch_, &QCheckBox::clicked, this, [this](bool on) {
        if (parameter_.spec->kind == ParamKind::Flag) {
            commit(on);
        } else {
            commit(on ? ParamValue(lastPresent_) : ParamValue());
            if (on && !retired_) {
                focusValue();
            }
        }
    });
    return switch_;
}

void ParameterEditor::explainChoice(const std::string& id) {
    QString text;
    for (const ParamChoice& choice : parameter_.spec->choices) {
        text = choice.id == id ? translated(choice.help) : text;
    }
    if (isSetting(parameter_, "behaviour")) {
        explanation_->setToolTip(plainTooltip(translated(findBehaviour(document_.scenario(), id)->pickWhen)));
    }
    explanation_->setText(text);
    explanation_->setVisible(!text.isEmpty());
}

} // namespace chaselab::internal::ui
