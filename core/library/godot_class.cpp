#include "core/library/godot_class.h"

#include <map>

namespace chaselab::internal::godot {
namespace {

using Conversion = void (*)(void* to, const void* from);
using BuiltinMethod = void (*)(const void* self, const void* const* arguments, void* result, int count);

constexpr auto nameType = static_cast<Type>(21);

void construct(Type type, void* value) {
    using Constructor = void (*)(void*, const void* const*);
    static const auto find = function<Constructor(Type, std::int32_t)>("variant_get_ptr_constructor");
    find(type, 0)(value, nullptr);
}

void destruct(Type type, void* value) {
    using Destructor = void (*)(void*);
    static const auto find = function<Destructor(Type)>("variant_get_ptr_destructor");
    if (const Destructor destructor = find(type)) {
        destructor(value);
    }
}

Value newName(const char* text) {
    Value name;
    function<void(Value*, const char*)>("string_name_new_with_utf8_chars")(&name, text);
    return name;
}

struct ArrayCalls {
    BuiltinMethod size;
    BuiltinMethod resize;
    void* (*item)(void*, std::int64_t);
    const void* (*constItem)(const void*, std::int64_t);
};

/// `hash` is that of the method's signature, in `godot --dump-extension-api`.
BuiltinMethod builtinMethod(Type type, const char* text, std::int64_t hash) {
    Value name = newName(text);
    const BuiltinMethod found = function<BuiltinMethod(Type, const Value*, std::int64_t)>(
        "variant_get_ptr_builtin_method")(type, &name, hash);
    destruct(nameType, &name);
    return found;
}

const ArrayCalls& arrayCalls(Type wanted) {
    static const std::map<Type, ArrayCalls> all = [] {
        std::map<Type, ArrayCalls> calls;
        for (const auto& [type, word] : {std::pair{Type::Bytes, "byte"},
                                         {Type::Ints, "int32"},
                                         {Type::Floats, "float32"},
                                         {Type::Doubles, "float64"},
                                         {Type::Vectors, "vector2"},
                                         {Type::Colours, "color"}}) {
            const std::string item = std::string("packed_") + word + "_array_operator_index";
            calls[type] = {builtinMethod(type, "size", 3173160232), builtinMethod(type, "resize", 848867239),
                           function<void*(void*, std::int64_t)>(item.c_str()),
                           function<const void*(const void*, std::int64_t)>((item + "_const").c_str())};
        }
        return calls;
    }();
    return all.at(wanted);
}

} // namespace

std::string readString(const void* string) {
    static const auto toUtf8 =
        function<std::int64_t(const void*, char*, std::int64_t)>("string_to_utf8_chars");
    std::string text(toUtf8(string, nullptr, 0), '\0');
    toUtf8(string, text.data(), std::ssize(text));
    return text;
}

void writeString(void* string, const std::string& text) {
    static const auto fromUtf8 = function<void(void*, const char*)>("string_new_with_utf8_chars");
    destruct(Type::String, string);
    fromUtf8(string, text.c_str());
}

std::pair<const void*, std::size_t> readArray(Type type, const void* array) {
    std::int64_t count = 0;
    arrayCalls(type).size(array, nullptr, &count, 0);
    return {count > 0 ? arrayCalls(type).constItem(array, 0) : nullptr, count};
}

void writeArray(Type type, void* array, std::size_t count, std::span<const std::byte> bytes) {
    const auto size = static_cast<std::int64_t>(count);
    const void* argument = &size;
    std::int64_t failure = 0;
    arrayCalls(type).resize(array, &argument, &failure, 1);
    if (failure == 0 && count > 0) {
        std::memcpy(arrayCalls(type).item(array, 0), bytes.data(), bytes.size());
    }
}

void reportError(const std::string& message) {
    function<void(const char*, const char*, const char*, std::int32_t, std::uint8_t)>("print_error")(
        message.c_str(), "ChaseSimulation", "ChaseLab", 0, 0);
}

ClassBinding::ClassBinding(void* library, const char* name, void* (*create)(), void (*destroy)(void*))
    : library_(library), create_(create), destroy_(destroy), name_(nameOf(name)),
      parent_(nameOf("RefCounted")) {
    ClassInfo info{};
    info.isExposed = 1;
    info.classData = this;
    info.create = [](void* data) {
        const auto& self = *static_cast<ClassBinding*>(data);
        void* object = function<void*(const Value*)>("classdb_construct_object")(self.parent_);
        function<void(void*, const Value*, void*)>("object_set_instance")(object, self.name_, self.create_());
        return object;
    };
    info.destroy = [](void* data, void* instance) { static_cast<ClassBinding*>(data)->destroy_(instance); };
    function<void(void*, const Value*, const Value*, const ClassInfo*)>("classdb_register_extension_class2")(
        library_, name_, parent_, &info);
}

ClassBinding::~ClassBinding() {
    function<void(void*, const Value*)>("classdb_unregister_extension_class")(library_, name_);
    for (Value& name : names_) {
        destruct(nameType, &name);
    }
}

const Value* ClassBinding::nameOf(const char* text) {
    return &names_.emplace_back(newName(text));
}

void ClassBinding::addMethod(const char* name, const std::vector<const char*>& names, Method method) {
    constexpr std::uint32_t usualUsage = 6;
    constexpr std::uint32_t usualFlags = 1;
    Method& kept = methods_.emplace_back(std::move(method));
    Value noHint;
    construct(Type::String, &noHint);
    const Value* noName = nameOf("");
    const PropertyInfo result{kept.result, noName, noName, 0, &noHint, usualUsage};
    std::vector<PropertyInfo> arguments;
    arguments.reserve(names.size());
    for (const Type type : kept.arguments) {
        arguments.push_back({type, nameOf(names.at(arguments.size())), noName, 0, &noHint, usualUsage});
    }
    const std::vector<std::int32_t> metadata(arguments.size());
    const MethodInfo info{.name = nameOf(name),
                          .method = &kept,
                          .variantCall = callWithVariants,
                          .typedCall = kept.typedCall,
                          .flags = usualFlags,
                          .hasResult = 1,
                          .result = &result,
                          .argumentCount = static_cast<std::uint32_t>(arguments.size()),
                          .arguments = arguments.data(),
                          .argumentMetadata = metadata.data()};
    function<void(void*, const Value*, const MethodInfo*)>("classdb_register_extension_class_method")(
        library_, name_, &info);
    destruct(Type::String, &noHint);
}

/// Godot calls this where a script's types are not known beforehand.
void ClassBinding::callWithVariants(void* method, void* instance, const void* const* variants,
                                    std::int64_t count, void* result, CallError* error) {
    static const auto typeOfVariant = function<Type(const void*)>("variant_get_type");
    static const auto converts = function<std::uint8_t(Type, Type)>("variant_can_convert_strict");
    static const auto fromVariant = function<Conversion(Type)>("get_variant_to_type_constructor");
    static const auto toVariant = function<Conversion(Type)>("get_variant_from_type_constructor");
    const Method& called = *static_cast<Method*>(method);
    const auto wanted = static_cast<std::int32_t>(called.arguments.size());
    if (count != wanted) {
        *error = {count > wanted ? CallFault::TooMany : CallFault::TooFew, 0, wanted};
        return;
    }
    for (std::int32_t i = 0; i < wanted; ++i) {
        if (converts(typeOfVariant(variants[i]), called.arguments[i]) == 0) {
            *error = {CallFault::WrongType, i, static_cast<std::int32_t>(called.arguments[i])};
            return;
        }
    }
    std::vector<Value> values(wanted);
    std::vector<const void*> arguments(wanted);
    for (std::int32_t i = 0; i < wanted; ++i) {
        fromVariant(called.arguments[i])(&values[i], variants[i]);
        arguments[i] = &values[i];
    }
    Value answer;
    construct(called.result, &answer);
    called.typedCall(method, instance, arguments.data(), &answer);
    toVariant(called.result)(result, &answer);
    destruct(called.result, &answer);
    for (std::int32_t i = 0; i < wanted; ++i) {
        destruct(called.arguments[i], &values[i]);
    }
    error->fault = CallFault::None;
}

} // namespace chaselab::internal::godot
