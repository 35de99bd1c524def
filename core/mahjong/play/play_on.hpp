#pragma once

// One step of the game loop, for a caller that keeps a game as its events.

#include <variant>

#include "mahjong/engine/game_loop.hpp"
#include "mahjong/play/levels.hpp"

namespace haisai::mahjong {

/// A computer player's level, or a person's move.
using Seated = std::variant<ComputerLevel, Move>;

/// The events that follow `game`. `players` has an entry for each player who has a choice; a level is passed over
/// where there is none.
[[nodiscard]] Checked<std::vector<Event>> play_on(const Game& game, std::uint64_t seed,
                                                  const PlayerList<std::optional<Seated>>& players,
                                                  Drawing drawing = Drawing::from_wall);

}  // namespace haisai::mahjong
