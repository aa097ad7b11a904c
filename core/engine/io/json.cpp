#include "io/json.h"

#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace chaselab::internal {
namespace {

/// The parser's input. Its place is kept outside it, where the place of a fault can be read.
struct JsonCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** place;

    const char& operator*() const { return **place; }
    JsonCursor& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const JsonCursor& other) const { return *place == *other.place; }
};

/// Takes the parser's events, keeps them within the limits, and builds the tree if it is given a root.
class JsonBuilder {
public:
    JsonBuilder(std::string_view text, const JsonLimits& limits, Json* root)
        : text_(text), limits_(limits), itemsLeft_(limits.lists.begin(), limits.lists.end()), slot_(root) {}

    void parse() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(JsonCursor{&unread_}, JsonCursor{&end}, this, Json::input_format_t::json, true, true);
    }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return enter(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) { return enter(Json::value_t::array); }
    bool end_object() { return leave(); }
    bool end_array() { return leave(); }

    bool number_unsigned(std::uint64_t value) {
        if (!isPacking_ || value > UINT32_MAX) {
            return add(value);
        }
        const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(static_cast<std::uint32_t>(value));
        std::ranges::copy(bytes, std::back_inserter(packed_));
        return true;
    }

    bool key(std::string& name) {
        key_ = name;
        if (Json* object = open_.back().value) {
            const auto [member, isNew] = object->get_ref<Json::object_t&>().try_emplace(name);
            if (!isNew) {
                refuse("the key " + inQuotes(name) + " is given twice", text_.rfind('"', lastRead() - 1));
            }
            slot_ = &member->second;
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) {
        // Without the library's error number, its own position and its echo of the input.
        std::string_view cause = error.what();
        const bool isSyntax = dynamic_cast<const Json::parse_error*>(&error) != nullptr;
        cause.remove_prefix(isSyntax ? cause.find(" - ") + 3 : cause.find("] ") + 2);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200));
        refuse((isSyntax ? "not valid JSON: " : "") + printable(cause),
               position - std::min(position, isSyntax ? 1 : token.size()));
    }

private:
    struct Container {
        Json* value = nullptr;
        bool isList = false;
        ListLimit* limit = nullptr;
        std::size_t items = 0;
    };

    std::size_t lastRead() const { return unread_ - text_.data() - 1; }

    [[noreturn]] void refuse(const std::string& cause, std::size_t offset) const {
        const std::string_view before = text_.substr(0, offset);
        throw InputError("line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
                             std::to_string(before.size() - before.rfind('\n')),
                         cause);
    }

    void keepWithin(std::size_t count, std::size_t most, const char* subject, const char* unit = "") const {
        if (count > most) {
            refuse(subject + (" past the limit of " + formatCount(most)) + unit, lastRead());
        }
    }

    template <class Value>
    bool add(Value&& value) {
        stopPacking();
        if (!open_.empty()) {
            Container& parent = open_.back();
            keepWithin(++parent.items, limits_.longestList, "the list is", " items");
            if (ListLimit* limit = parent.limit;
                limit != nullptr && (limit->scope == ListLimit::Scope::Each ? parent.items > limit->items
                                                                            : limit->items-- == 0)) {
                refuse(std::string(limit->message), lastRead());
            }
            if (parent.isList && parent.value != nullptr) {
                slot_ = &parent.value->emplace_back();
            }
        }
        if (slot_ != nullptr) {
            *slot_ = Json(std::forward<Value>(value));
        }
        return true;
    }

    void stopPacking() {
        if (std::exchange(isPacking_, false)) {
            for (const std::uint32_t number : unpackedNumbers(packed_)) {
                add(number);
            }
            packed_.clear();
        }
    }

    bool enter(Json::value_t type) {
        const bool isList = type == Json::value_t::array;
        keepWithin(open_.size() + 1, limits::nesting, "nesting is", " levels");
        keepWithin(objects_ += isList ? 0 : 1, limits_.objects, "the objects are");
        add(type);
        const auto limit = std::ranges::find_if(itemsLeft_, [&](const ListLimit& list) {
            return isList && !open_.empty() && !open_.back().isList && list.key == key_ &&
                   (list.depth == 0 || list.depth == open_.size());
        });
        open_.push_back({slot_, isList, limit != itemsLeft_.end() ? &*limit : nullptr});
        isPacking_ = isList && limits_.packsNumbers;
        return true;
    }

    bool leave() {
        constexpr std::size_t leastPackedBytes = 32 * sizeof(std::uint32_t);
        if (packed_.size() < leastPackedBytes) {
            stopPacking();
            // These cost far more to build than to write. No real file comes near the limit.
            keepWithin(empties_ += open_.back().items == 0 ? 1 : 0, 2'000'000,
                       "the empty objects and lists are");
        } else if (Json* list = open_.back().value) {
            *list = Json::binary(std::move(packed_));
        }
        packed_.clear();
        isPacking_ = false;
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    const char* unread_ = text_.data();
    const JsonLimits& limits_;
    std::vector<ListLimit> itemsLeft_;
    std::size_t objects_ = 0;
    std::size_t empties_ = 0;
    std::vector<Container> open_;
    std::string key_;
    Json* slot_; ///< Where the next value of an object goes, or the last one went.
    bool isPacking_ =
        false; ///< The innermost list has had only 32-bit whole numbers, which are in `packed_`.
    Json::binary_t::container_type packed_;
};

/// Json's destructor moves all that a container holds to a list first. An empty one has nothing to move.
void emptyFromLeaves(Json& value) {
    if (value.is_structured()) {
        std::for_each(value.begin(), value.end(), emptyFromLeaves);
        value.clear();
    }
}

} // namespace

std::shared_ptr<const Json> parseJson(std::string_view text, const JsonLimits& limits) {
    if (trimmed(text).empty()) {
        throw InputError("", "the file is empty");
    }
    // Objects take some thirty times the memory of their text, so a flood of them is checked before it is
    // built.
    if (std::ranges::count(text, '{') > 100'000) {
        JsonBuilder(text, limits, nullptr).parse();
    }
    std::shared_ptr<Json> root(new Json, [](Json* tree) {
        emptyFromLeaves(*tree);
        delete tree;
    });
    JsonBuilder(text, limits, root.get()).parse();
    return root;
}

std::vector<std::uint32_t> unpackedNumbers(const Json::binary_t::container_type& packed) {
    std::vector<std::uint32_t> numbers(packed.size() / sizeof(std::uint32_t));
    std::ranges::copy(packed, reinterpret_cast<std::uint8_t*>(numbers.data()));
    return numbers;
}

} // namespace chaselab::internal
