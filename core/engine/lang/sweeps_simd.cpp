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

using Leaves = std::array<const float*, lang::mostLeaves>;

/// The value of the part of a shape that starts at `Place`.
template <std::size_t Number, std::size_t Place = 0>
HWY_INLINE Floats valueOf(const Leaves& leaves, std::size_t i) {
    constexpr lang::Shape shape = lang::shapes[Number];
    constexpr Op op = shape.ops[Place];
    if constexpr (op == lang::leaf) {
        return load(std::get<shape.leavesBefore(Place)>(leaves) + i);
    } else {
        // An operand that `op` does not take repeats the one before.
        constexpr std::size_t second = operandCount(op) > 1 ? shape.after(Place + 1) : Place + 1;
        constexpr std::size_t third = operandCount(op) > 2 ? shape.after(second) : second;
        return applyTo<op>(valueOf<Number, Place + 1>(leaves, i), valueOf<Number, second>(leaves, i),
                           valueOf<Number, third>(leaves, i));
    }
}

template <std::size_t Number>
void runSweep(const lang::Sweep& sweep, float* const* slots, std::size_t firstColumn, std::size_t count) {
    constexpr std::size_t leafCount = lang::shapes[Number].leavesBefore(lang::shapes[Number].after(0));
    Leaves leaves{};
    std::array<std::size_t, leafCount> strides{};
    for (std::size_t leaf = 0; leaf < leafCount; ++leaf) {
        leaves[leaf] = slots[sweep.leaves[leaf]];
        strides[leaf] = sweep.leaves[leaf] < firstColumn ? 0 : chunk;
    }
    float* result = slots[sweep.result];
    for (const float* end = result + count; result < end; result += chunk) {
        for (std::size_t i = 0; i < chunk; i += width) {
            store(result + i, valueOf<Number>(leaves, i));
        }
        for (std::size_t leaf = 0; leaf < leafCount; ++leaf) {
            leaves[leaf] += strides[leaf];
        }
    }
}

template <std::size_t... Number>
constexpr auto sweepsOf(std::index_sequence<Number...> /*shapes*/) {
    return std::array{&runSweep<Number>...};
}

template <Op Which>
float applyToOne(float a, float b, float c) {
    return hn::GetLane(applyTo<Which>(a, b, c).raw);
}

template <std::size_t... Number>
constexpr auto singlesOf(std::index_sequence<Number...> /*operations*/) {
    return std::array{&applyToOne<static_cast<Op>(Number)>...};
}

void runEachSweep(std::span<const lang::Sweep> sweeps, const lang::Slots& slots) {
    static constexpr auto byShape = sweepsOf(std::make_index_sequence<lang::shapes.size()>());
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
        byShape[sweep.shape](sweep, slots.values, slots.firstColumn, slots.count);
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal::lang {

float applyOperation(Op op, float a, float b, float c) {
    static constexpr auto byOperation =
        HWY_NAMESPACE::singlesOf(std::make_index_sequence<static_cast<std::size_t>(Op::Select) + 1>());
    return byOperation[static_cast<std::size_t>(op)](a, b, c);
}

void runSweeps(std::span<const Sweep> sweeps, const Slots& slots, InstructionSet instructions) {
    CHASELAB_FORM(instructions, runEachSweep)(sweeps, slots);
}

} // namespace chaselab::internal::lang
#endif
