// Any bytes give either an InputError, or a track that makes a valid scenario.
#include "import/track/track_scenario.h"
#include "import/track/track_table.h"
#include "io/files.h"

#include <cmath>
#include <cstdlib>

namespace chaselab::internal::test {
namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// Answers the questions as a user would who takes the first of everything.
Track readAnyhow(const std::string& bytes) {
    const TrackTable table(atPlace("fuzz.csv", [&] { return decodeText(bytes); }), "fuzz.csv");
    TrackChoices choices = table.suggestedChoices();
    choices.x = choices.x.value_or(0);
    choices.y = choices.y.value_or(1);
    choices.rate = 60;
    if (const std::vector<TrackId> ids = table.ids(choices); !ids.empty()) {
        choices.id = ids.front().value;
    }
    return table.read(choices);
}

void fuzzTrack(const std::string& bytes) {
    Track track;
    try {
        track = readAnyhow(bytes);
    } catch (const InputError& error) {
        require(std::string_view(error.what()).starts_with("fuzz.csv: "));
        return;
    }
    require(!track.samples.empty() && track.samples.front().time == 0);
    double before = -1;
    for (const auto& [time, position] : track.samples) {
        require(time > before && std::isfinite(time) && std::isfinite(position.x) &&
                std::isfinite(position.y));
        before = time;
    }
    const Scenario scenario = scenarioForTrack(flippedVertically(track.samples), Point{640, 480});
    validate(scenario);
    for (const auto& [time, position] : scenario.target.motion.samples) {
        require(position.x >= 0 && position.x <= 640 && position.y >= 0 && position.y <= 480);
    }
}

} // namespace
} // namespace chaselab::internal::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chaselab::internal::test::fuzzTrack({data, data + size});
    return 0;
}
