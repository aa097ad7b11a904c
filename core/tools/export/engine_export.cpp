#include "export/checked_source.h"
#include "export/godot_demo.h"
#include "export/notation/names.h"
#include "export/omissions.h"
#include "export/safe_text.h"
#include "scenario/groups.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

using notation::Dialect;

/// The group first, and then all that it fires, is fired by or hunts, however indirectly.
std::vector<std::size_t> relatedGroups(const Scenario& scenario, std::size_t first) {
    std::vector<std::size_t> found{first};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Group& group = scenario.groups[found[next]];
        for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
            const Group& other = scenario.groups[i];
            const bool isRelated = (other.spawn && other.spawn->from == group.name) ||
                                   (group.spawn && group.spawn->from == other.name) ||
                                   (group.target && group.target->group == other.name);
            if (isRelated && std::ranges::count(found, i) == 0) {
                found.push_back(i);
            }
        }
    }
    return found;
}

std::string signedDigits(const notation::Expression& number) {
    return number.operands.empty() ? number.text : '-' + number.operands[0].text;
}

std::string tunableValue(const Tunable& tunable, Dialect& engine) {
    if (tunable.spec.kind == ParamKind::Pair) {
        std::vector<std::string> points;
        for (const notation::Expression& point : tunable.value.operands) {
            points.push_back(engine.write(
                "point", {{"x", signedDigits(point.operands[0])}, {"y", signedDigits(point.operands[1])}}));
        }
        return joined(points, ", ");
    }
    return tunable.spec.isNumeric() ? engine.write("number", {{"digits", signedDigits(tunable.value)}})
           : tunable.spec.kind == ParamKind::Choice ? quotedForCode(tunable.value.text)
                                                    : tunable.value.text;
}

TemplateValues describeTunable(const Tunable& tunable, Dialect& engine) {
    const ParamSpec& spec = tunable.spec;
    const std::string help = tunable.help();
    std::vector<std::string> choices;
    std::ranges::transform(spec.choices, std::back_inserter(choices),
                           [](const ParamChoice& choice) { return quotedForCode(choice.id); });
    // Unity's slider allows nothing outside its range.
    const double value = spec.isNumeric() ? parseNumber(signedDigits(tunable.value)).value_or(0) : 0;
    const double least = std::min(spec.usual.min, value);
    const double most = std::max(spec.usual.max, std::min(2 * value, spec.range.max));
    const auto number = [&](double limit) {
        return engine.write("number", {{"digits", signedDigits(notation::numberOf(limit))}});
    };
    return {{"value", tunableValue(tunable, engine)},
            {"help", help.empty()         ? ""
                     : engine.has("help") ? engine.write("help", {{"text", escapedForComment(help)}})
                                          : quotedForCode(help)},
            {"choices", joined(choices, ", ")},
            {"min", number(least)},
            {"max", number(most)},
            {"step", spec.kind == ParamKind::Integer ? "1.0" : "0.001"},
            {"hints", std::string(spec.range.max > most ? ", \"or_greater\"" : "") +
                          (spec.range.min < least ? ", \"or_less\"" : "")},
            {spec.isNumeric()                 ? "is number"
             : spec.kind == ParamKind::Flag   ? "is flag"
             : spec.kind == ParamKind::Choice ? "is choice"
                                              : "is route",
             templateFlag(true)}};
}

/// Sets `tunables`, their declarations, and `tune` and `tune routes`, which copy them to the fields of
/// `owner`.
void addTunables(TemplateValues& values, std::vector<Tunable> tunables, const std::string& owner,
                 Dialect& engine) {
    std::ranges::stable_sort(tunables, {}, [](const Tunable& tunable) { return !tunable.state.empty(); });
    notation::NameScope names(engine);
    std::map<std::string, std::vector<std::string>> lines{
        {"tunables", {}}, {"tune", {}}, {"tune routes", {}}};
    const std::string* state = nullptr;
    for (const Tunable& tunable : tunables) {
        if (state == nullptr || *state != tunable.state) {
            state = &tunable.state;
            lines["tunables"].push_back(
                '\n' +
                engine.write("heading",
                             {{"title", quotedForCode(state->empty() ? "Tuning" : "State " + *state)}}));
        }
        TemplateValues parts = describeTunable(tunable, engine);
        parts.insert({{"name", names.spell("tunable", tunable.constant)},
                      {"owner", owner},
                      {"field", values.at("field " + tunable.constant)}});
        lines["tunables"].push_back(engine.write("tunable", parts));
        const bool isRoute = tunable.spec.kind == ParamKind::Pair;
        lines[isRoute ? "tune routes" : "tune"].push_back(
            engine.write(isRoute ? "tune route" : "tune", parts));
    }
    for (const auto& [key, texts] : lines) {
        values[key] = joined(texts, "\n");
    }
    values["tune"] = values["tune"].empty() && engine.has("help") ? "pass" : values["tune"];
}

/// The names of the group's nodes, and of those that it deals with.
TemplateValues engineNames(const Scenario& scenario, std::size_t index, Dialect& engine) {
    const Group& group = scenario.groups[index];
    const std::string stem = exportStem(scenario, index);
    const auto pascal = [](const std::string& name) { return notation::spellingsOf(name)["Pascal"]; };
    TemplateValues values{
        {"stem", stem}, {"Enemy", pascal(stem + "_enemy")}, {"Spawner", pascal(stem + "_spawner")}};
    for (const std::string role : {"enemy", "spawner", "enemy scene", "demo", "demo scene"}) {
        values[role] = engine.has("name " + role) ? engine.spell(role, stem) : "";
    }
    values["node file"] = values["enemy"];
    if (group.target) {
        const std::size_t prey = groupIndex(scenario, group.target->group);
        values["prey stem"] = exportStem(scenario, prey);
        values["PreyEnemy"] = pascal(values["prey stem"] + "_enemy");
        values["prey suffers"] = templateFlag(scenario.groups[prey].onCaught != OnCaught::Continue);
    }
    if (group.spawn && !group.spawn->from.empty()) {
        values["parent stem"] = exportStem(scenario, groupIndex(scenario, group.spawn->from));
        values["ParentEnemy"] = pascal(values["parent stem"] + "_enemy");
        values["in state"] = group.spawn->inState.empty() ? "" : quotedForCode(group.spawn->inState);
    }
    return values;
}

} // namespace

Export exportToEngine(const Scenario& scenario, std::size_t group, const std::string& engineId) {
    Dialect engine(exportTemplate("engines/" + engineId + ".txt"));
    const std::string language = engine.write("language");
    const Dialect plain(exportTemplate("languages/" + language + ".txt"));
    engine.reserveAllOf(plain);
    const Scenario fitted = withExportableWalls(scenario);
    const bool isGodot = engine.has("demo");
    Export exported;
    Export inner;
    std::vector<DemoGroup> cast;
    for (const std::size_t index : relatedGroups(scenario, group)) {
        const Group& chasers = scenario.groups[index];
        const std::vector<std::string> notes = omissionsOfGroup(scenario, index, engineId);
        std::ranges::copy_if(notes, std::back_inserter(exported.notes), [&](const std::string& note) {
            return std::ranges::count(exported.notes, note) == 0;
        });
        const bool isSquad = needsSquad(scenario, chasers) || chasers.crowd != Crowd::None;
        const ChaserSource source = chaserSource(fitted, index, language, {Packaging::InsideEngine, isSquad},
                                                 notes, engineNames(scenario, index, engine));
        addCheckedSource(inner, source, fitted, index, language);

        TemplateValues values = source.values;
        values["stepper"] = isSquad ? "squad" : "chaser";
        values.merge(godotLooks(chasers));
        addTunables(values, source.tunables, isGodot ? "_chaser" : "chaser", engine);
        exported.files.push_back(
            {values["enemy"], "the enemy, for your game", engine.write("enemy", values) + '\n'});
        if (isGodot) {
            exported.files.push_back({values["enemy scene"], "the scene to put in your level",
                                      engine.write("enemy scene", values) + '\n'});
        }
        if (chasers.spawn) {
            TemplateValues waves = source.spawnerValues;
            waves.insert(values.begin(), values.end());
            addTunables(waves, source.spawnerTunables, isGodot ? "_waves" : "waves", engine);
            exported.files.push_back(
                {values["spawner"], "brings them in, in waves", engine.write("spawner", waves) + '\n'});
        }
        cast.push_back({index, values});
    }
    std::ranges::move(inner.files, std::back_inserter(exported.files));
    exported.checkCommand = inner.checkCommand;
    if (isGodot) {
        addGodotDemo(exported, fitted, cast, engine);
    }
    return exported;
}

} // namespace chaselab::internal
