// The graph of surfaces on random levels: against the body that follows it, and against a search of every
// input.
#include "side/follower.h"
#include "tests/support/platform_levels.h"
#include "tests/support/suite.h"

#include <deque>
#include <unordered_set>

namespace chaselab::internal::test {
namespace {

struct PlatformTrial {
    std::shared_ptr<const SideSpace> space;
    Gait gait;
    int tickRate;
};

int platformTrials(int usual) {
    const int asked = qEnvironmentVariableIntValue("CHASELAB_SIDE_LEVELS");
    return asked > 0 ? asked : usual;
}

PlatformTrial platformTrial(int seed, int width, int height) {
    Random random(seed, RandomStream::Start);
    const double radius = std::array{5.0, 7.0, 8.0, 7.5, 11.0, 16.0}[random.below(6)];
    const double speed = random.between(70, 200);
    const Gait gait{.speed = speed,
                    .acceleration = seed % 2 == 0 ? unbounded : speed / random.between(0.05, 0.4),
                    .jump = seed % 7 == 0 ? 0 : random.between(200, 420)};
    const WallGrid grid = platformLevel(seed, width, height, 16, 14 + random.below(16));
    return {std::make_shared<const SideSpace>(groundOf(grid), radius), gait,
            std::array{30, 60, 144}[seed % 3]};
}

bool overlapsWall(const SideSpace& space, Point centre) {
    const WallGrid& grid = space.ground().walls->grid();
    const double half = space.radius() - 0.01;
    const auto cellOf = [&](double at) { return static_cast<int>(std::floor(at / grid.cell())); };
    for (int row = cellOf(centre.y - half); row <= cellOf(centre.y + half); ++row) {
        for (int column = cellOf(centre.x - half); column <= cellOf(centre.x + half); ++column) {
            if (grid.isWall(column, row)) {
                return true;
            }
        }
    }
    return false;
}

SideBody standingOn(const SideSpace& space, std::uint32_t surface) {
    SideBody body{{space.surfaces()[surface].stretch.middle(), space.surfaces()[surface].y}, {}};
    body.footing.stance = Stance::Standing;
    body.footing.surface = surface;
    return body;
}

/// The surfaces that some sequence of keys, changed 20 times a second, brings a body to stand on.
std::vector<bool> reachedByAnyKeys(const PlatformTrial& trial, std::uint32_t start, int& timesInWall) {
    const SideSpace& space = *trial.space;
    std::vector<bool> reached(space.surfaces().size());
    std::unordered_set<std::uint64_t> seen;
    std::deque<SideBody> waiting{standingOn(space, start)};
    for (; !waiting.empty(); waiting.pop_front()) {
        const SideBody from = waiting.front();
        const bool holdsOn =
            from.footing.stance == Stance::Standing || from.footing.stance == Stance::Climbing;
        const bool nearLadder = space.isLadder(from.position + Point{0, space.radius() - 0.01});
        for (int keys = 0; keys < (holdsOn ? 12 : nearLadder ? 6 : 3); ++keys) {
            SideBody body = from;
            const int other = keys / 3;
            moveBody(space, trial.gait, body,
                     {.run = (keys % 3 - 1) * trial.gait.speed,
                      .climb = other == 1   ? -1
                               : other == 2 ? 1
                                            : 0,
                      .jump = other == 3},
                     0.05);
            const double run = trial.gait.acceleration == unbounded ? 0 : body.footing.velocityX;
            auto key = static_cast<std::uint64_t>(body.footing.stance);
            for (const double part : {body.position.x / 3, body.position.y / 3, 3 * run / trial.gait.speed,
                                      body.footing.velocityY / 40.0}) {
                key = key * 4096 + static_cast<std::uint64_t>(part + 2048.5);
            }
            if (body.footing.stance == Stance::Standing) {
                reached[body.footing.surface] = true;
            }
            if (seen.insert(key).second) {
                timesInWall += overlapsWall(space, body.position) ? 1 : 0;
                waiting.push_back(body);
            }
        }
    }
    return reached;
}

/// What is wrong with a body's way from one surface to another, or nothing.
std::string faultOnWay(const SurfaceGraph& graph, int tickRate, std::uint32_t from, Spot to, bool canArrive) {
    const SideSpace& space = graph.space();
    const Gait& gait = graph.gait();
    const double tick = 1.0 / tickRate;
    const SideErrand errand{{to}, graph.keyOf({to}), gait.speed};
    SideBody body = standingOn(space, from);
    int takeOffs = 0;
    for (int ticks = 0, still = 0; still < 5; ++ticks) {
        const SideBody before = body;
        if (body.footing.stance == Stance::OnLink && !isOnLinkOf(graph, body)) {
            return "it left its link";
        }
        followGraph(graph, body, &errand, tick);
        body.position = toPoint(toVec2(body.position));
        const Point step = body.position - before.position;
        const bool flies = before.footing.stance == Stance::OnLink && body.footing.stance == Stance::OnLink &&
                           body.footing.flown > before.footing.flown &&
                           before.footing.link == body.footing.link;
        takeOffs += body.footing.stance == Stance::OnLink && !flies ? 1 : 0;
        still = length(step) < 1e-3 ? still + 1 : 0;
        if (overlapsWall(space, body.position)) {
            return "it is in a wall";
        }
        if (std::abs(step.x) > gait.speed * tick + 0.01) {
            return "it is too fast";
        }
        // Only a wall or the end of its surface may slow it faster than that, and only a take-off speed it
        // up.
        const double gain = std::abs(body.footing.velocityX) - std::abs(before.footing.velocityX);
        if (gain > gait.acceleration * tick * (flies ? 1.001 : 2.6) + (flies ? 0 : 0.01 * gait.speed)) {
            return "it speeds up too fast";
        }
        if (ticks > 90 * tickRate || takeOffs > std::ssize(space.surfaces())) {
            return "it never comes to rest";
        }
    }
    const bool arrived = body.footing.surface == to.surface && std::abs(body.position.x - to.x) < 0.1;
    if (arrived != canArrive || body.footing.cutOff == canArrive) {
        return "it stopped in the wrong place";
    }
    return canArrive || graph.reachedFrom({body.footing.surface})[from] ? "" : "it cannot get back";
}

class SideGraphTest : public QObject {
    Q_OBJECT

private slots:
    void aBodyGetsWhereverTheGraphSaysThatItCan() {
        int arrivals = 0;
        for (int seed = 0; seed < platformTrials(60); ++seed) {
            const PlatformTrial trial = platformTrial(seed, 36, 20);
            const SurfaceGraph graph(trial.space, trial.gait);
            const int count = static_cast<int>(trial.space->surfaces().size());
            Random random(seed, RandomStream::Search);
            for (int way = 0; way < 20; ++way) {
                const std::uint32_t from = random.below(count);
                const std::uint32_t to = random.below(count);
                const Stretch stretch = trial.space->surfaces()[to].stretch;
                const bool canArrive = graph.reachedFrom({from})[to];
                const std::string fault = faultOnWay(
                    graph, trial.tickRate, from, {to, random.between(stretch.low, stretch.high)}, canArrive);
                QVERIFY2(fault.empty(), qPrintable(QString("Level %1, from %2 to %3: %4")
                                                       .arg(seed)
                                                       .arg(from)
                                                       .arg(to)
                                                       .arg(fault.c_str())));
                arrivals += canArrive ? 1 : 0;
            }
        }
        QVERIFY(arrivals > 5 * platformTrials(60));
    }

    void itFindsWhatASearchOfEveryInputFinds() {
        std::array<int, 2> possible{};
        std::array<int, 2> found{};
        int timesInWall = 0;
        for (int seed = 0; seed < platformTrials(24); ++seed) {
            const PlatformTrial trial = platformTrial(seed, 24, 14);
            const std::span<const Surface> surfaces = trial.space->surfaces();
            const std::uint32_t start =
                Random(seed, RandomStream::Search).below(static_cast<int>(surfaces.size()));
            const std::vector<bool> byKeys = reachedByAnyKeys(trial, start, timesInWall);
            const std::vector<bool> byGraph = SurfaceGraph(trial.space, trial.gait).reachedFrom({start});
            for (std::size_t surface = 0; surface < surfaces.size(); ++surface) {
                if (byKeys[surface] && surface != start) {
                    ++possible[seed % 2];
                    found[seed % 2] += byGraph[surface] ? 1 : 0;
                }
            }
        }
        qInfo("Found %d of %d surfaces, and with a limit on acceleration %d of %d", found[0], possible[0],
              found[1], possible[1]);
        QCOMPARE(timesInWall, 0);
        QVERIFY(possible[0] > 50 && possible[1] > 50);
        QVERIFY(found[0] + found[1] >= 0.99 * (possible[0] + possible[1]));
    }
};

CHASELAB_SUITE(SideGraphTest)

} // namespace
} // namespace chaselab::internal::test

#include "side_graph_test.moc"
