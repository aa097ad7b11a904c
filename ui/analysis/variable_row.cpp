#include "ui/analysis/variable_row.h"

#include "text/numbers.h"
#include "ui/common/convert.h"
#include "ui/common/tree_box.h"
#include "ui/common/typed_box.h"
#include "ui/panels/number_inputs.h"
#include "ui/panels/parameter_editor.h"
#include "ui/panels/topics.h"

#include <QBoxLayout>
#include <QLabel>

namespace chaselab::internal::ui {

VariableRow::VariableRow(Need need, Steps steps)
    : need_(need), parameter_(new TreeBox), range_(new QWidget), from_(new NumberBox({})),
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

void VariableRow::addChoices(const Scenario& scenario, const QString& owner, QStringList branch,
                             const Parameter& parameter) {
    const ParamSpec& spec = *parameter.spec;
    const std::string& path = parameter.path;
    branch << (spec.section == ParamSection::Hidden && path.find(".next.") != std::string::npos
                   ? tr("Transitions")
                   : titleOf(topicOf(spec)));
    branch.removeAll(QString());
    const QString name = translated(spec.label);
    const auto add = [&](const std::string& suffix, const QString& axis, std::optional<double> value) {
        const QString label = owner.isEmpty() ? name : tr("%1 of %2").arg(name, owner);
        choices_.push_back({path + suffix, label + axis, branch + QStringList{name + axis}, spec, value});
    };
    if (canBeVaried(parameter)) {
        const ParamValue value = getParameter(scenario, path);
        const auto* number = std::get_if<double>(&value);
        add("", {}, number != nullptr ? std::optional(*number) : std::nullopt);
    } else if (parameter.isUsed && spec.kind == ParamKind::Pair && path.starts_with("target.")) {
        const auto pair = std::get<Point>(getParameter(scenario, path));
        add(".0", tr(", x"), pair.x);
        add(".1", tr(", y"), pair.y);
    }
}

void VariableRow::follow(const Scenario& scenario, std::size_t group) {
    const std::optional<Variable> before = variable();
    choices_.clear();
    const auto add = [&](std::vector<Parameter> parameters, const QString& owner, const QStringList& branch) {
        std::ranges::stable_sort(parameters, {}, [](const Parameter& each) { return topicOf(*each.spec); });
        for (const Parameter& parameter : parameters) {
            addChoices(scenario, owner, branch, parameter);
        }
    };
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const auto shortened = [](const std::string& name) { return toQt(name).simplified().left(40); };
        const QString groupName = shortened(scenario.groups[i].name);
        const QString owner = scenario.groups.size() > 1 ? groupName : QString();
        add(groupParameters(scenario, i), owner, {groupName});
        for (std::size_t state = 0; state < scenario.groups[i].states.size(); ++state) {
            const QString name = tr("“%1”").arg(shortened(scenario.groups[i].states[state].name));
            add(stateParameters(scenario, i, state), owner.isEmpty() ? name : tr("%1 of %2").arg(name, owner),
                {groupName, tr("State %1").arg(name)});
        }
    }
    add(targetParameters(scenario), tr("the target"), {tr("Target")});
    add(worldParameters(scenario), {}, {tr("World")});

    const QSignalBlocker quiet(parameter_);
    parameter_->clear();
    if (need_ == Need::Optional) {
        parameter_->addLeaf(tr("Nothing else"), {tr("Nothing else")});
    }
    for (const Choice& choice : choices_) {
        parameter_->addLeaf(choice.label, choice.branch, toQt(choice.path));
    }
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
    if (const int index = parameter_->findData(toQt(path)); index >= 0) {
        parameter_->setCurrentIndex(index);
    }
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
