// A condition changes only where one of its values passes a number that it is compared with. So a few cases
// for each value, in every combination, cover all that can happen.
#include "analysis/exit_logic.h"

#include "behaviours/behaviour.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace chaselab::internal {
namespace {

using lang::Expression;

constexpr double boundless = std::numeric_limits<double>::infinity();

/// Equal for expressions that have the same value.
std::string keyOf(const Expression& value) {
    std::string key = value.text == "random" ? "random" + std::to_string(value.span.column) : value.text;
    for (const Expression& operand : value.operands) {
        key += '(' + keyOf(operand) + ')';
    }
    return key;
}

bool isAboutTarget(const std::string& key) {
    return key.find("target.") != std::string::npos || key.find("actual.") != std::string::npos;
}

std::optional<double> writtenValueOf(const Expression& value) {
    if (value.kind == Expression::Kind::Unary && value.text == "-") {
        const std::optional<double> size = writtenValueOf(value.operands[0]);
        return size ? std::optional(-*size) : std::nullopt;
    }
    if (value.kind != Expression::Kind::Literal) {
        return std::nullopt;
    }
    return value.type == "bool" ? std::optional(value.text == "true" ? 1.0 : 0.0) : parseNumber(value.text);
}

bool comparesTrue(const std::string& sign, double left, double right) {
    return left == right ? sign.ends_with('=') && sign != "!="
                         : sign == "!=" || sign[0] == (left < right ? '<' : '>');
}

double earshotIn(const Expression& value) {
    double furthest =
        value.kind == Expression::Kind::Name && value.text.starts_with("actual.") ? boundless : 0;
    const bool compares = value.kind == Expression::Kind::Binary && value.type == "bool";
    for (std::size_t side = 0; side < value.operands.size(); ++side) {
        const std::optional<double> bound = compares && value.operands[side].text == "actual.distance"
                                                ? writtenValueOf(value.operands[1 - side])
                                                : std::nullopt;
        furthest = std::max(furthest, bound.value_or(earshotIn(value.operands[side])));
    }
    return furthest;
}

class ExitCases {
public:
    ExitCases(const Scenario& scenario, const Group& group, const EnemyState& state, TargetIs target)
        : scenario_(scenario), group_(group), state_(state), target_(target) {
        cases_["state_time"] = {0};
        for (const Transition& transition : state.next) {
            tests_.push_back(
                testOf(compileCondition(transition.when, group.body.vars)->tree().body[0].operands[0]));
        }
        for (auto& [key, values] : cases_) {
            narrow(key, values);
            combinations_ *= static_cast<double>(values.size());
        }
    }

    std::vector<ExitVerdict> judge() const {
        constexpr double mostCombinations = 4096;
        const bool isTooHard = combinations_ > mostCombinations;
        std::vector<ExitVerdict> verdicts(tests_.size(), {isTooHard, isTooHard});
        if (isTooHard) {
            return verdicts;
        }
        // It is gone within a tick of the first time at which it cannot stay.
        double latest = boundless;
        std::size_t leavesBy = 0;
        for (const double time : cases_.at("state_time")) {
            bool mayStay = false;
            forEachCase(time, [&](const Values& values) {
                bool isTaken = time > latest;
                std::size_t taken = isTaken ? leavesBy : 0;
                for (std::size_t exit = 0; exit < tests_.size(); ++exit) {
                    if (tests_[exit](values)) {
                        verdicts[exit] = {true, verdicts[exit].canBeTaken || !isTaken, taken};
                        if (!isTaken && !mayBeFull(exit)) {
                            isTaken = true;
                            taken = exit;
                        }
                    }
                }
                mayStay = mayStay || !isTaken;
                leavesBy = latest == boundless && isTaken ? taken : leavesBy;
            });
            latest = mayStay ? latest : std::min(latest, time + 1.0 / scenario_.tickRate);
        }
        return verdicts;
    }

private:
    using Values = std::map<std::string, double>;
    using Test = std::function<bool(const Values&)>;

    Test testOf(const Expression& condition) {
        const std::string& sign = condition.text;
        if (condition.kind == Expression::Kind::Unary) {
            return std::not_fn(testOf(condition.operands[0]));
        }
        if (const std::optional<double> truth = writtenValueOf(condition)) {
            return [holds = *truth != 0](const Values& /*values*/) { return holds; };
        }
        if (condition.kind == Expression::Kind::Binary && (sign == "and" || sign == "or")) {
            return [either = sign == "or", left = testOf(condition.operands[0]),
                    right = testOf(condition.operands[1])](const Values& values) {
                return either ? left(values) || right(values) : left(values) && right(values);
            };
        }
        if (condition.kind == Expression::Kind::Binary) {
            const std::array keys{keyOf(condition.operands[0]), keyOf(condition.operands[1])};
            for (const std::size_t side : {0, 1}) {
                // A target that is nowhere is further than any number.
                const bool isFar = target_ == TargetIs::Nowhere && isAboutTarget(keys[side]) &&
                                   !isAboutTarget(keys[1 - side]);
                if (const std::optional<double> bound = writtenValueOf(condition.operands[1 - side]);
                    bound || isFar) {
                    return comparison(condition.operands[side], sign, bound.value_or(0), side == 0);
                }
            }
        }
        return comparison(condition, "==", 1, true);
    }

    Test comparison(const Expression& value, const std::string& sign, double bound, bool valueIsLeft) {
        const std::string key = keyOf(value);
        if (value.type == "bool") {
            cases_[key] = {0, 1};
            flags_.insert(key);
        } else {
            cases_[key].insert({std::nextafter(bound, -boundless), bound, std::nextafter(bound, boundless)});
        }
        return [=](const Values& values) {
            return valueIsLeft ? comparesTrue(sign, values.at(key), bound)
                               : comparesTrue(sign, bound, values.at(key));
        };
    }

    /// Drops the values that it cannot have.
    void narrow(const std::string& key, std::set<double>& values) const {
        const bool alwaysKnows = !group_.sight && !group_.target;
        if (target_ == TargetIs::Nowhere && (isAboutTarget(key) || key.starts_with("mates_in("))) {
            values = {isAboutTarget(key) && !flags_.contains(key) ? boundless : 0};
        } else if (alwaysKnows && (key == "target.visible" || key == "target.unseen_for")) {
            values = {key == "target.visible" ? 1.0 : 0.0};
        } else if (key == "arrived" && !goesAnywhere()) {
            values = {0};
        } else if (key.ends_with(".distance") || key.ends_with("time") || key == "target.unseen_for") {
            // One that is stopped or taken away by a catch comes no nearer than a touch, but for its last
            // step.
            const bool endsAtTouch = key.ends_with(".distance") && alwaysKnows && !group_.reaction &&
                                     group_.onCatch != OnCatch::Continue;
            const double least =
                endsAtTouch ? std::max(group_.radius + scenario_.target.radius -
                                           2 * state_.speed.value_or(group_.speed) / scenario_.tickRate,
                                       0.0)
                            : 0;
            values.erase(values.begin(), values.lower_bound(least));
            values.insert(least);
        }
    }

    bool goesAnywhere() const {
        const std::shared_ptr<const Behaviour> behaviour = findBehaviour(scenario_, state_.behaviour);
        return behaviour->heedsTarget || behaviour->rule->general().visitsPlaces;
    }

    bool mayBeFull(std::size_t exit) const {
        return lang::named(group_.states, state_.next[exit].to)->limit.has_value();
    }

    bool canGoTogether(const Values& values) const {
        const auto valueOf = [&](const std::string& key) {
            return values.contains(key) ? values.at(key) : 0;
        };
        return valueOf("target.visible") == 0 || !group_.sight ||
               (valueOf("target.unseen_for") == 0 &&
                valueOf("target.distance") <= group_.sight->range + group_.radius + scenario_.target.radius);
    }

    template <class Visit>
    void forEachCase(double stateTime, const Visit& visit) const {
        Values values{{"state_time", stateTime}};
        for (std::size_t number = 0;
             number < static_cast<std::size_t>(combinations_) / cases_.at("state_time").size(); ++number) {
            std::size_t rest = number;
            for (const auto& [key, choices] : cases_) {
                if (key != "state_time") {
                    values[key] =
                        *std::next(choices.begin(), static_cast<std::ptrdiff_t>(rest % choices.size()));
                    rest /= choices.size();
                }
            }
            if (canGoTogether(values)) {
                visit(values);
            }
        }
    }

    const Scenario& scenario_;
    const Group& group_;
    const EnemyState& state_;
    TargetIs target_;
    std::map<std::string, std::set<double>> cases_;
    std::set<std::string> flags_; ///< The keys whose values are truths.
    double combinations_ = 1;
    std::vector<Test> tests_;
};

} // namespace

std::vector<ExitVerdict> judgeExits(const Scenario& scenario, const Group& group, std::size_t state,
                                    TargetIs target) {
    return ExitCases(scenario, group, group.states[state], target).judge();
}

double earshotOf(const Scenario& scenario, const Group& group, const EnemyState& state) {
    const std::shared_ptr<const Behaviour> behaviour = findBehaviour(scenario, state.behaviour);
    const lang::FlatProgram& rule = behaviour->rule->general();
    double furthest = rule.uses(lang::Input::ActualX) || rule.uses(lang::Input::ActualY) ? boundless : 0;
    std::vector<Transition> ways = group.next;
    ways.insert(ways.end(), state.next.begin(), state.next.end());
    for (const Transition& transition : ways) {
        furthest = std::max(
            furthest,
            earshotIn(compileCondition(transition.when, group.body.vars)->tree().body[0].operands[0]));
    }
    return furthest;
}

std::vector<bool> reachableStates(const Scenario& scenario, const Group& group, TargetIs target) {
    std::vector<bool> reached(std::max<std::size_t>(group.states.size(), 1));
    reached[0] = true;
    std::vector<std::size_t> waiting(group.states.empty() ? 0 : 1, 0);
    // A transition from any state answers what befalls a chaser, which the settings cannot rule out.
    for (std::size_t i = 0; target == TargetIs::Anywhere && i < group.next.size(); ++i) {
        waiting.push_back(lang::named(group.states, group.next[i].to) - group.states.data());
        reached[waiting.back()] = true;
    }
    while (!waiting.empty()) {
        const std::size_t state = waiting.back();
        waiting.pop_back();
        const std::vector<ExitVerdict> verdicts = judgeExits(scenario, group, state, target);
        for (std::size_t exit = 0; exit < verdicts.size(); ++exit) {
            const auto to = static_cast<std::size_t>(
                lang::named(group.states, group.states[state].next[exit].to) - group.states.data());
            if (verdicts[exit].canBeTaken && !reached[to]) {
                reached[to] = true;
                waiting.push_back(to);
            }
        }
    }
    return reached;
}

} // namespace chaselab::internal
