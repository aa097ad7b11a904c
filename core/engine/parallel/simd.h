// Arithmetic on several chasers at once, which gives the bits of the same arithmetic on floats.
//
// A file that uses it is named `_simd.cpp`, and defines HWY_TARGET_INCLUDE as its own path before it includes
// this. Highway then reads the file once for each instruction set, and this header with it.
#include "math/vec2_span.h"
#include "parallel/column.h"
#include "parallel/simd_targets.h"

#include <chaselab/score.h>

#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <cstring>

#if defined(CHASELAB_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_SIMD_H
#undef CHASELAB_SIMD_H
#else
#define CHASELAB_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Functions are found here by their arguments, and so do not hide their namesakes for single numbers.
namespace simd {

using FloatTag = hn::ScalableTag<float>;
using IntTag = hn::RebindToSigned<FloatTag>;

/// Lanes in a vector.
inline constexpr std::size_t width = hn::MaxLanes(FloatTag());
static_assert(width <= columnSlack);

/// On ARM, `Floats()` and `{}` give no zeros, here or in the types below.
struct Floats {
    hn::Vec<FloatTag> raw;

    Floats() = default;
    HWY_INLINE Floats(hn::Vec<FloatTag> values) : raw(values) {}
    HWY_INLINE Floats(float value) : raw(hn::Set(FloatTag(), value)) {}
};

/// As Floats, a truth is all of a lane's bits set, or none.
struct Truths {
    hn::Mask<FloatTag> raw;

    Truths() = default;
    HWY_INLINE Truths(hn::Mask<FloatTag> mask) : raw(mask) {}
    HWY_INLINE Truths(Floats masks) : raw(hn::MaskFromVec(masks.raw)) {}
    HWY_INLINE operator Floats() const { return hn::VecFromMask(FloatTag(), raw); }
};

using Ints = hn::Vec<IntTag>;

/// A Vec2 in each lane.
struct Vectors {
    Floats x;
    Floats y;

    Vectors() = default;
    HWY_INLINE Vectors(Floats xs, Floats ys) : x(xs), y(ys) {}
    HWY_INLINE explicit Vectors(Vec2 value) : x(value.x), y(value.y) {}
};

// clang-format off
HWY_INLINE Floats load(const float* from) { return hn::LoadU(FloatTag(), from); }
HWY_INLINE Vectors load(Vec2Span from, std::size_t i) { return {load(from.x + i), load(from.y + i)}; }
HWY_INLINE void store(float* to, Floats values) { hn::StoreU(values.raw, FloatTag(), to); }

HWY_INLINE Floats operator+(Floats a, Floats b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Floats operator-(Floats a, Floats b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Floats operator*(Floats a, Floats b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Floats operator/(Floats a, Floats b) { return hn::Div(a.raw, b.raw); }
HWY_INLINE Floats operator-(Floats a) { return hn::Xor(a.raw, hn::SignBit(FloatTag())); }
HWY_INLINE Floats absolute(Floats a) { return hn::AndNot(hn::SignBit(FloatTag()), a.raw); }
HWY_INLINE Floats squareRoot(Floats a) { return hn::Sqrt(a.raw); }
HWY_INLINE Floats withSign(Floats size, Floats sign) { return hn::CopySign(size.raw, sign.raw); }
/// Without vector instructions, Highway's Floor loses the sign of -0.
HWY_INLINE Floats floored(Floats a) { return withSign(hn::Floor(a.raw), a); }

HWY_INLINE Truths operator<(Floats a, Floats b) { return hn::Lt(a.raw, b.raw); }
HWY_INLINE Truths operator<=(Floats a, Floats b) { return hn::Le(a.raw, b.raw); }
HWY_INLINE Truths operator>(Floats a, Floats b) { return hn::Lt(b.raw, a.raw); }
HWY_INLINE Truths operator>=(Floats a, Floats b) { return hn::Le(b.raw, a.raw); }
HWY_INLINE Truths operator==(Floats a, Floats b) { return hn::Eq(a.raw, b.raw); }
HWY_INLINE Truths operator!=(Floats a, Floats b) { return hn::Not(hn::Eq(a.raw, b.raw)); }
HWY_INLINE Truths areEqual(Ints a, Ints b) { return hn::RebindMask(FloatTag(), hn::Eq(a, b)); }
HWY_INLINE Truths areLess(Ints a, Ints b) { return hn::RebindMask(FloatTag(), hn::Lt(a, b)); }

HWY_INLINE Truths operator!(Truths a) { return hn::Not(a.raw); }
HWY_INLINE Truths operator&(Truths a, Truths b) { return hn::And(a.raw, b.raw); }
HWY_INLINE Truths operator|(Truths a, Truths b) { return hn::Or(a.raw, b.raw); }
HWY_INLINE Truths operator^(Truths a, Truths b) { return hn::Xor(a.raw, b.raw); }
HWY_INLINE bool any(Truths a) { return !hn::AllFalse(FloatTag(), a.raw); }
HWY_INLINE bool all(Truths a) { return hn::AllTrue(FloatTag(), a.raw); }
/// True in the first `count` lanes.
HWY_INLINE Truths firstLanes(std::size_t count) { return hn::FirstN(FloatTag(), count); }

HWY_INLINE Floats choose(Truths first, Floats a, Floats b) { return hn::IfThenElse(first.raw, a.raw, b.raw); }
#if HWY_TARGET <= HWY_SSE4
// Only x86's own instructions treat NaN and -0 as a comparison does.
HWY_INLINE Floats lesser(Floats a, Floats b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Floats greater(Floats a, Floats b) { return hn::Max(a.raw, b.raw); }
#else
HWY_INLINE Floats lesser(Floats a, Floats b) { return choose(a < b, a, b); }
HWY_INLINE Floats greater(Floats a, Floats b) { return choose(a > b, a, b); }
#endif
HWY_INLINE Floats clamped(Floats a, Floats low, Floats high) { return lesser(greater(a, low), high); }

HWY_INLINE Vectors operator-(const Vectors& a) { return {-a.x, -a.y}; }
HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vectors operator*(const Vectors& a, Floats factor) { return {a.x * factor, a.y * factor}; }
HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Floats cross(const Vectors& a, const Vectors& b) { return a.x * b.y - a.y * b.x; }
HWY_INLINE Floats lengthSquared(const Vectors& a) { return dot(a, a); }
HWY_INLINE Floats length(const Vectors& a) { return squareRoot(dot(a, a)); }
HWY_INLINE Vectors perpendicular(const Vectors& a) { return {-a.y, a.x}; }
HWY_INLINE Truths isZero(const Vectors& a) { return (a.x == 0) & (a.y == 0); }
// clang-format on

HWY_INLINE Vectors rotated(const Vectors& a, const Vectors& turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

HWY_INLINE Vectors capped(const Vectors& a, Floats limit) {
    return a * lesser(limit / greater(length(a), tinyLength), 1);
}

HWY_INLINE void store(Vec2Span to, std::size_t i, const Vectors& values) {
    store(to.x + i, values.x);
    store(to.y + i, values.y);
}

HWY_INLINE Vectors choose(Truths first, const Vectors& a, const Vectors& b) {
    return {choose(first, a.x, b.x), choose(first, a.y, b.y)};
}

/// Asks for the same lanes of the next block: the phases of a block read memory in bursts, which the
/// processor does not foresee. The address may lie past the column, since it is never read.
HWY_INLINE void expectNextBlock(const float* lanes) {
    constexpr std::uintptr_t blockBytes = 1024;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array.
    hwy::Prefetch(reinterpret_cast<const float*>(reinterpret_cast<std::uintptr_t>(lanes) + blockBytes));
}

/// A bit for each lane.
template <class Tag>
HWY_INLINE std::uint32_t laneBits(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    std::uint32_t bits = 0;
    std::memcpy(&bits, bytes.data(), (hn::MaxLanes(Tag()) + 7) / 8); // A wider load would wait for the store.
    return bits;
}
HWY_INLINE std::uint32_t laneBits(Truths truths) {
    return laneBits(FloatTag(), truths.raw);
}

HWY_INLINE Ints widenedBytes(const void* bytes) {
    return hn::PromoteTo(
        IntTag(), hn::LoadU(hn::Rebind<std::uint8_t, FloatTag>(), static_cast<const std::uint8_t*>(bytes)));
}

/// For a column of states or statuses.
template <class Byte>
HWY_INLINE Truths areEqual(const Byte* bytes, Byte value) {
    static_assert(sizeof(Byte) == 1);
    return areEqual(widenedBytes(bytes), hn::Set(IntTag(), static_cast<int>(value)));
}

HWY_INLINE Truths areActive(const ChaserStatus* statuses) {
    return areLess(widenedBytes(statuses), hn::Set(IntTag(), static_cast<int>(ChaserStatus::Stopped)));
}

} // namespace simd

using simd::Floats;
using simd::Ints;
using simd::load;
using simd::Truths;
using simd::Vectors;
using simd::width;

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
