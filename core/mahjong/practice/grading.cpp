#include "mahjong/practice/grading.hpp"

#include "mahjong/engine/judge.hpp"
#include "mahjong/practice/question.hpp"
#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::mahjong::practice {

Checked<GradedMove> grade_move(const Problem& problem, const Move& move) {
    const auto rows = advise(problem.position, problem.goal);
    if (!rows) return std::unexpected(rows.error());
    const auto chosen = place_among(*rows, move, problem.position);
    if (!chosen) return std::unexpected(chosen.error());
    const bool right = !is_mistake((*rows)[*chosen]);
    return GradedMove{right, explain(*rows, problem.position), *chosen};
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
