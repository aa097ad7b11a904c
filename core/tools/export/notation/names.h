#pragma once

#include "export/notation/dialect.h"

#include <set>

namespace chaselab::internal::notation {

/// A name for the notation, from any text. It differs from every template's name and, by `serial`, from any
/// other such name. The serial number is never printed.
std::string taggedName(std::string_view text, int serial);

/// The names of one scope, each spelled as the language does, and apart from its keywords and one another.
class NameScope {
public:
    /// `outer`, if there is one, has names that this scope must not hide.
    explicit NameScope(Dialect& dialect, const NameScope* outer = nullptr)
        : dialect_(&dialect), outer_(outer) {}

    /// `role` is such as "constant". Asking again gives the same.
    const std::string& spell(const std::string& role, const std::string& name);
    void reserve(const std::string& spelled) { taken_.insert(spelled); }

private:
    bool isTaken(const std::string& spelled) const {
        return taken_.contains(spelled) ||
               (outer_ != nullptr ? outer_->isTaken(spelled) : dialect_->reserves(spelled));
    }

    Dialect* dialect_;
    const NameScope* outer_;
    TemplateValues spelled_;
    std::set<std::string, std::less<>> taken_;
};

} // namespace chaselab::internal::notation
