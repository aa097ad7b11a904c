#pragma once

#include "sim/members.h"

#include <chaselab/error.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Any value as bytes, and back. One walk serves both ways, so the two cannot disagree. A number takes the
// same bytes on every platform.
namespace chaselab::internal {

inline void requireSound(bool isSound) {
    if (!isSound) {
        throw InputError("saved state", "it is damaged");
    }
}

class StateWriter {
public:
    static constexpr bool reads = false;

    void bytes(void* first, std::size_t count) {
        const auto* begin = static_cast<const std::uint8_t*>(first);
        written.insert(written.end(), begin, begin + count);
    }

    std::vector<std::uint8_t> written;
};

class StateReader {
public:
    static constexpr bool reads = true;

    void bytes(void* first, std::size_t count) {
        requireSound(count <= left.size());
        std::copy_n(left.begin(), count, static_cast<std::uint8_t*>(first));
        left = left.subspan(count);
    }

    std::span<const std::uint8_t> left;
};

template <class Value, template <class...> class Template>
inline constexpr bool isInstance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstance<Template<Arguments...>, Template> = true;

/// A list of these is copied whole.
template <class Value>
inline constexpr bool isFlat =
    std::is_floating_point_v<Value> || std::is_enum_v<Value> || std::is_same_v<Value, char> ||
    std::is_same_v<Value, std::uint8_t> || std::is_same_v<Value, std::uint16_t> ||
    std::is_same_v<Value, std::int32_t> || std::is_same_v<Value, std::uint32_t>;

template <class Stream, class Value>
void transferOne(Stream& stream, Value& value);

/// A writer leaves the values as they are.
template <class Stream, class... Values>
void transfer(Stream& stream, Values&... values) {
    (transferOne(stream, values), ...);
}

/// Transfers `value` as a `Stored`.
template <class Stored, class Stream, class Value>
void transferAs(Stream& stream, Value& value) {
    auto stored = static_cast<Stored>(value);
    stream.bytes(&stored, sizeof stored);
    if constexpr (Stream::reads) {
        value = static_cast<Value>(stored);
    }
}

template <class Stream, class List>
void transferList(Stream& stream, List& list) {
    using Item = typename List::value_type;
    std::size_t size = list.size();
    transfer(stream, size);
    if constexpr (Stream::reads) {
        requireSound(size <= stream.left.size() / (isFlat<Item> ? sizeof(Item) : 1));
        list.resize(size);
    }
    if constexpr (isFlat<Item>) {
        stream.bytes(list.data(), size * sizeof(Item));
    } else {
        for (Item& item : list) {
            transfer(stream, item);
        }
    }
}

/// A type that needs more has a transferOwn(stream, value) beside it.
template <class Stream, class Value>
void transferOne(Stream& stream, Value& value) {
    if constexpr (requires { transferOwn(stream, value); }) {
        transferOwn(stream, value);
    } else if constexpr (isFlat<Value>) {
        stream.bytes(&value, sizeof value);
    } else if constexpr (std::is_integral_v<Value>) {
        transferAs<std::conditional_t<sizeof(Value) == 1, std::uint8_t, std::uint64_t>>(stream, value);
    } else if constexpr (isInstance<Value, std::vector> || std::is_same_v<Value, std::string>) {
        transferList(stream, value);
    } else if constexpr (isInstance<Value, std::optional>) {
        bool isSet = value.has_value();
        transfer(stream, isSet);
        if constexpr (Stream::reads) {
            value = isSet ? Value(std::in_place) : std::nullopt;
        }
        if (value) {
            transfer(stream, *value);
        }
    } else if constexpr (isInstance<Value, std::shared_ptr>) {
        // It is worked out from the scenario, and a reader's value has it already.
    } else if constexpr (requires { value.begin(); }) {
        for (auto& item : value) {
            transfer(stream, item);
        }
    } else {
        static_assert(std::is_aggregate_v<Value>, "Give this type a transferOwn() in sim/saved_state.cpp.");
        visitMembers(value, [&stream](auto&... members) { transfer(stream, members...); });
    }
}

} // namespace chaselab::internal
