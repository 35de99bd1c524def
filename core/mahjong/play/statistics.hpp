#pragma once

// A player's record over games.

#include <span>

#include "mahjong/game/event.hpp"

namespace haisai::mahjong {

/// The rounds that ended, and those of them in which the player won, dealt in, paid for a riichi and claimed a tile.
struct RoundCounts {
    int rounds = 0;
    int wins = 0;
    int deal_ins = 0;
    int riichi = 0;
    int calls = 0;
};

/// Takes the events as they stand.
[[nodiscard]] RoundCounts round_counts(std::span<const Event> events, int player);

struct GameResult {
    int place = 1;
    /// In thousands, with uma and oka: 52.4.
    double points = 0;
    RoundCounts counts;
};

struct PlayerStatistics {
    int games;
    double mean_place;
    double mean_points;
    /// The games finished in each place.
    PlayerList<int> places;
    /// Each is a share of the rounds.
    double win_rate;
    double deal_in_rate;
    double riichi_rate;
    double call_rate;
};

/// Nothing without a game. Refuses a result that no game can have.
[[nodiscard]] Checked<std::optional<PlayerStatistics>> player_statistics(std::span<const GameResult> results,
                                                                         const Rules& rules = {});

}  // namespace haisai::mahjong
