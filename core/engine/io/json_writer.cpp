#include "io/json_writer.h"

#include "io/json_comments.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <charconv>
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

void JsonOut::comment(std::string_view place, std::string_view text) {
    JsonOut* value = this;
    for (const std::string_view step : split(place, '.')) {
        JsonOut* part = value->partAt(step);
        if (part == nullptr) {
            break;
        }
        value = part;
    }
    std::ranges::move(commentLines(text), std::back_inserter(value->comments_));
}

JsonOut* JsonOut::partAt(std::string_view step) {
    std::size_t index = items_.size();
    if (shape_ == Shape::Object) {
        index = std::ranges::find(keys_, quotedJson(step)) - keys_.begin();
    } else {
        std::from_chars(step.data(), step.data() + step.size(), index);
        // The name finds an item that has moved, and the index one that has been renamed.
        if (const std::size_t colon = step.find(':'); colon != std::string_view::npos) {
            const std::string name = quotedJson(step.substr(colon + 1));
            const auto hasName = [&, oneLine = "{\"name\": " + name](JsonOut& item) {
                const JsonOut* own = item.shape_ == Shape::Object ? item.partAt("name") : nullptr;
                return own != nullptr ? own->plain_ == name : item.plain_.starts_with(oneLine);
            };
            if (index >= items_.size() || !hasName(items_[index])) {
                const auto named = std::ranges::find_if(items_, hasName);
                index = named != items_.end() ? named - items_.begin() : index;
            }
        }
    }
    return index < items_.size() ? &items_[index] : nullptr;
}

void JsonOut::writeComments(std::string& out, std::size_t depth) const {
    for (const std::string& line : comments_) {
        out.append(2 * depth, ' ').append(line) += '\n';
    }
}

std::string JsonOut::text() const {
    std::string out;
    writeComments(out, 0);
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
        const bool isTextRow = shape_ == Shape::List && i == 0 && item.plain_.starts_with('"');
        line.append(i > 0 ? ", " : "")
            .append(shape_ == Shape::Object ? keys_[i] + ": " : "")
            .append(item.plain_);
        if (item.shape_ != Shape::Plain || isTextRow || !item.comments_.empty() ||
            line.size() > longestLine) {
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
        items_[i].writeComments(out, depth + 1);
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
