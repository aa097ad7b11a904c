#include "editing/rule_names.h"
#include "io/files.h"
#include "scenario/fields.h"
#include "scenario/terrain_fields.h"
#include "states/plain_conditions.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class ReferenceDocsTest : public QObject {
    Q_OBJECT

    static std::string row(const std::vector<std::string>& cells) {
        std::string line = "|";
        for (const std::string& cell : cells) {
            line += " " + QString::fromStdString(cell).replace("|", "\\|").toStdString() + " |";
        }
        return line + "\n";
    }

    static std::string header() {
        return row({"Key", "Default", "Range", "Meaning"}) + "|---|---|---|---|\n";
    }

    static std::string rowOf(const ParamSpec& spec, const std::string& note = "") {
        std::string meaning = note + spec.help;
        for (const ParamChoice& choice : spec.choices) {
            meaning += "<br>`" + choice.id + "`: " + choice.help;
        }
        const std::string range = spec.names == NameOf::Behaviour
                                      ? "a [behaviour](behaviours.md), or one of the `rules`"
                                      : describeRange(spec);
        return row({"`" + spec.key + "`", describeDefault(spec),
                    range + (spec.unit.empty() ? "" : " " + spec.unit), meaning});
    }

    template <class Owner>
    static std::string tableOf(std::span<const Field<Owner>> fields) {
        std::string table = header();
        for (const Field<Owner>& field : fields) {
            table += field.spec.code == Code::Formula ? "" : rowOf(field.spec, appliesTo(field));
        }
        return table;
    }

    template <class Owner>
    static std::string appliesTo(const Field<Owner>& /*field*/) {
        return "";
    }

    static std::string appliesTo(const Field<Target>& field) {
        const std::vector<ParamChoice>& kinds = targetFields().front().spec.choices;
        std::vector<std::string> ids;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            if (field.appliesTo({.motion = {.kind = static_cast<MotionKind>(kind)}})) {
                ids.push_back("`" + kinds[kind].id + "`");
            }
        }
        return ids.empty() || ids.size() == kinds.size() ? "" : "For " + joined(ids, ", ") + ". ";
    }

    static std::string catalogue() {
        std::string text;
        for (const Behaviour& behaviour : behaviours()) {
            text += "\n### `" + behaviour.id + "`\n\n" + behaviour.summary + "\n\n```text\n" +
                    behaviour.formula + "\n```\n\n**Pick it for:** " + behaviour.pickWhen + "\n" +
                    (behaviour.params.empty() ? "" : "\n" + header());
            for (const ParamSpec& spec : behaviour.params) {
                text += rowOf(spec);
            }
        }
        return text.substr(1);
    }

    static std::string keywordTable() {
        std::string table = row({"Write", "Meaning"}) + "|---|---|\n";
        for (const NameHelp& each : namesIn("")) {
            if (each.kind == NameHelp::Kind::Keyword && each.signature != each.name) {
                table += row({'`' + each.signature + '`', each.help});
            }
        }
        for (const lang::TraitWord& trait : traitsForUsers()) {
            table += row({"`trait " + std::string(trait.name) + '`', std::string(trait.help)});
        }
        return table;
    }

    static std::string vocabularyTables() {
        std::string text;
        std::string_view topic;
        for (const lang::Word& word : lang::vocabulary()) {
            if (std::exchange(topic, word.topic) != word.topic) {
                text += "\n### " + std::string(topic) + "\n\n" + row({"Name", "Gives", "Meaning"}) +
                        "|---|---|---|\n";
            }
            text += row({'`' + word.signature() + '`', typeWithUnit(word), std::string(word.help)});
        }
        return text.substr(1);
    }

    static std::string choiceTable(Code code) {
        constexpr std::array examples{"", "chase", "sheep", "shots", "gate", "effect", "ammo", "angry"};
        std::string table = row({"Choice", "Text"}) + "|---|---|\n";
        for (const PlainChoice& choice : plainChoices(code)) {
            table += row(
                {std::string(choice.label),
                 '`' +
                     chosenClause(choice, choice.usual, examples.at(static_cast<std::size_t>(choice.blank())))
                         .text +
                     '`'});
        }
        return table;
    }

    static std::filesystem::path page(const std::string& name) { return CHASELAB_SOURCE_DIR "/docs/" + name; }

    static void verifyGenerated(const std::string& name, const std::string& part,
                                const std::string& generated) {
        const std::string text = readTextFile(page(name));
        const std::string opening = "<!-- generated: " + part + " -->\n";
        const std::size_t begin = text.find(opening);
        QVERIFY(begin != std::string::npos);
        const std::string wanted = text.substr(0, begin) + opening + "\n" + generated + "\n" +
                                   text.substr(text.find("<!-- end -->", begin));
        if (qEnvironmentVariableIsSet("CHASELAB_UPDATE_DOCS")) {
            writeFileAtomically(page(name), wanted);
        }
        QVERIFY2(readTextFile(page(name)) == wanted,
                 "Out of date: run this test with CHASELAB_UPDATE_DOCS=1");
    }

private slots:
    void theTablesMatchTheDescriptions() {
        verifyGenerated("reference/behaviours.md", "behaviours", catalogue());
        verifyGenerated("reference/scenario-format.md", "world", tableOf(worldFields()));
        verifyGenerated("reference/scenario-format.md", "target", tableOf(targetFields()));
        verifyGenerated("reference/scenario-format.md", "group", tableOf(groupFields()));
        verifyGenerated("reference/scenario-format.md", "state", tableOf(stateFields()));
        verifyGenerated("reference/scenario-format.md", "view", tableOf(viewFields()));
        verifyGenerated("reference/rule-language.md", "conditions", choiceTable(Code::Condition));
        verifyGenerated("reference/rule-language.md", "actions", choiceTable(Code::Statements));
        verifyGenerated("reference/scenario-format.md", "kind", tableOf(kindFields()));
        verifyGenerated("reference/scenario-format.md", "door", tableOf(doorFields()));
    }

    void theRulesPageListsEveryWordAndItsExamplesCatch() {
        verifyGenerated("reference/rule-language.md", "keywords", keywordTable());
        verifyGenerated("reference/rule-language.md", "vocabulary", vocabularyTables());
        const std::vector<NameHelp> names = namesIn("");
        for (const std::string_view word : lang::keywords()) {
            QVERIFY(std::ranges::count(names, word, &NameHelp::name) == 1);
        }
        const QStringList pieces = QString::fromStdString(readTextFile(page("rules.md")) +
                                                          readTextFile(page("reference/rule-language.md")))
                                       .split("```python\n");
        QVERIFY(pieces.size() > 5);
        for (const QString& piece : pieces.mid(1)) {
            Scenario scenario = duel("mine", 100, {0, 0}, {200, 0});
            scenario.target.radius = 45;
            scenario.rules["mine"] = piece.section("```", 0, 0).toStdString();
            QVERIFY2(catchTime(scenario, 10) > 0, scenario.rules["mine"].c_str());
        }
    }

    void theAdviceNamesEveryBehaviour() {
        const std::string text = readTextFile(page("behaviours.md"));
        const std::string advice = text.substr(0, text.find("## Limits"));
        for (const Behaviour& behaviour : behaviours()) {
            QVERIFY2(advice.find('`' + behaviour.id + '`') != std::string::npos, behaviour.id.c_str());
        }
    }

    void theExampleScenarioCatches() {
        for (const char* name : {"reference/scenario-format.md", "terrain.md"}) {
            const std::string text = readTextFile(page(name));
            const std::size_t begin = text.find('{');
            QVERIFY(catchTime(parseScenario(text.substr(begin, text.find("```", begin) - begin)), 6) > 0);
        }
    }
};

CHASELAB_SUITE(ReferenceDocsTest)

} // namespace chaselab::internal::test

#include "reference_docs_test.moc"
