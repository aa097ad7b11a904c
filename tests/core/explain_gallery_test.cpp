// Explain on every lesson and template: as it is, and broken on purpose.
#include "analysis/checks/roles.h"
#include "scenario/conditions.h"
#include "tests/support/examples.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <random>

namespace chaselab::internal::test {

class ExplainGalleryTest : public QObject {
    Q_OBJECT

    struct Victim {
        Group& group;
        std::size_t index;
        const Engine& sound; ///< After its run.
        double dice;         ///< From 0 to 1.

        const Modes& modes() const { return *sound.groups()[index].modes; }
        bool works() const { return landedBy(sound.groups()[index]) > 0; }
        bool isPlainHunter() const {
            return works() && group.states.empty() && hunts(modes().all[0]) && !group.spawn &&
                   !group.lifetime;
        }
        bool isFought() const {
            return group.count > 0 && modes().anyBuild(harms) && !weaponsAgainst(sound, index).empty();
        }
        std::optional<Blow> blow() const {
            const std::vector<Blow> blows = blowsOf(group, modes());
            const bool strikes =
                !blows.empty() && blows[0].timer && group.states[blows[0].state].overrides.body.reach;
            return strikes ? std::optional(blows[0]) : std::nullopt;
        }
    };

    struct Breakage {
        std::vector<FindingKind> rightNames;
        std::function<bool(const Victim&)> apply; ///< False if it does not apply.
    };

    static Transition* timerOf(const Victim& victim) {
        for (EnemyState& state : victim.group.states) {
            for (Transition& way : state.next) {
                if (isTimer(way.when) && numbersIn(way.when).size() == 1) {
                    return &way;
                }
            }
        }
        return nullptr;
    }

    /// Makes a plain hunter leave its chase, a little short of the target, for another state.
    static bool shyAway(const Victim& victim, const std::string& behaviour, double comesBackAfter) {
        if (!victim.isPlainHunter()) {
            return false;
        }
        const double near = 2 * victim.group.radius + 40 + 20 * victim.dice;
        victim.group.states = {
            {.name = "chase",
             .behaviour = victim.group.behaviour,
             .params = victim.group.params,
             .next = {{"target.distance < " + std::to_string(near), "shy"}}},
            {.name = "shy",
             .behaviour = behaviour,
             .next = {{"target.distance > " + std::to_string(near + comesBackAfter), "chase"}}}};
        return true;
    }

    static std::vector<Breakage> breakages() {
        using enum FindingKind;
        return {
            {{TooSlow},
             [](const Victim& v) {
                 v.group.speed = 0;
                 return v.isPlainHunter();
             }},
            {{NoCatch, Loop}, [](const Victim& v) { return shyAway(v, "hold", 30); }},
            {{Loop}, [](const Victim& v) { return shyAway(v, "flee", 30); }},
            {{Flicker}, [](const Victim& v) { return shyAway(v, "flee", 0); }},
            {{DeadState},
             [](const Victim& v) {
                 const std::size_t state =
                     1 + static_cast<std::size_t>(v.dice * (static_cast<double>(v.group.states.size()) - 1));
                 const std::vector<StateExit> ways =
                     state < v.group.states.size() ? waysInto(v.group, state) : std::vector<StateExit>();
                 for (const StateExit way : ways) {
                     v.group.states[way.state].next[way.exit].when = "target.distance < -1";
                 }
                 return !ways.empty();
             }},
            {{TickDependent},
             [](const Victim& v) {
                 Transition* timer = timerOf(v);
                 if (timer != nullptr) {
                     timer->when += " + " + std::to_string(0.5 + v.dice) + " * random()";
                 }
                 return timer != nullptr;
             }},
            {{NoCatch, TooSlow},
             [](const Victim& v) {
                 v.group.lifetime = 0.03 + 0.03 * v.dice;
                 return isShot(v.sound, v.index) && isAfterTarget(v.sound, v.index) &&
                        v.sound.groups()[v.index].spawned > 2;
             }},
            {{Unfair},
             [](const Victim& v) {
                 const std::optional<Blow> blow = v.blow();
                 if (blow) {
                     std::string& when = v.group.states[blow->timer->state].next[blow->timer->exit].when;
                     when = withNumber(when, 0, 0.05 + 0.1 * v.dice);
                 }
                 return blow.has_value();
             }},
            {{StunLock},
             [](const Victim& v) {
                 if (!v.isFought()) {
                     return false;
                 }
                 if (v.group.states.empty()) {
                     v.group.states = {
                         {.name = "fight", .behaviour = v.group.behaviour, .params = v.group.params}};
                 }
                 v.group.body.health = 1000;
                 v.group.next.insert(v.group.next.begin(), {"me.hurt > 0", "dazed"});
                 v.group.states.push_back(
                     {.name = "dazed",
                      .next = {{"me.since_hurt > " + std::to_string(1 + v.dice), v.group.states[0].name}}});
                 return true;
             }},
            {{SafeSpot}, [](const Victim& v) {
                 if (!v.isFought() || !v.group.states.empty()) {
                     return false;
                 }
                 v.group.states = {
                     {.name = "sleep",
                      .next = {{"target.distance < " + std::to_string(50 + 30 * v.dice), "fight"}}},
                     {.name = "fight", .behaviour = v.group.behaviour, .params = v.group.params}};
                 return true;
             }}};
    }

    static std::vector<Finding> findingsOf(const Scenario& scenario) {
        Job job;
        return explain({scenario, 10}, Executor(1), job, Fixes::Skipped).findings;
    }

    static bool isSmall(const Scenario& scenario) {
        return std::ranges::all_of(scenario.groups, [](const Group& group) { return group.count <= 64; });
    }

private slots:
    void whatIsSoundHasNoFindings() {
        // These lessons are about a fault.
        const std::map<std::string, std::string> taught{{"01-simple-against-line-of-sight", "jitter stacked"},
                                                        {"04-orbiting-shot", "orbit"},
                                                        {"05-reaction-time", "too-slow"},
                                                        {"06-a-pack-closes-in", "too-slow stacked"},
                                                        {"09-out-of-sight", "lost-sight"},
                                                        {"12-change-the-classic-rule", "jitter"}};
        std::string wrong;
        for (const std::filesystem::path& file : lessonsAndTemplates()) {
            const Scenario scenario = loadScenario(file);
            const auto lesson = taught.find(file.stem().string());
            for (const Finding& finding : isSmall(scenario) ? findingsOf(scenario) : std::vector<Finding>()) {
                if (lesson == taught.end() ||
                    lesson->second.find(findingId(finding.kind)) == std::string::npos) {
                    wrong += file.stem().string() + ": " + finding.message + '\n';
                }
            }
        }
        QVERIFY2(wrong.empty(), wrong.c_str());
    }

    /// By default it tries one breakage in eight.
    void whatIsBrokenIsNamed() {
        const int rounds = qEnvironmentVariableIntValue("CHASELAB_BREAKAGES");
        std::mt19937 random(1);
        int made = 0;
        int tried = 0;
        int named = 0;
        for (const std::filesystem::path& file : lessonsAndTemplates()) {
            const Scenario sound = loadScenario(file);
            if (!isSmall(sound)) {
                continue;
            }
            Engine run(sound, Executor(1));
            run.stepFor(10);
            for (const Breakage& breakage : breakages()) {
                const std::size_t count = sound.groups.size();
                for (int round = 0; round < std::max(rounds, 1); ++round) {
                    const std::size_t first = random() % count;
                    const double dice = static_cast<double>(random() % 1000) / 1000;
                    for (std::size_t turn = 0; turn < count; ++turn) {
                        const std::size_t group = (first + turn) % count;
                        Scenario broken = sound;
                        if (!breakage.apply({broken.groups[group], group, run, dice})) {
                            continue;
                        }
                        if (rounds > 0 || made++ % 8 == 0) {
                            ++tried;
                            named += isNamed(broken, group, breakage, file.stem().string()) ? 1 : 0;
                        }
                        break;
                    }
                }
            }
        }
        qInfo("Explain names %d of %d breakages", named, tried);
        QVERIFY(tried >= 8 && named >= 0.75 * tried);
    }

private:
    static bool isNamed(const Scenario& broken, std::size_t group, const Breakage& breakage,
                        const std::string& file) {
        validate(broken);
        std::string said;
        for (const Finding& finding : findingsOf(broken)) {
            if (finding.chaser.group == group && std::ranges::count(breakage.rightNames, finding.kind) > 0) {
                return true;
            }
            said += ' ' + std::string(findingId(finding.kind));
        }
        qInfo("%s, %s: for %s it says:%s", file.c_str(), broken.groups[group].name.c_str(),
              std::string(findingId(breakage.rightNames[0])).c_str(), said.c_str());
        return false;
    }
};

CHASELAB_SUITE(ExplainGalleryTest)

} // namespace chaselab::internal::test

#include "explain_gallery_test.moc"
