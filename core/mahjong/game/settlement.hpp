#pragma once

// Who pays whom at the end of a round. Everything here is by seat.

#include "mahjong/game/round.hpp"
#include "mahjong/scoring/dora.hpp"

namespace haisai::mahjong {

/// What the noten players pay the tenpai ones, in all.
[[nodiscard]] constexpr int noten_pool(const Rules& rules) { return 1000 * (rules.players - 1); }

/// How many players may win on one tile.
[[nodiscard]] constexpr int most_winners(const Rules& rules) { return static_cast<int>(rules.ron_winners) + 1; }

/// Whether the round is aborted when this many players claim a win on one tile.
[[nodiscard]] constexpr bool aborts_on_winners(int winners, const Rules& rules) {
    return rules.ron_winners == RonWinners::two && winners > most_winners(rules);
}

struct ScoredHand {
    /// With the winning tile last.
    Hand hand;
    WinValue value;
    /// Those that count: none beside a yakuman or renhou.
    DoraCount dora;
    /// The winning one.
    Tile tile;
};

/// Of a known hand that wins on the tile just drawn, or the one on offer. `ura` counts only in riichi.
[[nodiscard]] ScoredHand score_winner(const Round& round, Wind winner, std::span<const Tile> ura);

/// The liable player, if the hand has the yakuman that it fed.
[[nodiscard]] std::optional<Wind> liable_for(const Round& round, Wind winner, const WinValue& value);

/// What one of `winners` takes and from whom, with its honba and sticks.
[[nodiscard]] BySeat<int> pay_win(const Round& round, Wind winner, const WinValue& value,
                                  std::span<const Wind> winners);

/// The same for a lone winner without liability, from the base points. `from` is `winner` for a tsumo.
[[nodiscard]] BySeat<int> pay_alone(Wind winner, Wind from, int base, int honba, int sticks, const Rules& rules);

[[nodiscard]] BySeat<int> pay_tenpai(const BySeat<bool>& tenpai, const Rules& rules);

/// A mangan by tsumo for each such player, without honba or sticks.
[[nodiscard]] BySeat<int> pay_nagashi(const Round& round);

}  // namespace haisai::mahjong
