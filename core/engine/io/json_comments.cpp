#include "io/json_comments.h"

#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// The length of the comment that `text` starts with, or 0.
std::size_t commentLength(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find_first_of("\r\n"), text.size());
    }
    const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + 2;
}

/// Walks valid JSON beside its tree.
class CommentFinder {
public:
    CommentFinder(std::string_view text, const Json& document) : rest_(text), document_(document) {}

    std::vector<FileComment> find() {
        while (!rest_.empty() && rest_.front() != '\0') {
            if (const std::size_t length = commentLength(rest_); length > 0) {
                waiting_.append(waiting_.empty() ? "" : "\n").append(take(length));
                if (isAfterValue_) {
                    settle();
                }
            } else {
                readToken();
            }
        }
        settle();
        return std::move(found_);
    }

private:
    struct Step {
        bool isList = false;
        std::size_t items = 0; ///< Begun so far.
        std::string_view key;  ///< In its quotes.
    };

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeString() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') {
            end += rest_[end] == '\\' ? 2 : 1;
        }
        return take(end + 1);
    }

    void readToken() {
        const char first = rest_.front();
        const std::string_view token = first == '"' ? takeString() : take(1);
        if (first == '\n' || first == '\r') {
            isAfterValue_ = false;
        } else if (first == ',') {
            startsItem_ = true;
        } else if (first == '}' || first == ']') {
            settle();
            path_.pop_back();
            startsItem_ = false;
            isAfterValue_ = true;
        } else if (first != ' ' && first != '\t') {
            if (std::exchange(startsItem_, false)) {
                ++path_.back().items;
                path_.back().key = token;
            }
            settle();
            isAfterValue_ = true;
            if (first == '{' || first == '[') {
                path_.push_back({first == '['});
                startsItem_ = true;
            }
        }
    }

    std::string place() const {
        std::vector<std::string> steps;
        const Json* value = &document_;
        for (const Step& step : path_) {
            if (step.items == 0) {
                break;
            }
            if (step.isList) {
                value = &value->at(step.items - 1);
                const auto name = value->find("name");
                const bool isNamed = name != value->end() && name->is_string();
                steps.push_back(std::to_string(step.items - 1) +
                                (isNamed ? ":" + name->get<std::string>() : ""));
            } else {
                steps.push_back(Json::parse(step.key).get<std::string>());
                value = &value->at(steps.back());
            }
            // A step that cannot be told from two, or is very long, leaves the comment to what holds it.
            if (steps.back().size() > 100 || steps.back().find('.') != std::string::npos) {
                steps.back().resize(step.isList ? steps.back().find(':') : 0);
            }
        }
        return joined(steps, ".");
    }

    void settle() {
        if (waiting_.empty()) {
            return;
        }
        std::erase(waiting_, '\r');
        constexpr std::size_t mostPlaces =
            10'000; // Any more join the last, so that a flood costs only its text.
        const std::string here = found_.size() < mostPlaces ? place() : found_.back().place;
        if (!found_.empty() && found_.back().place == here) {
            found_.back().text += '\n' + waiting_;
        } else {
            found_.push_back({here, waiting_});
        }
        waiting_.clear();
    }

    std::string_view rest_;
    const Json& document_;
    std::vector<Step> path_;
    std::string waiting_;
    bool startsItem_ = false;
    bool isAfterValue_ = false; ///< On this line.
    std::vector<FileComment> found_;
};

} // namespace

std::vector<FileComment> jsonComments(std::string_view text, const Json& document) {
    const bool hasNone =
        text.find("//") == std::string_view::npos && text.find("/*") == std::string_view::npos;
    return hasNone ? std::vector<FileComment>() : CommentFinder(text, document).find();
}

std::vector<std::string> commentLines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t whole = commentLength(text);
        const std::size_t length = whole > 0 ? whole : std::min(text.find_first_of("\r\n"), text.size());
        if (length > 0) {
            std::string& line = lines.emplace_back(whole > 0 ? "" : "// ").append(text.substr(0, length));
            std::ranges::replace(line, '\0', ' ');
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return lines;
}

} // namespace chaselab::internal
