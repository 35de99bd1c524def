#pragma once

#include <optional>

#include "mahjong/advice/features.hpp"
#include "mahjong/game/moves.hpp"

namespace haisai::mahjong {

enum class AdviceGoal : std::uint8_t { placement, points };

/// One move, weighed.
struct Appraisal {
    Move move;
    /// The discard that goes with it: its own, or the best one after a chi or pon.
    std::optional<Tile> discard;
    float deal_in_now = 0;
    /// Given that nobody wins on it.
    Forecast forecast;
    Worth worth;
    /// Absent for a move that ends the round.
    std::optional<HandFacts> facts;
    /// What the network was shown, for the fit to learn from.
    RoundNetwork::Input input;

    [[nodiscard]] float win() const { return (1 - deal_in_now) * forecast.win(); }
    [[nodiscard]] float deal_in() const { return deal_in_now + (1 - deal_in_now) * forecast.fates[Fate::deal_in]; }
    [[nodiscard]] float merit(AdviceGoal goal) const {
        return goal == AdviceGoal::placement ? worth.final_points : worth.points / 1000;
    }
};

}  // namespace haisai::mahjong
