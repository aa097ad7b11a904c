#include "group/movement_limits.h"

#include "math/angles.h"

namespace chaselab::internal {

MovementLimits::MovementLimits(std::optional<double> turnRate, std::optional<double> mostAcceleration,
                               int tickRate) {
    // Half a turn in one tick reaches every heading.
    const double degrees = turnRate.value_or(180.0 * tickRate) / tickRate;
    limitsTurn = degrees < 180;
    turnRadians = static_cast<float>(degrees / degreesPerRadian);
    turn = toVec2(unitVector(degrees));
    limitsAcceleration = mostAcceleration.has_value();
    acceleration = static_cast<float>(mostAcceleration.value_or(0) / tickRate / tickRate);
}

} // namespace chaselab::internal
