#include "scenario/json_values.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {

bool isListOfNumbers(const Json& value, std::size_t size) {
    return value.is_array() && value.size() == size &&
           std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_number(); });
}

bool isTextOrTexts(const Json& value) {
    // A loop over a single value visits that value.
    return !value.is_object() &&
           std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_string(); });
}

ParamValue paramValueFromJson(const Json& value) {
    if (value.is_null()) {
        return {};
    }
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_number()) {
        return value.get<double>();
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (isListOfNumbers(value, 2)) {
        return Point{value[0].get<double>(), value[1].get<double>()};
    }
    throw InputError("",
                     std::string("must be one value or a pair of numbers, not this ") + value.type_name());
}

} // namespace chaselab::internal
