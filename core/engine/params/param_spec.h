#pragma once

#include <chaselab/point.h>

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chaselab::internal {

enum class ParamKind {
    Number,  ///< double
    Integer, ///< double, whole
    Flag,    ///< bool
    Choice,  ///< std::string: the id of one of the choices
    Text,    ///< std::string
    Colour,  ///< std::string: #rrggbb
    Pair,    ///< Point; the range holds for each coordinate
};

/// std::monostate is "absent", which only an optional parameter may be.
using ParamValue = std::variant<std::monostate, bool, double, std::string, Point>;

struct ParamChoice {
    std::string id;
    std::string label;
    std::string help;
    std::string heading; ///< Of its part of a long list. Choices with one heading are next to each other.

    bool operator==(const ParamChoice&) const = default;
};

struct ParamRange {
    double min = 0;
    double max = 0;

    bool operator==(const ParamRange&) const = default;
};

/// Where the panel shows a parameter.
enum class ParamSection { Main, Limits, Level, Fight, Encounter, Start, Advanced, Hidden };

/// The part of a scenario that a value names. Its choices then differ from one scenario to the next.
enum class NameOf { Nothing, Behaviour, Route, Group, State, ParentState, Door };

/// What a text in the rule language is for.
enum class Code {
    None,
    Condition,         ///< Of a transition.
    Statements,        ///< A state's `enter`, or a transition's `do`.
    Formula,           ///< A number that changes with `time`.
    ScenarioCondition, ///< On the whole scenario.
};

/// A formula's key is that of the number which it stands in for, and this. In a file the two share a key.
inline constexpr std::string_view formulaSuffix = "_formula";

/// One parameter, described once. The panel, validation, files, --set, sweeps and the reference
/// pages all work from this.
struct ParamSpec {
    std::string key; ///< Dotted, relative to its owner.
    std::string label;
    std::string unit;
    std::string help;
    ParamKind kind = ParamKind::Number;
    ParamRange range;         ///< What is allowed.
    ParamRange usual;         ///< What a slider or a sweep spans.
    bool logarithmic = false; ///< Whether `usual` is best spread evenly by ratio.
    ParamValue fallback;      ///< The default; for an optional one, a good value to switch it on with.
    std::string whenAbsent;   ///< What leaving it out means ("no limit"). Empty: it is not optional.
    std::vector<ParamChoice> choices;
    ParamSection section = ParamSection::Main;
    NameOf names = NameOf::Nothing;
    Code code = Code::None;

    bool operator==(const ParamSpec&) const = default;
    /// As a file spells it.
    std::string fileKey() const {
        return key.substr(0, key.size() - (code == Code::Formula ? formulaSuffix.size() : 0));
    }
    bool isOptional() const { return !whenAbsent.empty(); }
    bool isNumeric() const { return kind == ParamKind::Number || kind == ParamKind::Integer; }
};

/// `value` in its standard spelling. Throws InputError, without a place, if `spec` does not allow it.
ParamValue checkedValue(const ParamSpec& spec, const ParamValue& value);

/// The id that `text` is, or else the only one that it is but for case and spaces. Throws likewise.
std::string checkedChoice(const std::vector<ParamChoice>& choices, const std::string& text, NameOf names);

/// As a user would type it after --set KEY=.
std::string formatValue(const ParamValue& value);

/// "0 to 100", "true or false", the ids of the choices...
std::string describeRange(const ParamSpec& spec);

/// The default, or what its absence means.
std::string describeDefault(const ParamSpec& spec);

} // namespace chaselab::internal
