#include "ui/states/state_words.h"

#include "behaviours/behaviour.h"
#include "lang/vocabulary.h"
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
    return parts.join(QStringLiteral(" · "));
}

QString clauseWords(const Clause& clause, bool isFirst) {
    QString words = toQt(clause.text).simplified();
    if (const ConditionChoice* choice = clause.choice) {
        words = translated(std::string(choice->label));
        if (!choice->unit.empty()) {
            words += ' ' + shortestNumber(clause.number) + ' ' + translated(std::string(choice->unit));
        }
        if (choice->hasState()) {
            words = QObject::tr("%1 is in %2").arg(words, toQt(clause.state));
        }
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

QString stayReason(const Group& group, const StateStay& stay) {
    if (!stay.cameBy) {
        return stay.state == 0 ? QObject::tr("It starts in this state.") : QString();
    }
    const EnemyState& from = group.states[stay.cameBy->state];
    return QObject::tr("It left %1 on “%2”.")
        .arg(toQt(from.name), conditionWords(from.next[stay.cameBy->index].when));
}

QStringList clauseValues(std::span<const Clause> clauses, const TracedCondition& trace) {
    static const QRegularExpression names(R"("[^"]*"|'[^']*'|[a-z_][a-z_.]*)");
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
