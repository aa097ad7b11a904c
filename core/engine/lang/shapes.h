#pragma once

#include "lang/flat_program.h"

#include <algorithm>
#include <initializer_list>

// The interpreter spends its time in loading and storing, so one sweep works out a small tree of operations.
namespace chaselab::internal::lang {

/// In a shape: a value that is read from a slot.
inline constexpr Op leaf = Op::Input;
/// In a shape: the product of a value with itself.
inline constexpr Op square = Op::Param;
inline constexpr std::size_t mostLeaves = 5;

constexpr int operandsInShape(Op op) {
    return op == square ? 1 : operandCount(op);
}

/// A tree of operations, each before its operands. Leaves fill the rest.
struct Shape {
    static constexpr std::size_t places = 12;

    std::array<Op, places> ops{};
    std::array<std::uint8_t, places> after{};            ///< The place after each one and all its operands.
    std::array<std::uint8_t, places + 1> leavesBefore{}; ///< By place.

    constexpr Shape(std::initializer_list<Op> first = {}) {
        ops.fill(leaf);
        std::ranges::copy(first, ops.begin());
        for (std::size_t place = 0; place < places; ++place) {
            leavesBefore[place + 1] = leavesBefore[place] + (ops[place] == leaf ? 1 : 0);
            std::size_t end = place;
            for (int owed = 1; owed > 0; ++end) {
                owed += operandsInShape(ops[end]) - 1;
            }
            after[place] = static_cast<std::uint8_t>(end);
        }
    }
};

/// The commonest trees in rules, the largest first, and then each operation alone.
inline constexpr auto shapes = [] {
    using enum Op;
    constexpr auto trees = std::to_array<Shape>({
        {Less, Sqrt, Add, square, Subtract, leaf, leaf, square, Subtract},
        {Less, leaf, Sqrt, Add, square, Subtract, leaf, leaf, square, Subtract},
        {Sqrt, Add, square, Subtract, leaf, leaf, square, Subtract},
        {Sqrt, Add, square, leaf, square},
        {Less, Add, Abs, leaf, Abs},
        {Add, Multiply, leaf, leaf, Multiply},
        {Subtract, Multiply, leaf, leaf, Multiply},
        {Select, leaf, leaf, Select},
        {Select, leaf, Select},
        {Select, leaf, leaf, Multiply},
        {Select, leaf, leaf, Divide},
        {Select, leaf, leaf, Add},
        {Select, leaf, Add},
        {Select, leaf, Subtract},
        {Add, Multiply},
        {Add, leaf, Multiply},
        {Subtract, leaf, Multiply},
        {Subtract, Select},
        {Multiply, Add},
        {Multiply, Subtract},
        {Multiply, Select},
        {Divide, Multiply},
        {Divide, leaf, Max},
        {Min, leaf, Max},
        {Or, Or},
        {And, Less},
        {And, leaf, Less},
        {And, leaf, Not},
    });
    constexpr auto first = static_cast<std::size_t>(Negate);
    std::array<Shape, trees.size() + static_cast<std::size_t>(Select) + 1 - first> all;
    std::ranges::copy(trees, all.begin());
    for (std::size_t i = trees.size(); i < all.size(); ++i) {
        all[i] = {static_cast<Op>(first + i - trees.size())};
    }
    return all;
}();

/// A node that gets a slot, and what is read to work it out.
struct Tile {
    NodeId node = noNode;
    std::size_t shape = 0; ///< None for the result of a call.
    std::vector<NodeId> leaves;
};

/// Covers the operations and calls of `program.forEach`, in order. A node that is used elsewhere is never
/// inside a tile.
std::vector<Tile> tilesOf(const FlatProgram& program);

} // namespace chaselab::internal::lang
