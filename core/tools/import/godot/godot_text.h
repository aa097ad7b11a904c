#pragma once

#include <chaselab/point.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Godot's text format for scenes (.tscn) and resources (.tres). Values stay as they are written until they
// are asked for, so the many that do not matter here cost nothing and cannot be at fault.
namespace chaselab::internal {

struct GodotFile;

/// What follows an =. It is false if absent. One of the wrong type throws InputError, naming its file and
/// line.
struct GodotValue {
    const GodotFile* file = nullptr;
    std::string_view written;

    explicit operator bool() const { return !written.empty() && written != "null"; }

    /// Without quotes and escapes.
    std::string text() const;
    bool flag(bool fallback) const { return *this ? written == "true" : fallback; }
    double number(double fallback = 0) const;
    /// Those between the brackets of Vector2(1, 2), PackedInt32Array(...) and the like.
    std::vector<double> numbers() const;
    /// The same, if there are exactly as many as in `fallback`, which is for an absent value.
    std::vector<double> numbersLike(std::vector<double> fallback) const;
    Point point(Point fallback = {}) const;
    std::vector<Point> points() const;
    /// A PackedByteArray, in base64 or as a list.
    std::vector<unsigned char> bytes() const;
    /// The packed arrays of an Array[...]([...]).
    std::vector<GodotValue> arrays() const;
    /// The packed array under this key of a dictionary.
    GodotValue entry(std::string_view key) const;

    [[noreturn]] void refuse(const std::string& cause) const;
};

/// A heading, [tag key=value], and the lines of key = value under it.
struct GodotSection {
    const GodotFile* file = nullptr;
    std::string_view tag;
    std::map<std::string_view, std::string_view> attributes;
    std::map<std::string_view, std::string_view> properties;

    GodotValue attribute(std::string_view key) const;
    GodotValue operator[](std::string_view key) const;
};

/// Its sections point into it, so it never moves.
struct GodotFile {
    /// Throws InputError, naming the line, for bad syntax or a limit that is passed.
    GodotFile(std::string fileText, std::filesystem::path filePath);
    GodotFile(const GodotFile&) = delete;
    GodotFile& operator=(const GodotFile&) = delete;

    std::string lineOf(const char* place) const;

    std::string text;
    std::filesystem::path path;
    std::vector<GodotSection> sections;                  ///< Never empty.
    std::map<std::string, const GodotSection*> external; ///< By id.
    std::map<std::string, const GodotSection*> internal;
};

} // namespace chaselab::internal
