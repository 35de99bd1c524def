#pragma once

// The player and the opponents, seen alike.

#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

struct PlayerTiles {
    Discards* discards;
    Calls* calls;
};

/// Of whoever sits there. An opponent of whom nothing was known is added, which outdates earlier results.
[[nodiscard]] PlayerTiles player_at(Position& position, Wind seat);

/// A copy of each, the player first.
[[nodiscard]] std::vector<Opponent> everyone_in(const Position& position);

/// One by one. Unlike `unseen_tiles`, it takes a table in the middle of an edit, which may show five of a kind.
[[nodiscard]] std::vector<Tile> tiles_in_sight(const Position& position);

}  // namespace haisai::mahjong
