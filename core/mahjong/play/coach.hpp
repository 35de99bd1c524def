#pragma once

#include "mahjong/game/moves.hpp"

namespace haisai::mahjong {

/// In thousandths of a final point. A coach that spoke of less would interrupt for the adviser's own errors.
inline constexpr double coach_speaks_at = 500;

struct Coaching {
    /// What the move gives away against `best`.
    double cost;
    bool costly;
    Move best;
};

/// Refuses a move that isn't legal.
[[nodiscard]] Checked<Coaching> coach(const Position& position, Move move);

}  // namespace haisai::mahjong
