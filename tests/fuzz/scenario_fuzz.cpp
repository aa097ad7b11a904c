// Any bytes give either an InputError, or a valid scenario that reads back the same once it is written. One
// that is small enough is also run, saved and restored.
#include <chaselab/error.h>
#include <chaselab/scenario_file.h>
#include <chaselab/simulation.h>

#include <algorithm>
#include <cstdlib>

namespace {

bool isQuickToRun(const chaselab::Scenario& scenario) {
    return std::ranges::all_of(scenario.groups, [](const chaselab::Group& group) {
        return group.count <= 100 && (!group.spawn || group.spawn->batch <= 20);
    });
}

void runAndRestore(const chaselab::Scenario& scenario) {
    chaselab::Simulation run(scenario, 1);
    for (int tick = 0; tick < 8; ++tick) {
        run.step();
    }
    chaselab::Simulation restored(scenario, 1);
    restored.restore(run.save());
    run.step();
    restored.step();
    if (restored.hash() != run.hash()) {
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chaselab;
    Scenario scenario;
    try {
        scenario = parseScenario(std::string(data, data + size));
    } catch (const InputError&) {
        return 0;
    }
    validate(scenario);
    if (parseScenario(formatScenario(scenario)) != scenario) {
        std::abort();
    }
    if (isQuickToRun(scenario)) {
        runAndRestore(scenario);
    }
    return 0;
}
