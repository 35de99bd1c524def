#pragma once

// What may be discarded. `legal_moves`, the value search and the page all ask here.

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

using HeldTiles = SmallVector<Tile, full_hand>;

/// The ban on swap calls: the kinds that may not be discarded right after `call` took `taken`.
[[nodiscard]] TileSet banned_after(const Call& call, Kind taken);

/// Of a hand of 3n+2 tiles: the kinds whose discard leaves it tenpai.
[[nodiscard]] TileSet discards_to_tenpai(const Hand& hand, const Rules& rules);

/// The concealed tiles that the player is free to discard, in the hand's order: in riichi only the one just drawn,
/// after a call none that is banned, and with riichi called only those that keep tenpai.
[[nodiscard]] HeldTiles discardable(const Hand& hand, const Discards& discards, const Turn& turn, const Rules& rules);

[[nodiscard]] inline HeldTiles discardable(const Position& position) {
    return discardable(position.hand, position.discards, position.turn, position.rules);
}

/// Why a held tile is not among the `discardable` ones.
[[nodiscard]] inline Reason why_not_discardable(const Discards& discards, const Turn& turn) {
    if (discards.riichi) return Reason::discard_in_riichi;
    return turn.declaring ? Reason::riichi_without_tenpai : Reason::swap_call;
}

/// Moves `tile` from a hand of 3n+2 tiles to its river. The turn lifts a temporary furiten.
[[nodiscard]] Checked<Position> after_discard(Position position, Tile tile);

}  // namespace haisai::mahjong
