#include "crowd/seam_copies.h"

namespace chaselab::internal {

Recycled<Party> SeamCopies::after(std::span<const Party> parties, Vec2 size, float range) {
    const auto shiftOf = [range](float at, float side) {
        return at < lesser(range, side / 2) ? side : at > side - range ? -side : 0;
    };
    Recycled<Party> all(parties.begin(), parties.end());
    copies_.assign(parties.size(), {});
    for (std::size_t index = 0; index < parties.size(); ++index) {
        Party party = parties[index];
        Columns& own = copies_[index];
        const auto add = [&](std::size_t i, Vec2 shift) {
            const std::array values{party.position[i] + shift, party.velocity[i], party.wish[i],
                                    party.step[i], party.focusOf(i) + shift};
            for (std::size_t pair = 0; pair < values.size(); ++pair) {
                own.pairs[2 * pair].push_back(values[pair].x);
                own.pairs[2 * pair + 1].push_back(values[pair].y);
            }
            own.status.push_back(party.status[i]);
            own.state.push_back(party.state != nullptr ? party.state[i] : 0);
        };
        for (std::size_t i = 0; i < party.count; ++i) {
            const Vec2 shift{shiftOf(party.position.x[i], size.x), shiftOf(party.position.y[i], size.y)};
            if (shift != Vec2{}) {
                add(i, shift);
            }
            if (shift.x != 0 && shift.y != 0) {
                add(i, {shift.x, 0});
                add(i, {0, shift.y});
            }
        }
        party.count = own.status.size();
        party.position = {own.pairs[0].data(), own.pairs[1].data()};
        party.velocity = {own.pairs[2].data(), own.pairs[3].data()};
        party.wish = {own.pairs[4].data(), own.pairs[5].data()};
        party.step = {own.pairs[6].data(), own.pairs[7].data()};
        party.ownFocus = {own.pairs[8].data(), own.pairs[9].data()};
        party.state = own.state.data();
        party.status = own.status.data();
        party.fatigue = nullptr;
        all.push_back(party);
    }
    return all;
}

} // namespace chaselab::internal
