#include "app/cli/command.h"
#include "app/cli/table.h"
#include "behaviours/behaviour.h"
#include "io/json_writer.h"

#include <iostream>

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
                                     {"summary", behaviour.summary},
                                     {"formula", behaviour.formula},
                                     {"params", params}}));
    }
    std::cout << JsonOut::object({{"behaviours", list}}).text();
}

void printBehavioursAsText() {
    for (const Behaviour& behaviour : behaviours()) {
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

} // namespace

Command listCommand() {
    const auto json = std::make_shared<bool>(false);
    return {"list", "List the behaviours and their parameters", {jsonOption(*json)}, [json] {
                (*json ? printBehavioursAsJson : printBehavioursAsText)();
            }};
}

} // namespace chaselab::internal::cli
