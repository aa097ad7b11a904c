#pragma once

#include "export/templates.h"

#include <set>
#include <vector>

namespace chaselab::internal::notation {

/// A snake_case name in each style, under the keys snake, kebab, camel, Pascal and UPPER.
TemplateValues spellingsOf(std::string_view name);

/// How one language writes each construct: a file of resources/export/languages. It has lines of
/// `key = pattern`, and then longer patterns, each under a line `== key`.
class Dialect {
public:
    explicit Dialect(std::string_view text);

    bool has(std::string_view key) const { return patterns_.contains(key); }
    /// Fills in a pattern, and notes its use.
    std::string write(const std::string& key, const TemplateValues& values = {});
    /// Spells a name as the language does for its `role`, such as "constant".
    std::string spell(const std::string& role, std::string_view name);
    std::string type(const std::string& name);
    /// Whatever the lines hold, they stay a comment.
    std::string comment(const std::string& style, const std::vector<std::string>& lines);
    /// Whether the word is among those of the pattern `reserved`, or has been added to them.
    bool reserves(std::string_view word) const { return reserved_.contains(word); }
    void reserve(std::string word) { reserved_.insert(std::move(word)); }

    void noteUse(const std::string& key) { uses_["uses " + key] = templateFlag(true); }
    /// A flag "uses KEY" for each, so that a file can hold just the helpers that it needs.
    const TemplateValues& uses() const { return uses_; }

private:
    TemplateValues patterns_;
    TemplateValues uses_;
    std::set<std::string, std::less<>> reserved_;
};

} // namespace chaselab::internal::notation
