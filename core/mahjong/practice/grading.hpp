#pragma once

#include <vector>

#include "mahjong/explain/reasons.hpp"
#include "mahjong/practice/problem.hpp"
#include "mahjong/scoring/points.hpp"

namespace haisai::mahjong::practice {

struct GradedMove {
    /// The judge finds no mistake in it.
    bool right;
    /// The adviser's, and where the move stands among them.
    std::vector<ExplainedRow> rows;
    int chosen;
};

/// Refuses an illegal move.
[[nodiscard]] Checked<GradedMove> grade_move(const Problem& problem, const Move& move);

struct GradedWaits {
    bool right;
    /// The waits that were marked, the marks that are no waits, and the waits that were not marked.
    TileSet found;
    TileSet wrong;
    TileSet missed;
};

/// Refuses a hand that has drawn.
[[nodiscard]] Checked<GradedWaits> grade_waits(const Problem& problem, TileSet marked);

struct GradedPayment {
    bool right;
    Payments payments;
};

/// `total` is what all the others pay together. Refuses a problem that is no win.
[[nodiscard]] Checked<GradedPayment> grade_payment(const Problem& problem, int total);

}  // namespace haisai::mahjong::practice
