#pragma once

// Each decision of a game, as the judge sees it.

#include <vector>

#include "mahjong/explain/habit.hpp"
#include "mahjong/review/decisions.hpp"

namespace haisai::mahjong {

struct JudgedDecision {
    Decision decision;
    Judgement judgement;
    /// Of a mistake.
    std::optional<Habit> habit;
};

/// Judges `player`'s decisions: those of one round, which is a short step for a worker, or else all.
[[nodiscard]] Checked<std::vector<JudgedDecision>> review(const Game& game, int player, std::optional<int> round = {},
                                                          const AdviceGoal& goal = NamedGoal::placement);

}  // namespace haisai::mahjong
