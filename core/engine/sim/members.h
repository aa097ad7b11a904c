#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

// Walks the members of a plain struct without naming them, so that a new member cannot be forgotten.
namespace chaselab::internal {

/// Stands for any member in a list of initialisers.
struct AnyMember {
    template <class Member>
    operator Member() const&;
};

template <class Struct, class... Members>
consteval std::size_t countMembers() {
    if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
        return countMembers<Struct, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

#define CHASELAB_IF_MEMBERS(number, ...)                                                                     \
    if constexpr (count == (number)) {                                                                       \
        auto& [__VA_ARGS__] = value;                                                                         \
        visit(__VA_ARGS__);                                                                                  \
    }

/// Calls `visit` once, with all the members of an aggregate that has no base.
template <class Struct, class Visit>
void visitMembers(Struct& value, const Visit& visit) {
    constexpr std::size_t count = countMembers<std::remove_const_t<Struct>>();
    static_assert(count >= 1 && count <= 40, "Add a line below for a struct of this size.");
    CHASELAB_IF_MEMBERS(1, a)
    CHASELAB_IF_MEMBERS(2, a, b)
    CHASELAB_IF_MEMBERS(3, a, b, c)
    CHASELAB_IF_MEMBERS(4, a, b, c, d)
    CHASELAB_IF_MEMBERS(5, a, b, c, d, e)
    CHASELAB_IF_MEMBERS(6, a, b, c, d, e, f)
    CHASELAB_IF_MEMBERS(7, a, b, c, d, e, f, g)
    CHASELAB_IF_MEMBERS(8, a, b, c, d, e, f, g, h)
    CHASELAB_IF_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    CHASELAB_IF_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    CHASELAB_IF_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    CHASELAB_IF_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    CHASELAB_IF_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    CHASELAB_IF_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    CHASELAB_IF_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    CHASELAB_IF_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    CHASELAB_IF_MEMBERS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    CHASELAB_IF_MEMBERS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    CHASELAB_IF_MEMBERS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    CHASELAB_IF_MEMBERS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    CHASELAB_IF_MEMBERS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    CHASELAB_IF_MEMBERS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    CHASELAB_IF_MEMBERS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    CHASELAB_IF_MEMBERS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    CHASELAB_IF_MEMBERS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    CHASELAB_IF_MEMBERS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    CHASELAB_IF_MEMBERS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A)
    CHASELAB_IF_MEMBERS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B)
    CHASELAB_IF_MEMBERS(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C)
    CHASELAB_IF_MEMBERS(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D)
    CHASELAB_IF_MEMBERS(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E)
    CHASELAB_IF_MEMBERS(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F)
    CHASELAB_IF_MEMBERS(33, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G)
    CHASELAB_IF_MEMBERS(34, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H)
    CHASELAB_IF_MEMBERS(35, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H, I)
    CHASELAB_IF_MEMBERS(36, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H, I, J)
    CHASELAB_IF_MEMBERS(37, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H, I, J, K)
    CHASELAB_IF_MEMBERS(38, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H, I, J, K, L)
    CHASELAB_IF_MEMBERS(39, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H, I, J, K, L, M)
    CHASELAB_IF_MEMBERS(40, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                        B, C, D, E, F, G, H, I, J, K, L, M, N)
}

#undef CHASELAB_IF_MEMBERS

} // namespace chaselab::internal
