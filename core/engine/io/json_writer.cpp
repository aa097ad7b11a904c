#include "io/json_writer.h"

#include "io/json.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

std::string quotedJson(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

JsonOut::JsonOut(const ParamValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        plain_ = quotedJson(*text);
    } else if (const auto* point = std::get_if<Point>(&value)) {
        plain_ = "[" + formatNumber(point->x) + ", " + formatNumber(point->y) + "]";
    } else if (!std::holds_alternative<double>(value) || std::isfinite(std::get<double>(value))) {
        plain_ = formatValue(value);
    }
}

JsonOut JsonOut::object(std::initializer_list<std::pair<std::string_view, JsonOut>> members) {
    JsonOut result;
    result.shape_ = Shape::Object;
    for (const auto& [key, value] : members) {
        result[key] = value;
    }
    return result;
}

JsonOut JsonOut::list(std::initializer_list<JsonOut> items) {
    JsonOut result;
    result.shape_ = Shape::List;
    result.items_.assign(items);
    return result;
}

JsonOut& JsonOut::operator[](std::string_view key) {
    if (shape_ != Shape::Object) {
        *this = object();
    }
    std::string quoted = quotedJson(key);
    if (const auto found = std::ranges::find(keys_, quoted); found != keys_.end()) {
        return items_[found - keys_.begin()];
    }
    keys_.push_back(std::move(quoted));
    return items_.emplace_back();
}

JsonOut& JsonOut::atPath(std::string_view dottedKey) {
    JsonOut* value = this;
    for (const std::string_view key : split(dottedKey, '.')) {
        value = &(*value)[key];
    }
    return *value;
}

void JsonOut::append(JsonOut item) {
    if (shape_ != Shape::List) {
        *this = list();
    }
    // A short row, such as a track's sample, is kept as its text: there can be millions.
    if (const std::optional<std::string> line = item.onOneLine()) {
        items_.emplace_back().plain_ = *line;
    } else {
        items_.push_back(std::move(item));
    }
}

std::string JsonOut::text() const {
    std::string out;
    write(out, 0);
    return out + '\n';
}

std::optional<std::string> JsonOut::onOneLine() const {
    if (shape_ == Shape::Plain) {
        return plain_;
    }
    constexpr std::size_t longestLine = 80;
    std::string line = shape_ == Shape::List ? "[" : "{";
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const JsonOut& item = items_[i];
        const bool isTextRow = shape_ == Shape::List && item.plain_.starts_with('"');
        line.append(i > 0 ? ", " : "")
            .append(shape_ == Shape::Object ? keys_[i] + ": " : "")
            .append(item.plain_);
        if (item.shape_ != Shape::Plain || isTextRow || line.size() > longestLine) {
            return std::nullopt;
        }
    }
    return line + (shape_ == Shape::List ? "]" : "}");
}

void JsonOut::write(std::string& out, std::size_t depth) const {
    if (const std::optional<std::string> line = onOneLine()) {
        out += *line;
        return;
    }
    out += shape_ == Shape::List ? '[' : '{';
    for (std::size_t i = 0; i < items_.size(); ++i) {
        out += i > 0 ? ",\n" : "\n";
        out.append(2 * (depth + 1), ' ');
        if (shape_ == Shape::Object) {
            out += keys_[i] + ": ";
        }
        items_[i].write(out, depth + 1);
    }
    out += '\n';
    out.append(2 * depth, ' ');
    out += shape_ == Shape::List ? ']' : '}';
}

} // namespace chaselab::internal
