#pragma once

// The game between rounds: who deals, when it ends, and the final settlement.

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// The score that ends a game in its last round, or after it.
[[nodiscard]] constexpr int points_to_finish(const Rules& rules) { return rules.is_for_three() ? 40'000 : 30'000; }

struct Books {
    /// 0 for East 1, and the number of players for South 1.
    int round_index = 0;
    int dealer = 0;
    int honba = 0;
    int sticks = 0;
    PlayerList<int> scores{};
    bool is_over = false;

    [[nodiscard]] int players() const {
        assert(!scores.empty());
        return static_cast<int>(scores.size());
    }
    [[nodiscard]] Wind wind() const { return static_cast<Wind>(round_index / players()); }
    [[nodiscard]] int number() const { return round_index % players() + 1; }
    [[nodiscard]] Wind seat_of(int player) const {
        return static_cast<Wind>((player - dealer + players()) % players());
    }
    [[nodiscard]] int player_at(Wind seat) const { return (dealer + index_of(seat)) % players(); }
    /// 0 for whoever dealt East 1. The lower wins a tie.
    [[nodiscard]] int starting_seat(int player) const { return (index_of(seat_of(player)) + round_index) % players(); }
    /// Whether `player` stands before `other`, by score and then by starting seat.
    [[nodiscard]] bool leads(int player, int other) const {
        return scores[player] != scores[other] ? scores[player] > scores[other]
                                               : starting_seat(player) < starting_seat(other);
    }
};

/// The books of `position`, its riichi paid for, with each player numbered by its seat.
[[nodiscard]] Books books_of(const Position& position);

/// The index of the last round before any extension.
[[nodiscard]] constexpr int last_round_of(const Rules& rules) {
    return (rules.length == GameLength::east ? 1 : 2) * rules.players - 1;
}

/// Whether the game is due to end with this round, or is in its extension.
[[nodiscard]] inline bool is_last_round(const Position& position) {
    return books_of(position).round_index >= last_round_of(position.rules);
}

/// The next round's books, from `settled`, whose scores and sticks are those after the round.
/// `dealer_holds` says that the dealer won, or was tenpai at an exhaustive draw.
[[nodiscard]] Books after_round(Books settled, Ending ending, bool dealer_holds, const Rules& rules);

struct Standing {
    int place;
    /// In thousands from the return points, with uma and oka.
    double points;
};

/// The uma of each place, and for the first the oka, in thousands.
[[nodiscard]] PlayerList<double> place_bonuses(const Rules& rules);

/// With the leftover sticks.
[[nodiscard]] PlayerList<int> final_scores(const Books& books, const Rules& rules);
[[nodiscard]] PlayerList<Standing> standings_of(const Books& books, const Rules& rules);

}  // namespace haisai::mahjong
