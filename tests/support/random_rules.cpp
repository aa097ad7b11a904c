#include "tests/support/random_rules.h"

#include "math/random.h"

#include <map>
#include <vector>

namespace chaselab::internal::test {
namespace {

/// In a form, N, V, B and I stand for any number, vector, truth and intent.
using RuleForms = std::map<char, std::vector<std::string>>;

class RandomRuleWriter {
public:
    explicit RandomRuleWriter(std::uint64_t seed) : random_(seed, RandomStream::Tune) {}

    std::string write() {
        text_ = "param gain = 1.5 in 0..4\nparam bold = true\nparam mood = \"calm\":\n    \"wild\"\n    "
                "\"calm\"\n"
                "const reach = 7 * 3\neach count: num\neach spot: vec\neach seen: bool\nshared clock: num\n"
                "clock = (clock + 1) % 7\n";
        for (int left = random_.below(3); left > 0; --left) {
            writeFunction();
        }
        writeBlock("", 'I', 2, 2 + random_.below(5));
        return text_ + (random_.below(8) == 0 ? "" : expanded("return I\n", 3));
    }

private:
    template <class List>
    auto any(const List& list) {
        return list[random_.below(static_cast<int>(std::size(list)))];
    }

    std::string expanded(const std::string& form, int depth) {
        std::string text;
        for (const char letter : form) {
            if (!leaves_.contains(letter)) {
                text += letter;
                continue;
            }
            const bool ends = depth <= 0 || (letter != 'I' && random_.below(4) == 0);
            text += expanded(any((ends ? leaves_ : forms_).at(letter)), depth - 1);
        }
        return text;
    }

    void writeFunction() {
        const RuleForms outer = leaves_;
        const char type = any(std::string("NVBI"));
        const std::string name = "part" + std::to_string(++names_);
        text_ += "def " + name + "(size, way: vec):\n";
        leaves_['N'].emplace_back("size");
        leaves_['V'].emplace_back("way");
        writeBlock("    ", type, 1, random_.below(3));
        text_ += expanded(std::string("    return ") + type + "\n", 2);
        leaves_ = outer;
        forms_[type].push_back(name + "(N, V)");
    }

    void writeBlock(const std::string& indent, char result, int depth, int length) {
        const RuleForms outerLeaves = leaves_;
        const std::vector<std::string> outerChanges = changes_;
        for (int i = 0; i < length; ++i) {
            writeStatement(indent, result, depth);
        }
        if (!indent.empty()) {
            leaves_ = outerLeaves;
            changes_ = outerChanges;
        }
    }

    void writeBranch(const std::string& opening, const std::string& indent, char result, int depth) {
        text_ += indent + expanded(opening, 2) + ":\n";
        writeBlock(indent + "    ", result, depth - 1, 1 + random_.below(2));
        if (random_.below(4) == 0) {
            text_ += indent + expanded(std::string("    return ") + result + "\n", 2);
        }
    }

    void writeStatement(const std::string& indent, char result, int depth) {
        const int kind = random_.below(depth > 0 ? 9 : 6);
        const std::string name = "v" + std::to_string(++names_);
        if (kind < 3) {
            const char type = any(std::string("NNVVBI"));
            text_ +=
                indent + (kind == 0 ? "let " : "var ") + name + expanded(std::string(" = ") + type + "\n", 2);
            leaves_[type].insert(leaves_[type].end(), 3, name);
            if (kind != 0) {
                changes_.insert(changes_.end(), 2, name + " = " + type);
            }
            if (kind != 0 && type == 'V') {
                changes_.insert(changes_.end(), {name + ".y += N", name + " *= sin(N)"});
            }
        } else if (kind < 6) {
            text_ += indent + expanded(any(changes_), 2) + "\n";
        } else if (kind < 8) {
            writeBranch("if B", indent, result, depth);
            for (const char* opening : {"elif B", "else"}) {
                if (random_.below(3) == 0) {
                    writeBranch(opening, indent, result, depth);
                }
            }
        } else {
            leaves_['N'].push_back(name);
            writeBranch("for " + name + " below 2", indent, result, depth);
            std::erase(leaves_['N'], name);
        }
    }

    Random random_;
    std::string text_;
    int names_ = 0;
    std::vector<std::string> changes_{"me.count = clamp(N, -50, 50)", "me.count += 1",
                                      "me.spot = capped(V, 300)", "me.seen = B"};
    RuleForms leaves_{{'N',
                       {"1", "2.5", "0.3", "37", "gain", "reach", "clock", "speed", "time", "dt", "me.index",
                        "me.count", "me.position.x"}},
                      {'V',
                       {"me.position", "me.heading", "me.velocity", "me.spot", "me.home", "target.position",
                        "target.velocity"}},
                      {'B',
                       {"bold", "me.seen", "(mood == \"wild\")", "(me.index % 2 == 0)",
                        "(me.position.y < 150)", "(target.distance > 100)"}},
                      {'I', {"hold()", "go_to(target.position)", "move(me.heading * speed)"}}};
    RuleForms forms_{
        {'N',
         {"(N + N)",
          "(N - N)",
          "(N - N - N)",
          "(N + N * 0.3)",
          "(N * clamp(N, -2, 2))",
          "(N / (1 + abs(N)))",
          "(N % 7)",
          "(-N)",
          "(B ? N : N)",
          "V.x",
          "V.y",
          "length(V)",
          "distance(V, V)",
          "dot(V, unit(V))",
          "cross(unit(V), V)",
          "angle(V)",
          "sin(N)",
          "cos(N)",
          "sqrt(abs(N))",
          "min(N, N)",
          "max(N, N)",
          "floor(N)",
          "sign(N)",
          "lerp(N, N, 0.3)"}},
        {'V',
         {"(V + V)", "(V - V)", "(V * sin(N))", "(0.7 * V)", "(V / (1 + abs(N)))", "(-V)", "(B ? V : V)",
          "vec(N, N)", "unit(V)", "capped(V, abs(N))", "rotate(V, N)", "lerp(V, V, 0.3)"}},
        {'B',
         {"(N < N)", "(N <= N)", "(N > N)", "(N >= N)", "(N != N)", "(V == V)", "(B == B)", "(B and B)",
          "(B or B and B)", "(not B)", "(B ? B : B)"}},
        {'I',
         {"go_to(V)", "go_to(V, abs(N))", "head_for(V)", "move(V)", "move(unit(V) * speed)", "flee_from(V)",
          "flee_from(V, abs(N))", "facing(I, V)", "hunt(I)", "watching(I)", "(B ? I : I)"}}};
};

} // namespace

std::string randomRule(std::uint64_t seed) {
    return RandomRuleWriter(seed).write();
}

} // namespace chaselab::internal::test
