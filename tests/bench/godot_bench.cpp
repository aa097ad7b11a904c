// A horde in real Godot 4, against the same ticks here.
#include "export/export.h"
#include "io/files.h"
#include "sim/engine.h"
#include "tests/bench/comparison.h"
#include "tests/bench/game_horde.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <chrono>

namespace chaselab::internal::bench {
namespace {

constexpr int godotTicks = 300;

/// It times a ChaseWorld, which steps the horde, hears its events and fills its MultiMesh.
constexpr std::string_view hordeScript = R"(extends SceneTree
func _process(_delta: float) -> bool:
	var world: ChaseWorld = ChaseWorld.new()
	world.scenario = "res://horde.chase"
	root.add_child(world)
	world.advance(1.0 / 60.0)
	var start: int = Time.get_ticks_usec()
	for tick: int in int(OS.get_cmdline_user_args()[0]):
		world.advance(1.0 / 60.0)
	print("took %d" % (Time.get_ticks_usec() - start))
	return true
)";

QString outputOfGodot(const QTemporaryDir& project, const QStringList& arguments) {
    QProcess godot;
    godot.start(CHASELAB_SOURCE_DIR "/scripts/godot4",
                QStringList{"--headless", "--path", project.path()} + arguments);
    godot.waitForFinished(-1);
    return godot.readAllStandardOutput();
}

void timeHordeInGodot(benchmark::State& state) {
    static const QTemporaryDir project;
    const std::filesystem::path folder = project.path().toStdString();
    if (!exists(folder / "time.gd")) {
        saveExport(exportCode(gameHorde(), 0, findExportLanguage("godot"), {folder, "horde.chase"}), folder);
        writeFileAtomically(folder / "time.gd", hordeScript);
        outputOfGodot(project, {"--import"});
    }
    for ([[maybe_unused]] const auto round : state) {
        const QString output = outputOfGodot(project, {"-s", "time.gd", "--", QString::number(godotTicks)});
        const double microseconds = QRegularExpression("took (\\d+)").match(output).captured(1).toDouble();
        if (microseconds == 0) {
            state.SkipWithError("Godot did not run");
            return;
        }
        state.SetIterationTime(microseconds / 1e6 / godotTicks);
    }
}

void timeHordeHere(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        Engine engine(gameHorde());
        engine.step();
        const auto start = std::chrono::steady_clock::now();
        for (int tick = 0; tick < godotTicks; ++tick) {
            engine.step();
        }
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / godotTicks);
    }
}

const bool godotRows = addComparisons(
    "games",
    {{.work = {"A tick of a horde of 5,000 in Godot, with its MultiMesh filled", timeHordeInGodot, 1, true},
      .baseline = {"The same tick on the command line", timeHordeHere, 1, true},
      .goal = within(1.5)}});

} // namespace
} // namespace chaselab::internal::bench
