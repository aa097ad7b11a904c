#include "lang/vocabulary.h"

#include "text/words.h"

#include <algorithm>
#include <array>

namespace chaselab::internal::lang {
namespace {

class WordList {
public:
    void topic(std::string_view name) { topic_ = name; }

    void value(std::string_view name, std::string_view type, std::string_view unit, std::string_view help) {
        words.push_back({topic_, name, type, unit, help});
    }

    /// `arguments` is such as "point:vec speed". Without a type, an argument is a number.
    void function(std::string_view name, std::string_view arguments, std::string_view type,
                  std::string_view unit, std::string_view help) {
        Word& word = words.emplace_back(Word{topic_, name, type, unit, help, true});
        for (const std::string_view argument : split(arguments, ' ')) {
            if (const std::vector<std::string_view> parts = split(argument, ':'); !argument.empty()) {
                word.arguments.push_back({parts[0], parts.size() > 1 ? parts[1] : "num"});
            }
        }
    }

    std::vector<Word> words;

private:
    std::string_view topic_;
};

void addIntentWords(WordList& list) {
    list.topic("Intents");
    list.function("go_to", "point:vec", "intent", "",
                  "Get to this place and land on it. The group's navigation finds the way.");
    list.function("go_to", "point:vec speed", "intent", "", "The same, at another speed.");
    list.function("head_for", "point:vec", "intent", "", "Like `go_to`, but it never slows down to land.");
    list.function("move", "velocity:vec", "intent", "",
                  "This velocity, even above `speed`. Walls stop it; nothing reroutes it.");
    list.function("move", "velocity:vec speed", "intent", "",
                  "The same, but a shorter velocity is a landing at `speed`: a body that cannot turn in time "
                  "flies on that fast.");
    list.function(
        "flee_from", "point:vec", "intent", "",
        "Get away. With navigation, by the way that gains most distance rather than into a corner.");
    list.function("flee_from", "point:vec speed", "intent", "", "The same, at another speed.");
    list.function("hold", "", "intent", "",
                  "Stand. Also what happens when the text ends with no `return`, or a value is not finite.");
    list.function("facing", "intent:intent direction:vec", "intent", "",
                  "The same intent, looking that way: the sight cone and the drawn nose follow it.");
    list.function("watching", "intent:intent", "intent", "",
                  "The same intent, keeping its sight cone, if it has one, on a target that it sees.");
    list.function("hunt", "intent:intent", "intent", "",
                  "The same intent, `watching`, while the target is in sight and the way to it is clear. "
                  "Otherwise `go_to(target.position)`.");
}

void addChaserWords(WordList& list) {
    list.topic("Time and settings");
    list.value("time", "num", "s", "Since the run began.");
    list.value("dt", "num", "s", "The length of a tick.");
    list.value("tick_rate", "num", "1/s",
               "Ticks in a second. Multiplying by it is exact where dividing by `dt` is not.");
    list.value("state_time", "num", "s", "Since it entered its state.");
    list.value("speed", "num", "px/s", "The Speed setting of its group or its state.");
    list.value("turn_rate", "num", "deg/s", "How fast it may turn, or infinity.");
    list.value("acceleration", "num", "px/s²", "How fast its velocity may change, or infinity.");
    list.value("sight_range", "num", "px", "How far it sees, or infinity.");
    list.value("infinity", "num", "", "More than any number.");
    list.function("ticks", "seconds", "num", "ticks", "The nearest whole number of ticks.");
    list.function(
        "wave", "period", "num", "",
        "Swings from -1 to 1 and back in this many seconds. Each chaser is at another point of the swing.");
    list.topic("The chaser");
    list.value("me.position", "vec", "px", "Its centre. y points down.");
    list.value("me.velocity", "vec", "px/s", "How it moved in the last tick.");
    list.value("me.heading", "vec", "", "The way that it travels: a unit vector, kept while at rest.");
    list.value("me.radius", "num", "px", "The size of its body.");
    list.value("me.index", "num", "", "Its serial number in its group, from 0.");
    list.value("me.age", "num", "s", "Since it started.");
    list.value("me.home", "vec", "px", "Where it started.");
    list.value("arrived", "bool", "",
               "It has reached the place of its last `go_to`, or got as near as it can.");
    list.function("safe_speed", "point:vec", "num", "px/s",
                  "The most, up to `speed`, at which its limits still let it stop on the point.");
    list.topic("The target");
    list.value("target.position", "vec", "px",
               "Where it knows the target to be at the end of this tick, after `reaction` and `sight`. "
               "Before a first sighting, its own position.");
    list.value("target.velocity", "vec", "px/s", "How it moves. Zero while it is unseen.");
    list.value("target.acceleration", "vec", "px/s²", "How its velocity changes. Zero while it is unseen.");
    list.value("target.heading", "vec", "", "The direction of the target's last step.");
    list.value("target.distance", "num", "px",
               "How far away it is, between centres. Infinite before a first sighting.");
    list.value("target.radius", "num", "px", "The size of the target.");
    list.value("target.visible", "bool", "", "The chaser sees it now. Always true without `sight`.");
    list.value("target.unseen_for", "num", "s",
               "Since it was last seen: 0 while it is visible. Infinite before a first sighting.");
    list.value("target.jumped", "bool", "", "The target was put somewhere new in this tick.");
    list.value("target.exists", "bool", "", "It has a target: there is a body for it to pick.");
    list.value("target.health", "num", "",
               "Its target's health. Infinite if that cannot die, and 0 without a target.");
    list.value("actual.position", "vec", "px", "Where the target really is: for hearing and leashes.");
    list.value("actual.distance", "num", "px", "How far away it really is.");
}

void addMathWords(WordList& list) {
    list.topic("Vectors");
    list.function("vec", "x y", "vec", "", "A vector. Read its parts with `.x` and `.y`.");
    list.function("length", "a:vec", "num", "", "How long it is.");
    list.function("distance", "a:vec b:vec", "num", "px", "Between two points.");
    list.function("unit", "a:vec", "vec", "", "The same direction, 1 long. Zero stays zero.");
    list.function("unit", "a:vec otherwise:vec", "vec", "", "The same, but zero gives `otherwise`.");
    list.function("capped", "a:vec most", "vec", "", "Shortened to `most`, if it is longer.");
    list.function("dot", "a:vec b:vec", "num", "", "Positive when they point the same way.");
    list.function("cross", "a:vec b:vec", "num", "", "Positive when `b` lies clockwise of `a` on screen.");
    list.function("rotate", "a:vec degrees", "vec", "", "Turned clockwise on screen.");
    list.function("turn_toward", "a:vec b:vec degrees", "vec", "",
                  "`a`, turned toward `b` by at most this angle.");
    list.function("angle", "a:vec", "num", "deg",
                  "Its heading, from -180 to 180. 0 is right and 90 is down.");
    list.function("angle", "a:vec b:vec", "num", "deg", "The turn from `a` to `b`, from -180 to 180.");
    list.function("lerp", "a:vec b:vec share", "vec", "", "`a` at share 0, and `b` at 1.");
    list.topic("Numbers");
    list.function("sin", "degrees", "num", "", "The sine.");
    list.function("cos", "degrees", "num", "", "The cosine.");
    list.function("sqrt", "x", "num", "", "The square root.");
    list.function("abs", "x", "num", "", "Without its sign.");
    list.function("min", "a b", "num", "", "The lesser.");
    list.function("max", "a b", "num", "", "The greater.");
    list.function("clamp", "x low high", "num", "", "Kept between the two.");
    list.function("floor", "x", "num", "", "Rounded down.");
    list.function("round", "x", "num", "", "The nearest whole number. A half goes up.");
    list.function("pow", "x power", "num", "", "`x` raised to the power.");
    list.function("exp", "x", "num", "", "e raised to the power `x`.");
    list.function("sign", "x", "num", "", "-1, 0 or 1.");
    list.function("lerp", "a b share", "num", "", "`a` at share 0, and `b` at 1.");
    list.topic("Chance");
    list.function(
        "random", "", "num", "",
        "From 0 up to 1: another for each chaser, tick and use, and the same in every run of a seed.");
    list.function("random", "low high", "num", "", "The same, between the two.");
    list.function(
        "roll", "low high", "num", "",
        "A random number between the two that is drawn once for each entry into a state. Use it for waits.");
}

void addFightWords(WordList& list) {
    list.topic("Health and hits");
    list.value("me.health", "num", "", "What it has left. Infinite if it cannot die.");
    list.value("me.max_health", "num", "", "The health that it started with.");
    list.value("me.hurt", "num", "", "The damage that it took in the last tick.");
    list.value("me.hurt_from", "vec", "px", "Where the last hit came from. Before any, its own position.");
    list.value("me.since_hurt", "num", "s", "Since the last hit. Infinite before any.");
    list.topic("Other groups");
    list.value("parent.exists", "bool", "", "The body that spawned or fired it is still alive.");
    list.value("parent.position", "vec", "px", "Where that body is. Without one, its own position.");
    list.function("nearest", "group:text", "vec", "px",
                  "Where the nearest body of the group is. Its own position if there is none.");
    list.function("count_near", "group:text range", "num", "",
                  "How many bodies of the group are within the range.");
    list.topic("Actions");
    list.function("fire", "group:text direction:vec", "void", "",
                  "Spawns one of that group here, at full speed along the vector.");
    list.function("hurt", "amount", "void", "", "Hits its target at once, from any distance.");
    list.function("heal", "amount", "void", "", "Restores its own health, up to `me.max_health`.");
    list.function("expire", "", "void", "", "It is gone.");
    list.function("teleport", "point:vec", "void", "", "Puts it at the point, or at the nearest free place.");
    list.function("signal", "signal:text", "void", "",
                  "An event with this name, for the game and the timeline: a sound, a drop or an animation.");
    list.function("open", "door:text", "void", "", "Opens the door.");
    list.function("shut", "door:text", "void", "", "Shuts the door.");
    list.function("jump", "", "void", "",
                  "In a side view, it takes off at its `jump` speed if it is on the ground.");
    list.topic("The whole scenario");
    list.function("alive", "group:text", "num", "",
                  "How many of the group are alive. Only for `end` and for doors.");
    list.function("killed", "group:text", "num", "",
                  "How many of the group have been killed. Only for `end` and for doors.");
    list.function("within", "group:text point:vec range", "num", "",
                  "How many of the group are within the range of the point. Only for `end` and for doors.");
}

void addSurroundingWords(WordList& list) {
    list.topic("Walls and routes");
    list.function("can_see", "point:vec", "bool", "", "No wall lies between it and the point.");
    list.function("can_see", "from:vec to:vec", "bool", "", "No wall lies between the two points.");
    list.function("can_reach", "point:vec", "bool", "",
                  "Its body could go straight there, past walls and solid edges.");
    list.function(
        "cover_from", "point:vec range", "vec", "px",
        "A near place within the range that walls hide from the point. Its own position if there is none.");
    list.function("route_point", "number", "vec", "px",
                  "A point of its route, from 0, counting on round the loop or back and forth. Home if it "
                  "has no route.");
    list.function("route_nearest", "", "num", "", "The number of the nearest point of its route.");
    list.function("maze_walk", "goal:vec cell", "intent", "",
                  "Walks from cell to cell, never back, always to the neighbour nearest to the goal. `cell` "
                  "counts only without walls.");
    list.value("world.corner", "vec", "px",
               "The near corner of the world: (0, 0), unless a game has moved it.");
    list.value("world.size", "vec", "px", "The far corner of the world.");
    list.value("world.cell", "num", "px", "The side of a wall cell, or 0 without walls.");
    list.function("is_open", "door:text", "bool", "", "The door is open.");
    list.topic("Side view");
    list.value("me.grounded", "bool", "", "It stands on something.");
    list.value("ledge_ahead", "bool", "", "The ground ends just ahead of it.");
    list.value("wall_ahead", "bool", "", "A wall stands just ahead of it.");
    list.topic("The rest of the group");
    list.function("mates_near", "range", "num", "", "How many others of its group are within the range.");
    list.function("mates_in", "state:text range", "num", "", "How many of those are in this state.");
    list.function("mates_centre", "range", "vec", "px", "Their mean position, or its own if there are none.");
    list.function("mates_velocity", "range", "vec", "px/s", "Their mean velocity, or zero.");
    list.function("nearest_mate", "", "vec", "px", "Where the nearest other is, or its own position.");
    list.function("flock", "cohesion alignment separation spacing range", "vec", "",
                  "The pull of its seven nearest mates. The arguments must be the same for the whole group.");
    list.function("share_of", "condition:bool", "num", "",
                  "The share of the group, from 0 to 1, for which this was true in the last tick.");
    list.function(
        "ring_place", "", "vec", "",
        "A direction from the target. The group's are evenly spread, in the order in which they stood.");
    list.function("leader", "may_lead:bool", "vec", "px",
                  "Where the first chaser is of the first group whose rule says here that it may lead. "
                  "Otherwise its own position.");
    list.topic("Drawing");
    list.function("mark", "point:vec", "void", "", "A cross, while the chaser is selected.");
    list.function("arrow", "vector:vec", "void", "", "An arrow from the selected chaser.");
    list.function("arrow", "from:vec vector:vec", "void", "", "An arrow from a point.");
    list.function("line", "from:vec to:vec", "void", "", "A line, while the chaser is selected.");
    list.function("circle", "centre:vec radius", "void", "", "A circle, while the chaser is selected.");
    list.function("guide_circle", "centre:vec radius", "void", "",
                  "A circle that is always shown, for the first 16 chasers.");
    list.function("guide_square", "centre:vec side", "void", "",
                  "A square that is always shown, with a line to it, for the first 16 chasers.");
}

} // namespace

std::string Word::signature() const {
    std::vector<std::string> names;
    names.reserve(arguments.size());
    for (const Argument& argument : arguments) {
        names.emplace_back(argument.name);
    }
    return std::string(name) + (isFunction ? '(' + joined(names, ", ") + ')' : "");
}

std::span<const Word> vocabulary() {
    static const std::vector<Word> words = [] {
        WordList list;
        addIntentWords(list);
        addChaserWords(list);
        addMathWords(list);
        addSurroundingWords(list);
        addFightWords(list);
        return list.words;
    }();
    return words;
}

std::span<const std::string_view> keywords() {
    static constexpr auto words = std::to_array<std::string_view>(
        {"and", "const", "def", "each", "elif", "else", "false", "for", "if", "let", "not", "or", "param",
         "return", "shared", "trait", "true", "var"});
    return words;
}

const Word* findWord(std::string_view name, bool isFunction) {
    const std::span<const Word> words = vocabulary();
    const auto found = std::ranges::find_if(
        words, [&](const Word& word) { return word.name == name && word.isFunction == isFunction; });
    return found == words.end() ? nullptr : &*found;
}

std::span<const TraitWord> traitWords() {
    static constexpr auto words = std::to_array<TraitWord>({
        {"keeps_away", "It is not meant to catch, so Explain reports no miss."},
        {"runs_past", "It is meant to run past the target, so Explain reports no overshoot."},
        {"needs_walls", "It makes no sense in the open, and is raced only among walls."},
        {"plain", "For a built-in: Explain tries it as a cure for jitter."},
        {"brakes", "For a built-in: Explain tries it as a cure for orbits and overshoots."},
        {"leads", "For a built-in: Explain tries it as a cure for being too slow."},
    });
    return words;
}

} // namespace chaselab::internal::lang
