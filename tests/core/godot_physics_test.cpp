#include "import/level/level_scenario.h"
#include "tests/core/level_files.h"
#include "tests/support/godot.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chaselab::internal::test {

/// Godot itself is the judge of an import. CHASELAB_GODOT_SCENES asks for more scenes.
class GodotPhysicsTest : public QObject {
    Q_OBJECT

    static bool touches(const LevelWalls& walls, Point place, double radius) {
        const double cell = walls.grid.cell();
        const Point centre = walls.toWorld(place);
        for (int row = int(std::floor((centre.y - radius) / cell)); row * cell < centre.y + radius; ++row) {
            for (int column = int(std::floor((centre.x - radius) / cell)); column * cell < centre.x + radius;
                 ++column) {
                const Point nearest{std::clamp(centre.x, column * cell, (column + 1) * cell),
                                    std::clamp(centre.y, row * cell, (row + 1) * cell)};
                if (walls.grid.contains(column, row) && walls.grid.isWall(column, row) &&
                    length(nearest - centre) < radius) {
                    return true;
                }
            }
        }
        return false;
    }

    static double freeDistance(const LevelWalls& walls, Point from, Point to) {
        const double whole = length(to - from);
        int steps = 0;
        while (steps < 2 * whole && !touches(walls, from + (to - from) * (steps / (2 * whole)), 6)) {
            ++steps;
        }
        return std::min(steps / 2.0, whole);
    }

private slots:
    void aBodyStopsWhereItDoesInGodot() {
        const int count = std::max(qEnvironmentVariableIntValue("CHASELAB_GODOT_SCENES"), 12);
        const ScratchFolder folder;
        folder.write("project.godot", "config_version=5\n");
        const ProgramResult result = runGodot(
            {"-s", CHASELAB_SOURCE_DIR "/tests/data/imports/random-scenes.gd", "--", QString::number(count)},
            folder.qtPath(""));
        QVERIFY2(result.status == 0, result.errors);
        const QJsonArray scenes =
            QJsonDocument::fromJson(QByteArray::fromStdString(folder.read("sweeps.json"))).array();
        QCOMPARE(scenes.size(), count);
        int stopped = 0;
        int passed = 0;
        for (int scene = 0; scene < count; ++scene) {
            LevelWalls walls = importLevel(folder.path("scene-" + std::to_string(scene) + ".tscn")).walls;
            walls.grid = barredGround({.walls = walls.grid, .terrain = walls.terrain}, {}, false);
            for (const auto& entry : scenes[scene].toArray()) {
                const QJsonArray line = entry.toArray();
                const Point from{line[0].toDouble(), line[1].toDouble()};
                const Point to{line[2].toDouble(), line[3].toDouble()};
                const double ours = freeDistance(walls, from, to);
                const double slack = 1 + length(to - from) / 128; // Godot halves its way eight times.
                QVERIFY2(ours <= line[4].toDouble() + slack && ours >= line[5].toDouble() - slack,
                         qPrintable(QString("scene %1: %2 px along %3")
                                        .arg(scene)
                                        .arg(ours)
                                        .arg(QJsonDocument(line).toJson(QJsonDocument::Compact))));
                ++(ours < length(to - from) ? stopped : passed);
            }
        }
        qInfo("%d lines were stopped, and %d were free", stopped, passed);
        QVERIFY(stopped > 5 * count && passed > 5 * count);
    }
};

CHASELAB_SUITE(GodotPhysicsTest)

} // namespace chaselab::internal::test

#include "godot_physics_test.moc"
