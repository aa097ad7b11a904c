#include "ui/states/state_words.h"

#include "behaviours/behaviour.h"
#include "lang/vocabulary.h"
#include "scenario/overrides.h"
#include "ui/common/convert.h"

#include <QLocale>
#include <QObject>
#include <QRegularExpression>

namespace chaselab::internal::ui {

namespace {

QString shortestNumber(double value) {
    return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

QString readingWords(const TracedLine& reading, bool isNegated) {
    if (const auto* flag = std::get_if<bool>(&reading.value)) {
        return *flag != isNegated ? QObject::tr("yes") : QObject::tr("no");
    }
    const double number = std::get<double>(reading.value);
    const lang::Word* word = lang::findWord(reading.name, false);
    word = word != nullptr ? word : lang::findWord(reading.name, true);
    const std::string unit(word != nullptr ? word->unit : "");
    if (!std::isfinite(number)) {
        return QStringLiteral("∞");
    }
    const bool isWhole = unit.empty() ? number == std::round(number) : unit != "s" && std::abs(number) >= 10;
    return (fixedNumber(number, isWhole ? 0 : 1) + ' ' + translated(unit)).trimmed();
}

/// Such as "damage 10". A switch that is on says nothing, since its settings follow.
QString settingWords(const ParamSpec& spec, const ParamValue& value, bool isSwitch) {
    const QString label = translated(spec.label).toLower();
    if (const auto* flag = std::get_if<bool>(&value)) {
        return !*flag ? QObject::tr("%1: no").arg(label) : isSwitch ? QString() : label;
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? label + ' ' + shortestNumber(*number)
                             : label + ": " + toQt(formatValue(value));
}

} // namespace

QStringList stateInitials(const Group& group) {
    QStringList initials;
    for (const EnemyState& state : group.states) {
        const std::u32string letters = toQt(state.name).toStdU32String();
        const QString first = QString::fromStdU32String(letters.substr(0, 1)).toUpper();
        QString initial = first;
        // Numbered states differ at their ends, and words after their first letter.
        if (!letters.empty() && QChar::isDigit(letters.back())) {
            initial += QString::fromStdU32String({letters.back()});
        }
        for (std::size_t next = 1; initials.contains(initial); ++next) {
            initial = next < letters.size() ? first + QString::fromStdU32String({letters[next]})
                                            : QString::number(initials.size() + next);
        }
        initials << initial;
    }
    return initials;
}

QString stateSummary(const Scenario& scenario, const EnemyState& state) {
    QStringList parts{translated(findBehaviour(scenario, state.behaviour)->label)};
    if (!state.route.empty()) {
        parts << toQt(state.route);
    }
    if (state.speed) {
        parts << QObject::tr("%1 px/s").arg(shortestNumber(*state.speed));
    }
    const Group own = asGroup(state.overrides);
    for (const internal::Field<Group>& field : overridableFields()) {
        if (replaces(state.overrides, field.spec.key) && field.appliesTo(own)) {
            parts << settingWords(field.spec, field.get(own),
                                  field.spec.key == "reach" || field.spec.key == "sight");
        }
    }
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString clauseWords(const Clause& clause, bool isFirst) {
    QString words = toQt(clause.text).simplified();
    if (const PlainChoice* choice = clause.choice) {
        const QString amount =
            (shortestNumber(clause.number) + ' ' + translated(std::string(choice->unit))).trimmed();
        words = !choice->sentence.empty() ? translated(std::string(choice->sentence))
                                                .replace("%v", amount)
                                                .replace("%n", toQt(clause.name))
                                          : translated(std::string(choice->label)) +
                                                (choice->hasNumber() ? ' ' + amount : QString());
    }
    return isFirst ? words : (clause.isAlternative ? QObject::tr("or %1") : QObject::tr("and %1")).arg(words);
}

QString conditionWords(const std::string& condition) {
    QStringList words;
    for (const Clause& clause : clausesOf(condition)) {
        words << clauseWords(clause, words.isEmpty());
    }
    return words.join(' ');
}

QStringList actionWords(const std::string& action) {
    QStringList words;
    for (const Clause& clause : clausesOf(action, Code::Statements)) {
        words << clauseWords(clause, true);
    }
    return words;
}

QString stayReason(const Group& group, const StateStay& stay) {
    if (!stay.cameBy) {
        return stay.state == 0 ? QObject::tr("It starts in this state.") : QString();
    }
    const auto [from, number] = *stay.cameBy;
    return QObject::tr("It left %1 on “%2”.")
        .arg(toQt(group.states[from].name), conditionWords(transitionNumbered(group, from, number)->when));
}

QStringList clauseValues(std::span<const Clause> clauses, const TracedCondition& trace) {
    static const QRegularExpression names(R"("[^"]*"|'[^']*'|[A-Za-z_][\w.]*)");
    std::vector<TracedLine> unused = trace.values;
    QStringList values;
    for (const Clause& clause : clauses) {
        const QString text = toQt(clause.text);
        const bool isPlain = clause.choice != nullptr;
        QStringList readings;
        for (const QRegularExpressionMatch& name : names.globalMatch(text)) {
            const auto reading = std::ranges::find(unused, name.captured().toStdString(), &TracedLine::name);
            if (reading != unused.end() && reading->name != "dt") {
                readings << readingWords(*reading, isPlain && clause.text.starts_with("not"));
                unused.erase(reading);
            }
        }
        values << (isPlain ? readings.value(0) : readings.join(", "));
    }
    return values;
}

QString referenceLines(std::span<const Reference> references) {
    constexpr std::size_t mostLines = 8;
    QStringList lines;
    for (const Reference& reference : references.first(std::min(references.size(), mostLines))) {
        lines << QStringLiteral("• ") + toQt(reference.description);
    }
    if (references.size() > mostLines) {
        lines << QObject::tr("and %1 more").arg(references.size() - mostLines);
    }
    return lines.join('\n');
}

} // namespace chaselab::internal::ui
