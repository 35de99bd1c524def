#pragma once

// What someone who sits at the table sees of it, for a page to draw.

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

struct Sight {
    int dealer;
    /// The player's. A round that has ended stays as it was at its last tile.
    Position position;
    /// Who has drawn or called, and must move.
    std::optional<Wind> turn;
    /// Whose discard is the last one, while it lies there and no kan or north has followed.
    std::optional<Wind> latest;
    /// The hands that the round's ending lays open, unless the log hides them.
    std::vector<Position> revealed;
};

/// After the game's last event. Refuses what `Referee::position` refuses.
[[nodiscard]] Checked<Sight> sight_of(const Game& game, int player);

}  // namespace haisai::mahjong
