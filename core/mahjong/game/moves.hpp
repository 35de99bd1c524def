#pragma once

// What a player may do. The referee, the adviser and the page all ask `legal_moves`.

#include <optional>

#include "mahjong/game/discarding.hpp"
#include "mahjong/scoring/scorer.hpp"

namespace haisai::mahjong {

enum class MoveType : std::uint8_t { discard, riichi, chi, pon, kan, win, nine_terminals, pass, north };

using CallTiles = SmallVector<Tile, 4>;

struct Move {
    MoveType type;
    /// Of a discard or a riichi.
    std::optional<Tile> tile;
    /// Of a call, those from the hand, sorted: two; for a kan three (open), four (closed) or one (added).
    CallTiles tiles;

    bool operator==(const Move&) const = default;
};

/// A discard and a riichi for each tile, and a few more.
using Moves = SmallVector<Move, 2 * full_hand + 7>;

/// `move` as `legal_moves` would spell it: a caller's may carry more than its type needs, and its tiles in any order.
[[nodiscard]] Move normalized(Move move);

/// The tiles that `move` takes out of the hand.
[[nodiscard]] CallTiles tiles_given_up(const Move& move);

/// The part of a position that decides what is legal. It is a view, so that a referee can make one for nothing.
struct Situation {
    const Hand& hand;
    const Discards& discards;
    const Rules& rules;
    Wind round;
    Wind seat;
    Turn turn;
    std::optional<Offer> offer;
    int tiles_left;
    int score;
    /// Of all players.
    int kans;
    bool first_turn;
    /// Four kans among two players or more: the round ends unless the next discard is won on.
    bool kans_abort;
};

[[nodiscard]] Situation situation_of(const Position& position);

/// Every legal move of a whole hand, once. None when there is nothing to decide: a pass stands only beside a claim.
[[nodiscard]] Moves legal_moves(const Situation& situation);

/// Refuses a short hand.
[[nodiscard]] Checked<Moves> legal_moves(const Position& position);

/// What forbids every move of this type, among the things that the whole table can see.
[[nodiscard]] std::optional<Reason> open_obstacle(MoveType type, const Situation& situation);

/// What forbids a move with these tiles, whatever else the hand holds. `open_obstacle` has let its type through.
[[nodiscard]] std::optional<Reason> obstacle_to_tiles(const Move& move, const Situation& situation);

/// Why `move` is not among the legal ones.
[[nodiscard]] Reason why_illegal(const Move& move, const Situation& situation);

/// How the tile just drawn, or the one on offer, would be won on.
[[nodiscard]] WinFlags win_flags(const Situation& situation);

/// Of the hand with that tile, and with `dora` of every sort. Nothing unless it is complete; no points without a yaku.
[[nodiscard]] std::optional<WinValue> value_of_win(const Situation& situation, int dora);

/// The place among the hand's calls of its pon of `kind`.
[[nodiscard]] std::optional<int> pon_of(const Hand& hand, Kind kind);

/// The set that a chi, pon or open kan lays down, in tile order.
[[nodiscard]] Call claimed_call(const Move& move, Tile taken);

}  // namespace haisai::mahjong
