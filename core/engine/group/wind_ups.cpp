#include "group/wind_ups.h"

#include "text/numbers.h"

namespace chaselab::internal {
namespace {

/// Whether waiting is enough, though something else may end the wait sooner.
bool comesWithTime(const lang::Expression& condition) {
    return waitIn(condition) != nullptr ||
           (condition.kind == lang::Expression::Kind::Binary && condition.text == "or" &&
            std::ranges::any_of(condition.operands, comesWithTime));
}

} // namespace

const lang::Expression* waitIn(const lang::Expression& condition) {
    const bool isAbove = condition.text.starts_with('>');
    if (condition.kind != lang::Expression::Kind::Binary || !(isAbove || condition.text.starts_with('<'))) {
        return nullptr;
    }
    const lang::Expression& larger = condition.operands[isAbove ? 0 : 1];
    return larger.kind == lang::Expression::Kind::Name && larger.text == "state_time"
               ? &condition.operands[isAbove ? 1 : 0]
               : nullptr;
}

std::optional<WindUp> windUpOf(const Group& group, const Modes& modes, std::size_t state) {
    const auto reaches = [&modes](std::size_t mode) {
        return modes.builds[modes.all[mode].build].settings.body.reach.has_value();
    };
    if (!modes.hasStates || reaches(state)) {
        return std::nullopt;
    }
    for (const Exit& exit : std::span(modes.all[state].exits).first(group.states[state].next.size())) {
        const lang::Expression& condition = exit.condition.text->tree().body.front().operands.front();
        if (reaches(exit.to) && comesWithTime(condition)) {
            const lang::Expression* wait = waitIn(condition);
            return WindUp{exit.to, wait != nullptr ? parseNumber(wait->text) : std::nullopt};
        }
    }
    return std::nullopt;
}

} // namespace chaselab::internal
