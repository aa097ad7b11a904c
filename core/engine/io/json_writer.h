#pragma once

#include "params/param_spec.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chaselab::internal {

/// A JSON value for output. Keys keep their order, and lists of plain values stay on one line, which
/// keeps files with points and wall rows readable.
class JsonOut {
public:
    JsonOut() = default; ///< null
    JsonOut(const ParamValue& value);
    JsonOut(bool flag) : JsonOut(ParamValue(flag)) {}
    JsonOut(const char* text) : JsonOut(ParamValue(std::string(text))) {}
    JsonOut(const std::string& text) : JsonOut(ParamValue(text)) {}
    JsonOut(Point point) : JsonOut(ParamValue(point)) {}
    template <class Number>
    requires std::is_arithmetic_v<Number> JsonOut(Number number)
        : JsonOut(ParamValue(static_cast<double>(number))) {}
    template <class Value>
    JsonOut(const std::optional<Value>& value) : JsonOut(value ? JsonOut(*value) : JsonOut()) {}

    static JsonOut object(std::initializer_list<std::pair<std::string_view, JsonOut>> members = {});
    static JsonOut list(std::initializer_list<JsonOut> items = {});

    /// The member with this key, added if need be. A value that is not an object becomes one.
    JsonOut& operator[](std::string_view key);
    /// The same, through nested objects: "start.heading".
    JsonOut& atPath(std::string_view dottedKey);
    void append(JsonOut item);
    /// Puts a comment above the value at `place` (see jsonComments), or above the nearest that would hold it.
    void comment(std::string_view place, std::string_view text);

    /// Indented, with a last newline.
    std::string text() const;

private:
    enum class Shape { Plain, List, Object };

    JsonOut* partAt(std::string_view step);
    void writeComments(std::string& out, std::size_t depth) const;
    void write(std::string& out, std::size_t depth) const;
    std::optional<std::string> onOneLine() const;

    Shape shape_ = Shape::Plain;
    std::string plain_ = "null";
    std::vector<std::string> keys_; ///< Quoted.
    std::vector<JsonOut> items_;
    std::vector<std::string> comments_;
};

} // namespace chaselab::internal
