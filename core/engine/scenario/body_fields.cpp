// What the target and a group have alike.
#include "scenario/fields.h"
#include "scenario/groups.h"

namespace chaselab::internal {
namespace {

constexpr double mostHealth = 1e9;

bool bodyHits(const Scenario& /*scenario*/, const Body& body) {
    return body.damage > 0 || body.knockback > 0;
}

bool bodyCanDie(const Scenario& /*scenario*/, const Body& body) {
    return body.health || !body.healthFormula.empty();
}

bool anyBodyHits(const Scenario& scenario, const Body& /*body*/) {
    return isFight(scenario);
}

std::vector<Field<Body>> healthFields() {
    std::vector<Field<Body>> fields = numberOrFormula(
        bindField<Body>(
            {.key = "health",
             .label = "Health",
             .help = "Hit points. It may be an expression of `time`, which is read as a body appears.",
             .range = {0.001, mostHealth},
             .usual = {1, 1000},
             .logarithmic = true,
             .fallback = 100.0,
             .whenAbsent = "cannot die"},
            &Body::health),
        &Body::healthFormula);
    fields.push_back(
        onlyUsedIf(bodyCanDie, bindField<Body>({.key = "on_death",
                                                .label = "On death",
                                                .help = "What happens when its health runs out.",
                                                .choices = {{"expire", "Expire", "It is gone."},
                                                            {"respawn", "Respawn", "It starts again."},
                                                            {"continue", "Continue",
                                                             "It stays with no health, for a dying state."}}},
                                               &Body::onDeath)));
    fields.push_back(
        onlyUsedIf(anyBodyHits, bindField<Body>({.key = "invulnerable",
                                                 .label = "Invulnerable for",
                                                 .unit = "s",
                                                 .help = "After a hit, no other counts for this long.",
                                                 .range = {0, 100'000},
                                                 .usual = {0, 3}},
                                                &Body::invulnerable)));
    return fields;
}

std::vector<Field<Body>> attackFields() {
    return {
        bindField<Body>({.key = "damage",
                         .label = "Damage",
                         .help = "The health that each of its catches takes from the one caught: a hit.",
                         .range = {0, mostHealth},
                         .usual = {0, 100}},
                        &Body::damage),
        onlyUsedIf(bodyHits, bindField<Body>({.key = "damage_every",
                                              .label = "Hits again every",
                                              .unit = "s",
                                              .help = "While contact lasts, it hits again at this interval.",
                                              .range = {0.000001, 100'000},
                                              .usual = {0.05, 5},
                                              .logarithmic = true,
                                              .fallback = 1.0,
                                              .whenAbsent = "once a contact"},
                                             &Body::damageEvery)),
        bindField<Body>({.key = "knockback",
                         .label = "Knock-back",
                         .unit = "px/s",
                         .help = "The push that its hit gives, away from it. A push adds to the victim's own "
                                 "motion, and walls stop it.",
                         .range = speedRange,
                         .usual = {0, 1000}},
                        &Body::knockback),
        sectionSwitch(
            {.key = "reach",
             .label = "Reaches out",
             .help = "It catches beyond its body, in an arc round its gaze, but not through walls."},
            &Body::reach),
        sectionField({.key = "reach.range",
                      .label = "Reach",
                      .unit = "px",
                      .help = "How far past its body it catches.",
                      .range = radiusRange,
                      .usual = {0, 150}},
                     &Body::reach, &Reach::range),
        sectionField({.key = "reach.arc",
                      .label = "Reach arc",
                      .unit = "deg",
                      .help = "The whole angle of its reach, centred on its gaze.",
                      .range = {0, 360},
                      .usual = {10, 360}},
                     &Body::reach, &Reach::arc),
        onlyUsedIf(bodyHits, bindField<Body>({.key = "pierce",
                                              .label = "Pierces",
                                              .help = "How many it passes through before `on_catch` applies.",
                                              .range = {0, limits::chasers},
                                              .usual = {0, 10}},
                                             &Body::pierce)),
    };
}

std::vector<Field<Body>> defenceFields() {
    return {
        bindField<Body>({.key = "mass",
                         .label = "Mass",
                         .help = "It divides every push that the body gets, a crowd's too.",
                         .range = {0.001, 1'000'000},
                         .usual = {0.1, 20},
                         .logarithmic = true},
                        &Body::mass),
        onlyUsedIf(anyBodyHits, bindField<Body>({.key = "drag",
                                                 .label = "Drag",
                                                 .unit = "1/s",
                                                 .help = "A push fades as exp(-drag t).",
                                                 .range = {0, 10'000},
                                                 .usual = {0, 30}},
                                                &Body::drag)),
        bindField<Body>(
            {.key = "untouchable", .label = "Untouchable", .help = "Nothing catches it or picks it."},
            &Body::untouchable),
    };
}

std::vector<Field<Body>> groundFields() {
    const auto walks = [](const Scenario& scenario, const Body& body) {
        return scenario.world.gravity > 0 && !body.flies;
    };
    return {
        onlyUsedIf(
            [](const Scenario& scenario, const Body& body) {
                return body.flies || scenario.world.gravity > 0 || !scenario.world.terrain.empty();
            },
            bindField<Body>(
                {.key = "flies",
                 .label = "Flies",
                 .help = "Only the kinds of terrain that block sight affect it, and gravity does not."},
                &Body::flies)),
        onlyUsedIf(walks,
                   bindField<Body>({.key = "jump",
                                    .label = "Jump",
                                    .unit = "px/s",
                                    .help = "In a side view, its take-off speed. With 0 it cannot jump.",
                                    .range = speedRange,
                                    .usual = {0, 1000}},
                                   &Body::jump)),
        onlyUsedIf(walks, bindField<Body>({.key = "on_ledge",
                                           .label = "At a ledge",
                                           .help = "In a side view, what it does at a ledge where no planned "
                                                   "path says otherwise.",
                                           .choices = {{"fall", "Fall", "It walks off."},
                                                       {"turn", "Turn", "It turns round."},
                                                       {"stop", "Stop", "It stops at the edge."}}},
                                          &Body::onLedge)),
    };
}

} // namespace

std::vector<Field<Body>> bodyFields() {
    std::vector<Field<Body>> all;
    appendFields(all, healthFields(), ParamSection::Fight);
    appendFields(all, attackFields(), ParamSection::Fight);
    appendFields(all, defenceFields(), ParamSection::Fight);
    appendFields(all, groundFields(), ParamSection::Level);
    return all;
}

std::vector<Field<std::optional<GroupTarget>>> preyFields(const std::string& whenAbsent) {
    using Prey = std::optional<GroupTarget>;
    const Field<GroupTarget> pick = bindField<GroupTarget>(
        {.key = "target.pick",
         .label = "Picks",
         .help = "Which of them each body takes as its target.",
         .choices = {{"nearest", "The nearest", "With sight, the nearest that it can see."},
                     {"next", "The next", "The one with the next index, for a ring of pursuers."},
                     {"attacker", "Its attacker", "Whoever last hurt it, or else the nearest."},
                     {"weakest", "The weakest", "The one with the least health."},
                     {"spread", "Spread out", "The hunters are shared out evenly."}}},
        &GroupTarget::pick);
    return {
        {.spec = {.key = "target.group",
                  .label = "Targets a group",
                  .help = "It hunts or flees the bodies of this group, which may be its own, or `target`. "
                          "A file may give a list of groups.",
                  .kind = ParamKind::Text,
                  .whenAbsent = whenAbsent,
                  .names = NameOf::Group},
         .get = [](const Prey& prey) { return prey ? ParamValue(prey->group) : ParamValue(); },
         .set =
             [](Prey& prey, const ParamValue& value) {
                 const auto* name = std::get_if<std::string>(&value);
                 GroupTarget changed = prey.value_or(GroupTarget{});
                 changed.group = name != nullptr ? *name : "";
                 std::erase(changed.others, changed.group);
                 prey = name != nullptr ? Prey(changed) : std::nullopt;
             }},
        whileThere<Prey>(pick, std::identity())};
}

} // namespace chaselab::internal
