#pragma once

#include "params/field.h"
#include "scenario/scenario_json.h"
#include "text/places.h"
#include "text/words.h"

namespace chaselab::internal {

/// One object of the file. It remembers which keys were asked for, so that any other is an error.
class FileSection {
public:
    FileSection(const Json& object, std::string prefix) : object_(object), prefix_(std::move(prefix)) {
        requireObject(object, "");
    }

    std::string placeOf(std::string_view key) const { return prefix_ + std::string(key); }

    /// The value at a dotted key; null if it is absent or JSON null.
    const Json* find(const std::string& key) {
        known_.push_back(key);
        const Json* value = &object_;
        for (const std::string_view part : split(key, '.')) {
            const auto found = value->find(part);
            if (found == value->end() || found->is_null()) {
                return nullptr;
            }
            value = &*found;
        }
        return value;
    }

    const Json* findList(const std::string& key) {
        const Json* value = find(key);
        if (value != nullptr && !value->is_array()) {
            throw InputError(placeOf(key), std::string("must be a list, not ") + value->type_name());
        }
        return value;
    }

    template <class Owner>
    void readFields(std::span<const Field<Owner>> fields, Owner& owner) {
        for (const Field<Owner>& field : fields) {
            const Json* value = field.appliesTo(owner) ? find(field.spec.key) : nullptr;
            if (value == nullptr) {
                continue;
            }
            // Giving a switch's own settings, as in "sight": {...}, turns it on.
            const bool switchedOn = value->is_object() && std::ranges::any_of(fields, [&](const auto& other) {
                                        return other.spec.key.starts_with(field.spec.key + ".");
                                    });
            atPlace(placeOf(field.spec.key), [&] {
                field.set(owner, switchedOn ? true : checkedValue(field.spec, paramValueFromJson(*value)));
            });
        }
    }

    void refuseUnknownKeys() const { refuseUnknownIn(object_, ""); }

private:
    std::string placeOfObject(const std::string& within) const {
        const std::string place = prefix_ + within;
        return place.empty() ? "top level" : place.substr(0, place.size() - 1);
    }

    void requireObject(const Json& value, const std::string& within) const {
        if (!value.is_object()) {
            throw InputError(placeOfObject(within),
                             std::string("must be an object, not ") + value.type_name());
        }
    }

    /// The keys that are known directly inside `within`, which is empty or ends in a dot.
    std::vector<std::string> keysWithin(const std::string& within) const {
        std::vector<std::string> keys;
        for (const std::string& key : known_) {
            if (key.starts_with(within)) {
                std::string name = key.substr(within.size(), key.find('.', within.size()) - within.size());
                if (std::ranges::count(keys, name) == 0) {
                    keys.push_back(std::move(name));
                }
            }
        }
        return keys;
    }

    void refuseUnknownIn(const Json& object, const std::string& within) const {
        const std::vector<std::string> keys = keysWithin(within);
        for (const auto& [key, value] : object.items()) {
            if (std::ranges::count(keys, key) == 0) {
                throw InputError(placeOfObject(within), unknownName("key", key, keys));
            }
            const std::string path = within + key;
            const bool isSwitch = value.is_boolean() && std::ranges::count(known_, path) > 0;
            if (!value.is_null() && !isSwitch && !keysWithin(path + ".").empty()) {
                requireObject(value, path + ".");
                refuseUnknownIn(value, path + ".");
            }
        }
    }

    const Json& object_;
    std::string prefix_;
    std::vector<std::string> known_;
};

} // namespace chaselab::internal
