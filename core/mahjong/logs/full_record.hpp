#pragma once

#include "mahjong/game/referee.hpp"

namespace haisai::mahjong {

/// A game with nothing left for its reader to work out, as other programs want it.
struct FullRecord {
    /// From `start_game`, with a name for each player.
    std::vector<Event> events;
    Referee referee;
};

/// Refuses what `replay` refuses.
[[nodiscard]] Checked<FullRecord> full_record(const Game& game);

}  // namespace haisai::mahjong
