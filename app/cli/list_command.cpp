#include "app/cli/command.h"
#include "app/cli/table.h"
#include "behaviours/behaviour.h"
#include "io/json_writer.h"
#include "text/places.h"

#include <iostream>
#include <utility>

namespace chaselab::internal::cli {
namespace {

JsonOut specToJson(const ParamSpec& spec) {
    JsonOut object = JsonOut::object({{"key", spec.key},
                                      {"label", spec.label},
                                      {"unit", spec.unit},
                                      {"default", spec.fallback},
                                      {"help", spec.help}});
    if (spec.isNumeric()) {
        object["min"] = spec.range.min;
        object["max"] = spec.range.max;
    }
    for (const ParamChoice& choice : spec.choices) {
        object["choices"].append(choice.id);
    }
    return object;
}

void printBehavioursAsJson() {
    JsonOut list = JsonOut::list();
    for (const Behaviour& behaviour : behaviours()) {
        JsonOut params = JsonOut::list();
        for (const ParamSpec& spec : behaviour.params) {
            params.append(specToJson(spec));
        }
        list.append(JsonOut::object({{"id", behaviour.id},
                                     {"label", behaviour.label},
                                     {"heading", behaviour.heading},
                                     {"summary", behaviour.summary},
                                     {"formula", behaviour.formula},
                                     {"params", params}}));
    }
    std::cout << JsonOut::object({{"behaviours", list}}).text();
}

void printBehavioursAsText() {
    std::string heading;
    for (const ParamChoice& choice : behaviourChoices({})) {
        if (std::exchange(heading, choice.heading) != choice.heading) {
            std::cout << "== " << heading << " ==\n\n";
        }
        const Behaviour& behaviour = findBehaviour(choice.id);
        std::cout << behaviour.id << "\n  " << behaviour.summary << '\n';
        std::vector<TableRow> rows;
        for (const ParamSpec& spec : behaviour.params) {
            rows.push_back({spec.key + "=" + describeDefault(spec),
                            describeRange(spec) + (spec.unit.empty() ? "" : " " + spec.unit), spec.help});
        }
        printTable(rows, "    ");
        std::cout << '\n';
    }
}

void printSource(const std::string& name, bool asJson) {
    const std::string id =
        atPlace("--source", [&] { return checkedChoice(behaviourChoices({}), name, NameOf::Behaviour); });
    const std::string& text = findBehaviour(id).text;
    std::cout << (asJson ? JsonOut::object({{"id", id}, {"source", text}}).text() : text);
}

} // namespace

Command listCommand() {
    const auto json = std::make_shared<bool>(false);
    const auto source = std::make_shared<std::optional<std::string>>();
    return {"list",
            "List the behaviours and their parameters",
            {{"--source", "ID", "Print one behaviour's text, ready to be saved as a .rule", source.get()},
             jsonOption(*json)},
            [json, source] {
                if (*source) {
                    printSource(source->value(), *json);
                } else {
                    (*json ? printBehavioursAsJson : printBehavioursAsText)();
                }
            }};
}

} // namespace chaselab::internal::cli
