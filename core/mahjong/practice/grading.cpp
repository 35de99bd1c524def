#include "mahjong/practice/grading.hpp"

#include <algorithm>

#include "mahjong/practice/question.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::mahjong::practice {

Checked<GradedMove> grade_move(const Problem& problem, Move move) {
    auto rows = advise(problem.position, problem.goal);
    if (!rows) return std::unexpected(rows.error());
    std::ranges::sort(move.tiles);
    const auto row = std::ranges::find(*rows, move, &AdviceRow::move);
    if (row == rows->end())
        return refuse(ErrorCode::illegal_move, why_illegal(move, situation_of(problem.position)), "move");
    const auto chosen = static_cast<int>(row - rows->begin());
    const bool right = row->cost < wrong_cost;
    return GradedMove{right, std::move(*rows), chosen};
}

Checked<GradedWaits> grade_waits(const Problem& problem, TileSet marked) {
    const Position& position = problem.position;
    if (auto waiting = require_waiting(position.hand); !waiting) return std::unexpected(waiting.error());
    const TileSet waits = waits_of(position.hand, position.rules);
    return GradedWaits{marked == waits, marked & waits, marked - waits, waits - marked};
}

Checked<GradedPayment> grade_payment(const Problem& problem, int total) {
    const auto score = problem.win ? score_of(problem.position, *problem.win) : std::nullopt;
    if (!score) return std::unexpected(score.error());
    if (!*score) return refuse(ErrorCode::contradiction, Reason::win_not_complete, "win");
    return GradedPayment{(*score)->payments.total == total, (*score)->payments};
}

}  // namespace haisai::mahjong::practice
