#pragma once

// How a tenpai fares if it stays silent and never folds, beside the forecast for its riichi.

#include <span>

#include "arena/model.hpp"
#include "mahjong/game/seeded_game.hpp"

namespace haisai::arena {

struct SilenceTrial {
    ByFate in_riichi;
    Fate real;
};

/// Plays the round out on a copy of the game: `player` makes `discard`, and then throws each draw that doesn't win.
[[nodiscard]] Fate fate_in_silence(SeededGame game, int player, const Move& discard, const AdviceWeights& weights);

/// The factors that make the forecasts add up to the real count of each fate.
[[nodiscard]] ByFate fit_silence(std::span<const SilenceTrial> trials);

}  // namespace haisai::arena
