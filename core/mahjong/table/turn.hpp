#pragma once

// What a player draws from, and how long passed tiles count.

#include <vector>

#include "common/random.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// The unseen tiles one by one, in tile order.
[[nodiscard]] std::vector<Tile> wall_of(const Unseen& unseen);

/// Whether 14 concealed tiles have nine kinds or more of terminals and honours.
[[nodiscard]] bool has_nine_terminals(const Hand& hand);

/// Refuses a tile that the wall doesn't have. `at` is where a text has it.
[[nodiscard]] Checked<void> require_in_wall(Tile tile, const Rules& rules, std::optional<int> at = {});

/// Refuses a hand that has drawn and must discard first.
[[nodiscard]] Checked<void> require_waiting(const Hand& hand);

/// Refuses a `tile` that is not among the concealed ones.
[[nodiscard]] Checked<void> require_held(const Hand& hand, Tile tile);

/// One of the unseen tiles, each as likely as any other.
[[nodiscard]] Checked<Tile> random_draw(const Position& position, Random& random);

/// Whether the tiles that a player had passed at `before` no longer count at `after`. They count from the riichi, or
/// else from the last turn, so a later turn without riichi, a riichi moved later and one taken back all end them.
[[nodiscard]] bool passes_lapse(const Discards& before, const Discards& after);

}  // namespace haisai::mahjong
