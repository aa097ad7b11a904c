#include "export/notation/dialect.h"

#include "export/safe_text.h"
#include "text/words.h"

#include <stdexcept>

namespace chaselab::internal::notation {

TemplateValues spellingsOf(std::string_view name) {
    const std::string snake = lowerCase(name);
    std::string kebab;
    std::string pascal;
    std::string upper;
    char previous = '_';
    for (const char letter : snake) {
        const char capital = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        kebab += letter == '_' ? '-' : letter;
        upper += capital;
        if (letter != '_') {
            pascal += previous == '_' ? capital : letter;
        }
        previous = letter;
    }
    return {{"snake", snake},
            {"kebab", kebab},
            {"camel", snake.front() + pascal.substr(1)},
            {"Pascal", pascal},
            {"UPPER", upper}};
}

Dialect::Dialect(std::string_view text) {
    std::string* longPattern = nullptr;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("== ")) {
            longPattern = &patterns_[std::string(line.substr(3))];
        } else if (longPattern != nullptr) {
            longPattern->append(line).push_back('\n');
        } else if (const std::size_t sign = line.find(" = "); sign != std::string_view::npos) {
            patterns_[std::string(line.substr(0, sign))] = line.substr(sign + 3);
        }
    }
    for (auto& [key, pattern] : patterns_) {
        pattern.erase(pattern.find_last_not_of('\n') + 1);
    }
    for (const std::string_view line : split(patterns_["reserved"], '\n')) {
        for (const std::string_view word : split(line, ' ')) {
            reserved_.emplace(word);
        }
    }
}

std::string Dialect::write(const std::string& key, const TemplateValues& values) {
    const auto found = patterns_.find(key);
    if (found == patterns_.end()) {
        throw std::logic_error("an export language has no pattern for " + key);
    }
    noteUse(key);
    return expandTemplate(found->second, values);
}

std::string Dialect::spell(const std::string& role, std::string_view name) {
    return write("name " + role, spellingsOf(name));
}

std::string Dialect::type(const std::string& name) {
    if (name.ends_with("[]")) {
        return write("type list", {{"element", type(name.substr(0, name.size() - 2))}});
    }
    return has("type " + name) ? write("type " + name) : name;
}

std::string Dialect::comment(const std::string& style, const std::vector<std::string>& lines) {
    std::vector<std::string> written;
    for (const std::string& line : lines) {
        std::string& text = written.emplace_back(write(style, {{"text", escapedForComment(line)}}));
        text.erase(text.find_last_not_of(' ') + 1);
    }
    return joined(written, "\n");
}

} // namespace chaselab::internal::notation
