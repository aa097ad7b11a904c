// `always-dodged`, `loop` and `no-catch`: why a group that is meant to catch or hurt does not.
#include "analysis/checks/check.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"
#include "analysis/symptoms.h"
#include "target/skills.h"
#include "text/words.h"

#include <map>

namespace chaselab::internal {
namespace {

/// Where a body and its quarry stood after a tick.
struct Standing {
    std::int64_t tick = 0;
    double gap = std::numeric_limits<double>::infinity(); ///< px that it lacks of a catch.
    double travelled = 0;                                 ///< px, since its birth.
    double quarryTravelled = 0;
    std::size_t state = 0;
    Evidence evidence;
};

/// It left a state in which it was closing in, for one in which it does not hunt.
struct TurnBack {
    StateExit way;
    Standing at;
    bool wasGaining = false;
};

struct Swing {
    Blow blow;
    std::uint32_t id = 0;
    Standing start; ///< Of the wind-up.
    Standing nearest;
};

struct Pursuer {
    std::uint32_t id = 0;
    Standing now;
    Standing nearest;
    Standing entered;             ///< Its present state.
    std::vector<Standing> recent; ///< The last five, a quarter of a second apart.
    std::vector<TurnBack> turns;
    std::optional<StateExit> wayIn; ///< Into its present state.
    std::optional<StateExit> alarm; ///< Its last way into a hunting state.
    std::optional<Swing> swing;
    std::int64_t ticksHunting = 0; ///< Since it was nearest.
    bool hasClosedIn = false;
    bool closesInThisState = false;
    bool isGaining = false;
    bool isActive = true;

    /// px a tick, over the last second.
    double pace() const {
        return (now.travelled - recent.front().travelled) /
               greater(static_cast<double>(now.tick - recent.front().tick), 1);
    }
};

class MissCheck : public Check {
public:
    MissCheck(const Subject& subject, std::shared_ptr<const Modes> modes)
        : Check(subject), modes_(std::move(modes)), blows_(blowsOf(subject.settings(), *modes_)) {}

    void observe(const Engine& engine, std::span<const Seen> bodies) override {
        for (const Seen& body : bodies) {
            if (body.quarry) {
                follow(engine, body, *body.quarry);
            }
        }
    }

    void conclude(const Engine& engine, std::vector<Finding>& found) override {
        const bool evades =
            reactsToChasers(subject_.scenario().target.motion) && isAfterTarget(engine, subject_.group);
        if (evades && !weaponsAgainst(engine, subject_.group).empty()) {
            // An enemy that is there to be fought is often meant to be slower than the player.
            std::erase_if(found, [](const Finding& other) { return other.kind == FindingKind::TooSlow; });
        }
        const auto lands = [&](std::size_t group) { return landedBy(engine.groups()[group]) > 0; };
        if (pursuers_.empty() || lands(subject_.group) ||
            (swings_.size() < 2 &&
             std::ranges::any_of(offspringOf(subject_.scenario(), subject_.group), lands))) {
            return;
        }
        // These tell what it looks like, where a state or a rule may be the cause.
        const auto isVague = [](const Finding& other) {
            return other.kind == FindingKind::TooSlow || other.kind == FindingKind::Dither;
        };
        const auto isCause = [&](const Finding& other) {
            return !isVague(other) && other.kind != FindingKind::Stacked &&
                   other.kind != FindingKind::Jitter && other.kind != FindingKind::TickDependent;
        };
        if (std::ranges::any_of(found, isCause)) {
            return;
        }
        const Pursuer& best = std::ranges::min_element(pursuers_, {}, [](const auto& one) {
                                  return std::pair(!one.second.hasClosedIn, one.second.nearest.gap);
                              })->second;

        for (const auto cause :
             {&MissCheck::missedBlows, &MissCheck::loop, &MissCheck::stopsShort, &MissCheck::givesUp}) {
            if (std::optional<Finding> finding = evades ? std::nullopt : (this->*cause)(best)) {
                std::erase_if(found, isVague);
                found.push_back(std::move(*finding));
                return;
            }
        }
        const bool isMeantTo = best.hasClosedIn || modes_->anyBuild(harms) ||
                               std::ranges::any_of(modes_->all, [](const Mode& mode) {
                                   return hunts(mode) && mode.behaviour->isBuiltIn;
                               });
        if (isMeantTo && std::ranges::none_of(found, isVague) &&
            std::ranges::count(found, FindingKind::Jitter, &Finding::kind) == 0) {
            found.push_back(nearestMiss(engine, best, evades));
        }
    }

private:
    void follow(const Engine& engine, const Seen& body, const Quarry& quarry) {
        const GroupState& state = engine.groups()[subject_.group];
        const Group& settings = state.settingsOf(body.index);
        const Mode& mode = modes_->all[body.state];
        const auto [entry, isNew] = pursuers_.try_emplace(body.id, Pursuer{body.id});
        Pursuer& own = entry->second;
        const Point way = quarry.position - body.place;
        const double reach = settings.radius + settings.body.reach.value_or(Reach()).range;
        const Standing last = std::exchange(own.now, {engine.tick(),
                                                      length(way) - reach - quarry.radius,
                                                      own.now.travelled + length(body.step),
                                                      own.now.quarryTravelled + length(quarry.step),
                                                      body.state,
                                                      {body.place, quarry.position, reach}});
        own.isActive = body.isActive;
        if (isNew) {
            own.entered = own.now;
        } else if (last.state != body.state) {
            changeState(own, last, wayTakenBy(state.chasers, body.index));
        }
        if (own.swing && own.now.gap < own.swing->nearest.gap) {
            own.swing->nearest = own.now;
        }
        own.isGaining = own.now.gap < last.gap;
        if (hunts(mode) && dot(body.step, way) > 0.5 * length(body.step) * length(way)) {
            own.hasClosedIn = own.closesInThisState = true;
        }
        own.ticksHunting += hunts(mode) ? 1 : 0;
        if (own.now.gap < own.nearest.gap - 0.01) {
            own.nearest = own.now;
            own.ticksHunting = 0;
        }
        if (isNew || 4 * (engine.tick() - own.recent.back().tick) >= subject_.scenario().tickRate) {
            own.recent.erase(own.recent.begin(), own.recent.begin() + (own.recent.size() > 4 ? 1 : 0));
            own.recent.push_back(own.now);
        }
    }

    void changeState(Pursuer& own, const Standing& last, std::optional<StateExit> way) {
        if (own.swing) {
            swings_.push_back(*own.swing);
            own.swing.reset();
        }
        const std::size_t state = own.now.state;
        if (const auto blow = std::ranges::find(blows_, state, &Blow::state); blow != blows_.end()) {
            own.swing = {*blow, own.id, blow->timer ? own.entered : own.now, own.now};
        }
        const bool attacks = std::ranges::any_of(blows_, [state](const Blow& blow) {
            return blow.state == state || (blow.timer && blow.timer->state == state);
        });
        if (way && own.closesInThisState && !hunts(modes_->all[state]) && !attacks) {
            own.turns.push_back({*way, last, own.isGaining});
        }
        own.alarm = hunts(modes_->all[state]) ? way : own.alarm;
        own.wayIn = way;
        own.entered = own.now;
        own.closesInThisState = false;
    }

    std::string nameOf(std::size_t state) const { return inQuotes(modes_->all[state].name); }
    std::string whenOf(StateExit way) const { return inQuotes(conditionOf(subject_.settings(), way)); }

    Finding about(FindingKind kind, std::uint32_t id, const Standing& at, std::string message) const {
        Finding finding = subject_.finding(kind, id, at.tick, std::move(message));
        finding.state = modes_->hasStates ? std::optional(at.state) : std::nullopt;
        finding.evidence = at.evidence;
        return finding;
    }

    std::optional<Finding> missedBlows(const Pursuer& /*best*/) const {
        if (swings_.size() < 2) {
            return std::nullopt;
        }
        const Swing& swing =
            *std::ranges::min_element(swings_, {}, [](const Swing& one) { return one.nearest.gap; });
        const double moved = swing.nearest.quarryTravelled - swing.start.quarryTravelled;
        const bool isDodged = moved > greater(swing.nearest.gap, 1);
        const std::string tally =
            "lands 0 of " + std::to_string(swings_.size()) + " blows in " + nameOf(swing.blow.state);
        Finding finding = about(
            isDodged ? FindingKind::AlwaysDodged : FindingKind::NoCatch, swing.id, swing.nearest,
            tally + ": " +
                (isDodged ? "in the " + figure(subject_.secondsIn(swing.nearest.tick - swing.start.tick)) +
                                " s that an attack takes, the target moves " + pixels(moved) +
                                " without even dodging"
                 : swing.nearest.gap > 0
                     ? "the nearest falls " + pixels(swing.nearest.gap) + " short"
                     : "the target is near enough, but outside its arc or behind a wall"));
        const Blow blow = swing.blow;
        const Group& group = subject_.settings();
        // The wind-up is the player's warning, so it is cut last.
        finding.suggest =
            [blow, exits = group.states[blow.state].next.size(), lunges = hunts(modes_->all[blow.state]),
             approaches = waysInto(group, blow.timer ? blow.timer->state : blow.state)](RemedyList& list) {
                for (std::size_t exit = 0; exit < exits && lunges; ++exit) {
                    list.scaleNumbers({blow.state, exit}, 6);
                }
                if (lunges) {
                    list.scale("speed", 4);
                }
                list.scale("reach.range", 16);
                list.moveTo("reach.arc", 360);
                for (const StateExit way : approaches) {
                    list.scaleNumbers(way, 1.0 / 16);
                }
                if (blow.timer) {
                    list.scaleNumbers(*blow.timer, 1.0 / 8);
                }
            };
        return finding;
    }

    /// Whether it has come round to the same turn with nothing gained, and not because its quarry ran off.
    bool repeats(const TurnBack& first, const TurnBack& second) const {
        const std::string& when = conditionOf(subject_.settings(), second.way);
        const bool shiesAway =
            first.wasGaining && second.wasGaining && when.find("distance <") != std::string::npos;
        const bool quarryIdles = second.at.quarryTravelled - first.at.quarryTravelled <
                                 0.5 * (second.at.travelled - first.at.travelled);
        return first.way == second.way && second.at.gap > 0.95 * first.at.gap - 1 &&
               (shiesAway || quarryIdles) && (!isTimer(when) || second.at.gap > first.at.gap - 1);
    }

    Finding aboutTurn(FindingKind kind, const Pursuer& own, const TurnBack& turn,
                      const std::string& opening) const {
        Finding finding = about(kind, own.id, turn.at,
                                opening + ": " + whenOf(turn.way) + " ends " + nameOf(turn.way.state) + " " +
                                    pixels(greater(turn.at.gap, 0)) + " short of the target");
        finding.exits = {turn.way};
        finding.suggest = [way = turn.way, alarm = own.alarm](RemedyList& list) {
            if (alarm) {
                list.lengthenLeash(way, *alarm);
            }
            list.scaleNumbers(way, 1.0 / 256);
            list.scaleNumbers(way, 32);
        };
        return finding;
    }

    std::optional<Finding> loop(const Pursuer& own) const {
        const std::vector<TurnBack>& turns = own.turns;
        const std::size_t count = turns.size();
        if (count < 3 || !repeats(turns[count - 3], turns[count - 2]) ||
            !repeats(turns[count - 2], turns[count - 1])) {
            return std::nullopt;
        }
        const StateExit way = turns.back().way;
        Finding finding = aboutTurn(FindingKind::Loop, own, *std::ranges::find(turns, way, &TurnBack::way),
                                    "goes round its states " +
                                        std::to_string(std::ranges::count(turns, way, &TurnBack::way)) +
                                        " times and never catches");
        if (own.alarm) {
            finding.message += ", and " + whenOf(*own.alarm) + " sends it off again";
        }
        return finding;
    }

    std::optional<Finding> stopsShort(const Pursuer& own) const {
        const Mode& mode = modes_->all[own.now.state];
        const bool isOwnRule = !mode.behaviour->isBuiltIn && hunts(mode);
        const bool holdsBack =
            isOwnRule ? own.pace() < 0.9 * mode.speed : own.pace() == 0 && own.wayIn && !hunts(mode);
        const bool staysThere = std::ranges::all_of(own.recent, [&](const Standing& then) {
            return std::abs(then.gap - own.nearest.gap) < 2 * modes_->topSpeed + 1;
        });
        if (!own.isActive || !own.hasClosedIn || !holdsBack || !staysThere || own.recent.size() < 5 ||
            own.recent.front().gap > own.now.gap + 0.5 ||
            subject_.secondsIn(own.now.tick - own.entered.tick) < 1.5) {
            return std::nullopt;
        }
        const std::string opening = "stops " + pixels(greater(own.nearest.gap, 0)) + " short of the target";
        Standing at = own.nearest;
        at.state = own.now.state;
        Finding finding =
            about(FindingKind::NoCatch, own.id, at,
                  isOwnRule || !own.wayIn
                      ? opening + ": its rule " + inQuotes(mode.behaviour->id) + " holds it back"
                      : opening + ": " + whenOf(*own.wayIn) + " leads to " + nameOf(own.now.state) +
                            ", in which it comes no nearer");
        finding.suggest = [way = own.wayIn](RemedyList& list) {
            list.scaleOwnRule();
            if (way) {
                list.scaleNumbers(*way, 1.0 / 256);
                list.scaleNumbers(*way, 32);
            }
        };
        return finding;
    }

    std::optional<Finding> givesUp(const Pursuer& own) const {
        // To lose a target that moves is fair, and so is a pause on the way.
        if (own.turns.empty() || own.now.quarryTravelled > 0.1 * own.now.travelled || !own.isActive ||
            subject_.secondsIn(own.now.tick - own.nearest.tick) < 3) {
            return std::nullopt;
        }
        return aboutTurn(FindingKind::NoCatch, own, own.turns.front(), "gives up on a target that stands");
    }

    /// What is left to say. It is a fault only if the body has hunted for long, in the open, to no end.
    Finding nearestMiss(const Engine& engine, const Pursuer& own, bool evades) const {
        const Mode& mode = modes_->all[own.now.state];
        const bool isLed = (modes_->builds[mode.build].findsRoutes || mode.findsOwnWay()) && own.pace() > 0;
        const bool isInVain = subject_.secondsIn(own.ticksHunting) > 5 && hunts(mode) && own.hasClosedIn;
        const std::string excuse =
            engine.groups()[subject_.group].score().deaths > 0 && !own.isActive
                ? "is killed before it catches"
            : engine.outcome() ? "has not caught when the run is decided"
            : evades           ? "does not catch a player who dodges"
            : !own.hasClosedIn
                ? (std::ranges::any_of(modes_->all, hunts) ? "never gives chase" : "never meets the target")
            : !hunts(mode) && !own.turns.empty() ? "breaks off the chase when " + whenOf(own.turns.back().way)
            : !own.isActive && !isInVain         ? "ends before it catches"
            : !isInVain || isLed                 ? "is still on its way when the time is up"
                                                 : "";
        Finding finding =
            about(FindingKind::NoCatch, own.id, own.nearest,
                  (excuse.empty() ? "never catches, for no cause that Explain knows" : excuse) +
                      (own.nearest.gap > 0 ? ". At its nearest it is " + pixels(own.nearest.gap) + " short"
                                           : ". It does come within reach"));
        finding.isExcused = !excuse.empty();
        finding.suggest = [](RemedyList& list) {
            list.scaleOwnRule();
            list.moveTo("reaction", 0);
            list.scale("turn_rate", 8);
            list.scale("acceleration", 16);
            list.scale("speed", 3);
        };
        return finding;
    }

    std::shared_ptr<const Modes> modes_;
    std::vector<Blow> blows_;
    std::map<std::uint32_t, Pursuer> pursuers_;
    std::vector<Swing> swings_;
};

} // namespace

std::unique_ptr<Check> checkMisses(const Subject& subject, const Engine& start) {
    const GroupState& state = start.groups()[subject.group];
    const bool homes = std::ranges::any_of(state.modes->all, hunts);
    const bool isWeapon = subject.settings().spawn.value_or(Spawn()).trigger;
    // One that only shoots is judged by its shots.
    const bool isMeantTo =
        state.modes->anyBuild(harms) || (homes && offspringOf(subject.scenario(), subject.group).empty());
    return isMeantTo && !state.isDriven && !isWeapon && (homes || !isShot(start, subject.group))
               ? std::make_unique<MissCheck>(subject, state.modes)
               : nullptr;
}

} // namespace chaselab::internal
