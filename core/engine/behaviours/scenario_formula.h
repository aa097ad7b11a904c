#pragma once

#include "lang/compiled_text.h"

#include <chaselab/point.h>

namespace chaselab::internal {

/// What a condition on the whole scenario may ask. Groups and doors go by their names.
class Census {
public:
    virtual ~Census() = default;
    virtual double alive(std::string_view group) const = 0;
    virtual double killed(std::string_view group) const = 0;
    virtual double within(std::string_view group, Point point, double range) const = 0;
    virtual bool isOpen(std::string_view door) const = 0;
};

/// A text that belongs to no body: an expression of `time`, or a condition on the whole scenario. It is cheap
/// to copy, and to make again.
class ScenarioFormula {
public:
    enum Kind { Number, Condition };

    /// Throws lang::RuleError.
    ScenarioFormula(const std::string& text, Kind kind);

    /// It may be anything, NaN included.
    double numberAt(double time) const;
    bool holds(double time, const Census& census) const;

private:
    float valueAt(double time, const Census* census) const;

    std::shared_ptr<const lang::CompiledText> text_;
};

} // namespace chaselab::internal
