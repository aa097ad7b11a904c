// An intent is a bundle of terms, so that an `if` picks between two intents as between two vectors. Only the
// one that is returned is turned into steering.
#include "lang/lowering.h"
#include "lang/term_math.h"

namespace chaselab::internal::lang {
namespace {

/// An intent leaves unset the parts that it has no use for.
enum Part : std::size_t {
    Holds,
    Seeks, ///< It steers by the point, and not by the velocity.
    Lands,
    Away,
    PointX,
    PointY,
    PointSpeed,
    VelocityX,
    VelocityY,
    LeastCruise,
    ForWhat, ///< A Purpose.
    GoalX,
    GoalY,
    GoalSpeed,
    Looks,
    LooksAside, ///< It looks, and may be moving another way.
    LookX,
    LookY,
    MayVisitPlace,
    MayFlee,
    PartCount
};

// Beyond these, squares overflow.
constexpr double largestCoordinate = 1e12;
constexpr double largestStep = 1e9;

TermPair pairAt(const Value& intent, Part first) {
    return {intent[first], intent[first + 1]};
}

void setPair(Value& intent, Part first, TermPair pair) {
    intent[first] = pair.x;
    intent[first + 1] = pair.y;
}

void setPurpose(Value& intent, Purpose purpose, Builder& builder) {
    intent[ForWhat] = builder.constant(static_cast<float>(purpose));
    intent[MayVisitPlace] = builder.truth(purpose == Purpose::Place);
    intent[MayFlee] = builder.truth(purpose == Purpose::Flee);
}

Value blankIntent(bool holds, Builder& builder) {
    Value intent(PartCount);
    intent[Holds] = builder.truth(holds);
    intent[Looks] = intent[LooksAside] = builder.truth(false);
    setPurpose(intent, Purpose::None, builder);
    return intent;
}

Value seekingIntent(TermPair point, Term speed, bool lands, Purpose purpose, Builder& builder) {
    const TermPair target = builder.pair(Input::TargetX);
    const bool isTarget = purpose == Purpose::Place && point.x.id == target.x.id && point.y.id == target.y.id;
    Value intent = blankIntent(false, builder);
    intent[Seeks] = builder.truth(true);
    intent[Lands] = builder.truth(lands);
    intent[Away] = builder.truth(purpose == Purpose::Flee);
    setPair(intent, PointX, point);
    setPair(intent, GoalX, point);
    intent[PointSpeed] = intent[GoalSpeed] = speed;
    setPurpose(intent, isTarget ? Purpose::Target : purpose, builder);
    return intent;
}

Value watchingIntent(Value intent, Builder& builder) {
    if (builder.premises().ownTarget) {
        const Term watches = (builder.input(Input::UnseenFor) <= 0) & (builder.input(Input::SightCone) < 360);
        setPair(intent, LookX,
                pick(intent[Looks], pairAt(intent, LookX),
                     builder.pair(Input::TargetX) - builder.pair(Input::PositionX)));
        intent[Looks] = intent[Looks] | watches;
        intent[LooksAside] = intent[LooksAside] | watches;
    }
    return intent;
}

Term isWithin(TermPair pair, double bound) {
    return magnitude(pair.x) + magnitude(pair.y) < bound;
}

/// Steering, in px a tick.
struct SteeringTerms {
    TermPair facing;
    TermPair step;
    Term cruise;
};

/// `stands` is folded into the operands, which costs nothing where they are the same for the whole group.
SteeringTerms steerByPoint(const Value& intent, Term stands, TermPair rest, Builder& builder) {
    const TermPair position = builder.pair(Input::PositionX);
    const TermPair point{pick(stands, 0, intent[PointX]), pick(stands, 0, intent[PointY])};
    const Term stride = pick(stands, 0, most(intent[PointSpeed], 0) / builder.input(Input::TickRate));
    const TermPair offset = pick(intent[Away], position - point, point - position);
    const Term distance = lengthOf(offset);
    const Term isThere = distance <= pick(stands, endless, noLength);
    const TermPair facing = pick(isThere, rest, offset / distance);
    return {facing, pick(intent[Lands] & (distance <= stride), offset, facing * stride),
            pick(intent[Lands] & isThere, 0, stride)};
}

SteeringTerms steerByStep(const Value& intent, TermPair step, Term stands, TermPair rest, Builder& builder) {
    const Term size = lengthOf(step);
    const Term isStill = stands | (size <= noLength);
    const Term cruise =
        intent[LeastCruise].isAlways(false)
            ? size
            : most(least(intent[LeastCruise] / builder.input(Input::TickRate), largestStep), size);
    return {pick(isStill, rest, step * (1 / size)),
            {pick(stands, 0, step.x), pick(stands, 0, step.y)},
            pick(isStill, 0, cruise)};
}

} // namespace

Value stepToIntent(TermPair point, Builder& builder) {
    return seekingIntent(point, builder.input(Input::Speed), true, Purpose::None, builder);
}

Value lowerIntent(const std::string& name, const std::vector<Value>& arguments, Builder& builder) {
    const Term speed = arguments.size() == 2 ? arguments[1][0] : builder.input(Input::Speed);
    Value intent;
    if (name == "go_to" || name == "head_for") {
        intent = seekingIntent(pairOf(arguments[0]), speed, name == "go_to", Purpose::Place, builder);
    } else if (name == "flee_from") {
        // Before a first sighting, the target's position is the chaser's own.
        const TermPair point = pairOf(arguments[0]);
        const TermPair position = builder.pair(Input::PositionX);
        intent = seekingIntent(point, speed, false, Purpose::Flee, builder);
        intent[Holds] = equals(builder.input(Input::UnseenFor), endless) & equals(point.x, position.x) &
                        equals(point.y, position.y);
    } else if (name == "move") {
        intent = blankIntent(false, builder);
        intent[Seeks] = builder.truth(false);
        setPair(intent, VelocityX, pairOf(arguments[0]));
        intent[LeastCruise] = arguments.size() == 2 ? speed : builder.constant(0);
    } else if (name == "hold") {
        intent = blankIntent(true, builder);
    } else if (name == "facing") {
        intent = arguments[0];
        setPair(intent, LookX, pairOf(arguments[1]));
        intent[Looks] = builder.truth(true);
        intent[LooksAside] = !intent[Holds];
    } else if (name == "watching") {
        intent = watchingIntent(arguments[0], builder);
    } else if (name == "hunt") {
        intent = watchingIntent(arguments[0], builder);
        setPair(intent, GoalX, builder.pair(Input::TargetX));
        intent[GoalSpeed] = builder.input(Input::Speed);
        setPurpose(intent, Purpose::Target, builder);
    }
    return intent;
}

void finishIntent(const Value& intent, Term isBad, Builder& builder) {
    FlatProgram& program = builder.program;
    const Term zero = builder.constant(0);
    const bool hasPoint = intent[PointX].isSet() && !intent[Seeks].isAlways(false);
    const bool hasVelocity = intent[VelocityX].isSet() && !intent[Seeks].isAlways(true);
    const bool hasLook = intent[LookX].isSet() && !intent[Looks].isAlways(false);
    const TermPair step =
        hasVelocity ? pairAt(intent, VelocityX) / builder.input(Input::TickRate) : TermPair{};

    const Term pointIsFine = hasPoint ? isWithin(pairAt(intent, PointX), largestCoordinate) &
                                            (magnitude(intent[PointSpeed]) < largestStep)
                                      : Term{};
    const Term stepIsFine = hasVelocity ? lengthOf(step) < largestStep : Term{};
    if (hasPoint || hasVelocity) {
        isBad = isBad | !(intent[Holds] | pick(intent[Seeks], pointIsFine, stepIsFine));
    }
    if (hasLook) {
        isBad = isBad | (intent[Looks] & !isWithin(pairAt(intent, LookX), largestCoordinate));
    }
    const Term stands = isBad | intent[Holds];
    const TermPair heading = builder.pair(Input::HeadingX);
    const TermPair rest =
        hasLook ? pick(intent[Looks] & !isBad, unitOr(pairAt(intent, LookX), heading), heading) : heading;

    const SteeringTerms byPoint = hasPoint ? steerByPoint(intent, stands, rest, builder) : SteeringTerms{};
    const SteeringTerms byStep = hasVelocity ? steerByStep(intent, step, stands, rest, builder)
                                 : hasPoint  ? SteeringTerms{}
                                             : SteeringTerms{rest, {zero, zero}, zero};
    const auto output = [&](Output which, Term term) {
        program.outputs[static_cast<std::size_t>(which)] = (term.isSet() ? term : zero).id;
    };
    const auto outputPair = [&](Output first, TermPair pair) {
        output(first, pair.x);
        output(static_cast<Output>(static_cast<int>(first) + 1), pair.y);
    };
    const TermPair chosenStep = pick(intent[Seeks], byPoint.step, byStep.step);
    outputPair(Output::FacingX, pick(intent[Seeks], byPoint.facing, byStep.facing));
    outputPair(Output::StepX, chosenStep);
    output(Output::Cruise, pick(intent[Seeks], byPoint.cruise, byStep.cruise));
    output(Output::Purpose, pick(isBad | (intent[Holds] & intent[MayFlee]), 0, intent[ForWhat]));
    outputPair(Output::GoalX, pairAt(intent, GoalX));
    output(Output::Pace,
           intent[GoalSpeed].isSet() ? most(intent[GoalSpeed], 0) / builder.input(Input::TickRate) : zero);
    if (hasLook && !intent[LooksAside].isAlways(false)) {
        outputPair(Output::LookX, pick(intent[Looks] & !isBad, unitOr(pairAt(intent, LookX), heading),
                                       TermPair{zero, zero}));
    }

    const TermPair onward =
        builder.pair(Input::PositionX) + chosenStep * (builder.input(Input::TickRate) * 0.5);
    const TermPair aim =
        hasPoint ? pick(intent[Seeks] & !(stands | intent[Away]), pairAt(intent, PointX), onward) : onward;
    program.aimX = aim.x.id;
    program.aimY = aim.y.id;
    program.isBad = isBad.id;
    const auto guard = [&](Term applies, std::initializer_list<Part> parts) {
        for (const Part part : parts) {
            program.guarded.push_back(pick(applies, intent[part], 0).id);
        }
    };
    if (hasPoint) {
        guard(intent[Seeks] & !intent[Holds], {PointX, PointY, PointSpeed});
    }
    if (hasVelocity) {
        guard(!(intent[Seeks] | intent[Holds]), {VelocityX, VelocityY});
    }
    if (hasLook) {
        guard(intent[Looks], {LookX, LookY});
    }
    program.visitsPlaces = !intent[MayVisitPlace].isAlways(false);
    program.flees = !intent[MayFlee].isAlways(false);
}

} // namespace chaselab::internal::lang
