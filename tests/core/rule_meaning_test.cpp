#include "lang/compiled_text.h"
#include "math/random.h"
#include "parallel/column.h"
#include "tests/core/plain_evaluation.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class RuleMeaningTest : public QObject {
    Q_OBJECT

    using Input = lang::Input;
    static constexpr std::size_t chasers = 19; // More than one vector, and not a whole number of them.
    using Lanes = std::array<float, chasers + columnSlack>;
    using Outcome = std::vector<std::complex<double>>;

    /// Random chasers, and what a random rule makes of them. Memory is count, spot and seen.
    struct Trial {
        std::array<Lanes, lang::inputCount> inputs{};
        std::array<Lanes, 4> memory{};
        std::array<Lanes, lang::outputCount> outputs{};
        std::array<float, 3> params{};
        float clock = 3;

        Lanes& input(Input which) { return inputs[static_cast<std::size_t>(which)]; }
    };

    static Trial randomTrial(std::uint64_t seed) {
        Random random(seed, RandomStream::Search);
        const auto draw = [&random](double low, double high) {
            return static_cast<float>(random.between(low, high));
        };
        Trial trial{.params = {draw(0, 4), std::floor(draw(0, 2)), std::floor(draw(0, 2))}};
        for (Lanes& column : trial.inputs) {
            column.fill(draw(1, 300));
        }
        trial.input(Input::TickRate).fill(64);
        trial.input(Input::TargetStepX).fill(draw(-2, 2));
        trial.input(Input::TargetStepY).fill(draw(-2, 2));
        for (std::size_t lane = 0; lane < chasers; ++lane) {
            for (const Input which : {Input::PositionX, Input::PositionY, Input::HomeX, Input::HomeY}) {
                trial.input(which)[lane] = draw(0, 300);
            }
            const float turn = draw(0, 6);
            trial.input(Input::StepX)[lane] = 2 * (trial.input(Input::HeadingX)[lane] = std::cos(turn));
            trial.input(Input::StepY)[lane] = 2 * (trial.input(Input::HeadingY)[lane] = std::sin(turn));
            trial.input(Input::Index)[lane] = static_cast<float>(lane);
            for (Lanes& column : trial.memory) {
                column[lane] = &column == &trial.memory.back() ? std::floor(draw(0, 2)) : draw(-50, 50);
            }
        }
        return trial;
    }

    static void interpret(const lang::Runnable& runnable, Trial& trial,
                          const LaneSet& members = LaneSet::below(chasers)) {
        const lang::FlatProgram& program = runnable.program;
        std::vector<float> once;
        for (const lang::NodeId id : program.once) {
            const lang::Node& node = program.nodes[id];
            const auto operand = [&](int which) {
                return which < lang::operandCount(node.op) ? once[program.turns[node.operands[which]]] : 0;
            };
            once.push_back(node.op == lang::Op::Constant ? std::bit_cast<float>(node.index)
                           : node.op == lang::Op::Input  ? trial.inputs[node.index][0]
                           : node.op == lang::Op::Param  ? trial.params[node.index]
                           : node.op == lang::Op::Shared
                               ? trial.clock
                               : lang::applyOperation(node.op, operand(0), operand(1), operand(2)));
        }
        const auto start = [](Lanes& column) { return column.data(); };
        lang::Columns columns{.count = chasers, .members = members};
        std::ranges::transform(trial.inputs, columns.inputs.begin(), start);
        std::transform(trial.outputs.begin(), &trial.outputs[lang::firstMemoryOutput],
                       columns.outputs.begin(), start);
        // As in a tick, memory is changed in place.
        std::ranges::copy(trial.memory, trial.outputs.begin() + lang::firstMemoryOutput);
        std::transform(&trial.outputs[lang::firstMemoryOutput],
                       &trial.outputs[lang::firstMemoryOutput + trial.memory.size()], columns.memory.begin(),
                       start);
        std::vector<std::uint8_t> outputs;
        for (std::size_t i = 0; i < lang::outputCount; ++i) {
            if (program.outputs[i] != lang::noNode) {
                outputs.push_back(static_cast<std::uint8_t>(i));
            }
        }
        lang::Results results;
        runnable.interpreter.run(program, once.data(), columns, outputs, results, bestInstructionSet());
        for (const std::size_t i : outputs) {
            const LaneStore store{trial.outputs[i].data(), results[i]};
            storeLanes({&store, 1}, members, bestInstructionSet());
        }
    }

    static Outcome interpreted(const Trial& trial, std::size_t lane) {
        const auto at = [&](std::size_t output) -> double { return trial.outputs[output][lane]; };
        constexpr auto step = static_cast<std::size_t>(lang::Output::StepX);
        constexpr std::size_t memory = lang::firstMemoryOutput;
        return {{at(step), at(step + 1)}, at(memory), {at(memory + 1), at(memory + 2)}, at(memory + 3)};
    }

    template <class Real>
    static Outcome evaluated(const lang::Tree& tree, const Trial& trial, std::size_t lane) {
        using Value = std::complex<Real>;
        const auto one = [&](Input which, std::size_t next = 0) -> Real {
            return trial.inputs[static_cast<std::size_t>(which) + next][lane];
        };
        const auto two = [&](Input which) { return Value(one(which), one(which, 1)); };
        const Real rate = one(Input::TickRate);
        PlainEvaluation<Real> rule(
            tree, {{"gain", trial.params[0]},
                   {"bold", trial.params[1]},
                   {"mood", trial.params[2]},
                   {"\"wild", 0},
                   {"clock", trial.clock},
                   {"speed", one(Input::Speed)},
                   {"time", one(Input::Time)},
                   {"dt", 1 / rate},
                   {"me.index", one(Input::Index)},
                   {"me.position", two(Input::PositionX)},
                   {"me.heading", two(Input::HeadingX)},
                   {"me.home", two(Input::HomeX)},
                   {"me.velocity", two(Input::StepX) * rate},
                   {"target.position", two(Input::TargetX)},
                   {"target.velocity", two(Input::TargetStepX) * rate},
                   {"target.distance", std::abs(two(Input::TargetX) - two(Input::PositionX))},
                   {"me.count", trial.memory[0][lane]},
                   {"me.spot", Value(trial.memory[1][lane], trial.memory[2][lane])},
                   {"me.seen", trial.memory[3][lane]}});
        const Value step = rule.step();
        return {step, rule.names["me.count"], rule.names["me.spot"], rule.names["me.seen"]};
    }

    static bool agree(const Outcome& a, const Outcome& b, double tolerance) {
        return std::ranges::equal(
            a, b, [tolerance](auto x, auto y) { return std::abs(x - y) <= tolerance * (1 + std::abs(x)); });
    }

private slots:
    void theInterpreterAgreesWithAPlainEvaluation() {
        int compared = 0;
        constexpr int rules = 150;
        for (int seed = 0; seed < rules; ++seed) {
            const std::string text = randomRule(seed);
            const lang::CompiledText rule(lang::parse(text));
            Trial trial = randomTrial(seed);
            interpret(rule.under({}), trial);
            for (const std::size_t lane : {0, 7, 18}) {
                // Where rounding alone changes the answer, there is no right one.
                const Outcome exact = evaluated<double>(rule.tree(), trial, lane);
                if (agree(exact, evaluated<float>(rule.tree(), trial, lane), 1e-5)) {
                    ++compared;
                    QVERIFY2(agree(exact, interpreted(trial, lane), 1e-3),
                             (std::to_string(seed) + ":\n" + text).c_str());
                }
            }
        }
        QVERIFY(compared > rules * 3 * 9 / 10);
    }

    // One chaser takes one side of every branch, and a block mostly takes both.
    void skippingBranchesChangesNoBit() {
        for (int seed = 0; seed < 150; ++seed) {
            const std::string text = randomRule(seed);
            const lang::CompiledText rule(lang::parse(text));
            Trial together = randomTrial(seed);
            interpret(rule.under({}), together);
            for (const std::size_t lane : {0, 3, 7, 18}) {
                LaneSet members;
                members.add(lane);
                Trial alone = randomTrial(seed);
                interpret(rule.under({}), alone, members);
                for (std::size_t i = 0; i < lang::outputCount; ++i) {
                    QVERIFY2(lang::bitsOf(alone.outputs[i][lane]) == lang::bitsOf(together.outputs[i][lane]),
                             (std::to_string(seed) + ":\n" + text).c_str());
                }
            }
        }
    }

    void memoryCanBeSwapped() {
        const lang::CompiledText rule(
            lang::parse("each a: num\neach b: num\nlet old = me.a\nme.a = me.b\nme.b = old\nreturn hold()"));
        Trial trial = randomTrial(1);
        interpret(rule.under({}), trial);
        QVERIFY(trial.outputs[lang::firstMemoryOutput] == trial.memory[1]);
        QVERIFY(trial.outputs[lang::firstMemoryOutput + 1] == trial.memory[0]);
    }

    void aChainOfThousandsOfOperationsRuns() {
        const lang::CompiledText rule(
            lang::parse("each sum: num\nme.sum = me.index\nfor i below 40:\n    for j below 40:\n"
                        "        me.sum += 1\nreturn hold()"));
        Trial trial = randomTrial(1);
        interpret(rule.under({}), trial);
        QCOMPARE(trial.outputs[lang::firstMemoryOutput][7], 1607.0F);
    }
};

CHASELAB_SUITE(RuleMeaningTest)

} // namespace chaselab::internal::test

#include "rule_meaning_test.moc"
