#include "export/omissions.h"

#include "behaviours/behaviour.h"
#include "export/page.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

constexpr std::string_view libraryAdvice = "the ChaseLab library (docs/library.md)";

std::string inWords(std::vector<std::string> things) {
    const std::string last = things.back();
    things.pop_back();
    return things.empty() ? last : joined(things, ", ") + " and " + last;
}

void noteLibraryFeatures(std::vector<std::string>& notes, const World& world, std::span<const Group> groups) {
    std::vector<std::string> features;
    if (!world.walls.empty()) {
        features.emplace_back("walls");
        if (std::ranges::any_of(groups,
                                [](const Group& group) { return group.navigation != Navigation::Direct; })) {
            features.emplace_back("path finding");
        }
    }
    if (std::ranges::any_of(groups, [](const Group& group) { return group.crowd != Crowd::None; })) {
        features.emplace_back("crowd spacing");
    }
    if (std::ranges::any_of(groups, [](const Group& group) { return group.sight.has_value(); })) {
        features.emplace_back("limited sight");
    }
    if (!features.empty()) {
        notes.push_back("Not exported: " + inWords(features) +
                        ". The code chases as if in the open. To keep " + "everything, use " +
                        std::string(libraryAdvice) + '.');
    }
}

} // namespace

void requireExportable(const Group& group) {
    if (findBehaviour(group.behaviour).needsWalls) {
        throw InputError("group " + inQuotes(group.name),
                         "the " + group.behaviour +
                             " behaviour needs walls, and walls are not exported as code. " + "Use " +
                             std::string(libraryAdvice));
    }
}

std::vector<std::string> omissionsOfGroup(const Scenario& scenario, std::size_t group) {
    const Group& chasers = scenario.groups[group];
    std::vector<std::string> notes;
    noteLibraryFeatures(notes, scenario.world, {&chasers, 1});
    std::vector<std::string> duties;
    if (scenario.world.edges == Edges::Solid && scenario.world.walls.empty()) {
        duties.emplace_back("keeping inside the world's edges");
    }
    if (chasers.onCatch != OnCatch::Continue) {
        duties.emplace_back(chasers.onCatch == OnCatch::Stop ? "stopping on a catch"
                                                             : "respawning after a catch");
    }
    if (chasers.lifetime) {
        duties.push_back("expiring after " + formatNumber(*chasers.lifetime) + " s");
    }
    if (!duties.empty()) {
        notes.push_back("Left to your game: " + inWords(duties) + '.');
    }
    return notes;
}

std::vector<std::string> omissionsOfPage(const Scenario& scenario) {
    std::vector<std::string> notes;
    noteLibraryFeatures(notes, scenario.world, scenario.groups);
    for (const Group& group : scenario.groups) {
        if (findBehaviour(group.behaviour).needsWalls) {
            notes.push_back("The group " + inQuotes(group.name) +
                            " is left out: its behaviour needs walls. Use " + std::string(libraryAdvice) +
                            '.');
        } else if (group.count > mostChasersOnPage(group)) {
            notes.push_back("The page shows " + formatCount(mostChasersOnPage(group)) + " of the " +
                            formatCount(group.count) + " chasers of " + inQuotes(group.name) + '.');
        }
    }
    return notes;
}

} // namespace chaselab::internal
