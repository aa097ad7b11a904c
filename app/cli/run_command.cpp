#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "app/cli/terminal_job.h"
#include "group/score_numbers.h"
#include "io/json_writer.h"
#include "output/event_writer.h"
#include "output/trace_writer.h"
#include "scenario/groups.h"
#include "sim/engine.h"
#include "sim/state_digest.h"
#include "text/words.h"

#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct RunArguments : ScenarioOptions {
    PathArgument trace;
    PathArgument events;
};

Engine simulateRun(const RunArguments& arguments) {
    const double seconds = arguments.seconds();
    Engine engine(arguments.load(), arguments.executor());
    TerminalJob job("Running");
    std::optional<TraceWriter> trace;
    if (arguments.trace) {
        trace.emplace(*arguments.trace).addTick(engine);
    }
    std::optional<EventWriter> events;
    if (arguments.events) {
        events.emplace(*arguments.events);
    }
    const std::size_t ticks = ticksIn(seconds, engine.scenario().tickRate);
    job.expect(ticks);
    for (std::size_t i = 0; i < ticks && !engine.outcome(); ++i) {
        job.checkCancelled();
        engine.step();
        if (trace) {
            trace->addTick(engine);
        }
        if (events) {
            events->addTick(engine);
        }
        job.finish(1);
    }
    if (trace) {
        trace->commit();
    }
    if (events) {
        events->commit();
    }
    return engine;
}

/// The name of each state, and how many living chasers are in it.
std::vector<std::pair<std::string, std::size_t>> stateCensus(const Engine& engine, std::size_t group) {
    std::vector<std::pair<std::string, std::size_t>> census;
    for (const EnemyState& state : engine.scenario().groups[group].states) {
        census.emplace_back(state.name, 0);
    }
    const Chasers& chasers = engine.groups()[group].chasers;
    for (std::size_t i = 0; i < chasers.state.size(); ++i) {
        census[chasers.state[i]].second += chasers.status[i] != ChaserStatus::Expired ? 1 : 0;
    }
    return census;
}

void addScores(JsonOut& object, const Score& score, bool onlyOfFight) {
    for (const ScoreNumber& number : scoreNumbers) {
        if (number.isOfFight || !onlyOfFight) {
            object[number.key] = number.of(score);
        }
    }
}

void printRunAsJson(const Engine& engine) {
    JsonOut groups = JsonOut::list();
    for (std::size_t i = 0; i < engine.groups().size(); ++i) {
        JsonOut group = JsonOut::object({{"name", engine.scenario().groups[i].name}});
        addScores(group, engine.groups()[i].score(), false);
        group["spawning_paused"] = engine.groups()[i].spawningPaused;
        group["states"] = JsonOut::object();
        for (const auto& [name, count] : stateCensus(engine, i)) {
            group["states"][name] = count;
        }
        groups.append(std::move(group));
    }
    JsonOut target;
    addScores(target, engine.allGroups().back().score(), true);
    const std::optional<std::string> outcome =
        engine.outcome() ? std::optional<std::string>(engine.outcome() == Outcome::Win ? "win" : "lose")
                         : std::nullopt;
    std::cout << JsonOut::object({{"ticks", engine.tick()},
                                  {"hash", formatHash(stateHash(engine))},
                                  {"outcome", outcome},
                                  {"ended", engine.endTime()},
                                  {"groups", groups},
                                  {"target", target}})
                     .text();
}

/// A line for each group that spawns, has lost chasers or has states.
void printGroupsAtTheEnd(const Engine& engine) {
    std::string lines;
    for (std::size_t i = 0; i < engine.groups().size(); ++i) {
        const Group& group = engine.scenario().groups[i];
        const Score score = engine.groups()[i].score();
        if (engine.groups()[i].spawns || !group.states.empty() || score.alive != score.spawned) {
            lines += printable(group.name) + ": " + std::to_string(score.alive) + " of " +
                     std::to_string(score.spawned) + " alive";
            for (const auto& [name, count] : stateCensus(engine, i)) {
                lines += ", " + std::to_string(count) + " in " + name;
            }
            lines += engine.groups()[i].spawningPaused
                         ? "; spawning has paused at the limit of 2,000,000 chasers\n"
                         : "\n";
        }
    }
    std::cout << (lines.empty() ? "" : "\n") << lines;
}

void printFightTable(const Engine& engine) {
    std::vector<TableRow> rows{
        {"group", "hits", "hits taken", "damage dealt", "damage taken", "kills", "deaths", "health"}};
    for (std::size_t i = 0; i < engine.allGroups().size(); ++i) {
        const Score score = engine.allGroups()[i].score();
        rows.push_back({engine.settingsOf(i).name, std::to_string(score.hits),
                        std::to_string(score.hitsTaken), cell(score.damageDealt, 1),
                        cell(score.damageTaken, 1), std::to_string(score.kills), std::to_string(score.deaths),
                        cell(score.health, 1)});
    }
    std::cout << '\n';
    printTable(rows);
}

void printRunAsTable(const Engine& engine) {
    std::vector<TableRow> rows{{"group", "count", "caught", "caught %", "first s", "median s", "closest px",
                                "distance px", "turning deg"}};
    for (std::size_t i = 0; i < engine.groups().size(); ++i) {
        const Score score = engine.groups()[i].score();
        rows.push_back({engine.scenario().groups[i].name, cell(score.count), cell(score.caught),
                        cell(100 * score.caughtShare(), 1), cell(score.firstCatch), cell(score.medianCatch),
                        cell(score.closest, 2), cell(score.distance, 1), cell(score.turning, 1)});
    }
    printTable(rows);
    if (isFight(engine.scenario())) {
        printFightTable(engine);
    }
    printGroupsAtTheEnd(engine);
    if (engine.outcome()) {
        std::cout << (engine.outcome() == Outcome::Win ? "\nWon at " : "\nLost at ") << cell(engine.endTime())
                  << " s\n";
    }
    std::cout << '\n' << engine.tick() << " ticks, hash " << formatHash(stateHash(engine)) << '\n';
}

} // namespace

Command runCommand() {
    const auto arguments = std::make_shared<RunArguments>();
    return {
        "run", "Simulate a scenario and print its scoreboard",
        arguments->with(
            {outputOption("--trace", "OUT.csv", "Write every body's place at every tick", arguments->trace),
             outputOption("--events", "OUT.csv", "Write every spawn, catch, hit, death and change of state",
                          arguments->events)}),
        [arguments] { (arguments->json ? printRunAsJson : printRunAsTable)(simulateRun(*arguments)); }};
}

} // namespace chaselab::internal::cli
