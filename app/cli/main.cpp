#include "app/cli/command.h"
#include "io/files.h"
#include "io/output_guard.h"
#include "io/platform.h"
#include "io/scenario_files.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/error.h>
#include <chaselab/version.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <iostream>

namespace chaselab::internal::cli {

Command listCommand();
Command checkCommand();
Command runCommand();
Command levelCommand();
Command pathCommand();
Command trackCommand();
Command exportCommand();
Command explainCommand();
Command mapCommand();
Command sneakCommand();
Command sweepCommand();
Command tuneCommand();
Command ratesCommand();

namespace {

std::vector<Command> allCommands() {
    return {
        listCommand(),    //
        checkCommand(),   //
        runCommand(),     //
        levelCommand(),   //
        pathCommand(),    //
        trackCommand(),   //
        explainCommand(), //
        mapCommand(),     //
        sneakCommand(),   //
        sweepCommand(),   //
        tuneCommand(),    //
        ratesCommand(),   //
        exportCommand(),  //
    };
}

constexpr int exitBadInput = 2;

template <class Number>
Number numberForOption(const std::string& name, const std::string& text) {
    constexpr bool whole = std::is_integral_v<Number>;
    const std::optional<double> number = parseNumber(text);
    if (!number || (whole && *number != std::floor(*number))) {
        throw InputError(name, inQuotes(text) + (whole ? " is not a whole number" : " is not a number"));
    }
    if (whole && std::abs(*number) > 2e9) {
        throw InputError(name, inQuotes(text) + " is out of range");
    }
    return static_cast<Number>(*number);
}

CLI::Option* addOption(CLI::App& app, const Option& option, bool* flag) {
    return app.add_flag(option.name, *flag, option.help);
}

CLI::Option* addOption(CLI::App& app, const Option& option, std::vector<std::string>* values) {
    return app.add_option(option.name, *values, option.help);
}

template <class Value>
CLI::Option* addOption(CLI::App& app, const Option& option, std::optional<Value>* value) {
    const auto store = [name = option.name, value](const std::string& text) {
        if constexpr (std::is_same_v<Value, std::string>) {
            *value = text;
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
            *value = pathFromUtf8(text);
        } else {
            *value = numberForOption<Value>(name, text);
        }
    };
    return app.add_option_function<std::string>(option.name, store, option.help);
}

void guardOutputs(const Command& command) {
    outputGuard::turnOn();
    for (const Option& option : command.options) {
        if (const PathArgument path =
                option.isOutputFile ? *std::get<PathArgument*>(option.value) : std::nullopt) {
            outputGuard::nameOutput(option.name, *path);
        }
    }
}

void addCommand(CLI::App& app, const Command& command) {
    CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) {
        CLI::Option* added =
            std::visit([&](auto* value) { return addOption(subcommand, option, value); }, option.value);
        added->type_name(option.placeholder)->required(option.required);
        added->allow_extra_args(false); // So that the file may come after an option that can be repeated.
    }
    subcommand.callback([&command] {
        guardOutputs(command);
        command.run();
    });
}

int fail(const std::string& message, int status) {
    std::cerr << "chaselab-cli: " << printable(message) << '\n';
    return status;
}

int parseAndRun(int argc, char** argv) {
    CLI::App app("Runs, explains and tunes chases without a window.", "chaselab-cli");
    app.set_version_flag("--version", "chaselab-cli " + std::string(version()));
    app.require_subcommand(1);
    app.allow_windows_style_options(false); // A path may start with a slash.
    const std::vector<Command> commands = allCommands();
    std::vector<std::string> names;
    for (const Command& command : commands) {
        addCommand(app, command);
        names.push_back(command.name);
    }
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0) {
        throw InputError("", unknownName("subcommand", argv[1], names));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        app.exit(done);
    } catch (const CLI::ParseError& error) {
        return fail(std::string(error.what()) + " (see --help)", exitBadInput);
    }
    return std::cout.flush() ? 0 : fail("standard output cannot be written", 1);
}

} // namespace
} // namespace chaselab::internal::cli

int main(int argc, char** argv) {
    using namespace chaselab::internal::cli;
    chaselab::internal::platform::useUtf8Output();
    chaselab::internal::removeUnfinishedFilesOnSignals();
    try {
        return parseAndRun(argc, argv);
    } catch (const chaselab::internal::RuleFileError& error) {
        std::cerr << chaselab::internal::printable(error.what())
                  << '\n'; // As editors expect it of a compiler.
        return exitBadInput;
    } catch (const chaselab::InputError& error) {
        return fail(error.what(), exitBadInput);
    } catch (const std::exception& error) {
        return fail(chaselab::internal::messageOf(error), 1);
    }
}
