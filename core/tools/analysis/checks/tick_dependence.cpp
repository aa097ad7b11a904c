// `tick-dependent`: what would go differently at another tick rate.
#include "analysis/checks/check.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "analysis/symptoms.h"
#include "lang/rerolled_waits.h"
#include "scenario/fields.h"
#include "scenario/overrides.h"
#include "text/words.h"

#include <map>

namespace chaselab::internal {
namespace {

/// The statement that fires what one wave of the spawn would. Empty for an aim that rules have no word for.
std::string statementFiring(const Group& shots, const Spawn& spawn) {
    if (spawn.aim == SpawnAim::Lob || !spawn.batchFormula.empty()) {
        return "";
    }
    const std::string aim = spawn.aim == SpawnAim::Heading ? "me.heading"
                            : spawn.aim == SpawnAim::Lead && shots.speed > 0
                                ? "target.position + target.velocity * (target.distance / " +
                                      formatNumber(shots.speed) + ") - me.position"
                                : "target.position - me.position";
    const std::string fire = "fire(\"" + shots.name + "\", ";
    if (spawn.batch <= 1) {
        return fire + aim + ")";
    }
    const double apart = spawn.spread >= 360 ? 360.0 / spawn.batch : spawn.spread / (spawn.batch - 1);
    return "for i below " + std::to_string(spawn.batch) + ":\n    " + fire + "rotate(" + aim + ", " +
           formatNumber(apart) + " * i - " + formatNumber(spawn.spread >= 360 ? 0 : spawn.spread / 2) + "))";
}

class TickDependenceCheck : public Check {
public:
    using Check::Check;

    void observe(const Engine& engine, std::span<const Seen> /*bodies*/) override {
        const std::optional<Spawn>& spawn = subject_.settings().spawn;
        const GroupState& own = engine.groups()[subject_.group];
        if (spawn && own.parent && !spawn->inState.empty() && !spawn->trigger) {
            watchStays(engine, *own.parent, spawn->inState);
        } else if (own.isFired && !spawn) {
            watchFiring(engine);
        }
    }

    void conclude(const Engine& engine, std::vector<Finding>& found) override {
        const Group& group = subject_.settings();
        for (std::size_t state = 0; state < group.states.size(); ++state) {
            // Those from any state are looked at once.
            const std::size_t count = group.states[state].next.size() + (state == 0 ? group.next.size() : 0);
            for (std::size_t exit = 0; exit < count; ++exit) {
                checkCondition({state, exit}, found);
            }
        }
        checkRules(engine, found);
        checkWaves(engine, found);
        if (stream_) {
            found.push_back(subject_.finding(
                FindingKind::TickDependent, 0, *stream_,
                "is fired in every tick, so a game with twice the tick rate gets twice as many: fire it as a "
                "state is entered, or after a wait"));
        }
    }

private:
    struct Burst {
        std::int64_t first = 0;
        std::int64_t last = -2;
    };

    void watchStays(const Engine& engine, std::size_t parent, const std::string& name) {
        const std::uint8_t state = engine.allGroups()[parent].modes->stateNamed(name);
        for (const Event& event : engine.events()) {
            if (event.kind != EventKind::State || event.body.group != parent) {
                continue;
            }
            if (event.from == state) {
                firstStay_ = stays_++ == 0 ? entered_[event.body.id] : firstStay_;
                longestStay_ = std::max(longestStay_, engine.tick() - entered_[event.body.id]);
            }
            entered_[event.body.id] = engine.tick();
        }
    }

    void watchFiring(const Engine& engine) {
        constexpr std::int64_t fewestTicks = 8;
        for (const Event& event : engine.events()) {
            if (event.kind == EventKind::Spawn && event.body.group == subject_.group && !stream_) {
                Burst& burst = bursts_[event.other];
                burst = {engine.tick() - burst.last > 1 ? engine.tick() : burst.first, engine.tick()};
                stream_ = burst.last - burst.first >= fewestTicks ? std::optional(burst.first) : std::nullopt;
            }
        }
    }

    void checkCondition(StateExit way, std::vector<Finding>& found) const {
        const Group& group = subject_.settings();
        const std::string& when = conditionOf(group, way);
        if (when.find("random") == std::string::npos) {
            return;
        }
        std::string packed = when;
        std::erase(packed, ' ');
        constexpr std::string_view draw = "random()<";
        const double chance =
            packed.starts_with(draw) ? parseNumber(packed.substr(draw.size())).value_or(0) : 0;
        // With a transition that is always taken, the draw is made once.
        const bool isDrawnOnce =
            std::ranges::count(group.states[way.state].next, "true", &Transition::when) > 0;
        std::string cause;
        std::string mended = when;
        if (lang::rerolledWaitIn(compileCondition(when, group.body.vars)->tree())) {
            cause = " draws a new number in every tick, so the wait ends early, and earlier at a higher tick "
                    "rate";
            for (std::size_t at = 0; (at = mended.find("random()")) != std::string::npos;) {
                mended.replace(at, std::string_view("random()").size(), "roll(0, 1)");
            }
        } else if (chance > 0 && chance < 1 && !isDrawnOnce) {
            cause = " is tried in every tick, so it comes true sooner at a higher tick rate";
            mended = "random() < " + figure(chance * subject_.scenario().tickRate) + " * dt";
        } else {
            return;
        }
        Finding& finding = found.emplace_back(subject_.finding(
            FindingKind::TickDependent, 0, 0, "depends on the tick rate: " + inQuotes(when) + cause));
        finding.state = way.state;
        finding.exits = {way};
        finding.suggest = [way, mended](RemedyList& list) { list.reword(way, mended); };
    }

    void checkRules(const Engine& engine, std::vector<Finding>& found) const {
        for (const Mode& mode : engine.groups()[subject_.group].modes->all) {
            if (!mode.behaviour->isBuiltIn && lang::rerolledWaitIn(mode.behaviour->rule->tree())) {
                found.push_back(subject_.finding(
                    FindingKind::TickDependent, 0, 0,
                    "depends on the tick rate: a wait in its rule " + inQuotes(mode.behaviour->id) +
                        " calls random(), which is drawn again in every tick. Use roll(low, high) there"));
                return;
            }
        }
    }

    void checkWaves(const Engine& engine, std::vector<Finding>& found) const {
        const Group& shots = subject_.settings();
        const std::optional<std::size_t> parent = engine.groups()[subject_.group].parent;
        if (stays_ < 2 || !shots.spawn || !parent ||
            (longestStay_ > 1 && subject_.secondsIn(longestStay_) >= shots.spawn->every.value_or(0) / 2)) {
            return;
        }
        const Spawn& spawn = *shots.spawn;
        Finding& finding = found.emplace_back(subject_.finding(
            FindingKind::TickDependent, 0, firstStay_,
            "depends on the tick rate: a wave comes only if its own timer falls while " +
                inQuotes(spawn.from) + " is in " + inQuotes(spawn.inState) + ", which lasts " +
                (longestStay_ == 1 ? "one tick" : figure(subject_.secondsIn(longestStay_)) + " s") + ". " +
                std::to_string(stays_) + " entries into it gave " +
                std::to_string(engine.groups()[subject_.group].spawned)));
        const std::size_t state = engine.groups()[*parent].modes->stateNamed(spawn.inState);
        const std::string& enter = subject_.scenario().groups[*parent].states[state].enter;
        if (const std::string statement = statementFiring(shots, spawn); !statement.empty()) {
            const std::string prefix = groupPrefix(subject_.group);
            const Remedy remedy{.settings = {{statePrefix(*parent, state) + "enter",
                                              (enter.empty() ? "" : enter + '\n') + statement},
                                             {prefix + "spawn", false},
                                             {prefix + "count", static_cast<double>(shots.count)}},
                                .description = "Fire " + inQuotes(shots.name) + " as " +
                                               inQuotes(spawn.inState) +
                                               " is entered, in place of its waves"};
            finding.suggest = [remedy](RemedyList& list) { list.offer(remedy); };
        }
    }

    std::map<std::uint32_t, std::int64_t> entered_; ///< The tick of each parent's last change of state.
    std::size_t stays_ = 0;
    std::int64_t firstStay_ = 0;
    std::int64_t longestStay_ = 0;
    std::map<BodyId, Burst> bursts_;
    std::optional<std::int64_t> stream_;
};

} // namespace

std::unique_ptr<Check> checkTickDependence(const Subject& subject, const Engine& /*start*/) {
    return std::make_unique<TickDependenceCheck>(subject);
}

} // namespace chaselab::internal
