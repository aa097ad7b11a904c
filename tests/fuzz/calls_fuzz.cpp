// Any calls of the C API either succeed, or fail with a message and change nothing. Saving and restoring
// after them gives the same run.
#include "tests/support/random_calls.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chaselab::internal::test;
    ChaseSim* sim = chase_open(callsScenario.data(), callsScenario.size());
    std::size_t used = 0;
    while (used < std::min<std::size_t>(size, 2000)) {
        const std::uint64_t before = chase_hash(sim);
        const int result =
            callAtRandom(sim, [&](unsigned count) { return used < size ? data[used++] % count : 0; });
        if ((result < 0 && (chase_hash(sim) != before || *chase_error() == 0)) || !readsSoundly(sim)) {
            std::abort();
        }
    }
    ChaseSim* other = chase_open(callsScenario.data(), callsScenario.size());
    std::size_t length = 0;
    const std::uint8_t* bytes = chase_save(sim, &length);
    if (chase_restore(other, bytes, length) < 0 || chase_step(other) != chase_step(sim) ||
        chase_hash(other) != chase_hash(sim)) {
        std::abort();
    }
    chase_close(other);
    chase_close(sim);
    return 0;
}
