#pragma once

// Who sits at the table, and in what order they play.

#include <array>
#include <span>

#include "common/small_vector.hpp"
#include "mahjong/table/rules.hpp"
#include "mahjong/tiles/tile.hpp"

namespace haisai::mahjong {

/// For capacities alone. `Rules::players` says how many of the seats are in play.
inline constexpr int max_seats = 4;

/// A seat that is not in play keeps its entry, which means nothing.
template <class T>
using BySeat = std::array<T, max_seats>;

/// By player or by place, with exactly `Rules::players` entries. Events and results hold these.
template <class T>
using PlayerList = SmallVector<T, max_seats>;

/// The entries of `all` that are in play.
template <class T>
[[nodiscard]] PlayerList<T> in_play(const std::array<T, max_seats>& all, const Rules& rules) {
    return PlayerList<T>(all.begin(), all.begin() + rules.players);
}

[[nodiscard]] constexpr int index_of(Wind seat) { return static_cast<int>(seat); }

inline constexpr BySeat<Wind> all_winds{Wind::east, Wind::south, Wind::west, Wind::north};

/// The seats in play, from East.
[[nodiscard]] constexpr std::span<const Wind> seats_of(const Rules& rules) {
    return std::span(all_winds).first(rules.players);
}

/// The seat that plays `steps` turns after `seat`.
[[nodiscard]] constexpr Wind seat_after(Wind seat, const Rules& rules, int steps = 1) {
    return static_cast<Wind>((index_of(seat) + steps) % rules.players);
}

/// How many turns after `from` it is `to`'s turn; 0 for the same seat.
[[nodiscard]] constexpr int steps_between(Wind from, Wind to, const Rules& rules) {
    return (index_of(to) - index_of(from) + rules.players) % rules.players;
}

}  // namespace haisai::mahjong
