#include "import/level/level_node.h"

#include "import/level/xml.h"
#include "io/json.h"
#include "params/limits.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <cmath>

namespace chaselab::internal {
namespace {

/// Checked while parsing, so that a JSON file past one is refused before it fills the memory.
constexpr std::array<ListLimit, 7> levelListLimits{{
    {"layers", limits::tiledLayers, "the layers are past the limit of 10,000"},
    {"objects", limits::levelItems, "the objects are past the limit of 1,000,000"},
    {"layerInstances", limits::ldtkLayers, "the layers are past the limit of 1,000", ListLimit::Scope::Each},
    {"gridTiles", limits::levelItems, "the tiles are past the limit of 1,000,000", ListLimit::Scope::Each},
    {"chunks", limits::levelItems, "the chunks are past the limit of 1,000,000", ListLimit::Scope::Each},
    {"polygon", limits::levelItems, "the points are past the limit of 1,000,000", ListLimit::Scope::Each},
    {"polyline", limits::levelItems, "the points are past the limit of 1,000,000", ListLimit::Scope::Each},
}};

std::string cutToNameLength(std::string_view utf8) {
    return validUtf8(cutToBytes(utf8, 1024)); // A character reference can be any number.
}

bool isWholeWithin(std::optional<double> number, double least, double most) {
    return number && *number >= least && *number <= most && *number == std::floor(*number);
}

} // namespace

LevelNode LevelNode::parse(std::string_view text) {
    LevelNode root;
    if (trimmed(text).starts_with('<')) {
        const auto document = std::make_shared<pugi::xml_document>();
        parseXml(text, *document);
        root.xml_ = document->document_element().internal_object();
        root.document_ = document;
    } else {
        const auto document =
            parseJson(text, {std::size_t{limits::wallCells} * limits::wallCells, levelListLimits, true});
        root.json_ = document.get();
        root.document_ = document;
    }
    return root;
}

LevelNode LevelNode::wrap(pugi::xml_node_struct* xml, const Json* json) const {
    LevelNode node = *this;
    node.xml_ = xml;
    node.json_ = json;
    return node;
}

const Json* LevelNode::member(const char* key) const {
    if (json_ == nullptr) {
        return nullptr;
    }
    const auto found = json_->find(key);
    return found == json_->end() || found->is_null() ? nullptr : &*found;
}

std::string_view LevelNode::tag() const {
    return pugi::xml_node(xml_).name();
}

bool LevelNode::has(const char* key) const {
    return member(key) != nullptr || !pugi::xml_node(xml_).attribute(key).empty();
}

std::string LevelNode::text(const char* key) const {
    const Json* value = member(key);
    if (value == nullptr) {
        return cutToNameLength(longText(key));
    }
    if (value->is_structured() || value->is_binary()) {
        return value->is_object() ? "{...}" : "[...]";
    }
    if (value->is_number_float()) { // Some programs write the id 1 as 1.0.
        return formatNumber(value->get<double>());
    }
    return value->is_string() ? cutToNameLength(value->get_ref<const std::string&>()) : value->dump();
}

std::string_view LevelNode::longText(const char* key) const {
    return pugi::xml_node(xml_).attribute(key).value();
}

double LevelNode::number(const char* key, double fallback) const {
    if (!has(key)) {
        return fallback;
    }
    const std::optional<double> value = parseNumber(text(key));
    if (!value || std::abs(*value) > 1e9) {
        throw InputError(key, inQuotes(text(key)) + (value ? " is too large" : " is not a number"));
    }
    return *value;
}

std::int64_t LevelNode::whole(const char* key, std::int64_t least, std::int64_t most,
                              std::optional<std::int64_t> fallback) const {
    if (!has(key)) {
        return fallback ? *fallback : throw InputError("", inQuotes(key) + " is missing");
    }
    const std::optional<double> value = parseNumber(text(key));
    if (!value || !isWholeWithin(value, static_cast<double>(least), static_cast<double>(most))) {
        throw InputError(key, inQuotes(text(key)) + " is not a whole number within the limits of " +
                                  std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<std::int64_t>(*value);
}

std::vector<double> LevelNode::numbers(const char* key, std::size_t count) const {
    std::vector<double> found;
    if (const Json* items = member(key); items != nullptr && items->is_array() && items->size() == count) {
        for (const Json& item : *items) {
            if (item.is_number() && std::abs(item.get<double>()) <= 1e9) {
                found.push_back(item.get<double>());
            }
        }
    }
    if (found.size() != count) {
        throw InputError(key, "this must be a list of " + std::to_string(count) + " numbers");
    }
    return found;
}

LevelNode LevelNode::child(const char* key) const {
    return wrap(pugi::xml_node(xml_).child(key).internal_object(), member(key));
}

std::vector<LevelNode> LevelNode::children(std::string_view xmlTag, const char* jsonKey) const {
    std::vector<LevelNode> nodes;
    const auto add = [&](pugi::xml_node_struct* xml, const Json* json) {
        if (nodes.size() == limits::levelItems) {
            throw InputError(jsonKey, "the list is past the limit of 1,000,000 items");
        }
        nodes.push_back(wrap(xml, json));
    };
    for (const pugi::xml_node element : pugi::xml_node(xml_)) {
        if (element.type() == pugi::node_element && (xmlTag.empty() || xmlTag == element.name())) {
            add(element.internal_object(), nullptr);
        }
    }
    if (const Json* items = member(jsonKey)) {
        if (!items->is_array()) {
            throw InputError(jsonKey, items->is_binary() ? "this must not be a list of numbers"
                                                         : "this must be a list");
        }
        for (const Json& item : *items) {
            add(nullptr, &item);
        }
    }
    return nodes;
}

std::vector<std::string> LevelNode::keys() const {
    std::vector<std::string> names;
    if (json_ != nullptr && json_->is_object()) {
        for (const auto& item : json_->items()) {
            names.push_back(item.key());
        }
    }
    return names;
}

bool LevelNode::isList() const {
    return json_ != nullptr && (json_->is_array() || json_->is_binary());
}

std::string_view LevelNode::content() const {
    if (json_ != nullptr && json_->is_string()) {
        return json_->get_ref<const std::string&>();
    }
    return pugi::xml_node(xml_).text().get();
}

std::vector<std::uint32_t> LevelNode::wholeNumbers(const char* xmlKey) const {
    if (json_ != nullptr && json_->is_binary()) {
        return unpackedNumbers(json_->get_binary());
    }
    std::vector<std::uint32_t> numbers;
    const auto add = [&](std::optional<double> number) {
        if (!number || !isWholeWithin(number, 0, UINT32_MAX)) {
            throw InputError("cell " + std::to_string(numbers.size() + 1),
                             "this is not a whole number from 0 to 4294967295");
        }
        numbers.push_back(static_cast<std::uint32_t>(*number));
    };
    for (const pugi::xml_node element : pugi::xml_node(xml_)) {
        if (element.type() == pugi::node_element) {
            add(parseNumber(element.attribute(xmlKey).as_string("0")));
        }
    }
    if (isList()) {
        numbers.reserve(json_->size());
        for (const Json& item : *json_) {
            add(item.is_number() ? std::optional(item.get<double>()) : std::nullopt);
        }
    }
    return numbers;
}

} // namespace chaselab::internal
