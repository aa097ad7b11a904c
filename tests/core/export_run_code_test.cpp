// Runs the exports' own checkers with g++, Mono, Godot and Node.js. Each tool starts once for all of them.
#include "io/files.h"
#include "tests/core/export_cases.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/godot.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace chaselab::internal::test {
namespace {

struct PortCase {
    Export exported;
    bool isRight = true;
};

/// The keywords and the library names of all four languages, and names that the runtime has taken.
std::string keywordRule() {
    std::string text = "param Speed = 0.5\nparam class = 2\nparam PI = 3\nparam _ = 1\nconst Math = 1\nconst "
                       "inf = 2\nvar sum = 0\n";
    const QStringList names =
        QString(
            "int float new this self func static delete void in is null match signal pass range errno linux "
            "near std position step init constructor arguments await object string length min mix "
            "clock member members world _1 __ a_b aB A_B free get script plus scale draw Vec2")
            .split(' ');
    for (const QString& name : names) {
        // There is memory for only so many.
        const bool isKept = name != "position" && names.indexOf(name) % 3 != 2;
        text += QString(isKept ? "each %1: num\nme.%1 += 0.01\nsum += me.%1\n" : "# %1\n")
                    .arg(name)
                    .toStdString();
        text +=
            QString("def %1(%1):\n    return %1 * 0.9\nlet %1 = %1(sum)\nsum = %1\n").arg(name).toStdString();
    }
    return text + "return move(vec(sum * Speed + class + PI + _, Math + inf))";
}

/// Each line's result depends on the order within a part that may be skipped.
constexpr const char* skippedPartsRule = R"(each count: num
def bump():
    me.count += 1
    return me.count
me.count = 0
let a = time > 1 and min(me.count, 9 * bump()) < 0.5
let b = time > 2 or vec(bump(), bump()).x < me.count
let c = time > 3 ? vec(me.count, bump()) : vec(bump(), a and b ? max(-bump(), me.count) : random())
return time > 4 ? move(vec(bump(), bump()) + c) : move(c * 9 + vec(a ? 20 : 0, b ? 20 : 0))
)";

/// One share_of() that is called twice, and one in a loop.
constexpr const char* sharesRule = R"(def share_below(index):
    return share_of(me.index < index)
var way = vec(share_below(1), share_below(4))
for i below 2:
    way.x += share_of(me.index > i) * (i + 1)
return move(way * 30)
)";

/// Near enough for every phase of an attack, an orbit and a landing.
std::vector<Scenario> closeChases() {
    std::vector<Scenario> chases;
    for (const std::string id :
         {"simple", "arrive", "intercept", "surround", "pack", "standoff", "charge", "patrol", "flank"}) {
        chases.push_back(smoothChase(id, id + " close"));
        chases.back().groups[0].speed = 331.7;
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
    Scenario thirty = smoothChase("pack", "thirty");
    thirty.tickRate = 20;
    thirty.groups[0].count = 30;
    thirty.groups[0].start = {};
    chases.insert(chases.end(), {orbit, frozen, escape, thirty, Scenario()});
    return chases;
}

std::vector<Scenario> wholeEnemies() {
    Scenario walled = guardedRoom();
    walled.groups.clear();
    for (const std::string id : {"ghost", "hide", "standoff", "wander", "straight", "weave"}) {
        walled.groups.push_back({.name = id + " walled",
                                 .behaviour = id,
                                 .count = id == "ghost" ? 4 : 1,
                                 .radius = 6,
                                 .speed = 113});
        walled.groups.back().onWall = id == "straight" ? OnWall::Bounce
                                      : id == "weave"  ? OnWall::Expire
                                                       : OnWall::Slide;
    }
    Scenario tokens = withRule("tokens", "return go_to(lerp(mates_centre(90), nearest_mate(), -2) + "
                                         "mates_velocity(200) / (1 + mates_near(50)))");
    tokens.world.edges = Edges::Wrap;
    tokens.groups[0].start = {};
    tokens.groups[0].count = 5;
    tokens.groups[0].onCatch = OnCatch::Respawn;
    tokens.groups[0].states = {
        {.name = "mill",
         .behaviour = "mine",
         .next = {{"random() < 0.05", "attack"}, {"mates_in('attack', 60) > 0", "circle"}}},
        {.name = "attack",
         .behaviour = "line-of-sight",
         .acceleration = 400,
         .limit = 2,
         .next = {{"state_time > 1.1", "mill"}}},
        {.name = "circle", .behaviour = "surround", .next = {{"state_time > 0.6", "mill"}}}};
    Scenario shares = withRule("shares", sharesRule);
    shares.groups[0].start = {};
    shares.groups[0].count = 5;
    // A respawn faces the target's nearest copy, and is at rest even if the chaser was first launched.
    const Scenario wrapped = parseScenario(
        R"({"version": 1, "world": {"edges": "wrap"}, "groups": [{"name": "wrapped", "on_catch": "respawn"}]})");
    const Scenario launched = parseScenario(R"({"version": 1, "groups": [
        {"name": "launched", "behaviour": "flank", "speed": 600, "on_catch": "respawn", "spawn": {}}]})");
    const Scenario calledAway =
        parseScenario(R"({"version": 1, "routes": {"beat": {"points": [[11, 13], [73, 17], [139, 9]]}},
        "groups": [{"name": "called away", "count": 1, "route": "beat", "start": {"positions": [[9, 21]]}, "states": [
            {"name": "walk", "behaviour": "patrol", "next": [{"when": "state_time > 2.93", "to": "stand"}]},
            {"name": "stand", "next": [{"when": "state_time > 0.21", "to": "walk"}]}]}]})");
    const Scenario blind = parseScenario(R"({"version": 1, "groups": [{"name": "blind", "behaviour": "pursue",
        "lifetime": 3, "on_catch": "expire", "sight": {"range": 30}}]})");
    return {calledAway,
            blind,
            wrapped,
            launched,
            guardedRoom(),
            busyEncounter(),
            walled,
            tokens,
            withRule("wordy", readTextFile(CHASELAB_SOURCE_DIR "/tests/data/wordy.rule")),
            withRule("keywords", keywordRule()),
            withRule("skipped parts", skippedPartsRule),
            shares};
}

/// Its first group, with only the settings that plain source has.
Scenario plainPartOf(const Scenario& whole) {
    const Group& group = whole.groups[0];
    return {.seed = whole.seed,
            .tickRate = whole.tickRate,
            .world = {whole.world.size, whole.world.edges, whole.world.walls},
            .target = {whole.target.position, whole.target.radius, whole.target.motion},
            .groups = {{.behaviour = group.behaviour,
                        .params = group.params,
                        .count = group.count,
                        .radius = group.radius,
                        .speed = group.speed,
                        .start = group.start,
                        .turnRate = group.turnRate,
                        .acceleration = group.acceleration,
                        .reaction = group.reaction,
                        .lifetime = group.lifetime,
                        .breakOrbit = group.breakOrbit,
                        .sight = group.sight,
                        .navigation = findBehaviour(whole, group.behaviour)->rule->general().flees
                                          ? Navigation::Direct
                                          : group.navigation,
                        .onCatch = group.onCatch,
                        .route = group.route,
                        .onWall = group.onWall}},
            .routes = whole.routes};
}

std::vector<Scenario> randomChases() {
    const int seeds = qEnvironmentVariableIsSet("CHASELAB_EXPORT_SEEDS")
                          ? qEnvironmentVariableIntValue("CHASELAB_EXPORT_SEEDS")
                          : 6;
    std::vector<Scenario> chases;
    for (int seed = 0; seed < seeds; ++seed) {
        Scenario chase = plainPartOf(randomScenario(seed));
        chase.groups[0].name = "random " + std::to_string(seed);
        chase.groups[0].count = std::min(chase.groups[0].count, 6);
        Scenario states = withRule("states " + std::to_string(seed), randomRule(2 * seed));
        states.rules["other"] = randomRule(2 * seed + 1);
        states.groups[0].states = {
            {.name = "a", .behaviour = "mine", .next = {{"state_time > 0.9", "b"}}},
            {.name = "b", .behaviour = "other", .speed = 45, .next = {{"random() < 0.02", "a"}}}};
        chases.insert(chases.end(), {chase, states});
    }
    return chases;
}

/// Each is a sound export with a chaser that is wrong in one way.
void addWrongPorts(std::vector<PortCase>& cases, const ExportLanguage& language) {
    const auto addWrong = [&](Scenario chase, const std::string& name,
                              const std::function<void(Scenario&)>& mistake) {
        chase.groups.resize(1);
        chase.groups[0].name = "wrong " + name;
        cases.push_back({exportCode(chase, 0, language), false});
        mistake(chase);
        cases.back().exported.files[0] = exportCode(chase, 0, language).files[0];
    };
    addWrong(smoothChase("intercept"), "speed", [](Scenario& chase) { chase.groups[0].speed *= 1.001; });
    addWrong(smoothChase("surround"), "squad", [](Scenario& chase) { chase.groups[0].reaction = 0.05; });
    addWrong(duel("line-of-sight", 60, {0, 0}, {60.5, 0}), "hit test",
             [](Scenario& chase) { chase.target.radius += 2; });
    addWrong(busyEncounter(), "scan",
             [](Scenario& chase) { chase.groups[0].states[0].params["scan"] = 31.0 * 2; });
    addWrong(guardedRoom(), "condition",
             [](Scenario& chase) { chase.groups[0].states[1].next[0].when = "target.unseen_for > 1.75"; });
    addWrong(withRule("", "if time > 2:\n    return move(vec(9, 1))"), "line",
             [](Scenario& chase) { chase.rules["mine"] = "if time > 2:\n    return move(vec(9, 1.1))"; });
    // Each step is all but right, so only the free run shows it.
    addWrong(withRule("", "return move(me.velocity + vec(0, 0.1))"), "drift",
             [](Scenario& chase) { chase.rules["mine"] = "return move(me.velocity + vec(0, 0.115))"; });
    // Against its own still target, the mistake cannot show.
    Scenario still = smoothChase("pursue");
    still.target.motion = {};
    addWrong(still, "lead", [](Scenario& chase) { chase.groups[0].behaviour = "line-of-sight"; });
}

std::vector<PortCase> portCases(const ExportLanguage& language) {
    std::vector<PortCase> cases;
    Scenario hostile = hostileScenario();
    hostile.tickRate = 2;
    for (const std::vector<Scenario>& chases :
         {smoothChases(), closeChases(), wholeEnemies(), randomChases(), {hostile}}) {
        for (const Scenario& chase : chases) {
            for (std::size_t group = 0; group < chase.groups.size(); ++group) {
                cases.push_back({exportCode(chase, group, language)});
            }
        }
    }
    addWrongPorts(cases, language);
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
                 "-Wno-tautological-compare", // A random rule may well say x == x.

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
        return {{CHASELAB_SOURCE_DIR "/scripts/godot4", "--headless", "-s", "all.gd"}};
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
            if (!language.isWholeScenario()) {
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
                QRegularExpression("(PASS|FAIL) " + file + ": .*\n(?:Checked: .*\n)?status (\\d)")
                    .match(result.output);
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
            return runGodot({"-s", "blue_chaser_check.gd"}, folder.qtPath("")).status;
        };
        QCOMPARE(status(), 0);
        exported.files[2].text = "const ROWS: Array = []\n";
        QCOMPARE(status(), 1);
    }
};

CHASELAB_SUITE(ExportRunCodeTest)

} // namespace chaselab::internal::test

#include "export_run_code_test.moc"
