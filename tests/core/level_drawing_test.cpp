#include "tests/core/level_files.h"
#include "tests/support/suite.h"
#include "world/generators.h"
#include "world/open_area.h"
#include "world/wall_strokes.h"

#include <rapidcheck.h>

namespace chaselab::internal::test {

class LevelDrawingTest : public QObject {
    Q_OBJECT

    /// Pairs of floor cells side by side, less the floor cells: -1 for a tree.
    static int spareLinks(const WallGrid& grid) {
        int spare = 0;
        for (int row = 0; row < grid.height(); ++row) {
            for (int column = 0; column < grid.width(); ++column) {
                if (!grid.isWall(column, row)) {
                    spare += int(!grid.isWall(column + 1, row)) + int(!grid.isWall(column, row + 1)) - 1;
                }
            }
        }
        return spare;
    }

private slots:
    void generatedLevelsAreWalledInAndConnected() {
        QVERIFY(rc::check([] {
            const LevelRecipe recipe{.kind =
                                         *rc::gen::element(LevelRecipe::Kind::Maze, LevelRecipe::Kind::Rooms),
                                     .width = *rc::gen::inRange(6, 90),
                                     .height = *rc::gen::inRange(6, 90),
                                     .passage = *rc::gen::inRange(1, 5),
                                     .loops = *rc::gen::inRange(0, 11) / 10.0,
                                     .seed = *rc::gen::arbitrary<std::uint32_t>()};
            const WallGrid grid = generateLevel(recipe);
            RC_ASSERT(OpenArea(grid, 0).isOnlyArea());
            WallGrid border = grid;
            fillWallBox(border, {{1, 1}, {recipe.width - 2, recipe.height - 2}}, true);
            RC_ASSERT(std::ranges::count(border.cells(), 0) == 0);
            RC_ASSERT(generateLevel(recipe) == grid);
        }));
    }

    void aMazeWithoutLoopsIsATree() {
        LevelRecipe recipe{.width = 31, .height = 21, .passage = 1, .loops = 0};
        const WallGrid tree = generateLevel(recipe);
        QCOMPARE(spareLinks(tree), -1);
        QCOMPARE(std::ranges::count(tree.cells(), 0), 2 * 15 * 10 - 1);
        recipe.seed = 2;
        QVERIFY(generateLevel(recipe) != tree);
        recipe.loops = 0.5;
        QVERIFY(spareLinks(generateLevel(recipe)) > 10);
    }

    void impossibleRecipesAreRefused() {
        VERIFY_CONTAINS(inputErrorOf([] { generateLevel({.width = 4, .passage = 3}); }), "corridors");
        VERIFY_CONTAINS(inputErrorOf([] { generateLevel({.width = 5000}); }), "4096");
    }

    void aLineJoinsAlongSides() {
        WallGrid grid(5, 3, 10);
        for (const GridBox& box : lineOfBoxes({0, 0}, {4, 2}, 1)) {
            fillWallBox(grid, box, true);
        }
        QCOMPARE(wallPicture(grid), "##.../.###./...##");
        for (const GridBox& box : lineOfBoxes({2, 9}, {2, -9}, 3)) {
            fillWallBox(grid, box, false);
        }
        QCOMPARE(wallPicture(grid), "#..../...../....#");
    }

    void aNewGridCoversTheWorld() {
        QVERIFY(gridCovering({400, 400}) == WallGrid(40, 40, 10));
        QVERIFY(gridCovering({810, 5}) == WallGrid(41, 1, 20));
        QVERIFY(gridCovering({100'000, 100'000}) == WallGrid(50, 50, 2000));
    }
};

CHASELAB_SUITE(LevelDrawingTest)

} // namespace chaselab::internal::test

#include "level_drawing_test.moc"
