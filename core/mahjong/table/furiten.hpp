#pragma once

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// The waits that forbid a ron, by cause.
struct Furiten {
    /// In the player's own river, even if called away.
    TileSet discarded;
    /// Let pass since the player's last turn; the next turn lifts it.
    TileSet temporary;
    /// Let pass after riichi; nothing lifts it.
    TileSet riichi;

    [[nodiscard]] bool any() const { return !(discarded | temporary | riichi).empty(); }
};

/// Of a hand that waits on `waits` now, between turns.
[[nodiscard]] Furiten furiten_of(TileSet waits, const Discards& discards);

/// Of a hand that waits on `waits` after more turns of its own, in which it discards `thrown`.
[[nodiscard]] Furiten furiten_after(TileSet waits, const Discards& discards, TileSet thrown);

}  // namespace haisai::mahjong
