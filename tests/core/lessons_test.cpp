#include "tests/support/chases.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class LessonsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path folder() { return CHASELAB_SOURCE_DIR "/resources/lessons"; }

    static Score scoreOf(const std::string& lesson, std::size_t group, double seconds) {
        return runFor(loadScenario(folder() / (lesson + ".chase")), seconds).groups()[group].score();
    }

private slots:
    void everyLessonOpensAndRuns() {
        int count = 0;
        for (const auto& entry : std::filesystem::directory_iterator(folder())) {
            const Scenario scenario = loadScenario(entry.path());
            QVERIFY2(!scenario.title.empty() && scenario.notes.find("Try") != std::string::npos,
                     entry.path().string().c_str());
            const Engine engine = runFor(scenario, scenario.groups[0].count > 1000 ? 0.02 : 3);
            QVERIFY2(engine.groups()[0].score().distance > 0, entry.path().string().c_str());
            ++count;
        }
        QVERIFY(count >= 7);
    }

    void changingTheClassicRuleCuresItsJitter() {
        Scenario lesson = loadScenario(folder() / "12-change-the-classic-rule.chase");
        lesson.groups[0].onCatch = OnCatch::Stop;
        QVERIFY(runFor(lesson, 4).groups()[0].score().turning > 1000);
        std::string& text = lesson.rules.at("classic");
        const std::string_view fourth = split(text, '\n').at(3);
        text.replace(text.find(fourth), fourth.size(), "let way = unit(gap)");
        QVERIFY(runFor(lesson, 4).groups()[0].score().turning < 1);
    }

    void inTheDungeonEachTakesItsOwnWayAndThenTheDoorOpens() {
        Engine engine(loadScenario(folder() / "19-a-dungeon-room.chase"));
        std::array<std::string, 4> crossed;
        while (!engine.terrain().doorsOpen()[0] && engine.time() < 30) {
            engine.step();
            for (std::size_t group = 0; group < crossed.size(); ++group) {
                const auto cell = static_cast<char>(engine.terrain().cellAt(placeOf(engine, 0, group)));
                crossed[group] += cell != 0 && !crossed[group].ends_with(cell) ? std::string(1, cell) : "";
            }
        }
        QVERIFY(crossed[0] == "," && crossed[1] == "~" && crossed[2].starts_with('o') && crossed[3].empty());
        QVERIFY(engine.terrain().doorsOpen()[0] && !engine.outcome());
        QCOMPARE(engine.groups()[5].score().kills, 4U);
        QVERIFY(engine.groups()[4].score().hits > 0);
        engine.apply(SteerTarget{{155, -20}});
        engine.stepFor(2);
        QCOMPARE(engine.outcome(), Outcome::Win);
    }

    void theLessonsShowWhatTheirNotesSay() {
        QVERIFY(scoreOf("01-simple-against-line-of-sight", 0, 8).turning > 1000);
        QVERIFY(scoreOf("01-simple-against-line-of-sight", 1, 8).turning < 1);
        const auto lead = [](std::size_t group) {
            return scoreOf("03-leading-a-target", group, 8).firstCatch.value();
        };
        QVERIFY(lead(0) > lead(1) && lead(1) > lead(2));
        QCOMPARE(scoreOf("04-orbiting-shot", 0, 20).caught, 0);
        QCOMPARE(scoreOf("05-reaction-time", 0, 20).caught, 1);
        QCOMPARE(scoreOf("05-reaction-time", 1, 20).caught, 0);
        QVERIFY(scoreOf("06-a-pack-closes-in", 0, 10).caught < scoreOf("06-a-pack-closes-in", 1, 10).caught);
    }
};

CHASELAB_SUITE(LessonsTest)

} // namespace chaselab::internal::test

#include "lessons_test.moc"
