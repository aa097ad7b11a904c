// Any bytes give either an InputError, or a valid scenario that reads back the same once it is written.
#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <cstdlib>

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
    return 0;
}
