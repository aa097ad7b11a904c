#include "analysis/findings.h"
#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "io/json_writer.h"
#include "text/words.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

JsonOut findingsAsJson(const Scenario& scenario, const std::vector<Finding>& findings) {
    JsonOut list = JsonOut::list();
    for (const Finding& finding : findings) {
        JsonOut fix;
        for (const Setting& setting : finding.fix.value_or(Fix{}).settings) {
            fix[setting.path] = setting.value;
        }
        const Group& group = scenario.groups[finding.chaser.group];
        JsonOut entry = JsonOut::object({{"group", group.name},
                                         {"kind", std::string(findingId(finding.kind))},
                                         {"time", finding.time},
                                         {"message", finding.message},
                                         {"fix", fix}});
        if (finding.state) {
            entry["state"] = group.states[*finding.state].name;
        }
        if (finding.line) {
            entry["line"] = *finding.line;
        }
        if (finding.evidence) {
            entry["place"] = ParamValue(finding.evidence->player);
        }
        list.append(std::move(entry));
    }
    return list;
}

void printFindingsAsJson(const Scenario& scenario, const Explanation& explanation) {
    std::cout << JsonOut::object({{"findings", findingsAsJson(scenario, explanation.findings)},
                                  {"notes", findingsAsJson(scenario, explanation.notes)}})
                     .text();
}

/// A condition has spaces and signs that a shell would take for its own.
std::string asShellWord(const std::string& text) {
    if (std::ranges::all_of(text, [](unsigned char c) {
            return std::isalnum(c) != 0 ||
                   std::string_view("._-=+").find(static_cast<char>(c)) != std::string_view::npos;
        })) {
        return text;
    }
    std::string word = "'";
    for (const char c : printable(text)) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

void printFindingsAsText(const Scenario& scenario, const Explanation& explanation) {
    for (const Finding& finding : explanation.findings) {
        std::cout << printable(scenario.groups[finding.chaser.group].name) << ": " << findingId(finding.kind)
                  << " at " << cell(finding.time, 2) << " s\n  " << finding.message << "\n  ";
        if (!finding.fix) {
            std::cout << "No fix was found.\n";
            continue;
        }
        std::cout << "Fix: " << finding.fix->description << "\n      ";
        for (const Setting& setting : finding.fix->settings) {
            std::cout << " --set " << asShellWord(setting.path + '=' + formatValue(setting.value));
        }
        std::cout << '\n';
    }
    std::cout << (explanation.findings.empty() ? "No findings.\n" : "");
    for (const Finding& note : explanation.notes) {
        std::cout << "Note: " << inQuotes(scenario.groups[note.chaser.group].name) << ' ' << note.message
                  << ", at " << cell(note.time, 2) << " s.\n";
    }
}

void runExplain(const ScenarioOptions& arguments) {
    const Trial trial{arguments.load(), arguments.seconds()};
    const Explanation explanation =
        withTerminalJob("Explaining", [&](Job& job) { return explain(trial, arguments.executor(), job); });
    (arguments.json ? printFindingsAsJson : printFindingsAsText)(trial.scenario, explanation);
}

} // namespace

Command explainCommand() {
    const auto arguments = std::make_shared<ScenarioOptions>();
    return {"explain", "Say why enemies miss, look wrong or can be exploited, with a fix that works",
            arguments->with({}), [arguments] { runExplain(*arguments); }};
}

} // namespace chaselab::internal::cli
