#include "export/notation/dialect.h"
#include "export/reference.h"
#include "export/safe_text.h"
#include "tests/core/export_cases.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <chaselab/error.h>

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

std::string refusalOf(const Scenario& scenario) {
    try {
        sourceAs(scenario);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    /// With export_run_test, which replays these references, this ties each port to the simulation.
    void referenceIsFiveSecondsOfTheSimulation() {
        for (const Scenario& chase : smoothChases()) {
            Engine engine(chase);
            const PortReference reference = recordReference(chase, 0, chase.groups[0].count > 1);
            QVERIFY2(reference.positions > reference.rows.size() * 8 / 10, chase.groups[0].name.c_str());
            for (const ReferenceRow& row : reference.rows) {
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

    void referenceCoversWhatIsReachedAndNamesTheRest() {
        const PortReference reference = recordReference(guardedRoom(), 0, false);
        const std::string coverage = joined(reference.coverage, " ");
        VERIFY_CONTAINS(coverage, "3 of 4 states, and 3 of 4 transitions");
        VERIFY_CONTAINS(coverage,
                        "not checked: the state \"sleep\"; \"chase\" to \"sleep\" when me.age > 1000");
        std::set<std::pair<int, int>> changes;
        for (std::size_t i = 1; i < reference.rows.size(); ++i) {
            if (reference.rows[i].tick > 0 && reference.rows[i].state != reference.rows[i - 1].state) {
                changes.emplace(reference.rows[i - 1].state, reference.rows[i].state);
            }
        }
        QVERIFY(changes == (std::set<std::pair<int, int>>{{0, 1}, {1, 2}, {2, 0}}));
    }

    void referenceSaysHowMuchOfASquadItHas() {
        Scenario scenario = smoothChase("pack");
        scenario.tickRate = 2;
        scenario.groups[0].count = 100;
        VERIFY_CONTAINS(recordReference(scenario, 0, true).coverage[0], "64 of 100 chasers");
    }

    void aPortThatRunsFreelyIsCheckedMostOfTheWay() {
        const PortReference reference = recordReference(smoothChase("pursue"), 0, false);
        QVERIFY(reference.freePositions > reference.positions * 3 / 4);
    }

    void everyWordIsPrintedOrRefusedByName() {
        const notation::Dialect forms(exportTemplate("words.txt"));
        for (const lang::Word& word : lang::vocabulary()) {
            const std::string name(word.name);
            if (!word.isFunction && !forms.has(name)) {
                VERIFY_CONTAINS(refusalOf(withRule("blue", "let read = " + name + "\nreturn hold()")), name);
            }
        }
    }

    void keepsTheUsersNamesAndComments() {
        const std::string code =
            sourceAs(withRule("blue", "param swayAngle = 45  # How far.\n\n# Off the line.\nlet my_way = "
                                      "rotate(me.heading, swayAngle)  # Ahead.\nreturn move(my_way)"),
                     "js");
        VERIFY_CONTAINS(code, "const SWAY_ANGLE = 45; // How far.");
        VERIFY_CONTAINS(code,
                        "// Off the line.\n    const myWay = rotate(this.heading, SWAY_ANGLE); // Ahead.");
    }

    void referenceKeepsTheGroupsOwnRandomStart() {
        Scenario scenario;
        scenario.groups.push_back({.name = "second", .behaviour = "pursue"});
        QVERIFY(toPoint(recordReference(scenario, 1, false).rows[0].position) ==
                placeOf(Engine(scenario), 0, 1));
    }

    void usersNamesNeverTakeWhatAGameCalls() {
        Scenario scenario = withRule("blue", "param speed = 2\nreturn move(vec(speed, 0))");
        VERIFY_CONTAINS(sourceAs(scenario, "js"), "const SPEED = 71.9");
        scenario.groups[0].states = {{.name = "names"}};
        VERIFY_CONTAINS(sourceAs(scenario, "js"), "const STATE_NAMES = [");
    }

    void holdsOnlyWhatIsInUse() {
        const std::string bare = sourceAs(smoothChase("line-of-sight"));
        for (const char* word :
             {"TurnRate", "Acceleration", "Reaction", "Orbit", "cruise", "<vector>", "World", "state"}) {
            QVERIFY2(bare.find(word) == std::string::npos, word);
        }
        const QRegularExpression declaration(
            "(?:constexpr|inline|\n   ) (?:float|int|bool|void|Vec2|Intent) (\\w+)");
        const std::set<QString> forGames{"kCatchDistance", "step",    "add",   "operator",
                                         "remove",         "regroup", "kSpeed"};
        for (const Scenario& chase :
             {smoothChase("simple"), smoothChase("surround"), smoothChase("charge")}) {
            const QString code = QString::fromStdString(sourceAs(chase)).remove(QRegularExpression("//.*"));
            for (const QRegularExpressionMatch& match : declaration.globalMatch(code)) {
                const QString name = match.captured(1);
                QVERIFY2(forGames.contains(name) || code.count(QRegularExpression("\\b" + name + "\\b")) > 1,
                         qPrintable(name + " in " + chase.groups[0].name.c_str()));
            }
        }
    }

    void saysWhatTheGameSupplies() {
        QVERIFY(exportedAs(smoothChase("pursue"), "js").notes.empty());
        Scenario scenario = guardedRoom();
        scenario.tickRate = 5;
        VERIFY_CONTAINS(exportedAs(scenario, "js").notes.at(0), "Paths come from your game");
        VERIFY_CONTAINS(sourceAs(scenario), "Paths come from your game");
        VERIFY_CONTAINS(exportedAs(busyEncounter(), "js", 1).notes.at(0), "\"spawn\"");
        scenario.world.walls = WallGrid(513, 512, 1);
        VERIFY_CONTAINS(exportedAs(scenario, "js").notes.at(0), "Not exported: the walls");
    }

    void refusesWhatItCannotDoExactly() {
        Scenario scenario = smoothChase("pack");
        scenario.groups[0].crowd = Crowd::Avoid;
        VERIFY_CONTAINS(refusalOf(scenario), "\"crowd\"");
        VERIFY_CONTAINS(refusalOf(scenario), "--to godot");
        scenario = guardedRoom();
        scenario.groups[0].states[1].behaviour = "flee";
        VERIFY_CONTAINS(refusalOf(scenario), "\"navigation\"");
    }

    void refusesEveryKeyAndWordOfFightsAndTerrainByName() {
        const auto refusalWith = [](const std::string& top, const std::string& group) {
            return refusalOf(parseScenario("{\"version\": 1, " + top + " \"groups\": [{\"name\": \"a\", " +
                                           group + "}, {}]}"));
        };
        for (
            const auto& [group, name] : std::initializer_list<std::pair<const char*, const char*>>{
                {R"("health": 5)", "health"},
                {R"("flies": true)", "flies"},
                {R"("jump": 300)", "jump"},
                {R"("vars": {"ammo": 6})", "vars.ammo"},
                {R"("motion": {"kind": "wander"})", "motion.kind"},
                {R"("target": {"group": "target", "pick": "weakest"})", "target.pick"},
                {R"("target": {"group": ["a", "target"]})", "target.group"},
                {R"("spawn": {"batch": "1 + time"})", "spawn.batch"},
                {R"("states": [{"name": "s", "radius": 3}])", "states.radius"},
                {R"--("states": [{"name": "s", "enter": "expire()"}])--", "states.enter"},
                {R"--("states": [{"name": "s", "next": [{"when": "state_time > roll(1, 2)", "to": "s"}]}])--",
                 "roll()"}}) {
            VERIFY_CONTAINS(refusalWith("", group), name);
        }
        VERIFY_CONTAINS(refusalWith(R"("world": {"gravity": 900},)", R"("speed": 5)"), "world.gravity");
        VERIFY_CONTAINS(refusalWith(R"("end": {"win": "time > 9"},)", R"("speed": 5)"), "end.win");
        VERIFY_CONTAINS(refusalOf(withRule("blue", "signal(\"hello\")\nreturn hold()")), "signal()");
        QCOMPARE(refusalWith("", R"("target": {"group": "target"})"), "");
    }

    void hostileNamesGiveDistinctPlainFiles() {
        Scenario scenario = hostileScenario();
        scenario.tickRate = 1;
        const QRegularExpression plain("\\A[A-Za-z][A-Za-z0-9_-]*\\.[a-z]+\\z");
        std::set<QString> names;
        for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
            for (const ExportedFile& file : exportedAs(scenario, "csharp", group).files) {
                const QString name = QString::fromStdString(file.name);
                QVERIFY2(plain.match(name).hasMatch() && names.insert(name.toLower()).second,
                         file.name.c_str());
            }
        }
    }

    void anyNameBecomesAnIdentifier() {
        const QRegularExpression identifier("\\A[a-z][a-z0-9]*(_[a-z0-9]+)*\\z");
        QVERIFY(rc::check([&](const std::string& name) {
            RC_ASSERT(identifier.match(exportStem(smoothChase("simple", name), 0).c_str()).hasMatch());
        }));
    }
};

CHASELAB_SUITE(ExportTest)

} // namespace chaselab::internal::test

#include "export_test.moc"
