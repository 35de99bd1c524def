#pragma once

#include "common/random.hpp"
#include "mahjong/game/seeded_game.hpp"

namespace haisai::testing {

/// Each player takes a win, and otherwise any legal move with equal chance.
[[nodiscard]] mahjong::Choices random_choices(const mahjong::Referee& referee, Random& random);

/// Each player mostly heads for tenpai, but calls and lets wins go by on a whim, so that rounds end in every way.
[[nodiscard]] mahjong::Choices whimsical_choices(const mahjong::Referee& referee, Random& random);

/// A whole game of whimsical players.
[[nodiscard]] mahjong::Game whimsical_game(const mahjong::Rules& rules, std::uint64_t seed);

}  // namespace haisai::testing
