#pragma once

#include "params/field.h"
#include "scenario/json_values.h"
#include "text/places.h"
#include "text/words.h"

#include <chaselab/scenario.h>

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

    /// Returns the keys that had a value of their own.
    template <class Owner>
    std::vector<std::string> readFields(std::span<const Field<Owner>> fields, Owner& owner) {
        std::vector<std::string> keys;
        for (const Field<Owner>& field : fields) {
            const ParamSpec& spec = field.spec;
            const Json* value = field.appliesTo(owner) ? find(spec.fileKey()) : nullptr;
            const auto isFollowedBy = [&](std::string_view ending) {
                return std::ranges::any_of(fields,
                                           [start = spec.key + std::string(ending)](const auto& other) {
                                               return other.spec.key.starts_with(start);
                                           });
            };
            if (value == nullptr ||
                (value->is_string() ? isFollowedBy(formulaSuffix) : spec.code == Code::Formula)) {
                continue;
            }
            // Giving a switch's own settings, as in "sight": {...}, turns it on.
            const bool switchedOn = value->is_object() && isFollowedBy(".");
            atPlace(placeOf(spec.fileKey()), [&] {
                field.set(owner, switchedOn ? true : checkedValue(spec, valueFor(spec, *value)));
            });
            if (!switchedOn || value->empty()) {
                keys.push_back(spec.key);
            }
        }
        return keys;
    }

    void refuseUnknownKeys() const { refuseUnknownIn(object_, ""); }

private:
    /// Statements may be a list of lines. Of a list of target groups, the field holds the first.
    static ParamValue valueFor(const ParamSpec& spec, const Json& value) {
        if (value.is_array() && isTextOrTexts(value)) {
            const std::vector<std::string> texts(value.begin(), value.end());
            if (spec.code == Code::Statements) {
                return joined(texts, "\n");
            }
            if (spec.key == "target.group" && !texts.empty()) {
                return texts.front();
            }
        }
        return paramValueFromJson(value);
    }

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

/// Reads a list of [x, y] into Points, or of [time, x, y] into TrackSamples.
template <class Item>
std::vector<Item> readRows(FileSection& section, const std::string& key) {
    constexpr bool timed = std::is_same_v<Item, TrackSample>;
    std::vector<Item> items;
    if (const Json* list = section.findList(key)) {
        for (const Json& row : *list) {
            if (!isListOfNumbers(row, timed ? 3 : 2)) {
                throw InputError(section.placeOf(key) + "." + std::to_string(items.size()),
                                 timed ? "must be three numbers: [time, x, y]"
                                       : "must be two numbers: [x, y]");
            }
            if constexpr (timed) {
                items.push_back({row[0].get<double>(), {row[1].get<double>(), row[2].get<double>()}});
            } else {
                items.push_back({row[0].get<double>(), row[1].get<double>()});
            }
        }
    }
    return items;
}

/// Calls `read` with the key, the value and the place of each member of an object, if there is one.
template <class Read>
void readMembers(FileSection& section, const std::string& key, const Read& read) {
    const Json* object = section.find(key);
    if (object == nullptr) {
        return;
    }
    if (!object->is_object()) {
        throw InputError(section.placeOf(key), std::string("must be an object, not ") + object->type_name());
    }
    for (const auto& member : object->items()) {
        if (!member.value().is_null()) {
            read(member.key(), member.value(), section.placeOf(key) + "." + printable(member.key()));
        }
    }
}

} // namespace chaselab::internal
