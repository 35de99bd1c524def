#pragma once

// Each decision of a game, as the judge sees it.

#include <vector>

#include "mahjong/engine/judge.hpp"
#include "mahjong/review/decisions.hpp"

namespace haisai::mahjong {

struct JudgedDecision {
    Decision decision;
    Judgement judgement;
};

/// Judges `player`'s decisions: those of one round, which is a short step for a worker, or else all.
[[nodiscard]] Checked<std::vector<JudgedDecision>> review(const Game& game, int player, std::optional<int> round = {},
                                                          const AdviceGoal& goal = NamedGoal::placement);

}  // namespace haisai::mahjong
