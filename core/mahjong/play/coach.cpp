#include "mahjong/play/coach.hpp"

#include <algorithm>

#include "mahjong/advice/advice.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

/// Whether the player chose silence on these same waits at an earlier turn.
bool stays_silent(const Position& position, const std::vector<AdviceRow>& rows, const AdviceRow& played) {
    if (played.move.type != MoveType::discard || played.shanten != 0 || position.discards.river.empty()) return false;
    const Move keeping_the_hand{MoveType::discard, position.hand.tiles.back(), {}};
    const auto before = std::ranges::find(rows, keeping_the_hand, &AdviceRow::move);
    return before != rows.end() && before->shanten == 0 && before->accepts == played.accepts;
}

Coaching weigh(const Position& position, const std::vector<AdviceRow>& rows, const AdviceRow& played) {
    // A silent row stands for staying silent as long as the waits last, so that choice is weighed only once.
    const bool is_settled = stays_silent(position, rows, played);
    const auto is_open = [&](const AdviceRow& row) { return !is_settled || row.move.type != MoveType::riichi; };
    const AdviceRow& best = *std::ranges::find_if(rows, is_open);
    const double cost = played.cost - best.cost;
    return {cost, cost >= coach_speaks_at, best.move};
}

}  // namespace

Checked<Coaching> coach(const Position& position, Move move) {
    const auto rows = advise(position);
    if (!rows) return std::unexpected(rows.error());
    const bool is_discard = move.type == MoveType::discard || move.type == MoveType::riichi;
    if (!is_discard) move.tile.reset();
    if (is_discard || move.type > MoveType::kan) move.tiles.clear();
    std::ranges::sort(move.tiles);
    const auto played = std::ranges::find(*rows, move, &AdviceRow::move);
    if (played != rows->end()) return weigh(position, *rows, *played);
    std::vector<ErrorParam> params;
    if (move.tile) params.emplace_back("tile", tile_name(*move.tile));
    return refuse(ErrorCode::illegal_move, why_illegal(move, situation_of(position)), "move", params);
}

}  // namespace haisai::mahjong
