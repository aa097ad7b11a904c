// Hunts as a flock: each chaser heads for the target, and is pulled aside by its nearest packmates. The
// pull is always weaker than the hunt, so a pack that is fast enough still catches. It takes no lead.
#include "behaviours/rule.h"
#include "crowd/crowd.h"

namespace chaselab::internal {
namespace {

struct PackRule : Rule {
    static constexpr std::size_t memoryUsed = 2; ///< The pull of its packmates.
    static constexpr float strongestPull = 0.8F; ///< The hunt pulls with 1.

    explicit PackRule(const RuleParams& params)
        : weights{params.number("cohesion"), params.number("alignment"), params.number("separation"),
                  params.number("spacing")},
          range(params.number("range")), strike(params.number("strike")) {}

    void survey(Chasers& chasers, NeighbourGrid& grid, const Executor& executor) const {
        const ConstVec2Span headings{chasers.heading.x.data(), chasers.heading.y.data()};
        pullOfFlock({.count = chasers.size(),
                     .position = {chasers.position.x.data(), chasers.position.y.data()},
                     .velocity = headings,
                     .status = chasers.status.data(),
                     .wish = headings,
                     .step = {chasers.memory[0].data(), chasers.memory[1].data()},
                     .radius = range / 12, // Only sets how fine the grid is.
                     .lookAhead = range},
                    weights, grid, executor);
    }

    Steering steer(const Chaser& self, const Situation& now) const {
        const Steering direct = moveTo(self, now.target.position, now.speed);
        const float distance = length(now.target.position - self.position);
        // The pull fades out between twice the striking distance and the striking distance itself.
        const float within = greater(greater(strike, now.speed), tinyLength);
        const float share = clamped(distance / within - 1, 0, 1);
        const Vec2 way = direct.facing + capped(Vec2{self.memory[0], self.memory[1]}, strongestPull) * share;
        const Vec2 step = capped(way, 1) * now.speed;
        const bool strikes = distance <= within;
        return {choose(strikes, direct.facing, directionOr(way, direct.facing)),
                choose(strikes, direct.step, step), strikes ? direct.cruise : length(step), direct.aim};
    }

    void mark(const Chaser& self, const Situation& /*now*/, Overlay& overlay) const {
        overlay.push_back({Mark::Shape::Circle, Mark::Role::Working, {self.position}, range});
    }

    void markGroup(const Situation& now, Overlay& overlay) const {
        overlay.push_back({Mark::Shape::Circle, Mark::Role::Working, {now.target.position}, strike});
    }

    FlockWeights weights;
    float range;
    float strike;
};

ParamSpec packWeight(const std::string& key, const std::string& label, const std::string& help,
                     double fallback) {
    return {
        .key = key, .label = label, .help = help, .range = {0, 10}, .usual = {0, 3}, .fallback = fallback};
}

} // namespace

Behaviour packBehaviour() {
    return {
        .id = "pack",
        .label = "Pack",
        .summary = "The chasers flock as they hunt: they gather, run the same way and keep their spacing, "
                   "then break ranks to strike.",
        .pickWhen =
            "Wolves, bats and shoals, which should move as one body. It is slower than a direct chase "
            "and takes no lead. Spacing is a wish: add a crowd mode to keep bodies apart.",
        .params = {packWeight("cohesion", "Cohesion",
                              "How strongly a chaser is drawn to the middle of its packmates.", 1),
                   packWeight("alignment", "Alignment", "How strongly it takes up its packmates' heading.",
                              0.5),
                   packWeight("separation", "Separation",
                              "How strongly it draws away from packmates that are too near.", 1.5),
                   {.key = "spacing",
                    .label = "Spacing",
                    .unit = "px",
                    .help = "Packmates whose centres are nearer than this are too near.",
                    .range = {0, 100'000},
                    .usual = {0, 100},
                    .fallback = 35.0},
                   {.key = "range",
                    .label = "Pack range",
                    .unit = "px",
                    .help = "A chaser's packmates are the nearest seven of its group within this distance.",
                    .range = {1, 100'000},
                    .usual = {10, 400},
                    .fallback = 100.0},
                   {.key = "strike",
                    .label = "Striking distance",
                    .unit = "px",
                    .help = "This near to the target, a chaser forgets the pack and goes straight for it.",
                    .range = {0, 100'000},
                    .usual = {0, 200},
                    .fallback = 40.0}},
        .actsAlone = false,
        .makeSteerer = steererFor<PackRule>,
    };
}

} // namespace chaselab::internal
