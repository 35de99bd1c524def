#pragma once

// A person thinks in turns, and the adviser in the tiles of the live wall.

#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// A turn is the number of tiles that the player has drawn.
struct Clock {
    /// The one that the adviser takes the position to be at.
    int turn;
    /// Neither a river nor `tiles_left` tells it.
    bool assumed;
    /// By turn, from 0: the live wall that puts the position there. The position's own, if it has one, at every turn.
    std::vector<int> tiles_left;
};

[[nodiscard]] Clock clock_of(const Position& position);

}  // namespace haisai::mahjong
