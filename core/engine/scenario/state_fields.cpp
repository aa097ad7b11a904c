#include "behaviours/behaviour.h"
#include "scenario/fields.h"

namespace chaselab::internal {
namespace {

/// A setting that a group has too.
ParamSpec specOfGroup(std::string_view key) {
    const std::span<const Field<Group>> fields = groupFields();
    ParamSpec spec = std::ranges::find(fields, key, [](const Field<Group>& field) {
                         return std::string_view(field.spec.key);
                     })->spec;
    spec.section = ParamSection::Main;
    spec.whenAbsent = "the group's";
    return spec;
}

Field<EnemyState> stateColourField() {
    ParamSpec spec = specOfGroup("colour");
    spec.help = "The colour of the chasers that are in this state.";
    spec.whenAbsent = "automatic";
    spec.fallback = std::string("#e69f00");
    return {.spec = std::move(spec),
            .get =
                [](const EnemyState& state) {
                    return state.colour ? ParamValue(formatColour(*state.colour)) : ParamValue();
                },
            .set =
                [](EnemyState& state, const ParamValue& value) {
                    const auto* text = std::get_if<std::string>(&value);
                    state.colour = text != nullptr ? std::optional(parseColour(*text)) : std::nullopt;
                }};
}

} // namespace

std::span<const Field<EnemyState>> stateFields() {
    static const std::vector<Field<EnemyState>> fields{
        bindField<EnemyState>(
            {.key = "name", .label = "Name", .help = "Unique in the group.", .section = ParamSection::Hidden},
            &EnemyState::name),
        bindField<EnemyState>({.key = "behaviour",
                               .label = "Algorithm",
                               .help = "The rule that chasers follow in this state.",
                               .names = NameOf::Behaviour},
                              &EnemyState::behaviour),
        onlyUsedIf(
            [](const Scenario& scenario, const EnemyState& state) {
                return !state.route.empty() ||
                       (!scenario.routes.empty() && findBehaviour(scenario, state.behaviour)
                                                        ->rule->callsNative(lang::Native::RoutePoint));
            },
            bindField<EnemyState>(specOfGroup("route"), &EnemyState::route)),
        bindField<EnemyState>(specOfGroup("speed"), &EnemyState::speed),
        bindField<EnemyState>(specOfGroup("turn_rate"), &EnemyState::turnRate),
        bindField<EnemyState>(specOfGroup("acceleration"), &EnemyState::acceleration),
        stateColourField(),
        bindField<EnemyState>({.key = "limit",
                               .label = "Most at once",
                               .help = "At most this many of the group are in the state at once, lowest "
                                       "index first: attack tokens.",
                               .range = {0, limits::chasers},
                               .usual = {1, 20},
                               .fallback = 2.0,
                               .whenAbsent = "no limit"},
                              &EnemyState::limit),
        bindField<EnemyState>({.key = "enter",
                               .label = "On entering",
                               .help = "Statements that run once, as a chaser enters the state.",
                               .whenAbsent = "nothing",
                               .section = ParamSection::Hidden,
                               .code = Code::Statements},
                              &EnemyState::enter),
    };
    return fields;
}

std::span<const Field<Transition>> transitionFields() {
    static const std::vector<Field<Transition>> fields{
        bindField<Transition>({.key = "when",
                               .label = "Condition",
                               .help = "An expression of the rule language that is true or false.",
                               .section = ParamSection::Hidden,
                               .code = Code::Condition},
                              &Transition::when),
        bindField<Transition>({.key = "to",
                               .label = "Next state",
                               .help = "The state that the chaser goes to.",
                               .section = ParamSection::Hidden,
                               .names = NameOf::State},
                              &Transition::to),
        bindField<Transition>({.key = "do",
                               .label = "Action",
                               .help = "Statements that run as the transition is taken.",
                               .whenAbsent = "nothing",
                               .section = ParamSection::Hidden,
                               .code = Code::Statements},
                              &Transition::action),
    };
    return fields;
}

} // namespace chaselab::internal
