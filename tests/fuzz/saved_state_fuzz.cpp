// A saved state with any bytes changed is refused, or runs on. The input is a list of changes: a place of two
// bytes, and a value. One byte more turns gravity on. The checksum is then made right, so that the checks
// behind it are reached.
#include "sim/saved_state.h"
#include "tests/support/random_calls.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace chaselab::internal;
    ChaseSim* sim = chase_open(test::callsScenario.data(), test::callsScenario.size());
    if (size % 3 == 1) {
        chase_set(sim, "world.gravity=900");
    }
    for (int tick = 0; tick < 10; ++tick) {
        chase_step(sim);
    }
    std::size_t length = 0;
    const std::uint8_t* saved = chase_save(sim, &length);
    std::vector<std::uint8_t> bytes(saved, saved + length - sizeof(std::uint64_t));
    chase_restore(sim, data, size);
    for (std::size_t at = 0; at + 2 < size; at += 3) {
        bytes[(data[at] * 256U + data[at + 1]) % bytes.size()] = data[at + 2];
    }
    appendChecksum(bytes);
    if (chase_restore(sim, bytes.data(), bytes.size()) == 0) {
        for (int tick = 0; tick < 10; ++tick) {
            chase_step(sim);
        }
        test::readsSoundly(sim);
    }
    chase_close(sim);
    return 0;
}
