#pragma once

#include <stdexcept>
#include <string>

namespace chaselab {

/// Bad input: a file, a value or a name that the caller can correct. what() reads "place: cause".
class InputError : public std::runtime_error {
public:
    InputError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

} // namespace chaselab
