#include "scenario/input_kinds.h"

#include "params/limits.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <array>
#include <cmath>

namespace chaselab::internal {
namespace {

struct InputForm {
    const char* name;
    std::size_t numbers = 0;
    double largest = limits::coordinate;
    double least = -largest;
};

constexpr double largestAmount = 1e9;
constexpr std::array<InputForm, 16> inputForms{{{"move", 2},
                                                {"steer", 2, largestAmount},
                                                {"attack", 2, largestAmount},
                                                {"place", 2},
                                                {"push", 2},
                                                {"remove"},
                                                {"hurt", 1, largestAmount, 0},
                                                {"pause", 1},
                                                {"state"},
                                                {"variable", 1, largestAmount},
                                                {"spawn", 5},
                                                {"door", 1},
                                                {"terrain", 4, largestAmount},
                                                {"world", 2, largestAmount},
                                                {"set"},
                                                {"scenario"}}};

} // namespace

const char* nameOfInput(InputKind kind) {
    return inputForms.at(static_cast<std::size_t>(kind)).name;
}

InputKind checkedKind(const LoggedInput& input) {
    const auto form = std::ranges::find(inputForms, input.kind, &InputForm::name);
    if (form == inputForms.end()) {
        std::vector<std::string> known;
        std::ranges::transform(inputForms, std::back_inserter(known), &InputForm::name);
        throw InputError("", unknownName("kind of input", input.kind, known));
    }
    if (input.numbers.size() != form->numbers) {
        throw InputError(input.kind, "takes " + std::to_string(form->numbers) + " numbers, not " +
                                         std::to_string(input.numbers.size()));
    }
    for (const double number : input.numbers) {
        if (!(number >= form->least && number <= form->largest)) {
            throw InputError(input.kind, "a position or an amount is past the limit: each must be from " +
                                             std::string(form->least < 0 ? "-" : "") +
                                             formatCount(std::abs(form->least)) + " to " +
                                             formatCount(form->largest));
        }
    }
    return static_cast<InputKind>(form - inputForms.begin());
}

void checkLog(const std::vector<LoggedInput>& log) {
    for (std::size_t i = 0; i < log.size(); ++i) {
        atPlace("log." + std::to_string(i), [&] {
            checkedKind(log[i]);
            if (log[i].tick < (i > 0 ? log[i - 1].tick : 0)) {
                throw InputError("", "its tick is earlier than the one before");
            }
        });
    }
}

} // namespace chaselab::internal
