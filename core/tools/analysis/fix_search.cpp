#include "analysis/fix_search.h"

#include "analysis/batch.h"
#include "analysis/remedies.h"
#include "scenario/fields.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

std::string describeSetting(const Scenario& scenario, const Setting& setting) {
    if (const std::size_t next = setting.path.find(".next."); next != std::string::npos) {
        const std::string when = setting.path.substr(0, setting.path.find('.', next + 6)) + ".when";
        Scenario changed = scenario;
        setParameter(changed, setting.path, setting.value);
        return "Change " + inQuotes(std::get<std::string>(getParameter(scenario, when))) + " to " +
               inQuotes(std::get<std::string>(getParameter(changed, when)));
    }
    const ParamSpec& spec = parameterSpec(scenario, setting.path);
    const ParamValue old = getParameter(scenario, setting.path);
    if (const auto* on = std::get_if<bool>(&setting.value)) {
        return (*on ? "Switch on " : "Switch off ") + spec.label;
    }
    if (const auto* id = std::get_if<std::string>(&setting.value)) {
        return "Set " + spec.label + " to " + std::ranges::find(spec.choices, *id, &ParamChoice::id)->label;
    }
    const std::string to = " to " + formatValue(setting.value) + (spec.unit.empty() ? "" : " " + spec.unit);
    if (const auto* from = std::get_if<double>(&old)) {
        return (*from < std::get<double>(setting.value) ? "Raise " : "Lower ") + spec.label + " from " +
               formatNumber(roundToDigits(*from, 4)) + to;
    }
    return "Set " + spec.label + to;
}

/// A rerun leaves out the groups that cannot matter, so that its cost does not grow with their number. In a
/// fight, or where a text names a group, any may matter.
std::vector<std::size_t> groupsToRerun(const Scenario& scenario, std::size_t group) {
    const bool areLinked = scenario.end != Ending() || scenario.target.body != Body() ||
                           scenario.target.target ||
                           std::ranges::any_of(scenario.groups, [&](const Group& one) {
                               return one.spawn || one.target || !one.states.empty() ||
                                      scenario.rules.contains(one.behaviour) || one.body.knockback > 0;
                           });
    std::vector<std::size_t> all(scenario.groups.size());
    std::iota(all.begin(), all.end(), 0);
    return areLinked || !scenario.log.empty() ? all : groupsThatSway(scenario, group);
}

class FixSearch {
public:
    FixSearch(const Trial& trial, const Diagnosis& before, const Finding& finding, const Engine& stage,
              const Job& job)
        : trial_(trial), before_(before), finding_(finding), group_(finding.chaser.group),
          kind_(finding.kind), kept_(groupsToRerun(trial.scenario, group_)),
          rerunGroup_(static_cast<std::size_t>(std::ranges::find(kept_, group_) - kept_.begin())),
          rerun_{withOnlyGroups(trial.scenario, kept_), trial.seconds, trial.inputs}, stage_(stage),
          job_(job) {
        // A slower round of the same states must not pass for a cure.
        rerun_.seconds *= kind_ == FindingKind::Flicker || kind_ == FindingKind::Loop ? 2 : 1;
    }

    std::optional<Fix> find() const {
        for (const Remedy& remedy : remediesFor(finding_, trial_.scenario)) {
            if (!remedy.dial.empty()) {
                if (const std::optional<std::vector<Setting>> turned = turn(remedy)) {
                    return fixFrom(*turned);
                }
            } else if (cures(remedy.settings) && holdsElsewhere(remedy.settings)) {
                return remedy.description.empty() ? fixFrom(remedy.settings)
                                                  : Fix{remedy.settings, remedy.description};
            }
        }
        return std::nullopt;
    }

private:
    /// Empty if they do not go with the rest of the settings.
    std::optional<Trial> rerunWith(std::vector<Setting> settings) const {
        for (Setting& setting : settings) {
            const auto owner = std::ranges::find_if(
                kept_, [&](std::size_t group) { return setting.path.starts_with(groupPrefix(group)); });
            if (owner != kept_.end()) {
                setting.path.replace(0, groupPrefix(*owner).size(), groupPrefix(owner - kept_.begin()));
            }
        }
        Trial changed = rerun_;
        try {
            applySettings(changed.scenario, settings);
        } catch (const InputError&) {
            return std::nullopt;
        }
        return changed;
    }

    Diagnosis examine(const Trial& trial) const {
        return diagnose(trial, {Depth::FindingsOnly, kind_}, stage_, job_);
    }

    /// Whether it is the finding again, or the same fault in another form.
    bool isRelapse(const Finding& other) const {
        const auto isOfStates = [](FindingKind kind) {
            return kind == FindingKind::Flicker || kind == FindingKind::Loop || kind == FindingKind::NoCatch;
        };
        // A group may have several of these, each with a fix of its own.
        const bool isOneOfMany = kind_ == FindingKind::DeadState || kind_ == FindingKind::TickDependent ||
                                 kind_ == FindingKind::Unfair;
        return other.chaser.group == rerunGroup_ &&
               (other.kind == kind_
                    ? !isOneOfMany || (other.state == finding_.state &&
                                       (kind_ != FindingKind::TickDependent || other.exits == finding_.exits))
                    : isOfStates(kind_) && isOfStates(other.kind));
    }

    bool isNewFault(const Finding& other) const {
        if (other.kind == FindingKind::DeadState && other.chaser.group == rerunGroup_) {
            return std::ranges::none_of(before_.findings, [&](const Finding& old) {
                return old.chaser.group == group_ && old.kind == other.kind && old.state == other.state;
            });
        }
        // Chasers that now all arrive will pile up there, which is no fault of the cure.
        return other.chaser.group == rerunGroup_ && !before_.has(group_, other.kind) &&
               other.kind != FindingKind::Stacked &&
               (natureOf(other.kind) == Nature::Mistake || natureOf(kind_) != Nature::Mistake);
    }

    /// The finding is gone, no other has come in its place, and the enemy still does its job.
    bool cures(const std::vector<Setting>& settings) const {
        const std::optional<Trial> changed = rerunWith(settings);
        if (!changed) {
            return false;
        }
        const Diagnosis after = examine(*changed);
        if (std::ranges::any_of(after.findings, [this](const Finding& other) {
                return isRelapse(other) || isNewFault(other);
            })) {
            return false;
        }
        const Score& was = before_.scores[group_];
        const Score& is = after.scores[rerunGroup_];
        const bool catchesMore = is.caught > was.caught || is.catches > was.catches || is.hits > was.hits;
        if (kind_ == FindingKind::Stacked || kind_ == FindingKind::Jam) {
            return is.caught > 0 || was.caught == 0; // In a crowd, those at the back cannot touch the target.
        }
        const bool isHunter = behaviourOf(finding_, trial_.scenario)->seeksContact;
        if (natureOf(kind_) == Nature::Miss) {
            const bool diesTrying =
                is.deaths > 0 && is.closest && was.closest && 2 * *is.closest < *was.closest;
            return catchesMore || diesTrying || (kind_ == FindingKind::Stuck && !isHunter);
        }
        if (natureOf(kind_) == Nature::Looks) {
            return isHunter ? is.caught >= was.caught : 2 * is.alive >= was.alive;
        }
        const bool staysAlert = (before_.attackStates[group_] & ~after.attackStates[rerunGroup_]) == 0 &&
                                (is.distance > 0 || was.distance == 0);
        return catchesMore || staysAlert || !aboutKind(kind_).dependsOnStart;
    }

    /// With the player nearer, further and to either side, by a tenth of the way to the enemy.
    bool holdsElsewhere(const std::vector<Setting>& settings) const {
        const std::optional<Trial> changed = rerunWith(settings);
        if (!changed || !aboutKind(kind_).dependsOnStart) {
            return changed.has_value();
        }
        const Point start = before_.start;
        const Point along = (start - before_.lairs[group_]) * 0.1;
        const Terrain terrain = stage_.terrain().seenBy(trial_.scenario.target.body);
        const double radius = trial_.scenario.target.radius;
        const bool fromTheSide = trial_.scenario.world.gravity > 0;
        const Point ahead = fromTheSide ? Point{along.x, 0} : along;
        const Point aside = fromTheSide ? Point{} : Point{-along.y, along.x};
        for (const Point shift : {ahead, ahead * -1.0, aside, aside * -1.0}) {
            // A place behind a wall would be another problem.
            if (shift == Point{} || !terrain.isClear(start + shift, radius) ||
                (terrain.walls() && !terrain.walls()->hasClearWay(start, start + shift, radius))) {
                continue;
            }
            Trial moved = *changed;
            moved.inputs.insert(moved.inputs.begin(), {0, PlaceTarget{start + shift}});
            if (std::ranges::any_of(examine(moved).findings,
                                    [this](const Finding& other) { return isRelapse(other); })) {
                return false;
            }
        }
        return true;
    }

    /// Tries ever larger changes until one works, halves the gap to the last that did not, and then goes
    /// further for a margin.
    std::optional<std::vector<Setting>> turn(const Remedy& remedy) const {
        const double now = std::get<double>(getParameter(trial_.scenario, remedy.dial));
        const auto settingsFor = [&](double value) {
            std::vector<Setting> settings = remedy.settings;
            settings.push_back(
                {remedy.dial, std::clamp(roundToDigits(value, 3), std::min(now, remedy.furthest),
                                         std::max(now, remedy.furthest))});
            return settings;
        };
        const auto valueAt = [&](double share) {
            return now > 0 && remedy.furthest > 0 ? now * std::pow(remedy.furthest / now, share)
                                                  : std::lerp(now, remedy.furthest, share);
        };
        double failed = 0;
        for (double works : {0.0625, 0.125, 0.25, 0.5, 0.75, 1.0}) {
            if (!cures(settingsFor(valueAt(works)))) {
                failed = works;
                continue;
            }
            for (int round = 0;
                 round < 7 && std::abs(valueAt(works) - valueAt(failed)) > 0.01 * std::abs(valueAt(works));
                 ++round) {
                const double middle = (failed + works) / 2;
                (cures(settingsFor(valueAt(middle))) ? works : failed) = middle;
            }
            const double least = valueAt(works);
            for (const double margin : {1.1, 1.25, 1.5, 2.0}) {
                std::vector<Setting> settings =
                    settingsFor(std::abs(remedy.furthest) > std::abs(now) ? least * margin : least / margin);
                if (cures(settings) && holdsElsewhere(settings)) {
                    return settings;
                }
            }
            break;
        }
        return std::nullopt;
    }

    Fix fixFrom(const std::vector<Setting>& settings) const {
        Fix fix{settings};
        Scenario scenario = trial_.scenario;
        for (const Setting& setting : settings) {
            fix.description += (fix.description.empty() ? "" : ". ") + describeSetting(scenario, setting);
            for (std::size_t other = 0; other < scenario.groups.size(); ++other) {
                if (other != group_ && setting.path.starts_with(groupPrefix(other))) {
                    fix.description += " for " + inQuotes(scenario.groups[other].name);
                }
            }
            const std::vector<EnemyState>& states = scenario.groups[group_].states;
            for (std::size_t state = 0; state < states.size(); ++state) {
                if (setting.path.starts_with(statePrefix(group_, state))) {
                    fix.description += " in " + inQuotes(states[state].name);
                }
            }
            setParameter(scenario, setting.path, setting.value);
        }
        return fix;
    }

    const Trial& trial_;
    const Diagnosis& before_;
    const Finding& finding_;
    std::size_t group_;
    FindingKind kind_;
    std::vector<std::size_t> kept_;
    std::size_t rerunGroup_;
    Trial rerun_;
    const Engine& stage_;
    const Job& job_;
};

} // namespace

std::optional<Fix> findFix(const Trial& trial, const Diagnosis& diagnosis, const Finding& finding,
                           const Engine& stage, const Job& job) {
    return FixSearch(trial, diagnosis, finding, stage, job).find();
}

} // namespace chaselab::internal
