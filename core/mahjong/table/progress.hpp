#pragma once

// How far a round and a game have come: as the position says it, or else as its rivers suggest.

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// In the live wall. Seats whose rivers are left out are taken to have kept pace with the others.
[[nodiscard]] int tiles_left_of(const Position& position);

/// The same, but a hand with no river and no `tiles_left` is taken to be in its seventh turn, as most published
/// problems are. Nine terminals and honours show that it is in its first. Every estimate counts from this.
[[nodiscard]] int assumed_tiles_left(const Position& position);

/// The draws that `seat` has in a round without calls.
[[nodiscard]] int turns_in_round(Wind seat, const Rules& rules);

/// The go-round that play has reached, by the longest river: the tiles that the player would have drawn without calls.
/// A call that skips the player counts as its turn. It is at most `turns_in_round`.
[[nodiscard]] int turn_of(const Position& position);

/// The seat whose riichi tile is on offer. It pays only once nobody has won on that tile.
[[nodiscard]] std::optional<Wind> unpaid_riichi(const Position& position);

/// All on the table; unless given, one for each riichi that has been paid for.
[[nodiscard]] int sticks_of(const Position& position);

/// Unless given, level at the start, less each of those.
[[nodiscard]] BySeat<int> scores_of(const Position& position);

/// Whether the player has yet to discard, in a first go-round that no call, kan or north has broken.
[[nodiscard]] bool is_first_turn(const Position& position);

}  // namespace haisai::mahjong
