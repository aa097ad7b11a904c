#include "math/random.h"
#include "sim/engine.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

/// Large groups search sixteen at a time. These hold that to a look at every pair.
class PacketsTest : public QObject {
    Q_OBJECT

    /// Spread out, heaped or on a lattice, where ties abound.
    static Group scattered(const std::string& name, Random& random) {
        Group group{.name = name, .behaviour = "hold", .count = 70 + random.below(300), .radius = 0.1};
        const double spread = std::array{0.0, 20.0, 400.0, 400.0}[random.below(4)];
        const double pitch = random.below(3) == 0 ? 25 : 0.001;
        for (int i = 0; i < group.count; ++i) {
            group.start.positions.push_back({pitch * std::floor((50 + spread * random.unit()) / pitch),
                                             pitch * std::floor((50 + spread * random.unit()) / pitch)});
        }
        return group;
    }

private slots:
    void eachHunterPicksTheNearestAndCountsThoseInRange() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Random random(seed, RandomStream::Search);
            Scenario scenario{.groups = {scattered("hunters", random), scattered("prey", random)}};
            const int range = 25 * random.below(8);
            scenario.rules["count"] = "each mates: num\neach prey: num\nme.mates = mates_near(" +
                                      std::to_string(range) + ")\nme.prey = count_near(\"prey\", " +
                                      std::to_string(range) + ")\nreturn hold()";
            scenario.groups[0].behaviour = "count";
            scenario.groups[0].target = GroupTarget{"prey"};
            Engine engine(scenario,
                          Executor(1, seed % 2 == 0 ? bestInstructionSet() : InstructionSet::Baseline));
            engine.step();
            const Chasers& hunters = engine.groups()[0].chasers;
            for (std::size_t i = 0; i < hunters.size(); ++i) {
                std::array<float, 2> counts{-1, 0};
                float nearest = 1e9F;
                for (std::size_t group = 0; group < counts.size(); ++group) {
                    const Chasers& others = engine.groups()[group].chasers;
                    for (std::size_t j = 0; j < others.size(); ++j) {
                        const Vec2 offset = others.position[j] - hunters.position[i];
                        counts[group] += lengthSquared(offset) <= static_cast<float>(range * range) ? 1 : 0;
                        nearest = group == 1 ? lesser(nearest, length(offset)) : nearest;
                    }
                }
                QVERIFY2(hunters.memory[0][i] == counts[0] && hunters.memory[1][i] == counts[1] &&
                             hunters.preyGap[i] == nearest,
                         std::to_string(seed).c_str());
            }
        }
    }
};

CHASELAB_SUITE(PacketsTest)

} // namespace chaselab::internal::test

#include "packets_test.moc"
