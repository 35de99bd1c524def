#pragma once

// One player's turn: a draw and a discard.

#include <span>
#include <vector>

#include "common/random.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// The unseen tiles one by one, in tile order.
[[nodiscard]] std::vector<Tile> wall_of(const Unseen& unseen);

/// Refuses a hand that has drawn and must discard first.
[[nodiscard]] Checked<void> require_waiting(const Hand& hand);

/// One of the unseen tiles, each as likely as any other.
[[nodiscard]] Checked<Tile> random_draw(const Position& position, Random& random);

/// The concealed tiles that the player is free to discard: in riichi, only the one just drawn.
[[nodiscard]] std::span<const Tile> discardable(const Position& position);

/// Whether the tiles that a player had passed at `before` no longer count at `after`. They count from the riichi, or
/// else from the last turn, so a later turn without riichi, a riichi moved later and one taken back all end them.
[[nodiscard]] bool passes_lapse(const Discards& before, const Discards& after);

/// Moves `tile` from a hand of 3n+2 tiles to its river. The turn lifts a temporary furiten.
[[nodiscard]] Checked<Position> after_discard(Position position, Tile tile);

}  // namespace haisai::mahjong
