#include "io/files.h"
#include "scenario/fields.h"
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
            table += rowOf(field.spec, appliesTo(field));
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
        return ids.size() == kinds.size() ? "" : "For " + joined(ids, ", ") + ". ";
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
        verifyGenerated("behaviours.md", "behaviours", catalogue());
        verifyGenerated("scenario-format.md", "world", tableOf(worldFields()));
        verifyGenerated("scenario-format.md", "target", tableOf(targetFields()));
        verifyGenerated("scenario-format.md", "group", tableOf(groupFields()));
        verifyGenerated("scenario-format.md", "state", tableOf(stateFields()));
        verifyGenerated("scenario-format.md", "view", tableOf(viewFields()));
    }

    void theExampleScenarioCatches() {
        const std::string text = readTextFile(page("scenario-format.md"));
        const std::size_t begin = text.find('{');
        QVERIFY(catchTime(parseScenario(text.substr(begin, text.find("```", begin) - begin)), 5) > 0);
    }
};

CHASELAB_SUITE(ReferenceDocsTest)

} // namespace chaselab::internal::test

#include "reference_docs_test.moc"
