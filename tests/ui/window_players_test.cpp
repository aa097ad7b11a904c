#include "math/vec2.h"
#include "tests/ui/test_window.h"

namespace chaselab::internal::test {

class WindowPlayersTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseAndKeysMoveTheChosenPlayerAndTheNearerIsChased() {
        TestWindow app;
        app.bench.document.replace(
            {.groups = {{.behaviour = "line-of-sight", .count = 1, .start = {.positions = {{20, 380}}}}}});
        app.action("addPlayer")->trigger();
        const auto second = [&app] { return app.frame().groups[1].sample[0].position; };
        app.click({120, 380});
        QTest::keyPress(&app.bench.canvas, Qt::Key_Right);
        app.step(30);
        VERIFY_NEAR(second().x, 180, 1.5);
        VERIFY_NEAR(app.frame().groups[0].sample[0].position.x, 50, 0.1);

        app.action("nextPlayer")->trigger(); // Which lets go of the key.
        app.click({20, 380});
        app.step(10);
        VERIFY_NEAR(second().x, 180, 1.5);
        QVERIFY(app.frame().groups[0].sample[0].position.x < 50);

        app.action("nextPlayer")->trigger();
        app.action("undo")->trigger();
        QVERIFY(!app.bench.playback.player() && !app.scenario().groups[0].target);
    }
};

CHASELAB_SUITE(WindowPlayersTest)

} // namespace chaselab::internal::test

#include "window_players_test.moc"
