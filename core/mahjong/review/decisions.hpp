#pragma once

// Where a player had a choice in a game, and what it chose. A log has no event for a pass, so those are inferred.

#include <vector>

#include "mahjong/game/referee.hpp"

namespace haisai::mahjong {

struct Decision {
    /// The last event that the player had seen, and its round, by their places in the game.
    int event;
    int round;
    /// The position's `turn_of`, and at least 1.
    int turn;
    Move played;
};

/// Those with two legal moves or more, in order. Left out are a choice that another's claim came before, since the log
/// doesn't keep it, those of a disconnected player, and all those of a hidden hand.
[[nodiscard]] Checked<std::vector<Decision>> decisions_in(const Game& game, int player);

}  // namespace haisai::mahjong
