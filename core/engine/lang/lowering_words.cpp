// What each word of the vocabulary computes.
#include "lang/lowering.h"
#include "lang/term_math.h"
#include "lang/vocabulary.h"

#include <numbers>

namespace chaselab::internal::lang {
namespace {

using Arguments = std::vector<Value>;

Value measuredByRule(const Value& point, Builder& builder) {
    return builder.premises().shifted ? valueOf(pairOf(point) - builder.pair(Input::OriginX)) : point;
}

/// A point that came from the world goes back as it was, so `go_to` still knows the target's own position.
Value measuredByWorld(Value point, Builder& builder) {
    for (std::size_t axis = 0; axis < 2 && builder.premises().shifted; ++axis) {
        const Term origin = builder.input(axis == 0 ? Input::OriginX : Input::OriginY);
        const Node node = builder.node(point[axis]);
        point[axis] = node.op == Op::Subtract && node.operands[1] == origin.id
                          ? Term{&builder, node.operands[0]}
                          : point[axis] + origin;
    }
    return point;
}

Term safeSpeed(TermPair point, Builder& builder) {
    Term speed = builder.input(Input::Speed);
    if (!builder.premises().limited) {
        return speed;
    }
    const TermPair heading = builder.pair(Input::HeadingX);
    const TermPair offset = point - builder.pair(Input::PositionX);
    const TermPair direction = unitOr(offset, heading);
    const Term distance = lengthOf(offset);
    const Term turnRate = builder.input(Input::TurnRate);
    const Term acceleration = builder.input(Input::Acceleration);
    const Term cosine = dotOf(heading, direction);
    // A little tighter than the circle that leaves along its heading through the point.
    const Term radius =
        0.4 * distance / most(pick(0 < cosine, magnitude(crossOf(heading, direction)), 1), 1e-6);
    // A body with momentum faces the way that it moves, so it stops to turn round.
    const Term mustStop =
        (acceleration < endless) & ((cosine < 0.3) | (dotOf(builder.pair(Input::StepX), direction) < 0));
    speed = pick(turnRate < endless,
                 pick(mustStop, 0, least(speed, turnRate * (std::numbers::pi / 180) * radius)), speed);
    const Term halfChange = 0.5 * acceleration / builder.input(Input::TickRate);
    const Term braking = root(2 * acceleration * distance + halfChange * halfChange) - halfChange;
    return pick(acceleration < endless, least(speed, braking), speed);
}

Value vectorCall(const std::string& name, const Arguments& in, Builder& builder) {
    const TermPair a = pairOf(in[0]);
    const bool hasPair = in.size() > 1 && in[1].size() == 2;
    const TermPair b = hasPair ? pairOf(in[1]) : TermPair{builder.constant(0), builder.constant(0)};
    if (name == "length" || name == "distance") {
        return {lengthOf(hasPair ? b - a : a)};
    }
    if (name == "dot" || name == "cross") {
        return {name == "dot" ? dotOf(a, b) : crossOf(a, b)};
    }
    if (name == "angle") {
        return {degreesOf(hasPair ? TermPair{dotOf(a, b), crossOf(a, b)} : a)};
    }
    if (name == "rotate" || name == "turn_toward") {
        const TermPair turn = directionAt(
            hasPair ? clampOf(degreesOf({dotOf(a, b), crossOf(a, b)}), -in[2][0], in[2][0]) : in[1][0]);
        return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
    }
    if (name == "capped") {
        return valueOf(a * least(1, in[1][0] / most(lengthOf(a), noLength)));
    }
    if (name == "lerp") {
        return valueOf(a + (b - a) * in[2][0]);
    }
    return name == "unit"         ? valueOf(unitOr(a, b))
           : name == "safe_speed" ? Value{safeSpeed(a, builder)}
                                  : Value{};
}

Value numberCall(const std::string& name, const Arguments& in, Builder& builder) {
    const Term x = in[0][0];
    for (const auto& [word, op] : {std::pair{"sqrt", Op::Sqrt},
                                   {"abs", Op::Abs},
                                   {"floor", Op::Floor},
                                   {"min", Op::Min},
                                   {"max", Op::Max},
                                   {"pow", Op::Power}}) {
        if (name == word) {
            return {builder.operation(op, x, in.size() > 1 ? in[1][0] : Term{})};
        }
    }
    if (name == "sin" || name == "cos") {
        return {name == "sin" ? directionAt(x).y : directionAt(x).x};
    }
    if (name == "clamp" || name == "lerp") {
        return {name == "clamp" ? clampOf(x, in[1][0], in[2][0]) : x + (in[1][0] - x) * in[2][0]};
    }
    if (name == "round" || name == "exp") {
        return {name == "round" ? floored(x + 0.5) : operate(Op::Power, std::numbers::e, x)};
    }
    if (name == "sign") {
        return {pick(0 < x, 1, pick(x < 0, -1, magnitude(x)))};
    }
    if (name == "wave") {
        // The golden ratio keeps any number of chasers well apart.
        return {directionAt(360 * (builder.input(Input::Time) / x + 0.382 * builder.input(Input::Index))).y};
    }
    if (name == "ticks") {
        return {floored(x * builder.input(Input::TickRate) + 0.5)};
    }
    return name == "vec" ? Value{x, in[1][0]} : Value{};
}

Value flattened(const Arguments& arguments) {
    Value all;
    for (const Value& argument : arguments) {
        all.insert(all.end(), argument.begin(), argument.end());
    }
    return all;
}

std::vector<NodeId> idsOf(const Value& value) {
    std::vector<NodeId> ids(value.size());
    std::ranges::transform(value, ids.begin(), &Term::id);
    return ids;
}

Value searchCall(const Expression& call, const Arguments& in, WordContext& context) {
    Builder& builder = context.builder;
    const std::string& name = call.text;
    const auto native = [&](Native which, const Arguments& arguments, std::size_t results) {
        return builder.call({which, context.live.id, idsOf(flattened(arguments)), {}, {}, call.span},
                            results);
    };
    const Value position = valueOf(builder.pair(Input::PositionX));
    const bool isOpen = !builder.premises().solid;
    if (name == "can_see") {
        return {isOpen ? builder.truth(true)
                       : 0 < native(Native::CanSee, {in.size() > 1 ? in[0] : position, in.back()}, 1)[0]};
    }
    if (name == "can_reach") {
        return {isOpen ? builder.truth(true) : 0 < native(Native::CanReach, in, 1)[0]};
    }
    if (name == "cover_from") {
        return isOpen ? position : native(Native::CoverFrom, in, 2);
    }
    if (name == "route_point") {
        return native(Native::RoutePoint, {in[0], valueOf(builder.pair(Input::HomeX))}, 2);
    }
    if (name == "route_nearest" || name == "nearest_mate") {
        return name == "route_nearest" ? native(Native::RouteNearest, in, 1)
                                       : native(Native::NearestMate, in, 2);
    }
    if (name == "maze_walk") {
        Value& way = context.memory("(maze)", "num", 3, call.span);
        // It remembers a cell, which it too counts from the rule's origin.
        TermPair next = pairOf(way);
        TermPair origin;
        if (builder.premises().shifted) {
            const Term cell = builder.input(Input::WorldCell);
            origin = builder.pair(Input::OriginX) / pick(0 < cell, cell, most(in[1][0], 1e-3));
            origin = {floored(origin.x + 0.5), floored(origin.y + 0.5)};
            next = next + origin;
        }
        Value walked = native(Native::MazeWalk, {in[0], in[1], {next.x, next.y, way[2]}}, 5);
        if (builder.premises().shifted) {
            walked[2] = walked[2] - origin.x;
            walked[3] = walked[3] - origin.y;
        }
        for (std::size_t i = 0; i < way.size(); ++i) {
            way[i] = pick(context.live, walked[2 + i], way[i]);
        }
        return stepToIntent(pairOf(walked), builder);
    }
    if (name == "mates_near") {
        return native(Native::Mates, in, 1); // Counting alone is far quicker.
    }
    const Value mates = native(Native::Mates, in, 5); // The count, the centre and the mean step.
    return name == "mates_centre" ? Value{mates[1], mates[2]}
                                  : valueOf(TermPair{mates[3], mates[4]} * builder.input(Input::TickRate));
}

/// The words that the tick answers for the whole group before any chaser steers.
Value groupCall(const Expression& call, const Arguments& in, WordContext& context) {
    Builder& builder = context.builder;
    FlatProgram& program = builder.program;
    const std::string& name = call.text;
    if (name == "random" || name == "roll") {
        const Term key = name == "random" ? operate(Op::Mix, static_cast<double>(context.randoms++),
                                                    builder.input(Input::RandomKey))
                                          : operate(Op::Mix, builder.input(Input::EnteredTick),
                                                    operate(Op::Mix, static_cast<double>(context.rolls++),
                                                            builder.input(Input::RollKey)));
        const Term share = operate(Op::Mix, builder.input(Input::Index), key) * 0x1p-24;
        return {in.empty() ? share : in[0][0] + (in[1][0] - in[0][0]) * share};
    }
    if (name == "ring_place") {
        // A chaser that has just joined has no place yet, and takes the one that it is at.
        const TermPair place = builder.pair(Input::PlaceX);
        return valueOf(pick(0 < dotOf(place, place), place,
                            unitOr(builder.pair(Input::PositionX) - builder.pair(Input::TargetX),
                                   builder.pair(Input::HeadingX))));
    }
    if (name == "share_of") {
        if (context.shares == mostShares) {
            throw RuleError(call.span, "the uses of share_of() are past the limit of 4");
        }
        program.outputs[firstShareOutput + context.shares] = pick(in[0][0] & context.live, 1, 0).id;
        return {builder.source(Op::Share, context.shares++, false)};
    }
    if (name != "flock" && name != "leader") {
        return {};
    }
    context.requireSameForAll(flattened(in), "the values given to " + name + "()", call.span);
    if (name == "flock" ? !program.flock.empty() : program.leads != noNode) {
        throw RuleError(call.span, "a rule can call " + name + "() only once; keep its result with `let`");
    }
    if (name == "flock") {
        program.flock = idsOf(flattened(in));
        return valueOf(builder.pair(Input::PullX));
    }
    program.leads = in[0][0].id;
    return valueOf(pick(0 < builder.input(Input::HasLeader), builder.pair(Input::LeaderX),
                        builder.pair(Input::PositionX)));
}

/// A word that goes to the tick just as it is written. Empty for any other.
Value askTick(const Expression& word, Arguments in, WordContext& context) {
    using enum Native;
    static constexpr auto natives = std::to_array<std::pair<std::string_view, Native>>({
        {"mates_in", MatesIn},
        {"nearest", NearestOf},
        {"count_near", CountNear},
        {"target.health", TargetHealth},
        {"target.exists", TargetExists},
        {"parent.exists", Parent},
        {"parent.position", Parent},
        {"is_open", IsOpen},
        {"me.grounded", Grounded},
        {"ledge_ahead", LedgeAhead},
        {"wall_ahead", WallAhead},
        {"alive", Alive},
        {"killed", Killed},
        {"within", Within},
        {"fire", Fire},
        {"hurt", Hurt},
        {"heal", Heal},
        {"expire", Expire},
        {"teleport", Teleport},
        {"signal", Signal},
        {"open", Open},
        {"shut", Shut},
        {"jump", Jump},
    });
    const auto found =
        std::ranges::find_if(natives, [&](const auto& entry) { return entry.first == word.text; });
    if (found == natives.end()) {
        return {};
    }
    NativeCall call{.native = found->second, .wanted = context.live.id, .span = word.span};
    if (!in.empty() && word.operands[0].type == "text") {
        call.text = word.operands[0].text;
        in.erase(in.begin());
    }
    call.arguments = idsOf(flattened(in));
    const Value results = context.builder.call(std::move(call), found->second == Parent ? 3
                                                                : word.type == "vec"    ? 2
                                                                                        : 1);
    return word.type == "vec" ? Value(results.end() - 2, results.end())
                              : Value{word.type == "bool" ? 0 < results[0] : results[0]};
}

Value nameInWorld(const Expression& expression, WordContext& context) {
    const std::string& name = expression.text;
    Builder& builder = context.builder;
    if (Value answer = askTick(expression, {}, context); !answer.empty()) {
        return answer;
    }
    using Entry = std::pair<std::string_view, Input>;
    for (const auto& [word, input] : {Entry{"time", Input::Time},
                                      {"tick_rate", Input::TickRate},
                                      {"state_time", Input::StateTime},
                                      {"speed", Input::Speed},
                                      {"turn_rate", Input::TurnRate},
                                      {"acceleration", Input::Acceleration},
                                      {"sight_range", Input::SightRange},
                                      {"me.radius", Input::Radius},
                                      {"me.index", Input::Index},
                                      {"me.age", Input::Age},
                                      {"me.health", Input::Health},
                                      {"me.max_health", Input::MaxHealth},
                                      {"me.hurt", Input::Hurt},
                                      {"me.since_hurt", Input::SinceHurt},
                                      {"target.radius", Input::TargetRadius},
                                      {"target.unseen_for", Input::UnseenFor},
                                      {"world.cell", Input::WorldCell}}) {
        if (name == word) {
            return {builder.input(input)};
        }
    }
    for (const auto& [word, input] : {Entry{"me.position", Input::PositionX},
                                      {"me.heading", Input::HeadingX},
                                      {"me.home", Input::HomeX},
                                      {"me.hurt_from", Input::HurtFromX},
                                      {"target.position", Input::TargetX},
                                      {"target.heading", Input::TargetHeadingX},
                                      {"actual.position", Input::ActualX},
                                      {"world.size", Input::WorldX}}) {
        if (name == word) {
            return valueOf(builder.pair(input));
        }
    }
    if (name == "world.corner") {
        return {builder.constant(0), builder.constant(0)};
    }
    const Term rate = builder.input(Input::TickRate);
    const TermPair position = builder.pair(Input::PositionX);
    if (name == "me.velocity" || name == "target.velocity") {
        return valueOf(builder.pair(name == "me.velocity" ? Input::StepX : Input::TargetStepX) * rate);
    }
    if (name == "target.acceleration") {
        return valueOf(builder.pair(Input::TargetSwerveX) * (rate * rate));
    }
    if (name == "target.distance") {
        return {pick(builder.input(Input::UnseenFor) < endless,
                     lengthOf(builder.pair(Input::TargetX) - position), endless)};
    }
    if (name == "actual.distance") {
        return {lengthOf(builder.pair(Input::ActualX) - position)};
    }
    if (name == "target.visible") {
        return {builder.input(Input::UnseenFor) <= 0};
    }
    if (name == "arrived" || name == "target.jumped") {
        return {0 < builder.input(name == "arrived" ? Input::Arrived : Input::TargetJumped)};
    }
    return {name == "dt" ? 1 / rate : builder.constant(static_cast<float>(endless))};
}

Value callInWorld(const Expression& call, const Arguments& arguments, WordContext& context) {
    Builder& builder = context.builder;
    Value value = askTick(call, arguments, context);
    if (call.type == "void" && !value.empty()) {
        if (builder.program.commands.size() == mostCommands) {
            throw RuleError(call.span, "the commands are past the limit of 256 from one body in a tick");
        }
        builder.program.commands.push_back(value[0].id);
        return {};
    }
    if (call.type == "void") {
        builder.program.probes.push_back(
            {call.span.line, context.live.id, call.text, "void", idsOf(flattened(arguments))});
        return {};
    }
    if (value.empty()) {
        value = call.type == "intent" ? lowerIntent(call.text, arguments, builder)
                                      : groupCall(call, arguments, context);
    }
    if (value.empty() && !arguments.empty()) {
        value = (arguments[0].size() == 2 ? vectorCall : numberCall)(call.text, arguments, builder);
    }
    return value.empty() ? searchCall(call, arguments, context) : value;
}

/// A vector that a word gives in px is a point.
Value resultForRule(const Word& word, const Value& value, Builder& builder) {
    return word.type == "vec" && word.unit == "px" ? measuredByRule(value, builder) : value;
}

} // namespace

// A rule measures from an origin that stays where it is in the game, whatever becomes of the grid. So the
// points in its text and in its memory hold, and only those that it is given or gives are converted.
Value lowerName(const Expression& expression, WordContext& context) {
    return resultForRule(*findWord(expression.text, false), nameInWorld(expression, context),
                         context.builder);
}

Value lowerCall(const Expression& call, const Arguments& arguments, WordContext& context) {
    const std::span<const Word> words = vocabulary();
    const Word& word = *std::ranges::find_if(words, [&](const Word& form) {
        return form.name == call.text && form.isFunction && form.arguments.size() == arguments.size();
    });
    Arguments inWorld = arguments;
    for (std::size_t i = 0; i < inWorld.size(); ++i) {
        if (word.arguments[i].isPoint()) {
            inWorld[i] = measuredByWorld(inWorld[i], context.builder);
        }
    }
    return resultForRule(word, callInWorld(call, inWorld, context), context.builder);
}

} // namespace chaselab::internal::lang
