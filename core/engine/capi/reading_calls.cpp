// The calls of <chaselab/c.h> that leave a simulation as it is.
#include "capi/game_description.h"
#include "capi/guard.h"
#include "capi/open_run.h"
#include "group/score_numbers.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Null means failure, so an empty column needs some other address.
template <class Item>
const Item* firstOf(std::span<const Item> items) {
    static constexpr Item none{};
    return items.empty() ? &none : items.data();
}

const float* columnInGame(OpenRun& run, std::size_t group, std::string_view name) {
    const std::span<const float> column = run.simulation.column(group, name);
    const double shift = name == "x" ? run.origin().x : name == "y" ? run.origin().y : 0;
    if (shift == 0) {
        return firstOf(column);
    }
    std::vector<float>& shifted = run.places[{group, name[0]}];
    shifted.resize(column.size());
    std::ranges::transform(column, shifted.begin(),
                           [by = static_cast<float>(shift)](float value) { return value - by; });
    return firstOf<float>(shifted);
}

double scoreNamed(const Score& score, std::string_view name) {
    if (const ScoreNumber* number = findScoreNumber(name)) {
        return number->of(score).value_or(std::numeric_limits<double>::quiet_NaN());
    }
    std::vector<std::string> known(scoreNumbers.size());
    std::ranges::transform(scoreNumbers, known.begin(), &ScoreNumber::key);
    throw InputError("", unknownName("score", name, known));
}

template <class Write>
const char* lentText(std::string& text, const Write& write) {
    if (text.empty()) {
        text = write();
    }
    return text.c_str();
}

} // namespace
} // namespace chaselab::internal

using chaselab::internal::guarded;
using chaselab::internal::OpenRun;
using chaselab::internal::runToRead;
using chaselab::internal::textArgument;

const char* chase_version() {
    return CHASELAB_VERSION;
}

ChaseSim* chase_copy(const ChaseSim* sim) {
    return guarded([&] { return chaselab::internal::openRun(runToRead(sim).simulation); });
}

int64_t chase_tick(const ChaseSim* sim) {
    return guarded([&] { return runToRead(sim).simulation.tick(); });
}

double chase_time(const ChaseSim* sim) {
    return guarded([&] { return runToRead(sim).simulation.time(); });
}

int32_t chase_outcome(const ChaseSim* sim) {
    return guarded([&]() -> int32_t {
        const std::optional<chaselab::Outcome> outcome = runToRead(sim).simulation.outcome();
        return !outcome ? CHASE_RUNNING : *outcome == chaselab::Outcome::Win ? CHASE_WON : CHASE_LOST;
    });
}

uint64_t chase_hash(const ChaseSim* sim) {
    return guarded([&] { return runToRead(sim).simulation.hash(); });
}

const char* chase_describe(const ChaseSim* sim) {
    return guarded([&] {
        OpenRun& run = runToRead(sim);
        return chaselab::internal::lentText(run.lent.description, [&] {
            return chaselab::internal::describeForGames(run.simulation.scenario());
        });
    });
}

const char* chase_scenario(const ChaseSim* sim) {
    return guarded([&] {
        OpenRun& run = runToRead(sim);
        return chaselab::internal::lentText(
            run.lent.scenario, [&] { return chaselab::formatScenario(run.simulation.scenario()); });
    });
}

const uint8_t* chase_cells(const ChaseSim* sim) {
    return guarded([&] {
        return chaselab::internal::firstOf(runToRead(sim).simulation.scenario().world.walls.cells());
    });
}

int32_t chase_cell_count(const ChaseSim* sim) {
    return guarded([&] {
        return static_cast<int32_t>(runToRead(sim).simulation.scenario().world.walls.cells().size());
    });
}

int32_t chase_door(const ChaseSim* sim, const char* name) {
    return guarded([&] { return runToRead(sim).simulation.isDoorOpen(textArgument("name", name)) ? 1 : 0; });
}

int32_t chase_group_count(const ChaseSim* sim) {
    return guarded([&] { return static_cast<int32_t>(runToRead(sim).simulation.targetGroup() + 1); });
}

int32_t chase_find_group(const ChaseSim* sim, const char* name) {
    return guarded([&] {
        return static_cast<int32_t>(runToRead(sim).simulation.findGroup(textArgument("name", name)));
    });
}

double chase_score(const ChaseSim* sim, int32_t group, const char* name) {
    return guarded([&] {
        return chaselab::internal::scoreNamed(runToRead(sim).simulation.score(OpenRun::group(group)),
                                              textArgument("name", name));
    });
}

int32_t chase_count(const ChaseSim* sim, int32_t group) {
    return guarded([&] {
        return static_cast<int32_t>(runToRead(sim).simulation.chasers(OpenRun::group(group)).size());
    });
}

const float* chase_column(const ChaseSim* sim, int32_t group, const char* name) {
    return guarded([&] {
        return chaselab::internal::columnInGame(runToRead(sim), OpenRun::group(group),
                                                textArgument("name", name));
    });
}

const int32_t* chase_ids(const ChaseSim* sim, int32_t group) {
    return guarded([&] {
        return reinterpret_cast<const int32_t*>(
            chaselab::internal::firstOf(runToRead(sim).simulation.ids(OpenRun::group(group))));
    });
}

const uint8_t* chase_statuses(const ChaseSim* sim, int32_t group) {
    return guarded([&] {
        return reinterpret_cast<const uint8_t*>(
            chaselab::internal::firstOf(runToRead(sim).simulation.chasers(OpenRun::group(group)).status));
    });
}

const uint8_t* chase_states(const ChaseSim* sim, int32_t group) {
    return guarded([&] {
        OpenRun& run = runToRead(sim);
        const chaselab::ChaserView bodies = run.simulation.chasers(OpenRun::group(group));
        if (!bodies.state.empty()) {
            return bodies.state.data();
        }
        // Long enough for any group, so that what one call returned outlasts the next.
        for (std::size_t other = 0; other <= run.simulation.targetGroup(); ++other) {
            run.zeros.resize(std::max(run.zeros.size(), run.simulation.chasers(other).size()));
        }
        return chaselab::internal::firstOf<uint8_t>(run.zeros);
    });
}

int32_t chase_index(const ChaseSim* sim, int32_t group, int32_t id) {
    return guarded([&] {
        const chaselab::BodyRef body = OpenRun::body(group, id);
        const std::optional<std::size_t> index = runToRead(sim).simulation.findChaser(body.group, body.id);
        return index ? static_cast<int32_t>(*index) : -1;
    });
}

const ChaseEvent* chase_events(const ChaseSim* sim) {
    return guarded([&] { return chaselab::internal::firstOf<ChaseEvent>(runToRead(sim).events); });
}

const char* chase_event_text(const ChaseSim* sim, int32_t event) {
    return guarded([&] {
        const std::vector<std::string>& texts = runToRead(sim).eventTexts;
        if (event < 0 || event >= std::ssize(texts)) {
            throw chaselab::InputError("event", "there is no index " + std::to_string(event) + " among " +
                                                    std::to_string(texts.size()));
        }
        return texts[event].c_str();
    });
}

const uint8_t* chase_save(const ChaseSim* sim, size_t* length) {
    return guarded([&]() -> const uint8_t* {
        OpenRun& run = runToRead(sim);
        if (length == nullptr) {
            throw chaselab::InputError("length", "is null");
        }
        if (run.lent.saved.empty()) {
            run.lent.saved = run.simulation.save();
        }
        *length = run.lent.saved.size();
        return run.lent.saved.data();
    });
}

const char* chase_recording(const ChaseSim* sim) {
    return guarded([&] {
        OpenRun& run = runToRead(sim);
        return chaselab::internal::lentText(
            run.lent.recording, [&] { return chaselab::formatScenario(run.simulation.recording()); });
    });
}
