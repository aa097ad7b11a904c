#include "inspect/navigation_marks.h"
#include "sim/engine.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class NavigationMarksTest : public QObject {
    Q_OBJECT

    static Scenario acrossALongWall(Navigation navigation) {
        WallGrid walls(300, 300, 1);
        fillWalls(walls, {150, 0}, {151, 280});
        return chaseAmong(walls, {100, 20}, {200, 20}, 0.4, navigation);
    }

    static Mark firstOf(const Overlay& overlay, Mark::Shape shape) {
        const auto found = std::ranges::find(overlay, shape, &Mark::shape);
        return found != overlay.end() ? *found : Mark{};
    }

private slots:
    void theSelectedChasersPathLeadsRoundToTheTarget() {
        for (const Navigation navigation : {Navigation::AStar, Navigation::FlowField}) {
            Engine engine(acrossALongWall(navigation));
            engine.step();
            const Mark path = firstOf(inspect(engine, {}).value_or(Inspection{}).overlay, Mark::Shape::Path);
            QVERIFY(path.points.size() >= 3);
            QCOMPARE(path.points.back(), (Vec2{200, 20}));
            for (std::size_t i = 1; i < path.points.size(); ++i) {
                QVERIFY(engine.terrain().walls()->hasClearWay(toPoint(path.points[i - 1]),
                                                              toPoint(path.points[i]), 0.39));
            }
        }
    }

    void fieldsAndSearchesAreThinnedToTheViewport() {
        for (const Navigation navigation : {Navigation::AStar, Navigation::FlowField}) {
            Engine engine(acrossALongWall(navigation));
            engine.step();
            for (const Viewport& view : {Viewport{3000, 3000, 10, {}}, Viewport{400, 400, 20, {90, 10}}}) {
                Overlay overlay;
                markNavigation(engine, {}, view, overlay);
                const Mark mark = firstOf(overlay, navigation == Navigation::AStar ? Mark::Shape::Squares
                                                                                   : Mark::Shape::Arrows);
                QVERIFY(mark.points.size() > 300 && mark.points.size() <= 6000);
                for (const Vec2 point : mark.points) {
                    const Point pixel = (toPoint(point) - view.origin) * view.scale;
                    QVERIFY(lesser(pixel.x, pixel.y) > -30 && greater(pixel.x, pixel.y) < view.width + 30);
                }
            }
        }
    }

    void aSealedRoomGetsNoArrows() {
        WallGrid walls(30, 10, 10);
        fillWalls(walls, {150, 0}, {160, 100});
        Engine engine(chaseAmong(walls, {200, 20}, {280, 80}, 2, Navigation::FlowField));
        engine.step();
        Overlay overlay;
        markNavigation(engine, {}, {600, 200, 2, {}}, overlay);
        const Mark arrows = firstOf(overlay, Mark::Shape::Arrows);
        QVERIFY(arrows.points.size() > 200);
        QVERIFY(std::ranges::min(arrows.points, {}, &Vec2::x).x > 150);
    }

    void aConeEndsAtItsRangeOrAtAWall() {
        Scenario scenario = acrossALongWall(Navigation::Direct);
        scenario.groups[0].start.positions = {{100, 100}};
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].sight = Sight{.range = 60, .cone = 120};
        Overlay overlay;
        markNavigation(Engine(scenario), {}, {}, overlay);
        const Mark cone = firstOf(overlay, Mark::Shape::Area);
        QVERIFY(cone.points.size() > 20);
        VERIFY_NEAR(cone.points.back().x, 130, 1e-3);
        VERIFY_NEAR(std::ranges::max(cone.points, {}, &Vec2::x).x, 150, 1e-3);
    }
};

CHASELAB_SUITE(NavigationMarksTest)

} // namespace chaselab::internal::test

#include "navigation_marks_test.moc"
