#pragma once

#include "core/library/godot_interface.h"

#include <array>
#include <cstring>
#include <list>
#include <span>
#include <string>
#include <utility>
#include <vector>

// Makes C++ functions the methods of a Godot class.
namespace chaselab::internal::godot {

struct Vector {
    float x = 0;
    float y = 0;
};

struct Rect {
    Vector corner;
    Vector size;
};

using Colour = std::array<float, 4>;

template <class Plain>
inline constexpr Type typeOf = Type::Nil;
template <>
inline constexpr Type typeOf<bool> = Type::Bool;
template <>
inline constexpr Type typeOf<std::int64_t> = Type::Int;
template <>
inline constexpr Type typeOf<std::int32_t> = Type::Int;
template <>
inline constexpr Type typeOf<double> = Type::Float;
template <>
inline constexpr Type typeOf<std::string> = Type::String;
template <>
inline constexpr Type typeOf<Vector> = Type::Vector2;
template <>
inline constexpr Type typeOf<Rect> = Type::Rect2;
template <>
inline constexpr Type typeOf<std::span<const std::uint8_t>> = Type::Bytes;
template <>
inline constexpr Type typeOf<std::span<const std::int32_t>> = Type::Ints;
template <>
inline constexpr Type typeOf<std::span<const float>> = Type::Floats;
template <>
inline constexpr Type typeOf<std::span<const double>> = Type::Doubles;
template <>
inline constexpr Type typeOf<std::span<const Vector>> = Type::Vectors;
template <>
inline constexpr Type typeOf<std::span<const Colour>> = Type::Colours;

std::string readString(const void* string);
void writeString(void* string, const std::string& text);
/// The first item of a packed array, and how many it has.
std::pair<const void*, std::size_t> readArray(Type type, const void* array);
void writeArray(Type type, void* array, std::size_t count, std::span<const std::byte> bytes);
/// Shows in the editor's debugger, with the script's line.
void reportError(const std::string& message);

template <class Plain>
Plain read(const void* value) {
    if constexpr (typeOf<Plain> == Type::String) {
        return readString(value);
    } else if constexpr (typeOf<Plain> >= Type::Bytes) {
        const auto [first, count] = readArray(typeOf<Plain>, value);
        return {static_cast<typename Plain::pointer>(first), count};
    } else if constexpr (std::is_same_v<Plain, std::int32_t>) {
        const auto wide = read<std::int64_t>(value);
        return std::in_range<std::int32_t>(wide) ? static_cast<std::int32_t>(wide) : -1;
    } else {
        return *static_cast<const Plain*>(value);
    }
}

template <class Plain>
void write(void* value, const Plain& plain) {
    if constexpr (typeOf<Plain> == Type::String) {
        writeString(value, plain);
    } else if constexpr (typeOf<Plain> >= Type::Bytes) {
        writeArray(typeOf<Plain>, value, plain.size(), std::as_bytes(plain));
    } else if constexpr (typeOf<Plain> == Type::Int) {
        *static_cast<std::int64_t*>(value) = plain;
    } else {
        *static_cast<Plain*>(value) = plain;
    }
}

/// A class that extends RefCounted. It must stay where it is while Godot knows it.
class ClassBinding {
public:
    ClassBinding(void* library, const char* name, void* (*create)(), void (*destroy)(void*));
    ClassBinding(const ClassBinding&) = delete;
    ClassBinding& operator=(const ClassBinding&) = delete;
    ~ClassBinding();

    /// `call` is a lambda that captures nothing. It takes the instance, and then the named arguments.
    template <class Call>
    void add(const char* name, const std::vector<const char*>& arguments, Call call) {
        addFunction(name, arguments, +call);
    }

private:
    struct Method {
        AnyFunction call;
        TypedCall* typedCall;
        Type result;
        std::vector<Type> arguments;
    };

    template <class Result, class Instance, class... Arguments>
    void addFunction(const char* name, const std::vector<const char*>& names,
                     Result (*call)(Instance&, Arguments...)) {
        TypedCall* typedCall = [](void* method, void* instance, const void* const* values, void* result) {
            const auto own = reinterpret_cast<decltype(call)>(static_cast<Method*>(method)->call);
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                write(result, own(*static_cast<Instance*>(instance),
                                  read<std::decay_t<Arguments>>(values[Index])...));
            }
            (std::index_sequence_for<Arguments...>());
        };
        addMethod(name, names,
                  {reinterpret_cast<AnyFunction>(call),
                   typedCall,
                   typeOf<Result>,
                   {typeOf<std::decay_t<Arguments>>...}});
    }

    void addMethod(const char* name, const std::vector<const char*>& names, Method method);
    const Value* nameOf(const char* text);
    static VariantCall callWithVariants;

    void* library_;
    void* (*create_)();
    void (*destroy_)(void*);
    std::list<Value> names_;
    std::list<Method> methods_;
    const Value* name_;
    const Value* parent_;
};

} // namespace chaselab::internal::godot
