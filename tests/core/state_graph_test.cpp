#include "behaviours/behaviour.h"
#include "scenario/groups.h"
#include "scenario/parameters.h"
#include "scenario/state_colours.h"
#include "states/graph_layout.h"
#include "states/plain_conditions.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <random>
#include <set>

namespace chaselab::internal::test {

class StateGraphTest : public QObject {
    Q_OBJECT

    /// States named by their numbers, with arrows to the listed ones.
    static std::vector<EnemyState> graphOf(const std::vector<std::vector<std::size_t>>& arrows) {
        std::vector<EnemyState> states;
        for (const std::vector<std::size_t>& destinations : arrows) {
            states.push_back({.name = std::to_string(states.size())});
            for (const std::size_t to : destinations) {
                states.back().next.push_back({"arrived", std::to_string(to)});
            }
        }
        return states;
    }

private slots:
    void statesStandInTheOrderOfTheFlow() {
        const GraphLayout layout = layOutGraph(graphOf({{3}, {0}, {0}, {4, 0}, {1}}));
        QVERIFY(layout.order == std::vector<std::size_t>({0, 3, 4, 1, 2}));
        QCOMPARE(layout.reachable, 4U);
        QCOMPARE(layout.downTracks, 1);
        QCOMPARE(layout.upTracks, 1); // All that go up end at the first state.
        QVERIFY(layOutGraph(graphOf({{3, 1, 2}, {}, {}, {}})).order ==
                std::vector<std::size_t>({0, 1, 2, 3}));
    }

    void arrowsToDifferentStatesNeverShareAStretchOfTrack() {
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            std::vector<std::vector<std::size_t>> arrows(1 + random() % 12);
            for (std::vector<std::size_t>& destinations : arrows) {
                std::generate_n(std::back_inserter(destinations), random() % 4,
                                [&] { return random() % arrows.size(); });
            }
            const GraphLayout layout = layOutGraph(graphOf(arrows));
            QCOMPARE(std::set(layout.order.begin(), layout.order.end()).size(), arrows.size());
            const auto rowsOf = [&layout](const GraphLayout::Arrow& arrow) -> std::pair<long, long> {
                const auto top = [&](std::size_t state) {
                    return 10 * (std::ranges::find(layout.order, state) - layout.order.begin());
                };
                return std::minmax(
                    {top(arrow.from) + 1 + static_cast<long>(arrow.transition), top(arrow.to)});
            };
            for (const GraphLayout::Arrow& one : layout.arrows) {
                QCOMPARE(one.to, arrows[one.from][one.transition]);
                QVERIFY(one.track < (one.goesDown ? layout.downTracks : layout.upTracks));
                for (const GraphLayout::Arrow& other : layout.arrows) {
                    QVERIFY(one.to == other.to || one.goesDown != other.goesDown ||
                            one.track != other.track || rowsOf(one).second < rowsOf(other).first ||
                            rowsOf(other).second < rowsOf(one).first);
                }
            }
        }
    }

    void everyChoiceCompilesAndIsRecognisedAgain() {
        const Variables variables{{"count", 1.0}, {"flag", true}};
        for (const Code code : {Code::Condition, Code::Statements}) {
            for (const PlainChoice& choice : plainChoices(code)) {
                const Blank blank = choice.blank();
                const std::string name = blank == Blank::Counter ? "count"
                                         : blank == Blank::Flag  ? "flag"
                                                                 : "NUMBER \"é\" or #;";
                for (const double number : {0.0, 0.25, 1e-7, 100.0}) {
                    const Clause clause = chosenClause(choice, number, name);
                    const std::string twice = textOf(std::array{clause, clause}, code);
                    compileText(code, twice, variables);
                    const std::vector<Clause> read = clausesOf(twice, code);
                    QCOMPARE(read.size(), 2U);
                    QVERIFY2(read[1].choice == &choice && read[1].text == clause.text, clause.text.c_str());
                    QCOMPARE(read[1].number, choice.hasNumber() ? number : 0);
                    QVERIFY(read[1].name == (blank != Blank::None ? name : ""));
                }
            }
        }
    }

    void anyStateLeadsTheGraphAndMakesItsStatesReachable() {
        const GraphLayout layout = layOutGraph(graphOf({{1}, {}, {}, {0}}), {{"me.hurt > 0", "3"}});
        QVERIFY(layout.order == std::vector<std::size_t>({4, 0, 1, 3, 2}));
        QCOMPARE(layout.reachable, 4U);
        QVERIFY(layout.arrows.front().from == 4 && layout.arrows.front().to == 3 &&
                layout.arrows.front().goesDown);
    }

    void aCopyOfAGroupKeepsItsStatesColoursApart() {
        Scenario scenario = loadScenario(CHASELAB_SOURCE_DIR "/resources/templates/1-stealth-guard.chase");
        for (int copy = 0; copy < 9; ++copy) {
            duplicateGroup(scenario, 0);
            const std::vector<std::uint32_t> colours = stateColours(scenario.groups.back());
            for (std::size_t i = 1; i < colours.size(); ++i) {
                QVERIFY(!looksAlike(colours[0], colours[i]));
            }
        }
    }

    void theFirstWaypointsLieClearOfWalls() {
        Scenario scenario = parseScenario("{\"version\": 1, \"world\": {\"walls\": {\"cell\": 80, \"rows\": "
                                          "[\".....\", \".###.\", \".###.\", \".###.\", \".....\"]}}}");
        setParameter(scenario, "target.motion.kind", std::string("waypoints"));
        QCOMPARE(scenario.target.motion.points.size(), 4U);
        for (const Point point : scenario.target.motion.points) {
            QVERIFY(std::max(std::abs(point.x - 200), std::abs(point.y - 200)) >
                    120 + scenario.target.radius - 0.01);
        }
    }

    void aConditionIsCutOnlyWhereThatKeepsItsMeaning() {
        const std::vector<Clause> clauses =
            clausesOf(" target.distance<1e2 or not (arrived and time > 1)  and arrived");
        QCOMPARE(clauses.size(), 3U);
        QVERIFY(clauses[0].choice->id == "nearer" && clauses[0].number == 100);
        QVERIFY(clauses[1].choice == nullptr && clauses[1].isAlternative && !clauses[2].isAlternative);
        QVERIFY(textOf(clauses) == "target.distance<1e2 or not (arrived and time > 1) and arrived");
        for (const char* whole : {"arrived or time > 1 ? true : false", "arrived # a or b", "(arrived or", "",
                                  "target.distance < 100 * 2", "state_time > 1e999"}) {
            const std::vector<Clause> uncut = clausesOf(whole);
            QVERIFY2(uncut.size() == 1 && uncut[0].choice == nullptr && uncut[0].text == whole, whole);
        }
    }

    void statesWithoutColoursGetDifferentOnes() {
        Group group{.colour = 0xe69f00, .states = graphOf({{}, {}, {}, {}, {}, {}, {}, {}})};
        group.states[5].colour = 0xf0e442;
        const std::vector<std::uint32_t> colours = stateColours(group);
        QVERIFY(colours[0] == group.colour && colours[5] == 0xf0e442);
        QCOMPARE(std::set(colours.begin(), colours.end()).size(), 8U);
    }
};

CHASELAB_SUITE(StateGraphTest)

} // namespace chaselab::internal::test

#include "state_graph_test.moc"
