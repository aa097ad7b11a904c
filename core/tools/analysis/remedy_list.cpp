#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "scenario/conditions.h"
#include "scenario/fields.h"
#include "text/numbers.h"

namespace chaselab::internal {

RemedyList::RemedyList(const Scenario& scenario, std::size_t group, std::optional<std::size_t> state)
    : scenario_(scenario), group_(group), state_(state), parameters_(groupParameters(scenario, group)) {
    if (state) {
        std::ranges::move(stateParameters(scenario, group, *state), std::back_inserter(parameters_));
    }
}

void RemedyList::turnTo(std::size_t group) {
    group_ = group;
    state_.reset();
    parameters_ = groupParameters(scenario_, group);
}

void RemedyList::set(const std::string& key, const ParamValue& value) {
    if (specOf(key) != nullptr && getParameter(scenario_, pathOf(key)) != value) {
        add({{key, value}});
    }
}

void RemedyList::add(std::vector<Setting> settings) {
    for (Setting& setting : settings) {
        setting.path = pathOf(setting.path);
    }
    remedies_.push_back({std::move(settings)});
}

void RemedyList::scale(const std::string& key, double factor, std::vector<Setting> with) {
    const std::size_t count = remedies_.size();
    if (const std::optional<double> now = numberAt(key)) {
        moveTo(key, *now > 0 || factor < 1 ? *now * factor : specOf(key)->usual.max);
    }
    if (remedies_.size() > count) {
        for (Setting& setting : with) {
            setting.path = pathOf(setting.path);
        }
        remedies_.back().settings = std::move(with);
    }
}

void RemedyList::moveTo(const std::string& key, double furthest) {
    if (const std::optional<double> now = numberAt(key)) {
        const ParamRange range = specOf(key)->range;
        if (const double end = std::clamp(furthest, range.min, range.max); end != *now) {
            remedies_.push_back({.dial = pathOf(key), .furthest = end});
        }
    }
}

void RemedyList::scaleOwnRule() {
    const std::shared_ptr<const Behaviour> rule = behaviour();
    for (const double factor : {1.0 / 64, 8.0}) {
        for (std::size_t i = 0; i < std::min<std::size_t>(rule->params.size(), 6) && !rule->isBuiltIn; ++i) {
            scale("params." + rule->params[i].key, factor);
        }
    }
}

void RemedyList::swapBehaviour(lang::Trait trait, std::vector<Setting> with) {
    const std::shared_ptr<const Behaviour> old = behaviour();
    const bool goesStraight = old->heading == behaviourWith(lang::Trait::Plain).heading ||
                              old->heading == behaviourWith(lang::Trait::Leads).heading;
    const std::string& id = behaviourWith(trait).id;
    if (old->isBuiltIn && goesStraight && old->id != id && !scenario_.rules.contains(id)) {
        with.insert(with.begin(), {"behaviour", id});
        add(std::move(with));
    }
}

void RemedyList::reword(StateExit way, const std::string& when) {
    remedies_.push_back({{{pathOf(way, "when"), when}}});
}

void RemedyList::setNumber(StateExit way, std::size_t which, double value) {
    remedies_.push_back({{{pathOf(way, "numbers." + std::to_string(which)), value}}});
}

void RemedyList::scaleNumbers(StateExit way, double factor) {
    const std::vector<double> numbers = numbersIn(conditionOf(scenario_.groups[group_], way));
    for (std::size_t i = 0; i < std::min<std::size_t>(numbers.size(), 4); ++i) {
        // What a number that is not positive was meant to be is anyone's guess.
        if (numbers[i] > 0) {
            remedies_.push_back({.dial = pathOf(way, "numbers." + std::to_string(i)),
                                 .furthest = std::min(factor * numbers[i], 1e9)});
        }
    }
}

void RemedyList::lengthenLeash(StateExit leash, StateExit alarm) {
    const Group& group = scenario_.groups[group_];
    const std::vector<double> length = numbersIn(conditionOf(group, leash));
    const std::vector<double> range = numbersIn(conditionOf(group, alarm));
    if (conditionOf(group, leash).find("me.home") != std::string::npos && length.size() == 1 &&
        range.size() == 1 && range[0] > length[0]) {
        setNumber(leash, 0, roundToDigits(1.1 * range[0], 3));
    }
}

std::string RemedyList::pathOf(StateExit way, const std::string& key) const {
    const std::size_t own = scenario_.groups[group_].states[way.state].next.size();
    return (way.exit < own ? statePrefix(group_, way.state) : groupPrefix(group_)) + "next." +
           std::to_string(way.exit < own ? way.exit : way.exit - own) + "." + key;
}

std::optional<double> RemedyList::numberAt(const std::string& key) const {
    const ParamValue value = specOf(key) != nullptr ? getParameter(scenario_, pathOf(key)) : ParamValue();
    return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
}

const Parameter* RemedyList::parameterAt(const std::string& path) const {
    const auto found = std::ranges::find(parameters_, path, &Parameter::path);
    return found == parameters_.end() ? nullptr : &*found;
}

std::string RemedyList::pathOf(const std::string& key) const {
    const std::string own = state_ ? statePrefix(group_, *state_) + key : "";
    const bool isOwn =
        state_ && (key.starts_with("params.") ||
                   (parameterAt(own) != nullptr && getParameter(scenario_, own) != ParamValue()));
    return isOwn ? own : groupPrefix(group_) + key;
}

const ParamSpec* RemedyList::specOf(const std::string& key) const {
    const Parameter* parameter = parameterAt(pathOf(key));
    return parameter == nullptr ? nullptr : parameter->spec.get();
}

std::shared_ptr<const Behaviour> RemedyList::behaviour() const {
    return behavioursOf(scenario_, scenario_.groups[group_])[state_.value_or(0)];
}

} // namespace chaselab::internal
