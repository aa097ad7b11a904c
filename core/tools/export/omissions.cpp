#include "export/omissions.h"

#include "behaviours/behaviour.h"
#include "export/enemy_program.h"
#include "export/page.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

class OmissionList {
public:
    void add(bool applies, const std::string& note) {
        if (applies && std::ranges::count(notes, note) == 0) {
            notes.push_back(note);
        }
    }

    /// What holds for every kind of export.
    void addGroup(const Scenario& scenario, const Group& group, std::string_view engine) {
        const auto anyRule = [&](const auto& test) {
            return std::ranges::any_of(behavioursOf(scenario, group), [&](const auto& behaviour) {
                return test(behaviour->rule->general());
            });
        };
        const bool navigates = group.navigation != Navigation::Direct;
        const bool hasWalls = !scenario.world.walls.empty();
        add(navigates && engine == "godot",
            "Paths come from NavigationAgent2D, so it may round a wall by another way than in ChaseLab. "
            "Your level needs a navigation mesh, baked for its radius.");
        add(navigates && engine == "unity",
            "Unity has no 2D path finder. Give yours to FindNextPoint, or it goes straight at walls.");
        add(navigates && hasWalls && engine.empty(), "Path finding is a plain breadth-first search, so it "
                                                     "may round a wall by another way than in ChaseLab.");
        add(navigates && anyRule([](const lang::FlatProgram& program) { return program.flees; }),
            "Not exported: planning an escape. It flees straight away, and can be cornered.");
        add(group.crowd != Crowd::None, "Spacing is simpler than in ChaseLab: bodies of one group keep "
                                        "apart, but a crowd takes other paths.");
        add(group.crowd == Crowd::Avoid,
            "Not exported: steering round others ahead of time. It keeps apart as with \"separate\".");
        add(group.sight && group.sight->search > 0,
            "When it searches for a lost target, it strolls to other spots than in ChaseLab.");
        add(group.onCatch == OnCatch::Respawn || group.onCaught == OnCaught::Respawn,
            "It respawns where it first started.");
        add(group.spawn &&
                anyRule([](const lang::FlatProgram& program) { return program.uses(lang::Input::Time); }),
            "For a lone chaser, `time` counts from its own start.");
        add(group.spawn && group.spawn->ring, "The places on the spawning ring are others than in ChaseLab.");
        add(group.target && (group.sight || group.reaction),
            "It picks its prey by where they are now; only what it knows of that one is delayed or "
            "remembered.");
        add(scenario.groups.size() > 1 &&
                anyRule([](const lang::FlatProgram& program) { return program.leads != lang::noNode; }),
            "Not exported: a leader in another group.");
    }

    void addWalls(const WallGrid& walls) {
        add(isTooLargeToExport(walls), "Not exported: the walls, since there are more than " +
                                           formatCount(mostExportedCells) +
                                           " cells. Only the edges are there.");
    }

    std::vector<std::string> notes;
};

} // namespace

std::vector<std::string> omissionsOfGroup(const Scenario& scenario, std::size_t group,
                                          std::string_view engine) {
    const Group& chasers = scenario.groups[group];
    OmissionList list;
    list.addWalls(engine == "unity" ? WallGrid() : scenario.world.walls);
    list.addGroup(scenario, chasers, engine);
    if (!engine.empty()) {
        list.add(!scenario.world.walls.empty(),
                 "Walls are your game's colliders, so it slides along them a little otherwise.");
        list.add(engine == "unity",
                 "Its Unity calls follow Unity's manual, but have never been run in Unity.");
        return list.notes;
    }
    list.add(chasers.crowd != Crowd::None && !needsSquad(scenario, chasers),
             "Only the squad's file has the spacing. A lone chaser knows of no others.");
    for (const Group& other : scenario.groups) {
        list.add(other.spawn && other.spawn->from == chasers.name && &other != &chasers,
                 "It fires the group " + inQuotes(other.name) +
                     ". Export that one too: its file has the Spawner.");
    }
    list.add(chasers.target && chasers.target->group != chasers.name,
             "Its prey is another group. Your game passes their places, and tells the one that is caught.");
    return list.notes;
}

std::vector<std::string> omissionsOfPage(const Scenario& scenario) {
    OmissionList list;
    const MotionKind motion = scenario.target.motion.kind;
    list.addWalls(scenario.world.walls);
    list.add(motion == MotionKind::Player, "Not exported: the simulated player. The target dodges instead.");
    list.add(!scenario.world.walls.empty() && motion != MotionKind::Manual,
             "Among walls, the target steers more simply than in ChaseLab.");
    for (const Group& group : scenario.groups) {
        list.addGroup(scenario, group, "");
        const int most = mostChasersOnPage(scenario, group);
        list.add(group.count > most, "The page shows " + formatCount(most) + " of the " +
                                         formatCount(group.count) + " chasers of " + inQuotes(group.name) +
                                         '.');
        list.add(group.spawn && group.spawn->every && group.spawn->max.value_or(most + 1) > most &&
                     !group.lifetime,
                 "Spawning of " + inQuotes(group.name) + " pauses at " + formatCount(most) + " chasers.");
    }
    return list.notes;
}

} // namespace chaselab::internal
