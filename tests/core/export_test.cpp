#include "export/reference.h"
#include "export/safe_text.h"
#include "tests/core/export_cases.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <rapidcheck.h>

#include <set>

namespace chaselab::internal::test {
namespace {

Export exportedAs(const Scenario& scenario, const char* language, std::size_t group = 0) {
    return exportCode(scenario, group, findExportLanguage(language));
}

std::string sourceAs(const Scenario& scenario, const char* language = "cpp") {
    return exportedAs(scenario, language).files[0].text;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    /// With export_run_test, which replays these references, this ties each port to the simulation.
    void referenceIsFiveSecondsOfTheSimulation() {
        for (const Scenario& chase : smoothChases()) {
            Engine engine(chase);
            for (const ReferenceRow& row : recordReference(chase, 0).rows) {
                if (row.run == 1) {
                    if (engine.tick() < row.tick) {
                        engine.step();
                    }
                    QVERIFY(toPoint(row.position) == placeOf(engine, row.chaser));
                }
            }
            QVERIFY2(engine.time() == 5,
                     qPrintable(QString("%1: %2 s").arg(chase.groups[0].name.c_str()).arg(engine.time())));
        }
    }

    void referenceEndsWhereAChaserStops() {
        Scenario chase = duel("line-of-sight", 60, {0, 0}, {60.5, 0});
        chase.groups[0].onCatch = OnCatch::Stop;
        VERIFY_CONTAINS(recordReference(chase, 0).summary, ": 1 s of this chase");
    }

    void referenceKeepsTheGroupsOwnRandomStart() {
        Scenario scenario;
        scenario.groups.push_back({.name = "second", .behaviour = "pursue"});
        QVERIFY(toPoint(recordReference(scenario, 1).rows[0].position) == placeOf(Engine(scenario), 0, 1));
    }

    void everyParameterReachesTheCode() {
        for (const Behaviour& behaviour : behaviours()) {
            for (const ParamSpec& spec : behaviour.needsWalls ? std::vector<ParamSpec>() : behaviour.params) {
                Scenario changed = smoothChase(behaviour.id);
                setBehaviourParam(spec, changed.groups[0].params, otherValue(spec));
                QVERIFY2(sourceAs(changed) != sourceAs(smoothChase(behaviour.id)), spec.key.c_str());
            }
        }
    }

    void holdsOnlyWhatIsInUse() {
        const std::string bare = sourceAs(smoothChase("line-of-sight"));
        for (const char* word : {"TurnRate", "Acceleration", "Reaction", "Orbit", "cruise", "<vector>"}) {
            QVERIFY2(bare.find(word) == std::string::npos, word);
        }
        const QRegularExpression declaration(
            "(?:constexpr|inline|\n   ) (?:float|int|bool|void|Vec2|Wish) (\\w+)");
        const std::set<QString> forGames{"kCatchDistance", "step", "add", "operator"};
        for (const Scenario& chase : smoothChases()) {
            const QString code = QString::fromStdString(sourceAs(chase)).remove(QRegularExpression("//.*"));
            for (const QRegularExpressionMatch& match : declaration.globalMatch(code)) {
                const QString name = match.captured(1);
                QVERIFY2(forGames.contains(name) || code.count(QRegularExpression("\\b" + name + "\\b")) > 1,
                         qPrintable(name + " in " + chase.groups[0].name.c_str()));
            }
        }
    }

    void saysWhatIsNotExported() {
        Scenario scenario = smoothChase("pursue");
        QVERIFY(exportedAs(scenario, "js").notes.empty());
        scenario.world.walls = WallGrid(4, 4, 100);
        scenario.groups[0].navigation = Navigation::AStar;
        scenario.groups[0].crowd = Crowd::Avoid;
        scenario.groups[0].lifetime = 3;
        for (const ExportLanguage& language : exportLanguages()) {
            const Export exported = exportCode(scenario, 0, language);
            VERIFY_CONTAINS(exported.notes.at(0), "walls, path finding and crowd spacing");
            VERIFY_CONTAINS(exported.notes.at(0), "docs/library.md");
            VERIFY_CONTAINS(exported.files[0].text, "Not exported: walls");
        }
        VERIFY_CONTAINS(exportedAs(scenario, "js").notes.at(1), "expiring after 3 s");
    }

    void refusesBehavioursThatNeedWalls() {
        for (const Behaviour& behaviour : behaviours()) {
            if (!behaviour.needsWalls) {
                continue;
            }
            Scenario scenario = smoothChase(behaviour.id);
            for (const ExportLanguage& language : exportLanguages()) {
                VERIFY_CONTAINS(inputErrorOf([&] { exportCode(scenario, 0, language); }), "docs/library.md");
            }
            scenario.groups.push_back({.name = "other"});
            VERIFY_CONTAINS(exportedAs(scenario, "html").notes.at(0), "\"blue\" is left out");
        }
    }

    void pageCapsHugeGroups() {
        Scenario scenario;
        scenario.groups[0].count = 1'000'000;
        const Export page = exportedAs(scenario, "html");
        VERIFY_CONTAINS(page.notes.at(0), "2,000 of the 1,000,000");
        QVERIFY(page.files[0].text.size() < 400'000);
    }

    void hostileNamesGiveDistinctPlainFiles() {
        const Scenario scenario = hostileScenario();
        const QRegularExpression plain("\\A[A-Za-z][A-Za-z0-9_-]*\\.[a-z]+\\z");
        std::set<QString> names;
        for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
            for (const ExportedFile& file : exportedAs(scenario, "csharp", group).files) {
                const QString name = QString::fromStdString(file.name);
                QVERIFY2(plain.match(name).hasMatch() && names.insert(name.toLower()).second,
                         file.name.c_str());
            }
        }
        QVERIFY(plain.match(exportedAs(scenario, "html").files[0].name.c_str()).hasMatch());
    }

    void anyNameBecomesAnIdentifier() {
        const QRegularExpression identifier("\\A[a-z][a-z0-9]*(_[a-z0-9]+)*_chaser\\z");
        QVERIFY(rc::check([&](const std::string& name) {
            RC_ASSERT(identifier.match(exportName(smoothChase("simple", name), 0).c_str()).hasMatch());
        }));
    }
};

CHASELAB_SUITE(ExportTest)

} // namespace chaselab::internal::test

#include "export_test.moc"
