#pragma once

#include "io/json_outline.h"

#include <nlohmann/json.hpp>

namespace chaselab::internal {

using Json = nlohmann::json;

/// Parsed JSON. Unlike a bare Json, it needs no memory to be destroyed, so running out is an exception and
/// not an abort.
class JsonDocument {
public:
    /// Comments are allowed. Throws InputError with the line and column for bad syntax, a key given twice,
    /// or a limit that is passed. The limits are checked before any value is built.
    JsonDocument(std::string_view text, const JsonLimits& limits);

    const Json& root() const { return tree_.root; }

private:
    struct Tree {
        Json root = Json::object();
        ~Tree();
    };
    Tree tree_;
};

/// The numbers of a list that JsonLimits::packsNumbers has turned into a binary value.
std::vector<std::uint32_t> unpackedNumbers(const Json& packed);

} // namespace chaselab::internal
