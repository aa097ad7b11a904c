#include "ui/analysis/variable_row.h"

#include "scenario/parameters.h"
#include "text/numbers.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"
#include "ui/panels/number_inputs.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace chaselab::internal::ui {

VariableRow::VariableRow(Need need, Steps steps)
    : need_(need), parameter_(new QComboBox), range_(new QWidget), from_(new NumberBox({})),
      to_(new NumberBox({})), steps_(new WholeBox) {
    const std::tuple<QWidget*, QString, QString> controls[] = {
        {parameter_, "parameter", tr("Parameter to vary")},
        {from_, "from", tr("From")},
        {to_, "to", tr("To")},
        {steps_, "steps", tr("Number of values")}};
    for (const auto& [control, name, label] : controls) {
        control->setObjectName(name);
        control->setAccessibleName(label);
    }
    parameter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parameter_->setMinimumContentsLength(18);
    parameter_->setMaxVisibleItems(20);
    setFocusProxy(parameter_);
    steps_->setRange(2, 200);
    steps_->setValue(16);
    steps_->setSuffix(tr(" values"));

    auto* ends = new QHBoxLayout(range_);
    ends->setContentsMargins({});
    ends->addWidget(new QLabel(tr("from")));
    ends->addWidget(from_);
    ends->addWidget(new QLabel(tr("to")));
    ends->addWidget(to_);
    ends->addWidget(steps_);
    steps_->setVisible(steps == Steps::Asked);
    QSizePolicy policy = range_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    range_->setSizePolicy(policy);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(parameter_, 1);
    row->addWidget(range_);
    connect(parameter_, &QComboBox::currentIndexChanged, this, &VariableRow::suggestRange);
}

void VariableRow::addChoices(const Scenario& scenario, const QString& owner, const std::string& path,
                             const ParamSpec& spec) {
    const QString label =
        owner.isEmpty() ? translated(spec.label) : tr("%1 of %2").arg(translated(spec.label), owner);
    if (spec.isNumeric() && path != "seed") {
        const ParamValue value = getParameter(scenario, path);
        const auto* number = std::get_if<double>(&value);
        choices_.push_back({path, label, spec, number != nullptr ? std::optional(*number) : std::nullopt});
    } else if (spec.kind == ParamKind::Pair && path.starts_with("target.")) {
        const auto pair = std::get<Point>(getParameter(scenario, path));
        choices_.push_back({path + ".0", tr("%1, x").arg(label), spec, pair.x});
        choices_.push_back({path + ".1", tr("%1, y").arg(label), spec, pair.y});
    }
}

void VariableRow::follow(const Scenario& scenario, std::size_t group) {
    const std::optional<Variable> before = variable();
    choices_.clear();
    const auto add = [&](const std::vector<Parameter>& parameters, const QString& owner) {
        for (const Parameter& parameter : parameters) {
            if (parameter.isUsed) {
                addChoices(scenario, owner, parameter.path, *parameter.spec);
            }
        }
    };
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const auto shortened = [](const std::string& name) { return toQt(name).simplified().left(40); };
        const QString owner = scenario.groups.size() > 1 ? shortened(scenario.groups[i].name) : QString();
        add(groupParameters(scenario, i), owner);
        for (std::size_t state = 0; state < scenario.groups[i].states.size(); ++state) {
            const QString name = tr("“%1”").arg(shortened(scenario.groups[i].states[state].name));
            add(stateParameters(scenario, i, state),
                owner.isEmpty() ? name : tr("%1 of %2").arg(name, owner));
        }
    }
    add(targetParameters(scenario), tr("the target"));
    add(worldParameters(scenario), {});

    const QSignalBlocker quiet(parameter_);
    parameter_->clear();
    if (need_ == Need::Optional) {
        parameter_->addItem(tr("Nothing else"));
    }
    for (const Choice& choice : choices_) {
        parameter_->addItem(choice.label, toQt(choice.path));
    }
    parameter_->view()->setMinimumWidth(parameter_->view()->sizeHintForColumn(0) +
                                        24); // Conditions are long.
    const int kept = before ? parameter_->findData(toQt(before->path)) : -1;
    const int speed = parameter_->findData(QString("groups.%1.speed").arg(group));
    parameter_->setCurrentIndex(kept >= 0 ? kept : need_ == Need::Required ? std::max(speed, 0) : 0);
    suggestRange();
    if (before && kept >= 0) {
        from_->setValue(before->from);
        to_->setValue(before->to);
    }
}

void VariableRow::choose(const std::string& path) {
    parameter_->setCurrentIndex(parameter_->findData(toQt(path)));
}

const VariableRow::Choice* VariableRow::chosen() const {
    const auto found =
        std::ranges::find(choices_, parameter_->currentData().toString().toStdString(), &Choice::path);
    return found != choices_.end() ? &*found : nullptr;
}

/// From half to twice the present value, or else the span of its slider.
void VariableRow::suggestRange() {
    const Choice* choice = chosen();
    range_->setVisible(choice != nullptr);
    if (choice != nullptr) {
        const ParamSpec& spec = choice->spec;
        for (QDoubleSpinBox* box : {from_, to_}) {
            box->setDecimals(spec.kind == ParamKind::Integer ? 0 : 4);
            box->setRange(spec.range.min, spec.range.max);
            box->setSuffix(spec.unit.empty() ? QString() : ' ' + translated(spec.unit));
        }
        const double value = choice->value.value_or(0);
        from_->setValue(value != 0 ? roundToDigits(std::min(value / 2, value * 2), 2) : spec.usual.min);
        to_->setValue(value != 0 ? roundToDigits(std::max(value / 2, value * 2), 2) : spec.usual.max);
    }
}

std::optional<Variable> VariableRow::variable() const {
    const Choice* choice = chosen();
    if (choice == nullptr) {
        return std::nullopt;
    }
    return Variable{choice->path, std::min(from_->value(), to_->value()),
                    std::max(from_->value(), to_->value()), steps_->value()};
}

Quantity VariableRow::quantity() const {
    return {chosen()->label, translated(chosen()->spec.unit)};
}

std::optional<double> VariableRow::presentValue() const {
    return chosen()->value;
}

} // namespace chaselab::internal::ui
