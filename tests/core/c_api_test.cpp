#include "io/files.h"
#include "run/session.h"
#include "sim/saved_state.h"
#include "sim/state_bytes.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/examples.h"
#include "tests/support/files.h"
#include "tests/support/random_calls.h"
#include "tests/support/suite.h"

#include <chaselab/chaselab.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace chaselab::internal::test {
namespace {

using Handle = std::unique_ptr<ChaseSim, decltype(&chase_close)>;

Handle opened(std::string_view text) {
    Handle sim(chase_open(text.data(), text.size()), chase_close);
    if (!sim) {
        qFatal("%s", chase_error());
    }
    return sim;
}

std::vector<std::uint8_t> savedBytes(const Handle& sim) {
    std::size_t length = 0;
    const std::uint8_t* bytes = chase_save(sim.get(), &length);
    return {bytes, bytes + length};
}

void stepBy(const Handle& sim, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        chase_step(sim.get());
    }
}

std::function<unsigned(unsigned)> drawsFrom(unsigned seed) {
    return
        [draw = std::mt19937(seed)](unsigned count) mutable { return static_cast<unsigned>(draw() % count); };
}

/// The game's (0, 0) is at (100, 50) of the scenario.
constexpr std::string_view duelText = R"({"version": 1, "level": {"origin": [100, 50]},
  "target": {"position": [400, 50], "radius": 10, "health": 100},
  "groups": [{"name": "ogre", "count": 1, "speed": 60, "start": {"positions": [[100, 50]]}, "health": 30,
              "damage": 7, "vars": {"angry": false, "spot": [1, 2]},
              "states": [{"name": "hunt", "behaviour": "line-of-sight"},
                         {"name": "nap", "behaviour": "hold", "enter": "signal(\u0022snore\u0022) "}]}]})";

} // namespace

class CApiTest : public QObject {
    Q_OBJECT

    /// Saves half way, restores into a run of something else, and runs both on.
    static void verifyRestores(const std::string& text, int ticks) {
        const Handle original = opened(text);
        stepBy(original, ticks);
        const std::vector<std::uint8_t> bytes = savedBytes(original);
        const Handle restored = opened(duelText);
        QVERIFY2(chase_restore(restored.get(), bytes.data(), bytes.size()) == 0, chase_error());
        QCOMPARE(chase_hash(restored.get()), chase_hash(original.get()));
        stepBy(original, ticks);
        stepBy(restored, ticks);
        QCOMPARE(chase_hash(restored.get()), chase_hash(original.get()));
        QVERIFY(savedBytes(restored) == savedBytes(original));
    }

private slots:
    void everyExampleRunsAndRestoresToTheSameHash_data() {
        QTest::addColumn<QString>("file");
        for (const std::filesystem::path& file : lessonsAndTemplates()) {
            QTest::newRow(file.stem().string().c_str()) << QString::fromStdString(file.string());
        }
    }

    void everyExampleRunsAndRestoresToTheSameHash() {
        QFETCH(QString, file);
        Scenario scenario = loadScenario(file.toStdString());
        for (Group& group : scenario.groups) {
            group.count = std::min(group.count, 300);
        }
        const Handle sim = opened(formatScenario(scenario));
        stepBy(sim, scenario.tickRate);
        QCOMPARE(chase_hash(sim.get()), stateHash(runFor(scenario, 1)));
        verifyRestores(formatScenario(scenario), 200);
    }

    void randomScenariosRestore() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            verifyRestores(formatScenario(randomScenario(seed)), 20);
        }
    }

    void placesAreTheGamesOwn() {
        const Handle sim = opened(duelText);
        QCOMPARE(chase_find_group(sim.get(), "target"), 1);
        QCOMPARE(chase_column(sim.get(), 1, "x")[0], 300);
        chase_place(sim.get(), 1, 0, -80, 0);
        stepBy(sim, 59);
        QCOMPARE(chase_column(sim.get(), 0, "x")[0], -59);
        QCOMPARE(chase_column(sim.get(), 0, "velocity.x")[0], -60);
        int count = 0;
        while ((count = chase_step(sim.get())) == 0) {
        }
        QCOMPARE(count, 2);
        std::array events{chase_events(sim.get())[0], chase_events(sim.get())[1]};
        std::ranges::sort(events, {}, &ChaseEvent::kind);
        QVERIFY(events[0].kind == CHASE_CATCH && events[0].group == 0 && events[0].other_group == 1);
        VERIFY_NEAR(events[0].x, -60, 1e-3);
        QVERIFY(events[1].kind == CHASE_HIT && events[1].value == 7);
        QCOMPARE(chase_column(sim.get(), 1, "health")[0], 93);
        QCOMPARE(chase_score(sim.get(), 0, "damage_dealt"), 7);
        QCOMPARE(chase_score(sim.get(), 1, "hits_taken"), 1);
        QCOMPARE(chase_score(sim.get(), 0, "caught_share"), 1);
    }

    void aGameActsOnABody() {
        const Handle sim = opened(duelText);
        QCOMPARE(chase_set_state(sim.get(), 0, 0, "nap"), 0);
        chase_set_variable(sim.get(), 0, 0, "spot.y", 9);
        chase_set_variable(sim.get(), 0, 0, "angry", 5);
        chase_push(sim.get(), 0, 0, 0, 500);
        QCOMPARE(chase_step(sim.get()), 1);
        QCOMPARE(chase_event_text(sim.get(), 0), "snore");
        stepBy(sim, 200);
        VERIFY_NEAR(chase_column(sim.get(), 0, "y")[0], 62.5, 0.3);
        QCOMPARE(chase_column(sim.get(), 0, "spot.y")[0], 9);
        QCOMPARE(chase_column(sim.get(), 0, "angry")[0], 1);

        QCOMPARE(chase_spawn(sim.get(), 0, 0, 0, 0, 3, 0), 1);
        QCOMPARE(chase_column(sim.get(), 0, "heading.y")[1], 1);
        chase_pause(sim.get(), 0, 1, 1);
        chase_remove(sim.get(), 0, 0);
        stepBy(sim, 10);
        QCOMPARE(chase_index(sim.get(), 0, 0), -1);
        QCOMPARE(chase_ids(sim.get(), 0)[0], 1);
        QCOMPARE(chase_column(sim.get(), 0, "x")[0], 0);
        chase_pause(sim.get(), 0, 1, 0);
        stepBy(sim, 10);
        VERIFY_NEAR(chase_column(sim.get(), 0, "x")[0], 10, 1e-3);

        chase_hurt(sim.get(), 1, 0, 100);
        QCOMPARE(chase_outcome(sim.get()), CHASE_RUNNING);
        stepBy(sim, 1);
        QCOMPARE(chase_events(sim.get())[0].group, -1);
        QCOMPARE(chase_outcome(sim.get()), CHASE_LOST);
    }

    void wallsWithAnotherCornerKeepTheGamesPlaces() {
        const Handle sim = opened(duelText);
        const std::vector<std::uint8_t> cells(std::size_t{50} * 10);
        QCOMPARE(chase_set_walls(sim.get(), cells.data(), 50, 10, 10, -150, -40), 0);
        QCOMPARE(chase_column(sim.get(), 1, "x")[0], 300);
        stepBy(sim, 10);
        QCOMPARE(chase_set_terrain(sim.get(), "wall", 100, -40, 10, 100), 0);
        QCOMPARE(std::count(chase_cells(sim.get()), chase_cells(sim.get()) + chase_cell_count(sim.get()), 1),
                 10);
        stepBy(sim, 200);
        QCOMPARE(chase_tick(sim.get()), 210);
        VERIFY_NEAR(chase_column(sim.get(), 0, "x")[0], 90, 0.1);
        const QJsonDocument about = QJsonDocument::fromJson(chase_describe(sim.get()));
        QCOMPARE(about["left"].toInt(), -150);
        QCOMPARE(about["groups"][0]["variables"].toArray(), QJsonArray({"angry", "spot.x", "spot.y"}));
        QCOMPARE(about["groups"][1]["motion"].toString(), "manual");
    }

    /// The level, in a frame of walls, is given a wider and wider margin. Its twin keeps the first.
    void aGridThatMovesChangesNothingInTheGame_data() {
        QTest::addColumn<QString>("group");
        for (const char* group :
             {R"("behaviour": "line-of-sight", "reaction": 0.4, "sight": {"range": 300})",
              R"("behaviour": "patrol", "route": "beat", "navigation": "a-star")", R"("behaviour": "wander")",
              R"("behaviour": "ghost", "params": {"personality": "pinky", "scatter": 0})",
              R"("behaviour": "mine")", R"("motion": {"kind": "circle", "centre": [150, 100], "speed": 50})",
              R"("motion": {"kind": "player", "speed": 50, "goals": [{"reach": [40, 170]}]})"}) {
            QTest::newRow(group) << group;
        }
    }

    void aGridThatMovesChangesNothingInTheGame() {
        QFETCH(QString, group);
        const std::string text =
            QString::fromStdString(
                readFileBytes(CHASELAB_SOURCE_DIR "/tests/data/runtimes/moving-grid.chase"))
                .replace(R"("behaviour": "mine")", group)
                .toStdString();
        const auto giveMargin = [](const Handle& sim, int margin) {
            const int side = 32 + 2 * margin;
            std::vector<std::uint8_t> cells(static_cast<std::size_t>(side) * side, 1);
            for (int row = margin; row < side - margin; ++row) {
                std::fill_n(&cells[row * side + margin], 32, 0);
            }
            return chase_set_walls(sim.get(), cells.data(), side, side, 10, -10 * margin, -10 * margin);
        };
        const Handle still = opened(text);
        const Handle moved = opened(text);
        chase_record(moved.get());
        for (const Handle* sim : {&still, &moved}) {
            QCOMPARE(giveMargin(*sim, 0), 0);
            chase_hurt(sim->get(), 0, 0, 2);
        }
        for (int round = 1; round <= 6; ++round) {
            stepBy(still, 40);
            stepBy(moved, 40);
            QCOMPARE(giveMargin(moved, 7 * round % 20), 0);
            for (const char* column : {"x", "y", "health"}) {
                VERIFY_NEAR(chase_column(moved.get(), 0, column)[0], chase_column(still.get(), 0, column)[0],
                            0.1);
            }
        }
        QCOMPARE(chase_outcome(moved.get()), CHASE_RUNNING);
        stepBy(moved, 80);
        QCOMPARE(chase_outcome(moved.get()), CHASE_WON);
        Scenario recording = parseScenario(chase_recording(moved.get()));
        QCOMPARE(std::ranges::count(recording.log, "world", &LoggedInput::kind), 7);
        Simulation replay(recording);
        for (int tick = 0; tick < 320; ++tick) {
            replay.step();
            if (tick == 100) {
                recording.title = "An edit in mid-run";
                replay.setScenario(recording);
            }
        }
        QCOMPARE(replay.hash(), chase_hash(moved.get()));
    }

    void badHandlesAndArgumentsAreErrors() {
        ChaseSim* closed = chase_open(duelText.data(), duelText.size());
        chase_close(closed);
        int notASimulation = 0;
        for (ChaseSim* handle :
             {closed, static_cast<ChaseSim*>(nullptr), reinterpret_cast<ChaseSim*>(&notASimulation)}) {
            QVERIFY(chase_step(handle) == -1 && chase_close(handle) == -1 && chase_copy(handle) == nullptr);
            QVERIFY(chase_column(handle, 0, "x") == nullptr && std::isnan(chase_time(handle)));
            VERIFY_CONTAINS(chase_error(), "closed");
        }
        QVERIFY(chase_open(nullptr, 5) == nullptr && chase_open("{", 1) == nullptr);
        VERIFY_CONTAINS(chase_error(), "line 1");
        const Handle sim = opened(duelText);
        QVERIFY(chase_column(sim.get(), 0, "helth") == nullptr);
        VERIFY_CONTAINS(chase_error(), "did you mean \"health\"");
        QCOMPARE(chase_move(sim.get(), 0, 0, 1, 1), -1);
        VERIFY_CONTAINS(chase_error(), "has no motion");
        QCOMPARE(chase_hurt(sim.get(), 0, 7, 1), -1);
        VERIFY_CONTAINS(chase_error(), "no body with the id 7");
        QVERIFY(chase_recording(sim.get()) == nullptr && chase_event_text(sim.get(), 0) == nullptr);
    }

    /// Each run is also rolled back once, and recorded.
    void randomCallsFailCleanlyRestoreAndReplay() {
        int failures = 0;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const Handle sim = opened(callsScenario);
            chase_record(sim.get());
            const auto below = drawsFrom(seed);
            for (int call = 0; call < 300; ++call) {
                const std::uint64_t before = chase_hash(sim.get());
                if (callAtRandom(sim.get(), below) < 0) {
                    ++failures;
                    QVERIFY2(chase_hash(sim.get()) == before, chase_error());
                }
                QVERIFY(readsSoundly(sim.get()));
                if (call % 50 == 49) {
                    const Handle twin(chase_copy(sim.get()), chase_close);
                    const std::vector<std::uint8_t> bytes = savedBytes(sim);
                    stepBy(sim, 3);
                    QVERIFY2(chase_restore(sim.get(), bytes.data(), bytes.size()) == 0, chase_error());
                    stepBy(sim, 10);
                    stepBy(twin, 10);
                    QCOMPARE(chase_hash(sim.get()), chase_hash(twin.get()));
                }
            }
            const Scenario recording = parseScenario(chase_recording(sim.get()));
            QCOMPARE(stateHash(runFor(recording, chase_time(sim.get()))), chase_hash(sim.get()));
            verifyRestores(formatScenario(recording), 40);
        }
        QVERIFY(failures > 300 && failures < 1400);
    }

    void damagedBytesAreRefused() {
        const Handle sim = opened(callsScenario);
        stepBy(sim, 20);
        const std::vector<std::uint8_t> bytes = savedBytes(sim);
        const std::uint64_t hash = chase_hash(sim.get());
        for (std::size_t at = 0; at < bytes.size(); at += 7) {
            std::vector<std::uint8_t> damaged = bytes;
            damaged[at] ^= 1U << (at % 8);
            QCOMPARE(chase_restore(sim.get(), damaged.data(), damaged.size()), -1);
            QCOMPARE(chase_restore(sim.get(), bytes.data(), at), -1);
        }
        VERIFY_CONTAINS(chase_error(), "damaged");
        QCOMPARE(chase_hash(sim.get()), hash);
    }

    /// The checksum is made right again, so that the checks behind it are reached.
    void forgedBytesAreRefusedOrRunOn() {
        const Handle sim = opened(callsScenario);
        stepBy(sim, 20);
        const std::vector<std::uint8_t> bytes = savedBytes(sim);
        SavedRun head;
        const auto stateSize = static_cast<unsigned>(openSavedRun(bytes, head).size());
        const auto below = drawsFrom(1);
        const int rounds = std::max(qEnvironmentVariableIntValue("CHASELAB_FORGERIES"), 300);
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            std::vector<std::uint8_t> forged(bytes.begin(), bytes.end() - sizeof(std::uint64_t));
            forged[forged.size() - 1 - below(stateSize)] =
                below(2) == 0 ? 0x7f + below(2) * 0x80 : below(256);
            appendChecksum(forged);
            refused += chase_restore(sim.get(), forged.data(), forged.size()) < 0 ? 1 : 0;
            stepBy(sim, 3);
        }
        QVERIFY(refused > rounds / 20 && refused < rounds);
    }

    void aSavedRunWithAColumnMissingIsRefusedOrMadeWhole() {
        const Engine sound = runFor(parseScenario(callsScenario), 3);
        QVERIFY(!sound.groups()[0].chasers.push.empty());
        int columns = 0;
        Chasers::forEachColumn(sound.groups()[0].chasers, [&](const auto& /*column*/) { ++columns; });
        for (int missing = 0; missing < columns; ++missing) {
            Engine forged = sound; // NOLINT(performance-unnecessary-copy-initialization): it is changed.
            int number = 0;
            Chasers::forEachColumn(const_cast<Chasers&>(forged.groups()[0].chasers), [&](auto& column) {
                column.resize(number++ == missing ? 0 : column.size());
            });
            StateWriter saved;
            forged.save(saved);
            Engine restored(sound.sharedScenario(), Executor(1));
            try {
                restored.restore(saved.written);
            } catch (const InputError&) {
                continue;
            }
            const Chasers& chasers = restored.groups()[0].chasers;
            QCOMPARE(chasers.push.y.size(), chasers.hurt.size());
            restored.stepFor(0.1);
        }
    }

    void aRecordingRewindsInTheWindowAndTakesNewValues() {
        Simulation chase(parseScenario(callsScenario));
        chase.record();
        std::vector<std::uint64_t> hashes{chase.hash()};
        for (int tick = 0; tick < 40; ++tick) {
            chase.moveTarget({350.0 - tick, 30});
            if (tick == 10) {
                Scenario walled = chase.scenario();
                walled.world.walls.setWall(0, 0, true);
                chase.setScenario(walled);
            }
            chase.step();
            hashes.push_back(chase.hash());
        }
        Scenario recording = chase.recording();
        Session session(std::make_shared<const Scenario>(recording));
        for (int tick = 0; tick < 40; ++tick) {
            session.step();
        }
        for (const int tick : {5, 40, 20}) {
            session.seek(tick);
            session.catchUp(std::chrono::hours(1));
            QCOMPARE(stateHash(session.engine()), hashes[tick]);
            QVERIFY(!session.makeFrame().timeline.olderSettings);
        }
        recording.groups[0].speed = 11;
        const Engine tuned = runFor(recording, 0.5);
        QVERIFY(tuned.scenario().world.walls.isWall(0, 0));
        QCOMPARE(tuned.scenario().groups[0].speed, 11);
    }

    void aRecordingOutlastsEditsAndNamesItsFaults() {
        Simulation chase(parseScenario(duelText));
        chase.record();
        const BodyRef second = chase.spawn(0, {0, 0});
        chase.step();
        chase.hurt(second, 99);
        chase.step();
        Scenario recording = chase.recording();
        QCOMPARE(runFor(recording, 1).groups()[0].score().deaths, 1U);
        recording.groups[0].name = "troll";
        QCOMPARE(runFor(recording, 1).groups()[0].chasers.size(), 1U);

        chase.set("groups.0.name=troll");
        VERIFY_CONTAINS(inputErrorOf([&] { chase.recording(); }), "groups or states");
        const auto errorOf = [](const std::string& log) {
            return inputErrorOf([&] { parseScenario(R"({"version": 1, "log": [)" + log + "]}"); });
        };
        VERIFY_CONTAINS(errorOf(R"([0, "mvoe", "target", 0, 1, 2])"), "log.0: unknown kind of input");
        VERIFY_CONTAINS(errorOf(R"([0, "move", "target", 0, 1])"), "takes 2 numbers");
        VERIFY_CONTAINS(errorOf(R"([5, "remove", "a", 0], [4, "remove", "a", 1])"),
                        "log.1: its tick is earlier");
        VERIFY_CONTAINS(errorOf(R"([-1, "remove", "a", 0])"), "must start with a tick");
    }
};

CHASELAB_SUITE(CApiTest)

} // namespace chaselab::internal::test

#include "c_api_test.moc"
