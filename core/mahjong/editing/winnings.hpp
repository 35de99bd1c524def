#pragma once

// What a win would bring at this table, exactly: no chance of ura dora is in it.

#include <optional>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

struct Winnings {
    /// As entered; or else those of the opponents' riichi, since the player's own stick only comes back.
    int sticks;
    /// The points for a ron on the tile on offer, with honba and sticks. None if that is no win.
    std::optional<int> ron;
};

[[nodiscard]] Winnings winnings_of(const Position& position);

}  // namespace haisai::mahjong
