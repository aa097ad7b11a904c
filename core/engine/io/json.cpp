#include "io/json.h"

#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <cstring>

namespace chaselab::internal {
namespace {

/// The parser's message without its error number, its own position and its echo of the input.
std::string causeOfJsonError(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return printable(message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)));
}

/// Builds a tree from the text with its packed lists emptied, and puts their numbers back in. The library's
/// own builder would keep the tree to itself, and destroy it the costly way.
class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    JsonBuilder(std::string_view text, std::vector<PackedList> packed, Json& root)
        : text_(text), packed_(std::move(packed)), slot_(&root) {}

    void build() {
        std::string rest;
        std::size_t from = 0;
        for (const PackedList& list : packed_) {
            rest += text_.substr(from, list.offset - from);
            from = list.offset + list.length;
        }
        const std::string_view shortened = packed_.empty() ? text_ : rest.append(text_.substr(from));
        Json::sax_parse(shortened, this, Json::input_format_t::json, true, true);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return enter(Json::object()); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        slot_ = &(*open_.back())[name];
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        const bool isPacked = packedDone_ < packed_.size() && packed_[packedDone_].ordinal == lists_;
        ++lists_;
        return enter(isPacked ? Json::binary(std::move(packed_[packedDone_++].numbers)) : Json::array());
    }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
        const bool isSyntax = dynamic_cast<const Json::parse_error*>(&error) != nullptr;
        std::size_t offset = position - std::min(position, isSyntax ? 1 : token.size());
        for (const PackedList& list : packed_) {
            offset += list.offset <= offset ? list.length : 0;
        }
        throw InputError(lineAndColumn(text_, offset),
                         (isSyntax ? "not valid JSON: " : "") + causeOfJsonError(error.what()));
    }

private:
    bool add(Json value) {
        if (!open_.empty() && open_.back()->is_array()) {
            slot_ = &open_.back()->emplace_back();
        }
        *slot_ = std::move(value);
        return true;
    }

    bool enter(Json container) {
        add(std::move(container));
        open_.push_back(slot_);
        return true;
    }

    bool leave() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::vector<PackedList> packed_;
    std::size_t packedDone_ = 0;
    std::size_t lists_ = 0;
    std::vector<Json*> open_;
    Json* slot_; ///< Where the next value of an object goes, or the last one went.
};

/// Json's destructor moves all that a container holds to a list first. An empty one has nothing to move.
void emptyFromLeaves(Json& value) {
    if (auto* items = value.get_ptr<Json::array_t*>()) {
        for (Json& item : *items) {
            emptyFromLeaves(item);
        }
        items->clear();
    } else if (auto* members = value.get_ptr<Json::object_t*>()) {
        for (auto& [key, member] : *members) {
            emptyFromLeaves(member);
        }
        members->clear();
    }
}

} // namespace

JsonDocument::Tree::~Tree() {
    emptyFromLeaves(root);
}

JsonDocument::JsonDocument(std::string_view text, const JsonLimits& limits) {
    if (trimmed(text).empty()) {
        throw InputError("", "the file is empty");
    }
    JsonBuilder(text, outlineJson(text, limits), tree_.root).build();
}

std::vector<std::uint32_t> unpackedNumbers(const Json& packed) {
    const Json::binary_t& bytes = packed.get_binary();
    std::vector<std::uint32_t> numbers(bytes.size() / sizeof(std::uint32_t));
    std::memcpy(numbers.data(), bytes.data(), bytes.size());
    return numbers;
}

} // namespace chaselab::internal
