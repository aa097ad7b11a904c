#include "export/enemy_program.h"

#include "behaviours/behaviour.h"
#include "export/runtime_flags.h"
#include "target/target_state.h"

#include <utility>

namespace chaselab::internal {
namespace notation {
namespace {

/// Exported code rounds seconds to whole steps. Half-way between two, each language's rounding could
/// fall differently, so such a time is written as the one that the simulation takes.
double timerSeconds(double seconds, int tickRate) {
    const auto ticks = static_cast<double>(ticksIn(seconds, tickRate));
    return std::abs(seconds * tickRate - ticks) > 0.45 ? ticks / tickRate : seconds;
}

std::string zeroOf(const std::string& type) {
    return type == "num" ? "0.0" : type == "vec" ? "ZERO" : "false";
}

/// Writes what differs from enemy to enemy: its settings, its rules, and the functions that pick by state.
class EnemyWriter {
public:
    EnemyWriter(const Scenario& scenario, std::size_t group)
        : scenario_(scenario), index_(group), group_(scenario.groups[group]),
          isSquad_(needsSquad(scenario, group_)), states_(group_.states) {
        if (states_.empty()) {
            states_.push_back({.name = "", .behaviour = group_.behaviour, .params = group_.params});
        }
    }

    ClassDraft write(const Dialect& dialect) {
        addSettings();
        addStateNames();
        std::ranges::for_each(states_, [this](const EnemyState& state) { addState(state); });
        addByState("top_speed", "speed", "num");
        addByState("top_turn_rate", "turn_rate", "num");
        addByState("top_acceleration", "acceleration", "num");
        addByState("is_hunter", "hunts", "bool");
        addByState("seeks_contact", "seeks", "bool");
        addByState("takes_ring_place", "takes ring place", "bool");
        addLines(decide_, "return -1");
        addLines(room_, "return -1");
        Program& program = draft_.program;
        program.functions.insert(
            program.functions.begin(),
            {{.name = "intend", .type = "Intent", .body = intend_},
             {.name = "next_state",
              .comment = {"The state to change to, or -1."},
              .type = "int",
              .body = decide_},
             {.name = "limit_of",
              .comment = {"The most that a state admits, or -1."},
              .parameters = {{"wanted", "int"}},
              .type = "int",
              .body = room_},
             {.name = "forget", .body = forget_},
             {.name = "save_shared",
              .comment = {"Each chaser's rule starts from the same shared values."},
              .body = save_},
             {.name = "forget_shared",
              .comment = {"What a state's chasers share starts afresh with the next to enter it."},
              .body = idle_}});
        addRuntime(dialect);
        return std::move(draft_);
    }

private:
    std::string addSetting(const std::string& constant, std::string_view key, double value) {
        draft_.addSetting(constant, groupSpec(key), numberOf(value));
        return constant;
    }

    bool limitsTurn(std::optional<double> turnRate) const {
        return turnRate && *turnRate / scenario_.tickRate < 180;
    }

    void addSettings() {
        const int rate = scenario_.tickRate;
        words_ = {{"speed", addSetting("SPEED", "speed", group_.speed)},
                  {"turn_rate", limitsTurn(group_.turnRate)
                                    ? addSetting("TURN_RATE", "turn_rate", *group_.turnRate)
                                    : "INFINITY"},
                  {"acceleration", group_.acceleration
                                       ? addSetting("ACCELERATION", "acceleration", *group_.acceleration)
                                       : "INFINITY"},
                  {"sight_range", group_.sight ? addSetting("SIGHT_RANGE", "sight.range", group_.sight->range)
                                               : "INFINITY"}};
        words_.merge(targetWords(scenario_, group_));
        if (group_.sight) {
            addSetting("SIGHT_CONE", "sight.cone", group_.sight->cone);
            addSetting("SEARCH_TIME", "sight.search", timerSeconds(group_.sight->search, rate));
        }
        addSetting("REACTION", "reaction", timerSeconds(group_.reaction.value_or(0), rate));
        addSetting("LIFETIME", "lifetime", timerSeconds(group_.lifetime.value_or(0), rate));
    }

    void addStateNames() {
        std::vector<Variable>& constants = draft_.program.constants;
        // First, so that a state called "names" cannot take its spelling.
        std::vector<Expression> names;
        std::ranges::transform(group_.states, std::back_inserter(names),
                               [](const EnemyState& state) { return textOf(state.name); });
        if (!names.empty()) {
            constants.push_back({"STATE_NAMES", "", "", true, callOf("list", names)});
        }
        for (int number = 0; const EnemyState& state : group_.states) {
            const std::string constant = draft_.stateConstants[state.name] =
                draft_.newName("state " + state.name);
            constants.push_back({constant, "", "", true, expressionFrom(std::to_string(number++))});
        }
    }

    void addRouteWords(const std::string& name, TemplateValues& words) {
        const auto route = scenario_.routes.find(name);
        if (route == scenario_.routes.end() || route->second.points.empty()) {
            words.insert({{"route_point", "me.home"}, {"route_nearest", "0.0"}});
            return;
        }
        std::string& constant = routes_[name];
        if (constant.empty()) {
            constant = draft_.newName(name + " route");
            std::vector<Expression> points;
            for (const Point point : route->second.points) {
                points.push_back(callOf("vec", {numberOf(point.x), numberOf(point.y)}));
            }
            const ParamSpec spec{.key = name,
                                 .unit = "px",
                                 .help = route->second.loop ? "A loop." : "Walked back and forth.",
                                 .kind = ParamKind::Pair};
            draft_.addSetting(constant, spec, callOf("list", points));
        }
        words.insert(
            {{"route_point", (route->second.loop ? "point_of_loop(" : "point_of_line(") + constant + ", _0)"},
             {"route_nearest",
              (route->second.loop ? "nearest_point(" : "nearest_on_line(") + constant + ')'}});
    }

    RuleSite siteOf(const EnemyState& state) {
        RuleSite site{state.name, words_};
        const auto override = [&](const std::string& key, std::optional<double> value) {
            if (value) {
                site.words[key] = key == "turn_rate" && !limitsTurn(value)
                                      ? "INFINITY"
                                      : addSetting(draft_.newName(state.name + ' ' + key), key, *value);
            }
        };
        override("speed", state.speed);
        override("turn_rate", state.turnRate);
        override("acceleration", state.acceleration);
        addRouteWords(state.route.empty() ? group_.route : state.route, site.words);
        site.words["text"] = "0";
        return site;
    }

    /// A value that is not a number must not get into memory, where it would stay for good.
    std::string guarded(const TranslatedRule& rule, const std::string& name) {
        Block before;
        Block after;
        for (const Variable& memory : rule.memory) {
            if (memory.type != "bool") {
                const TemplateValues names{
                    {"new", "me." + memory.name},
                    {"old", draft_.newName("old " + memory.name.substr(0, memory.name.find("__")))},
                    {"type", memory.type}};
                addLines(before, expandTemplate("let $(old) = $(new)", names));
                addLines(after, expandTemplate("$(new) = kept_$(type)($(new), $(old))", names));
            }
        }
        if (before.empty()) {
            return rule.function;
        }
        draft_.flags["guards"] = templateFlag(true);
        addLines(before, "let wanted = " + rule.function + "()");
        before.insert(before.end(), after.begin(), after.end());
        addLines(before, "return wanted");
        return draft_.program.functions
            .emplace_back(
                Function{.name = draft_.newName("guarded " + name), .type = "Intent", .body = before})
            .name;
    }

    void addState(const EnemyState& state) {
        const std::shared_ptr<const Behaviour> behaviour = findBehaviour(scenario_, state.behaviour);
        RuleSite& site = sites_.emplace_back(siteOf(state));
        const auto truth = [](bool isSo) { return isSo ? "true" : "false"; };
        site.words["hunts"] = truth(behaviour->seeksContact && !behaviour->dashesPast);
        site.words["seeks"] = truth(behaviour->seeksContact);
        site.words["takes ring place"] = truth(behaviour->rule->general().uses(lang::Input::PlaceX));
        const TranslatedRule rule =
            translateRule(behaviour->rule->tree(), behaviour->id, state.params, site, draft_);
        const std::string call =
            (behaviour->isBuiltIn ? rule.function : guarded(rule, state.name + " rule")) + "()";
        const std::string constant = state.name.empty() ? "" : draft_.stateConstants[state.name];
        draft_.flags["own rules"] += templateFlag(!behaviour->isBuiltIn);
        Block run;
        for (const Variable& memory : rule.memory) {
            addLines(forget_, "me." + memory.name + " = " + zeroOf(memory.type));
        }
        for (const Variable& shared : rule.shared) {
            const std::string saved =
                draft_.newName("saved " + shared.name.substr(0, shared.name.find("__")));
            draft_.program.shared.push_back({saved, shared.type});
            addLines(save_, saved + " = " + shared.name);
            addLines(run, isSquad_ ? shared.name + " = " + saved : "");
            if (states_.size() > 1) {
                addLines(idle_,
                         "if count_in(" + constant + ") == 0: " + shared.name + " = " + zeroOf(shared.type));
            }
        }
        addLines(run, "return " + call);
        if (&state == &states_.back()) {
            intend_.insert(intend_.end(), run.begin(), run.end());
        } else {
            addLines(intend_, "if me.state == " + constant + ": return");
            intend_.back().body = run;
        }
        if (state.limit) {
            draft_.flags["tokens"] = templateFlag(true);
            addLines(room_, "if wanted == " + constant + ": return " + std::to_string(*state.limit));
        }
        addExits(state, site, constant);
    }

    void addExits(const EnemyState& state, RuleSite site, const std::string& constant) {
        Block exits;
        for (const Transition& transition : state.next) {
            site.words["text"] = std::to_string(exits.size() + 1);
            const std::string to = draft_.stateConstants[transition.to];
            const bool isLimited = named(states_, transition.to)->limit && transition.to != state.name;
            const char* line = isLimited ? "if _0 and has_room($(to)): return $(to)" : "if _0: return $(to)";
            addLines(exits, expandTemplate(line, {{"to", to}}),
                     std::array{translateCondition(compileCondition(transition.when)->tree(), site, draft_)});
        }
        if (!exits.empty()) {
            addLines(exits, "return -1");
            const std::string name = draft_.newName("leave " + state.name);
            draft_.program.functions.push_back({.name = name, .type = "int", .body = exits});
            addLines(decide_, "if me.state == " + constant + ": return " + name + "()");
        }
    }

    /// Sets the runtime's value `key`: a constant if all states agree, and else a call. No limit is empty.
    void addByState(const std::string& function, const std::string& key, const std::string& type) {
        Block body;
        const std::string& usual = sites_.back().words[key];
        for (RuleSite& site : sites_) {
            if (site.words[key] != usual) {
                addLines(body, "if me.state == " + draft_.stateConstants[site.state] + ": return " +
                                   site.words[key]);
            }
        }
        draft_.flags[key] = !body.empty() ? function + "()" : usual == "INFINITY" ? "" : usual;
        addLines(body, "return " + usual);
        draft_.program.functions.push_back({.name = function, .type = type, .body = body});
    }

    void addRuntime(const Dialect& dialect) {
        addRuntimeFlags(draft_.flags, scenario_, index_, dialect);
        Program& program = draft_.program;
        // The rules come after the step and before the rest, in the order in which a reader needs them.
        Program own = std::exchange(program, {.constants = program.constants});
        addText(program, expandTemplate(exportTemplate("runtime/chaser.txt"), draft_.flags));
        std::ranges::move(own.functions, std::back_inserter(program.functions));
        for (const std::string part :
             {"perception", "intents", "navigation", "maze", "movement", "squad", "maths"}) {
            addText(program, expandTemplate(exportTemplate("runtime/" + part + ".txt"), draft_.flags));
        }
        std::ranges::move(own.memory, std::back_inserter(program.memory));
        std::ranges::move(own.shared, std::back_inserter(program.shared));
        // The notation's fields have no first values.
        for (Variable& field : program.shared) {
            if (field.name == "world" || field.name == "finds_paths") {
                field.value = expressionFrom(field.name == "world" ? "level()" : "true");
            }
        }
        finish(program, isSquad_);
    }

    const Scenario& scenario_;
    std::size_t index_;
    const Group& group_;
    bool isSquad_;
    std::vector<EnemyState> states_; ///< One with no name, for a group that has none.
    ClassDraft draft_;
    TemplateValues words_;  ///< Those of the group, which a state may override.
    TemplateValues routes_; ///< Their constants, by name.
    std::vector<RuleSite> sites_;
    Block intend_, decide_, room_, forget_, save_, idle_;
};

} // namespace
} // namespace notation

ClassDraft enemyProgram(const Scenario& scenario, std::size_t group, const notation::Dialect& dialect) {
    return notation::EnemyWriter(scenario, group).write(dialect);
}

} // namespace chaselab::internal
