#include "lang/sweeps.h"

#include <utility>

#define HWY_TARGET_INCLUDE "lang/sweeps_simd.cpp"
#include "lang/operations_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

using lang::chunk;

template <Op Which>
HWY_INLINE Floats applyTo(Floats a, [[maybe_unused]] Floats b, [[maybe_unused]] Floats c) {
    if constexpr (operandCount(Which) == 3) {
        return apply<Which>(a, b, c);
    } else if constexpr (operandCount(Which) == 2) {
        return apply<Which>(a, b);
    } else if constexpr (operandCount(Which) == 1) {
        return apply<Which>(a);
    } else {
        return a;
    }
}

template <Op Which>
void runSweep(const lang::Sweep& sweep, float* const* slots, std::size_t firstColumn, std::size_t count) {
    const auto [first, second, third] = sweep.operands;
    const std::size_t strideA = first < firstColumn ? 0 : chunk;
    const std::size_t strideB = second < firstColumn ? 0 : chunk;
    const std::size_t strideC = third < firstColumn ? 0 : chunk;
    const float* a = slots[first];
    const float* b = slots[second];
    const float* c = slots[third];
    float* result = slots[sweep.result];
    for (const float* end = result + count; result < end; result += chunk) {
        for (std::size_t i = 0; i < chunk; i += width) {
            store(result + i, applyTo<Which>(load(a + i), load(b + i), load(c + i)));
        }
        a += strideA;
        b += strideB;
        c += strideC;
    }
}

template <Op Which>
float applyToOne(float a, float b, float c) {
    return hn::GetLane(applyTo<Which>(a, b, c).raw);
}

template <class Numbers>
struct Tables;

/// By operation.
template <std::size_t... Number>
struct Tables<std::index_sequence<Number...>> {
    static constexpr std::array sweeps{&runSweep<static_cast<Op>(Number)>...};
    static constexpr std::array singles{&applyToOne<static_cast<Op>(Number)>...};
};

using Operations = Tables<std::make_index_sequence<static_cast<std::size_t>(Op::Select) + 1>>;

void runEachSweep(std::span<const lang::Sweep> sweeps, const lang::Slots& slots) {
    // Each sweep fetches a little of the next block, so that memory is never idle.
    constexpr std::size_t perLine = 16;
    constexpr std::size_t perSweep = 8 * perLine;
    std::size_t source = 0;
    std::size_t lane = 0;
    for (const lang::Sweep& sweep : sweeps) {
        if (source < slots.sourceCount) {
            for (const std::size_t end = lesser(lane + perSweep, slots.count); lane < end; lane += perLine) {
                simd::expectNextBlock(slots.values[slots.firstColumn + source] + lane);
            }
            source += lane >= slots.count ? 1 : 0;
            lane = lane >= slots.count ? 0 : lane;
        }
        Operations::sweeps[static_cast<std::size_t>(sweep.op)](sweep, slots.values, slots.firstColumn,
                                                               slots.count);
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal::lang {

float applyOperation(Op op, float a, float b, float c) {
    return HWY_NAMESPACE::Operations::singles[static_cast<std::size_t>(op)](a, b, c);
}

void runSweeps(std::span<const Sweep> sweeps, const Slots& slots, InstructionSet instructions) {
    CHASELAB_FORM(instructions, runEachSweep)(sweeps, slots);
}

} // namespace chaselab::internal::lang
#endif
