#pragma once

#include "io/path_text.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace chaselab::internal::cli {

using PathArgument = std::optional<std::filesystem::path>;

/// One option (its name starts with "--") or positional argument, and the variable that receives it.
/// A bool is a flag, and a vector may be given many times.
struct Option {
    std::string name;
    std::string placeholder; ///< Stands for the value in the help: FILE, T, KEY=VALUE.
    std::string help;
    std::variant<bool*, PathArgument*, std::optional<std::string>*, std::optional<double>*,
                 std::optional<int>*, std::vector<std::string>*>
        value;
    bool required = false;
    bool isOutputFile =
        false; ///< It is refused if it names a file that the command reads, or another output.
};

/// A subcommand, described apart from the parser. `run` owns the variables that the options point to.
/// It reports bad input by throwing InputError.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::function<void()> run;
};

inline Option outputOption(std::string name, std::string placeholder, std::string help, PathArgument& path) {
    return {std::move(name), std::move(placeholder), std::move(help), &path, false, true};
}

inline Option jsonOption(bool& json) {
    return {"--json", "", "Print JSON instead of a table", &json};
}

} // namespace chaselab::internal::cli
