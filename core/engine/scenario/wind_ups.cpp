#include "scenario/wind_ups.h"

#include "scenario/overrides.h"
#include "text/numbers.h"

#include <algorithm>

namespace chaselab::internal {

std::optional<WindUp> windUpOf(const Group& group, std::size_t state) {
    constexpr std::string_view timer = "state_time>";
    for (const Transition& transition : group.states[state].next) {
        std::string when = transition.when;
        std::erase(when, ' ');
        const auto to = std::ranges::find(group.states, transition.to, &EnemyState::name);
        if (!when.starts_with(timer) || transition.when.find(" and ") != std::string::npos ||
            to == group.states.end()) {
            continue;
        }
        const auto blow = static_cast<std::size_t>(to - group.states.begin());
        if (overridableSettingsIn(group, blow).body.reach &&
            !overridableSettingsIn(group, state).body.reach) {
            return WindUp{blow, parseNumber(when.substr(timer.size() + (when[timer.size()] == '=' ? 1 : 0)))};
        }
    }
    return std::nullopt;
}

} // namespace chaselab::internal
