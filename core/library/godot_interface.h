#pragma once

#include <cstdint>

// The part of Godot's C interface for extensions that one class needs. The layouts are those of
// `godot --dump-gdextension-interface`, which Godot keeps from 4.2 on.
namespace chaselab::internal::godot {

enum class Type : std::int32_t {
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector2 = 5,
    Rect2 = 7,
    Bytes = 29,
    Ints = 30,
    Floats = 32,
    Doubles = 33,
    Vectors = 35,
    Colours = 37,
};

/// Room for a value of any of those types, or for a name. Only Godot reads its strings and arrays.
struct Value {
    alignas(8) char bytes[16]{};
};

enum class CallFault : std::int32_t { None = 0, WrongType = 2, TooMany = 3, TooFew = 4 };

struct CallError {
    CallFault fault;
    std::int32_t argument;
    std::int32_t expected;
};

struct PropertyInfo {
    Type type;
    const Value* name;
    const Value* className;
    std::uint32_t hint;
    const Value* hintText;
    std::uint32_t usage;
};

using VariantCall = void(void* method, void* instance, const void* const* arguments, std::int64_t count,
                         void* result, CallError* error);
using TypedCall = void(void* method, void* instance, const void* const* arguments, void* result);

struct MethodInfo {
    const Value* name;
    void* method;
    VariantCall* variantCall;
    TypedCall* typedCall;
    std::uint32_t flags;
    std::uint8_t hasResult;
    const PropertyInfo* result;
    std::int32_t resultMetadata;
    std::uint32_t argumentCount;
    const PropertyInfo* arguments;
    const std::int32_t* argumentMetadata;
    std::uint32_t defaultCount;
    const void* defaults;
};

struct ClassInfo {
    std::uint8_t isVirtual;
    std::uint8_t isAbstract;
    std::uint8_t isExposed;
    void* propertyAndReferenceHooks[11];
    void* (*create)(void* classData);
    void (*destroy)(void* classData, void* instance);
    void* reloadAndVirtualHooks[5];
    void* classData;
};

inline constexpr std::int32_t sceneLevel = 2;

struct Initialization {
    std::int32_t lowestLevel;
    void* data;
    void (*initialize)(void* data, std::int32_t level);
    void (*finish)(void* data, std::int32_t level);
};

using AnyFunction = void (*)();
using FindFunction = AnyFunction (*)(const char* name);

inline FindFunction findFunction = nullptr;

/// The function of the interface that has this name.
template <class Signature>
Signature* function(const char* name) {
    return reinterpret_cast<Signature*>(findFunction(name));
}

} // namespace chaselab::internal::godot
