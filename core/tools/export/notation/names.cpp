#include "export/notation/names.h"

#include "export/safe_text.h"

namespace chaselab::internal::notation {

std::string taggedName(std::string_view text, int serial) {
    std::string parted;
    for (const char letter : text) {
        const bool startsWord = letter >= 'A' && letter <= 'Z' && !parted.empty() && parted.back() >= 'a';
        parted.append(startsWord ? "_" : "").push_back(letter);
    }
    const std::string words = plainWords(parted);
    return (words.empty()     ? "value"
            : words[0] <= '9' ? "value_" + words
                              : words) +
           "__" + std::to_string(serial);
}

const std::string& NameScope::spell(const std::string& role, const std::string& name) {
    std::string& spelled = spelled_[role + ' ' + name];
    const std::string stem = name == "me" ? "member" : name.substr(0, name.find("__"));
    for (int attempt = 0; spelled.empty(); ++attempt) {
        const std::string candidate =
            dialect_->spell(role, attempt == 0   ? stem
                                  : attempt == 1 ? "my_" + stem
                                                 : stem + '_' + std::to_string(attempt));
        spelled = isTaken(candidate) ? "" : candidate;
    }
    reserve(spelled);
    return spelled;
}

} // namespace chaselab::internal::notation
