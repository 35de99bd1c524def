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

struct TurnWish {
    std::optional<int> turn;
    /// Without `turn`, a hand whose turn nothing tells is in its first one, as for the solo value.
    bool from_start = false;
};

/// The one turn that every figure of a position is for, and the turns that can be chosen instead.
struct TurnChoice {
    int first;
    int last;
    int now;
    /// Where `now` stands unless it is chosen.
    int usual;
    /// Neither the position nor the wish tells it.
    bool is_assumed;
    /// Puts the position at `now`; absent if it is there already.
    std::optional<int> tiles_left;
};

/// A turn that is out of range counts as the nearest that isn't.
[[nodiscard]] TurnChoice choose_turn(const Position& position, TurnWish wish);

}  // namespace haisai::mahjong
