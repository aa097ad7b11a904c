// The one function of Highway's that is not in its headers. With this in its place, a game ships no other
// library.
#if defined(__GNUC__)
#include <cstdint>
#include <hwy/targets.h>

std::int64_t hwy::SupportedTargets() {
    std::int64_t targets = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes") &&
        __builtin_cpu_supports("pclmul")) {
        targets |= HWY_SSE4;
    }
    if (targets != 0 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("fma")) {
        targets |= HWY_AVX2;
    }
    if (targets != 0 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2")) {
        targets |= HWY_AVX3_DL;
    }
#endif
    return targets;
}
#endif
