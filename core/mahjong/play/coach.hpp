#pragma once

#include "mahjong/engine/advice.hpp"

namespace haisai::mahjong {

/// The judge's verdict, as far as a coach needs it.
struct Coaching {
    /// What the move gives away against `best`.
    int cost;
    /// A major mistake. A coach that spoke of less would interrupt for the adviser's own errors.
    bool costly;
    Move best;
};

/// Refuses a move that isn't legal.
[[nodiscard]] Checked<Coaching> coach(const Position& position, const Move& move,
                                      const AdviceGoal& goal = NamedGoal::placement);

}  // namespace haisai::mahjong
