#pragma once

// Playing a position on. Nobody enters the others' discards meanwhile, so each step notes who let its tile pass.

#include <span>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// The tile passes every riichi, and a riichi that it declares is paid for.
[[nodiscard]] Checked<Position> on_discarding(const Position& position, Tile tile);

/// Everybody lets the tile on offer go. It stays in sight.
[[nodiscard]] Checked<Position> on_passing(Position position);

/// Any tile on offer has passed. The others have had their turns, unless the tile replaces a kan's.
[[nodiscard]] Checked<Position> on_drawing(Position position, Tile tile, bool is_replacement);

/// The legal chi, pon or kan that takes `held` from the hand.
[[nodiscard]] Checked<Position> on_calling(Position position, std::span<const Tile> held);

}  // namespace haisai::mahjong
