#include "import/godot/godot_text.h"

#include "import/level/base64.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

class GodotScanner {
public:
    explicit GodotScanner(GodotFile& file) : file_(file), rest_(file.text) {}

    void read() {
        for (skipBlanks(); !rest_.empty(); skipBlanks()) {
            if (++items_ > 2 * limits::levelItems) {
                refuse(rest_, "the sections and properties are past the limit of 2,000,000");
            }
            if (rest_.front() == '[') {
                readHeading();
            } else if (file_.sections.empty()) {
                refuse(rest_, "this is not a Godot scene or resource");
            } else {
                const std::string_view key = takeKey();
                file_.sections.back().properties[key] = takeValue("\r\n");
            }
        }
    }

private:
    [[noreturn]] void refuse(std::string_view at, const std::string& cause) const {
        throw InputError(file_.lineOf(at.data()), cause);
    }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skipBlanks() {
        for (take(rest_.find_first_not_of(" \t\r\n")); rest_.starts_with(';');
             take(rest_.find_first_not_of(" \t\r\n"))) {
            take(rest_.find_first_of("\r\n"));
        }
    }

    void readHeading() {
        const std::string_view start = take(1);
        GodotSection& section =
            file_.sections.emplace_back(GodotSection{&file_, take(rest_.find_first_of(" \t]\r\n"))});
        for (skipBlanks(); !rest_.starts_with(']'); skipBlanks()) {
            if (rest_.empty() || ++items_ > 2 * limits::levelItems) {
                refuse(start, "the heading has no closing ]");
            }
            const std::string_view key = takeKey();
            section.attributes[key] = takeValue(" \t]\r\n");
        }
        take(1);
    }

    /// With its =.
    std::string_view takeKey() {
        const std::size_t end = rest_.find_first_of("=\r\n", rest_.starts_with('"') ? closingQuote(0) : 0);
        if (end == std::string_view::npos || rest_[end] != '=') {
            refuse(rest_, rest_.starts_with("<<<<<<<")
                              ? "the file has a merge conflict"
                              : "expected key = value, not " + inQuotes(rest_.substr(0, end)));
        }
        const std::string_view key = trimmed(take(end));
        take(rest_.find_first_not_of(" \t", 1));
        return key;
    }

    std::size_t closingQuote(std::size_t opening) const {
        std::size_t at = opening + 1;
        while (at < rest_.size() && rest_[at] != '"') {
            at += rest_[at] == '\\' ? 2 : 1;
        }
        if (at >= rest_.size()) {
            refuse(rest_.substr(opening), "the text has no closing quote");
        }
        return at;
    }

    /// Up to one of `ends` that is outside all brackets and quotes.
    std::string_view takeValue(std::string_view ends) {
        std::size_t at = 0;
        int depth = 0;
        for (; at < rest_.size() && (depth > 0 || ends.find(rest_[at]) == std::string_view::npos); ++at) {
            const char letter = rest_[at];
            at = letter == '"' ? closingQuote(at) : at;
            depth += letter == '(' || letter == '[' || letter == '{'   ? 1
                     : letter == ')' || letter == ']' || letter == '}' ? -1
                                                                       : 0;
        }
        if (depth != 0) {
            refuse(rest_, "the value's brackets do not match");
        }
        return trimmed(take(at));
    }

    GodotFile& file_;
    std::string_view rest_;
    std::size_t items_ = 0;
};

GodotValue godotValueIn(const GodotFile* file, const std::map<std::string_view, std::string_view>& values,
                        std::string_view key) {
    const auto found = values.find(key);
    return {file, found != values.end() ? found->second : std::string_view()};
}

} // namespace

void GodotValue::refuse(const std::string& cause) const {
    throw InputError(utf8Of(file->path.filename()) + ", " + file->lineOf(written.data()),
                     inQuotes(written) + " " + cause);
}

std::string GodotValue::text() const {
    constexpr std::size_t longest = 1024;
    const std::size_t first = written.find('"');
    if (first == std::string_view::npos) {
        return std::string(written.substr(0, longest));
    }
    std::string plain;
    for (std::size_t at = first + 1; at < written.size() && written[at] != '"' && plain.size() < longest;
         ++at) {
        at += written[at] == '\\' && at + 1 < written.size() ? 1 : 0;
        plain += written[at];
    }
    return plain;
}

double GodotValue::number(double fallback) const {
    if (!*this) {
        return fallback;
    }
    const std::optional<double> value = parseNumber(written);
    if (!value || std::abs(*value) > UINT32_MAX) {
        refuse(value ? "is too large" : "is not a number");
    }
    return *value;
}

std::vector<double> GodotValue::numbers() const {
    std::vector<double> values;
    if (!*this) {
        return values;
    }
    const std::size_t open = written.find('(');
    if (open == std::string_view::npos || !written.ends_with(')')) {
        refuse("is not a list of numbers");
    }
    for (std::string_view rest = trimmed(written.substr(open + 1, written.size() - open - 2));
         !rest.empty();) {
        const std::string_view piece = rest.substr(0, rest.find(','));
        if (values.size() > 12 * limits::levelItems + 2 || trimmed(piece).empty()) {
            refuse(trimmed(piece).empty() ? "has a gap" : "is past the limit of 12,000,000 numbers");
        }
        values.push_back(GodotValue{file, trimmed(piece)}.number());
        rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    }
    return values;
}

std::vector<double> GodotValue::numbersLike(std::vector<double> fallback) const {
    if (!*this) {
        return fallback;
    }
    std::vector<double> values = numbers();
    if (values.size() != fallback.size()) {
        refuse("must hold " + std::to_string(fallback.size()) + " numbers");
    }
    return values;
}

Point GodotValue::point(Point fallback) const {
    const std::vector<double> pair = numbersLike({fallback.x, fallback.y});
    return {pair[0], pair[1]};
}

std::vector<Point> GodotValue::points() const {
    const std::vector<double> values = numbers();
    if (values.size() % 2 != 0 || values.size() > 2 * limits::levelItems) {
        refuse("must be pairs of numbers, within the limit of 1,000,000");
    }
    std::vector<Point> pairs;
    for (std::size_t i = 0; i < values.size(); i += 2) {
        pairs.push_back({values[i], values[i + 1]});
    }
    return pairs;
}

std::vector<unsigned char> GodotValue::bytes() const {
    if (const std::size_t first = written.find('"'); first != std::string_view::npos) {
        try {
            return decodeBase64(written.substr(first + 1, written.rfind('"') - first - 1));
        } catch (const InputError&) {
            refuse("is not base64");
        }
    }
    std::vector<unsigned char> values;
    for (const double value : numbers()) {
        if (value < 0 || value > 255) {
            refuse("must hold bytes, from 0 to 255");
        }
        values.push_back(static_cast<unsigned char>(value));
    }
    return values;
}

std::vector<GodotValue> GodotValue::arrays() const {
    std::vector<GodotValue> found;
    constexpr std::string_view opening = "Array(";
    for (std::size_t start = written.find(opening); start != std::string_view::npos;) {
        const std::size_t end = std::min(written.find(')', start), written.size() - 1);
        found.push_back({file, written.substr(start, end + 1 - start)});
        start = written.find(opening, end);
    }
    return found;
}

GodotValue GodotValue::entry(std::string_view key) const {
    const std::size_t start = written.find('"' + std::string(key) + '"');
    const std::size_t end = written.find(')', start);
    return {file,
            end == std::string_view::npos ? std::string_view() : written.substr(start, end + 1 - start)};
}

GodotValue GodotSection::attribute(std::string_view key) const {
    return godotValueIn(file, attributes, key);
}

GodotValue GodotSection::operator[](std::string_view key) const {
    return godotValueIn(file, properties, key);
}

GodotFile::GodotFile(std::string fileText, std::filesystem::path filePath)
    : text(std::move(fileText)), path(std::move(filePath)) {
    GodotScanner(*this).read();
    if (sections.empty() || !sections.front().tag.starts_with("gd_")) {
        throw InputError("", "this is not a Godot scene or resource");
    }
    if (sections.front().attribute("format").number(3) < 3) {
        throw InputError("", "this is from Godot 3; open and save it with Godot 4");
    }
    for (const GodotSection& section : sections) {
        if (section.tag == "ext_resource" || section.tag == "sub_resource") {
            (section.tag == "ext_resource" ? external : internal)[section.attribute("id").text()] = &section;
        }
    }
}

std::string GodotFile::lineOf(const char* place) const {
    return "line " + std::to_string(std::count(text.data(), place, '\n') + 1);
}

} // namespace chaselab::internal
