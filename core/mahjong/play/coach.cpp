#include "mahjong/play/coach.hpp"

#include <algorithm>

#include "mahjong/advice/advice.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {

Checked<Coaching> coach(const Position& position, Move move) {
    const auto rows = advise(position);
    if (!rows) return std::unexpected(rows.error());
    const bool is_discard = move.type == MoveType::discard || move.type == MoveType::riichi;
    if (!is_discard) move.tile.reset();
    if (is_discard || move.type > MoveType::kan) move.tiles.clear();
    std::ranges::sort(move.tiles);
    const auto played = std::ranges::find(*rows, move, &AdviceRow::move);
    if (played != rows->end()) return Coaching{played->cost, played->cost >= coach_speaks_at, rows->front().move};
    std::vector<ErrorParam> params;
    if (move.tile) params.emplace_back("tile", tile_name(*move.tile));
    return refuse(ErrorCode::illegal_move, why_illegal(move, situation_of(position)), "move", params);
}

}  // namespace haisai::mahjong
