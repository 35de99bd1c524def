#pragma once

#include <cstdint>

namespace haisai::mahjong {

/// A player's draws in a whole round.
inline constexpr int max_draws = 18;

/// What a strategy is best for.
enum class Goal : std::uint8_t { value, win, tenpai };

/// What one strategy gets within some number of draws.
struct Figures {
    double tenpai = 0;
    double win = 0;
    /// The expected points.
    double value = 0;
    /// Of a tenpai hand: the strategy declares riichi now, or has already.
    bool riichi = false;
    /// Among the rows with this many draws: 0 is the best for the goal.
    int rank = 0;
};

}  // namespace haisai::mahjong
