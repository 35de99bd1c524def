#pragma once

// How far a round and a game have come: as the position says it, or else as its rivers suggest.

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// In the live wall. Seats whose rivers are left out are taken to have kept pace with the others.
[[nodiscard]] int tiles_left_of(const Position& position);

/// All on the table; unless given, one for each riichi.
[[nodiscard]] int sticks_of(const Position& position);

/// Unless given, level at the start, less each riichi.
[[nodiscard]] BySeat<int> scores_of(const Position& position);

/// Whether the player has yet to discard, in a first go-round that no call, kan or north has broken.
[[nodiscard]] bool is_first_turn(const Position& position);

}  // namespace haisai::mahjong
