#include "behaviours/behaviour.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class RuleErrorsTest : public QObject {
    Q_OBJECT

    static std::string mistakeIn(const std::string& text) {
        return inputErrorOf([&] { compileRule("rule", text); });
    }

    /// `line` this many times, with each @ as its number and each $ as the next one.
    static std::string numberedLines(const QString& line, int count) {
        QString text;
        for (int i = 0; i < count; ++i) {
            text +=
                QString(line).replace('@', QString::number(i)).replace('$', QString::number(i + 1)) + '\n';
        }
        return text.toStdString();
    }

private slots:
    void aMistakeHasItsPlaceAndItsCause() {
        const std::array<const char*, 3> cases[] = {
            {"return go_to(target.positon)", "1:14:", "did you mean \"target.position\"?"},
            {"\n# é\nreturn goto(me.home)", "3:8:", "did you mean \"go_to\"?"},
            {"param sway = 1\nlet a = swya", "2:9:", "did you mean \"sway\"?"},
            {"each count: num\nlet a = count", "2:9:", "did you mean \"me.count\"?"},
            {"trait keep_away", "1:7:", "did you mean \"keeps_away\"?"},
            {"param p = 'a':\n  'a'\nif p == 'b': return", "3:9:", "unknown choice \"b\""},
            {"let a = mates_in(\"éé\", 1) + b", "1:29:", "unknown name \"b\""},
            {"return go_to(3)", "1:14:", "must be a vector, not a number"},
            {"return go_to()", "1:8:", "go_to(point) or go_to(point, speed)"},
            {"return me.home", "1:8:", "must be an intent"},
            {"go_to(me.home)", "1:1:", "put `return` before it"},
            {"let a = me.home * me.home", "1:17:", "use dot() or cross()"},
            {"if 1 < time < 2: return", "1:13:", "write a < b and b < c"},
            {"if arrived && true: return", "1:12:", "write `and`"},
            {"if time = 1: return", "1:9:", "compare with `==`"},
            {"let a = 1\na = 2", "2:1:", "declare it with `var`"},
            {"me.position = me.home", "1:1:", "returning an intent"},
            {"let a = (1 +\n2", "1:9:", "never closed"},
            {"let a = 1\n  let b = 2", "2:3:", "indent"},
            {"if arrived:\nreturn", "1:11:", "an indented line must follow"},
            {"while true: return", "1:1:", "there is no `while`"},
            {"def f(a): return g(a)\ndef g(a): return f(a)", "2:18:", "no recursion"},
            {"def f(a):\n  if a > 0: return 1", "1:5:", "can end without returning"},
            {"for i below time: return", "1:13:", "only fixed numbers"},
            {"shared s: num\ns = me.index", "2:1:", "the same for the whole group"},
            {"param p = 5 in 0..1", "1:11:", "from 0 to 1"},
            {"let\u00a0a = 2 \u2013 1", "1:11:", "write a plain `-`"},
            {"\x1b[0m", "1:1:", "control character"},
            {"let a = 1e99", "1:9:", "out of range"},
        };
        for (const auto& [text, place, cause] : cases) {
            const std::string message = mistakeIn(text);
            QVERIFY2(message.starts_with(place), (text + (" gives " + message)).c_str());
            VERIFY_CONTAINS(message, cause);
        }
        VERIFY_CONTAINS(inputErrorOf([] { compileCondition("time + 1"); }), "must be true or false");
        VERIFY_CONTAINS(inputErrorOf([] { compileCondition("true\nfalse"); }),
                        "2:1: a condition is one line");
    }

    /// Without its limit, each would take years or overflow the stack.
    void eachLimitRefuses() {
        const std::pair<std::string, const char*> cases[] = {
            {"#" + std::string(65'536, 'x'), "64 KiB"},
            {"let a = " + repeated("(", 9000) + "1" + repeated(")", 9000), "64 levels"},
            {"let a = " + repeated("-", 9000) + "1", "64 levels"},
            {"let a = " + repeated("true ? 1 : ", 2000) + "1", "64 levels"},
            {repeated("if true: ", 2000) + "return", "64 levels"},
            {"let a = " + repeated("1", 9000, "+"), "256 operations"},
            {"let a = me.home" + repeated(".x", 9000), "256 operations"},
            {numberedLines("def f@(a): return f$(a)", 900) + "def f900(a): return a", "64 levels"},
            {numberedLines("def f@(a): return f$(a) + f$(a)", 50) + "def f50(a): return a\nlet b = f0(time)",
             "10,000 operations"},
            {"for i below 1e30:\n for j below 1e30: mark(me.home)", "10,000 operations"},
            {numberedLines("each m@: vec", 17), "32 numbers"},
            {numberedLines("shared m@: num", 33), "32 numbers"},
            {numberedLines("param p@ = 1", 65), "limit of 64"},
            {numberedLines("let s@ = share_of(arrived)", 5), "limit of 4"},
        };
        for (const auto& [text, limit] : cases) {
            VERIFY_CONTAINS(mistakeIn(text), limit);
        }
        for (const std::string& text :
             {"#" + std::string(65'535, 'x'), "let a = " + repeated("(", 64) + "1" + repeated(")", 64),
              numberedLines("each m@: vec", 16), numberedLines("param p@ = 1", 64), std::string()}) {
            QCOMPARE(mistakeIn(text), "(no error)");
        }
    }

    void tabsLineEndsAndAByteOrderMarkChangeNothing() {
        for (const Behaviour& clean : behaviours()) {
            const QByteArray text =
                QByteArray::fromStdString(clean.text).replace("    ", "\t").replace("\n", " \r\n");
            const std::shared_ptr<const Behaviour> copy =
                compileRule(clean.id, "\xef\xbb\xbf" + text.toStdString());
            QCOMPARE(copy->rule->general().fingerprint(), clean.rule->general().fingerprint());
            QVERIFY(copy->params == clean.params);
            QCOMPARE(copy->summary + copy->pickWhen + copy->label,
                     clean.summary + clean.pickWhen + clean.label);
            QCOMPARE(QByteArray::fromStdString(copy->formula).replace("\t", "    ").toStdString(),
                     clean.formula);
        }
    }

    void aRuleDescribesItself() {
        const std::shared_ptr<const Behaviour> rule = compileRule(
            "my-bat",
            "# Flaps\n# about.\n#\n# Pick it for: Caves\n# and attics.\n\ntrait runs_past\n# How it feels.\n"
            "param mood = \"calm\":\n    \"calm\"\n    \"wild\"\n\n# Onward.\nreturn "
            "move(mates_velocity(50))\n");
        QCOMPARE(rule->label, "My bat");
        QCOMPARE(rule->summary, "Flaps about.");
        QCOMPARE(rule->pickWhen, "Caves and attics.");
        QCOMPARE(rule->params.at(0).help, "How it feels.");
        QCOMPARE(rule->formula, "# Onward.\nreturn move(mates_velocity(50))");
        QVERIFY(rule->dashesPast && rule->seeksContact && !rule->actsAlone);
        QVERIFY(compileRule("shy", "return flee_from(target.position)")->traits ==
                std::vector{lang::Trait::KeepsAway});
        QVERIFY(!compileRule("turret", "return facing(hold(), target.position - me.position)")->seeksContact);
        QStringList aloof;
        QStringList social;
        for (const Behaviour& behaviour : behaviours()) {
            aloof += behaviour.seeksContact ? QStringList() : QStringList(behaviour.id.c_str());
            social += behaviour.actsAlone ? QStringList() : QStringList(behaviour.id.c_str());
        }
        QCOMPARE(aloof.join(' '), "standoff patrol return hold wander flee evade hide");
        QCOMPARE(social.join(' '), "surround pack ghost");
    }
};

CHASELAB_SUITE(RuleErrorsTest)

} // namespace chaselab::internal::test

#include "rule_errors_test.moc"
