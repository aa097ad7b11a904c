#include "side/flight.h"

namespace chaselab::internal {

float cruiseThrough(std::span<const Gate> gates, const Gait& gait, Run run, double now, double aim) {
    // A string pulled tight through the gates: the straight lines narrow until a corner bends it.
    struct Line {
        double velocity;
        double seconds;
    };
    Line slowest{-unbounded, 0};
    Line fastest{unbounded, 0};
    Line chosen{run.velocity, 0};
    for (const Gate& gate : gates) {
        const double seconds = gate.time - now;
        if (seconds < 1e-9) {
            continue;
        }
        const double end = gate.pass.nearest(aim);
        const Stretch pass = &gate == &gates.back() ? Stretch{end, end} : gate.pass;
        const Stretch lines{(pass.low - run.x) / seconds, (pass.high - run.x) / seconds};
        if (lines.low > fastest.velocity || lines.high < slowest.velocity) {
            chosen = lines.low > fastest.velocity ? fastest : slowest;
            break;
        }
        slowest = lines.low >= slowest.velocity ? Line{lines.low, seconds} : slowest;
        fastest = lines.high <= fastest.velocity ? Line{lines.high, seconds} : fastest;
        chosen = slowest;
    }
    if (gait.acceleration != unbounded) {
        // It makes up for the time that the change of speed takes.
        const double change = chosen.velocity - run.velocity;
        const double most = gait.acceleration * chosen.seconds;
        chosen.velocity =
            run.velocity +
            directionOf(change) * (most - std::sqrt(greater(most * (most - 2 * std::abs(change)), 0)));
    }
    return static_cast<float>(clamped(chosen.velocity, -gait.speed, gait.speed));
}

std::optional<double> rehearse(std::span<const Gate> gates, const Gait& gait, double slack, Run run,
                               double aim) {
    for (double now = 0; !gates.empty(); gates = gates.subspan(1)) {
        const Gate& gate = gates.front();
        run = run.stored();
        run.advanceBetween(gate.walls, slack, cruiseThrough(gates, gait, run, now, static_cast<float>(aim)),
                           gait.acceleration, gate.time - now);
        if (!gate.pass.holds(run.x, slack)) {
            return std::nullopt;
        }
        run.x = gate.pass.nearest(run.x);
        now = gate.time;
    }
    return run.x;
}

} // namespace chaselab::internal
