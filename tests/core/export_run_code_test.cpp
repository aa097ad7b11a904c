// Runs the exports' own checkers with g++, Mono, Godot and Node.js. Each tool starts once for all of them.
#include "tests/core/export_cases.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace chaselab::internal::test {
namespace {

struct PortCase {
    Export exported;
    bool isRight = true;
};

/// Near enough for every phase of an attack, an orbit and a landing. References end where they must.
std::vector<Scenario> closeChases() {
    std::vector<Scenario> chases;
    for (const Behaviour& behaviour : behaviours()) {
        if (!behaviour.needsWalls) {
            Scenario chase = smoothChase(behaviour.id, behaviour.id + " close");
            chase.groups[0].speed = 331.7;
            chases.push_back(chase);
        }
    }
    Scenario orbit = duel("line-of-sight", 100, {220, 100}, {223, 150});
    orbit.groups[0].name = "orbit";
    orbit.groups[0].start.heading = 0;
    orbit.groups[0].turnRate = 67;
    orbit.groups[0].breakOrbit = true;
    Scenario frozen = orbit;
    frozen.groups[0].name = "frozen";
    frozen.groups[0].behaviour = "charge";
    frozen.groups[0].turnRate = frozen.groups[0].acceleration = frozen.groups[0].speed = 0;
    Scenario escape = smoothChase("surround", "escape");
    escape.groups[0].params = {{"patience", 0.7}, {"ring_radius", 43.0}};
    chases.insert(chases.end(), {orbit, frozen, escape, Scenario()});
    return chases;
}

std::vector<PortCase> portCases(const ExportLanguage& language) {
    std::vector<PortCase> cases;
    for (const std::vector<Scenario>& chases : {smoothChases(), closeChases(), {hostileScenario()}}) {
        for (const Scenario& chase : chases) {
            for (std::size_t group = 0; group < chase.groups.size(); ++group) {
                cases.push_back({exportCode(chase, group, language)});
            }
        }
    }
    const int seeds = qEnvironmentVariableIsSet("CHASELAB_EXPORT_SEEDS")
                          ? qEnvironmentVariableIntValue("CHASELAB_EXPORT_SEEDS")
                          : 12;
    for (int seed = 0; seed < seeds; ++seed) {
        Scenario chase = randomScenario(seed);
        chase.groups[0].name = "random " + std::to_string(seed);
        if (!findBehaviour(chase.groups[0].behaviour).needsWalls) {
            cases.push_back({exportCode(chase, 0, language)});
        }
    }

    const auto addWrong = [&](Scenario chase, const std::function<void(Group&)>& mistake) {
        cases.push_back({exportCode(chase, 0, language), false});
        mistake(chase.groups[0]);
        cases.back().exported.files[0] = exportCode(chase, 0, language).files[0];
    };
    addWrong(smoothChase("intercept", "wrong speed"), [](Group& group) { group.speed *= 1.001; });
    addWrong(smoothChase("surround", "wrong squad"), [](Group& group) { group.reaction = 0.05; });
    // Against its own still target, the mistake cannot show.
    Scenario still = smoothChase("pursue", "wrong lead");
    still.target.motion = {};
    addWrong(still, [](Group& group) { group.behaviour = "line-of-sight"; });
    return cases;
}

/// `pattern` for each checker, with %1 as its file's stem.
std::string forEachChecker(const std::vector<PortCase>& cases, const QString& pattern) {
    QString text;
    for (const PortCase& each : cases) {
        text += pattern.arg(QFileInfo(each.exported.files[1].name.c_str()).baseName());
    }
    return text.toStdString();
}

/// Saves a program that calls every checker. Returns the commands that build and run it.
std::vector<QStringList> writeDriver(const std::string& language, const std::vector<PortCase>& cases,
                                     const ScratchFolder& folder) {
    if (language == "cpp") {
        folder.write("all.cpp", forEachChecker(cases, "#define main %1\n#include \"%1.cpp\"\n#undef main\n") +
                                    "int main() {\n" +
                                    forEachChecker(cases, "std::printf(\"status %d\\n\", %1());\n") + "}\n");
        return {{"g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror",
                 "all.cpp", "-o", "all"},
                {folder.qtPath("all")}};
    }
    if (language == "csharp") {
        // Unity's vector, as far as the usage comment relies on it.
        folder.write("All.cs",
                     "namespace UnityEngine { public struct Vector2 { public float x, y;\n"
                     "public Vector2(float x, float y) { this.x = x; this.y = y; } } }\n"
                     "class All { static void Main() {\n"
                     "var v = new UnityEngine.Vector2(1, 2); var c = new PursueBareChaser(v, v);\n"
                     "c.Step(1, v, v); v = c.Position;\n" +
                         forEachChecker(cases, "System.Console.WriteLine(\"status \" + %1.Main());\n") +
                         "} }\n");
        return {{"mcs", "-warnaserror", "-langversion:6", "-define:UNITY_5_3_OR_NEWER", "-main:All",
                 "-out:all.exe", "-recurse:*.cs"},
                {"mono", "all.exe"}};
    }
    if (language == "gdscript") {
        folder.write("all.gd", "extends SceneTree\nfunc _init():\n" +
                                   forEachChecker(
                                       cases, "\tprint(\"status \", 0 if load(\"%1.gd\").check() else 1)\n") +
                                   "\tquit()\n");
        return {{"timeout", "100", "godot3-server", "-s", "all.gd"}};
    }
    folder.write(
        "all.mjs",
        forEachChecker(cases, "await import('./%1.mjs'); console.log('status ' + process.exitCode);\n") +
            "process.exitCode = 0;\n");
    return {{"node", "all.mjs"}};
}

} // namespace

class ExportRunCodeTest : public QObject {
    Q_OBJECT

private slots:
    void checkersPassRightPortsAndFailWrongOnes_data() {
        QTest::addColumn<QString>("id");
        for (const ExportLanguage& language : exportLanguages()) {
            if (!language.isWholeScenario) {
                QTest::newRow(language.id.c_str()) << language.id.c_str();
            }
        }
    }

    void checkersPassRightPortsAndFailWrongOnes() {
        QFETCH(QString, id);
        const std::vector<PortCase> cases = portCases(findExportLanguage(id.toStdString()));
        const ScratchFolder folder;
        for (const PortCase& each : cases) {
            saveExport(each.exported, folder.path(""));
        }
        ProgramResult result;
        for (const QStringList& command : writeDriver(id.toStdString(), cases, folder)) {
            result = runProgram(command[0], command.mid(1), folder.qtPath(""));
            QVERIFY2(
                result.status == 0 && !result.errors.contains("SCRIPT ERROR"),
                qPrintable(command.join(' ') + " failed, or is not installed:\n" + result.errors.left(3000)));
        }

        QStringList faults;
        for (const PortCase& each : cases) {
            const QString file = QRegularExpression::escape(each.exported.files[0].name.c_str());
            const QRegularExpressionMatch report =
                QRegularExpression("(PASS|FAIL) " + file + ": .*\nstatus (\\d)").match(result.output);
            if (report.captured(1) + report.captured(2) != (each.isRight ? "PASS0" : "FAIL1")) {
                faults << (report.hasMatch() ? report.captured().section('\n', 0, 0)
                                             : "no report from " + file);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }

    /// Godot is the one tool whose exit status the driver above does not see.
    void godotCheckerSetsItsExitStatus() {
        const ScratchFolder folder;
        Export exported = exportCode(smoothChase("pursue"), 0, findExportLanguage("gdscript"));
        const auto status = [&] {
            saveExport(exported, folder.path(""));
            return runProgram("timeout", {"100", "godot3-server", "-s", "blue_chaser_check.gd"},
                              folder.qtPath(""))
                .status;
        };
        QCOMPARE(status(), 0);
        exported.files[2].text = "const ROWS: Array = []\n";
        QCOMPARE(status(), 1);
    }
};

CHASELAB_SUITE(ExportRunCodeTest)

} // namespace chaselab::internal::test

#include "export_run_code_test.moc"
