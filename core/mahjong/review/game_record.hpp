#pragma once

// All that one player's game adds to the figures of many, and little enough to keep for thousands.

#include "mahjong/play/statistics.hpp"
#include "mahjong/review/summary.hpp"

namespace haisai::mahjong {

struct HabitTotal {
    Habit habit;
    int mistakes;
    double cost;
};

/// A result under the goal, and the two parts that add up to it.
struct ResultSplit {
    double result;
    /// What the player's own mistakes gave away; never above 0.
    double errors;
    /// The tiles, and the others' play.
    double rest;
};

struct GameRecord {
    int players = 4;
    /// How many times as much as the rule set's final points its goal has at stake.
    double scale = 1;
    /// Without the costliest decisions.
    ReviewSummary summary;
    std::vector<HabitTotal> habits;
    RoundCounts counts;
    /// What its wins took and its deal-ins paid, in all, with honba and sticks.
    int points_won = 0;
    int points_lost = 0;
    /// Both are absent until the game is over.
    std::optional<int> place;
    std::optional<ResultSplit> split;
};

/// `decisions` are all of `player`'s, as `review` judged them under `goal`.
[[nodiscard]] Checked<GameRecord> record_of(const Game& game, int player, std::span<const JudgedDecision> decisions,
                                            const AdviceGoal& goal = NamedGoal::placement);

}  // namespace haisai::mahjong
