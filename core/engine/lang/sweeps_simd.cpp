#include "lang/sweeps.h"

#include <utility>

#define HWY_TARGET_INCLUDE "lang/sweeps_simd.cpp"
#include "lang/operations_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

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

using Places = std::array<const float*, lang::mostLeaves>;

/// The value of the part of a shape that starts at `Place`.
template <std::size_t Number, std::size_t Place = 0>
HWY_INLINE Floats valueOf(const Places& leaves, std::size_t i) {
    constexpr lang::Shape shape = lang::shapes[Number];
    constexpr Op op = shape.ops[Place];
    if constexpr (op == lang::leaf) {
        return load(std::get<shape.leavesBefore[Place]>(leaves) + i);
    } else if constexpr (op == lang::square) {
        const Floats value = valueOf<Number, Place + 1>(leaves, i);
        return apply<Op::Multiply>(value, value);
    } else {
        // An operand that `op` does not take repeats the one before.
        constexpr std::size_t second = operandCount(op) > 1 ? shape.after[Place + 1] : Place + 1;
        constexpr std::size_t third = operandCount(op) > 2 ? shape.after[second] : second;
        return applyTo<op>(valueOf<Number, Place + 1>(leaves, i), valueOf<Number, second>(leaves, i),
                           valueOf<Number, third>(leaves, i));
    }
}

template <std::size_t Number>
void runSweep(const lang::Leaves& leaves, lang::BlockTable values, float* result, std::size_t count,
              const float* ahead) {
    constexpr std::size_t leafCount = lang::shapes[Number].leavesBefore[lang::shapes[Number].after[0]];
    constexpr std::size_t chunk = columnSlack;
    // A leaf that is the same for all is one chunk, which is read again and again.
    alignas(64) std::array<std::array<float, chunk>, leafCount> same;
    Places places{};
    std::array<std::size_t, leafCount> strides{};
    for (std::size_t leaf = 0; leaf < leafCount; ++leaf) {
        const bool varies = values.columns[leaves[leaf]] != nullptr;
        places[leaf] = varies ? values.columns[leaves[leaf]] : same[leaf].data();
        strides[leaf] = varies ? chunk : 0;
        for (std::size_t i = 0; !varies && i < chunk; i += width) {
            store(&same[leaf][i], Floats(values.same[leaves[leaf]]));
        }
    }
    for (std::size_t first = 0; first < count; first += chunk) {
        simd::expectNextBlock(ahead + first);
        simd::expectNextBlock(ahead + first + chunk / 2);
        for (std::size_t i = 0; i < chunk; i += width) {
            store(result + first + i, valueOf<Number>(places, i));
        }
        for (std::size_t leaf = 0; leaf < leafCount; ++leaf) {
            places[leaf] += strides[leaf];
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

lang::Sweep* const* allSweeps() {
    static constexpr auto byShape = sweepsOf(std::make_index_sequence<lang::shapes.size()>());
    return byShape.data();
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

Sweep* const* sweepsFor(InstructionSet instructions) {
    return CHASELAB_FORM(instructions, allSweeps)();
}

} // namespace chaselab::internal::lang
#endif
