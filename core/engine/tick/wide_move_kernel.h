// The body of moveBlockWide(). A function's instruction set cannot be a template parameter, so
// wide_move.cpp includes this once for each, after it has defined CHASELAB_WIDE, `Floats` and their helpers.

inline constexpr std::size_t width = sizeof(Floats) / sizeof(float);

struct Vectors {
    Floats x;
    Floats y;
};

CHASELAB_WIDE Floats load(const float* from) {
    Floats values;
    std::memcpy(&values, from, sizeof values);
    return values;
}

CHASELAB_WIDE void store(float* to, Floats values) {
    std::memcpy(to, &values, sizeof values);
}

CHASELAB_WIDE Vectors load(Vec2Span span, std::size_t i) {
    return {load(span.x + i), load(span.y + i)};
}

CHASELAB_WIDE void store(Vec2Span span, std::size_t i, const Vectors& values) {
    store(span.x + i, values.x);
    store(span.y + i, values.y);
}

CHASELAB_WIDE Floats dots(const Vectors& a, const Vectors& b) {
    return a.x * b.x + a.y * b.y;
}

CHASELAB_WIDE Floats octants(Floats s) {
    const Floats s2 = s * s;
    return s + s * s2 * (arcsineFit[0] + s2 * (arcsineFit[1] + s2 * arcsineFit[2]));
}

/// angleBetween(), without the reflections when every turn is under 45 degrees.
CHASELAB_WIDE Floats anglesBetween(const Vectors& a, const Vectors& b) {
    const Floats cosine = dots(a, b);
    const Floats across = absolute(a.x * b.y - a.y * b.x);
    if (lanesAtMost(across, cosine) == (1U << width) - 1) {
        return octants(across);
    }
    constexpr float pi = std::numbers::pi_v<float>;
    const Floats along = absolute(cosine);
    const Floats octant = octants(along < across ? along : across);
    const Floats quadrant = across > along ? pi / 2 - octant : octant;
    return cosine < 0 ? pi - quadrant : quadrant;
}

CHASELAB_WIDE Floats leastGapsSquared(const Vectors& offset, const Vectors& drift) {
    const Floats driftSquared = dots(drift, drift);
    const Floats share =
        dots(offset, drift) / (driftSquared > tinyDriftSquared ? driftSquared : tinyDriftSquared);
    const Floats ahead = share > 0 ? share : 0;
    const Floats back = ahead < 1 ? ahead : 1;
    const Vectors nearest{offset.x - drift.x * back, offset.y - drift.y * back};
    return dots(nearest, nearest);
}

/// Moves every chaser, and notes its last gap. Returns a bit for each vector that holds one whose least gap
/// matters. The views come by value, so that no store can be suspected of changing them.
CHASELAB_WIDE std::uint32_t moveAll(Block block, Wishes wishes, Vec2 target, float margin,
                                    MoveMeasures& measures) {
    static_assert(blockSize / width <= 32);
    __m256 distances{};
    __m256 turns{};
    std::uint32_t nearVectors = 0;
    for (std::size_t i = 0; i < block.count; i += width) {
        // The phases of a block read memory in bursts, which the processor does not foresee.
        for (const Vec2Span& column : {block.position, block.velocity, block.heading}) {
            prefetchAhead(column.x + i);
            prefetchAhead(column.y + i);
        }
        const Vectors facing = load(wishes.facing, i);
        const Floats turn = anglesBetween(load(block.heading, i), facing);
        store(block.heading, i, facing);

        const Vectors step = load(wishes.step, i);
        const Vectors from = load(block.position, i);
        const Vectors to{from.x + step.x, from.y + step.y};
        const Floats stepSquared = dots(step, step);
        const Floats distance = squareRoots(stepSquared);
        store(block.position, i, to);
        store(block.velocity, i, step);

        const Vectors offset{to.x - target.x, to.y - target.y};
        const Floats gapSquared = dots(offset, offset);
        // At least (margin + distance)^2, with no wait for the square root.
        const Floats nearSquared = 1.126F * margin * margin + 9.01F * stepSquared;
        const bool isNear = (lanesTouching(block.status + i) | lanesAtMost(gapSquared, nearSquared)) != 0;
        nearVectors |= static_cast<std::uint32_t>(isNear) << (i / width);
        store(&measures.gapSquared[i], gapSquared);
        store(&measures.distance[i], distance);
        store(&measures.turn[i], turn);
        distances = addedByEights(distances, distance);
        turns = addedByEights(turns, turn);
    }
    _mm256_storeu_ps(measures.totals.distance.data(), distances);
    _mm256_storeu_ps(measures.totals.turn.data(), turns);
    return nearVectors;
}

[[gnu::target(CHASELAB_WIDE_TARGET)]] inline void moveBlock(const WideMove& move, MoveMeasures& measures) {
    const Block block = move.block;
    const Vec2 target = move.target.position;
    const Vec2 targetStep = move.target.velocity;
    std::uint32_t nearVectors =
        moveAll(block, move.wishes, target, move.mattersWithin + length(targetStep), measures);

    const Floats reachSquared = Floats{} + move.reach * move.reach;
    Floats closest = Floats{} + std::numeric_limits<float>::infinity();
    std::size_t changes = 0;
    for (; nearVectors != 0; nearVectors &= nearVectors - 1) {
        const std::size_t i = std::countr_zero(nearVectors) * width;
        const Vectors place = load(block.position, i);
        const Vectors step = load(block.velocity, i);
        const Floats gapSquared = leastGapsSquared({place.x - target.x, place.y - target.y},
                                                   {step.x - targetStep.x, step.y - targetStep.y});
        store(&measures.gapSquared[i], gapSquared);
        closest = closest < gapSquared ? closest : gapSquared;
        for (unsigned lanes = lanesTouching(block.status + i) ^ lanesAtMost(gapSquared, reachSquared);
             lanes != 0; lanes &= lanes - 1) {
            measures.changed[changes++] = static_cast<std::uint8_t>(i + std::countr_zero(lanes));
        }
    }
    measures.changeCount = changes;
    measures.totals.closestSquared = leastOf(closest);
}
