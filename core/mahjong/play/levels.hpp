#pragma once

// The computer players. Each is a function of one `Position`, so none can peek and none plays at random.

#include "mahjong/game/moves.hpp"

namespace haisai::mahjong {

enum class ComputerLevel : std::uint8_t {
    /// Blind to the scores. Goes for its own hand, and minds danger only while it is far from tenpai.
    casual,
    /// Blind to the scores. Plays for this round's points, but likes a win too much to fold in time.
    regular,
    /// The adviser's first row.
    strong
};

/// Nothing when there is nothing to decide. Refuses what `advise` refuses.
[[nodiscard]] Checked<std::optional<Move>> computer_move(const Position& position, ComputerLevel level);

/// The player whose seat `seed` gives to the person, so that a friend with the same seed is dealt the same hands.
[[nodiscard]] int draw_seat(std::uint64_t seed, const Rules& rules = {});

}  // namespace haisai::mahjong
