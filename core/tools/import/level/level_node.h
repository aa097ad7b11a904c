#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pugi {
struct xml_node_struct;
}

namespace chaselab::internal {

/// An XML element or a JSON value, so that one reader serves both spellings of a format. A key is an
/// attribute or a member; one that is null counts as absent. A value of the wrong type throws InputError.
/// Every node keeps its document alive.
class LevelNode {
public:
    /// Absent: it has no keys and no children.
    LevelNode() = default;
    /// The root of XML or JSON, whichever `text` is.
    static LevelNode parse(std::string_view text);

    explicit operator bool() const { return xml_ != nullptr || json_ != nullptr; }
    bool isXml() const { return xml_ != nullptr; }
    /// Empty for JSON.
    std::string_view tag() const;

    bool has(const char* key) const;
    /// Numbers and booleans as they would be written. Empty if absent. Cut short past 1,024 bytes.
    std::string text(const char* key) const;
    /// An XML attribute of any length.
    std::string_view longText(const char* key) const;
    /// Within a thousand million of zero.
    double number(const char* key, double fallback = 0) const;
    /// Without a fallback, the key is required.
    std::int64_t whole(const char* key, std::int64_t least, std::int64_t most,
                       std::optional<std::int64_t> fallback = {}) const;
    /// A JSON list of exactly `count` numbers, each within a thousand million of zero.
    std::vector<double> numbers(const char* key, std::size_t count) const;

    LevelNode child(const char* key) const;
    /// The elements with this tag (all of them for ""), or the items of the list under this key.
    std::vector<LevelNode> children(std::string_view xmlTag, const char* jsonKey) const;
    std::vector<LevelNode> list(const char* jsonKey) const { return children("", jsonKey); }
    /// The keys of a JSON object.
    std::vector<std::string> keys() const;

    bool isList() const;
    /// An element's text, or a JSON string.
    std::string_view content() const;
    /// The items of a JSON list, or the attribute `xmlKey` of each child element (0 where it has none).
    std::vector<std::uint32_t> wholeNumbers(const char* xmlKey = "") const;

private:
    LevelNode wrap(pugi::xml_node_struct* xml, const nlohmann::json* json) const;
    const nlohmann::json* member(const char* key) const;

    std::shared_ptr<const void> document_;
    pugi::xml_node_struct* xml_ = nullptr;
    const nlohmann::json* json_ = nullptr;
};

} // namespace chaselab::internal
