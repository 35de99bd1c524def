#pragma once

// What a problem asks, with nothing that gives its answer away.

#include <vector>

#include "mahjong/practice/problem.hpp"
#include "mahjong/scoring/score.hpp"

namespace haisai::mahjong::practice {

/// Only the lists that the drill needs are filled.
struct Question {
    Drill drill;
    Moves moves;
    /// The opponents to be wary of.
    std::vector<Wind> threats;
    /// Those that may be marked as waits.
    TileSet tiles;
    /// To choose from, the cheapest first.
    std::vector<Payments> payments;
};

/// The drill that a choice of moves belongs to. A hand that is shown without its river asks only what to discard.
[[nodiscard]] Drill drill_of(const Position& position);

/// Nothing where there is nothing to ask: no choice of moves, no tenpai, or no win.
[[nodiscard]] Checked<std::optional<Question>> question_of(const Problem& problem);

/// Nothing unless the hand wins that way.
[[nodiscard]] Checked<std::optional<ScoredWin>> score_of(const Position& position, const ProblemWin& win);

}  // namespace haisai::mahjong::practice
