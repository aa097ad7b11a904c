#include "scenario/log_json.h"

namespace chaselab::internal {
namespace {

LoggedInput readLoggedInput(const Json& row) {
    const auto isCount = [](const Json& value) {
        constexpr double largest = 1e15;
        return value.is_number() && value >= 0 && value <= largest &&
               value == std::floor(value.get<double>());
    };
    if (!row.is_array() || row.size() < 4 || !isCount(row[0]) || !row[1].is_string() || !row[2].is_string() ||
        !isCount(row[3])) {
        throw InputError(
            "", "must start with a tick, a kind, a group and an id: [0, \"move\", \"target\", 0, ...]");
    }
    LoggedInput input{row[0].get<std::int64_t>(), row[1].get<std::string>(), row[2].get<std::string>(),
                      row[3].get<std::size_t>()};
    for (std::size_t i = 4; i < row.size(); ++i) {
        if (row[i].is_number()) {
            input.numbers.push_back(row[i].get<double>());
        } else if (row[i].is_string() && i + 1 == row.size()) {
            input.text = row[i].get<std::string>();
        } else {
            throw InputError("", "must go on with numbers, and at most one text at its end");
        }
    }
    return input;
}

} // namespace

std::vector<LoggedInput> readLog(FileSection& top) {
    std::vector<LoggedInput> log;
    if (const Json* rows = top.findList("log")) {
        for (const Json& row : *rows) {
            log.push_back(atPlace("log." + std::to_string(log.size()), [&] { return readLoggedInput(row); }));
        }
    }
    return log;
}

void writeLog(const std::vector<LoggedInput>& log, JsonOut& document) {
    if (log.empty()) {
        return;
    }
    JsonOut& rows = document["log"] = JsonOut::list();
    for (const LoggedInput& input : log) {
        JsonOut row = JsonOut::list({input.tick, input.kind, input.group, input.id});
        for (const double number : input.numbers) {
            row.append(number);
        }
        if (!input.text.empty()) {
            row.append(input.text);
        }
        rows.append(std::move(row));
    }
}

} // namespace chaselab::internal
