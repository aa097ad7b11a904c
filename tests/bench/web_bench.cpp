#include "export/export.h"
#include "io/files.h"
#include "sim/engine.h"
#include "tests/bench/comparison.h"
#include "tests/bench/game_horde.h"

#include <QProcess>
#include <QTemporaryDir>

namespace chaselab::internal::bench {
namespace {

constexpr int webHordeTicks = 600;

void stepHordeNatively(benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        Engine engine(gameHorde(), Executor(1));
        state.ResumeTiming();
        while (engine.tick() < webHordeTicks) {
            engine.step();
        }
    }
}

/// The first run lets Node.js compile what is hot, as a game's first seconds do.
constexpr const char* webHordeScript = R"(import { readFileSync } from "node:fs";
import { open } from "./chaselab.mjs";
let seconds = 0;
for (let run = 0; run < 2; run++) {
  const sim = await open(readFileSync("chase.chase", "utf8"));
  const start = performance.now();
  while (sim.tick < Number(process.argv[2])) {
    sim.step();
    sim.column(0, "x");
    sim.column(0, "y");
  }
  seconds = (performance.now() - start) / 1000;
}
console.log(`${seconds}`);
)";

void stepHordeInNode(benchmark::State& state) {
    const QTemporaryDir scratch;
    const std::filesystem::path folder = scratch.path().toStdString();
    for (const ExportedFile& file : exportCode(gameHorde(), 0, findExportLanguage("web")).files) {
        writeFileAtomically(folder / file.name, file.text);
    }
    writeFileAtomically(folder / "horde.mjs", webHordeScript);
    for ([[maybe_unused]] const auto round : state) {
        QProcess node;
        node.setWorkingDirectory(scratch.path());
        node.start("node", {"horde.mjs", QString::number(webHordeTicks)});
        node.waitForFinished(-1);
        const double seconds = node.readAllStandardOutput().toDouble();
        if (seconds <= 0) {
            throw std::runtime_error("Node.js failed: " + node.readAllStandardError().toStdString());
        }
        state.SetIterationTime(seconds);
    }
}

const bool webRows = addComparisons(
    "runtimes",
    {{{"Ten seconds of a horde of 5,000 in Node.js, with its positions read", stepHordeInNode, 1, true},
      {"Ten seconds of that horde on one native thread", stepHordeNatively, 1},
      within(2.5)}});

} // namespace
} // namespace chaselab::internal::bench
