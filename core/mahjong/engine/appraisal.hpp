#pragma once

// All that the adviser found about one move. Its row and its reasons are both made from this.

#include "mahjong/engine/adviser.hpp"

namespace haisai::mahjong::engine {

struct YakuChance {
    Yaku yaku;
    /// Given a win.
    double chance;
};

/// What a tenpai hand takes by ron as it stands, on average over its live waits; 0 where it can't.
struct RonPoints {
    float silent = 0;
    float in_riichi = 0;
};

struct Appraisal {
    const Line& line;
    Forecast forecast;
    /// Of the hand that it leaves; absent if it ends the round.
    std::optional<int> shanten;
    TileSet accepted;
    std::optional<RonPoints> ron;
    /// From the likeliest.
    std::vector<YakuChance> yaku;

    [[nodiscard]] const Move& move() const { return line.move; }
    [[nodiscard]] float chance_of(int figure) const { return std::clamp(forecast.worth[figure], 0.0F, 1.0F); }
    [[nodiscard]] float win() const { return chance_of(wins); }
    [[nodiscard]] float deal_in() const { return std::max(chance_of(deals_in), deal_in_now()); }
    /// A call itself can't deal in, so its discard counts among the later ones.
    [[nodiscard]] float deal_in_now() const {
        return line.exposed && move().type != MoveType::chi && move().type != MoveType::pon ? line.ends : 0;
    }
    /// The mean of the hand if it wins, without honba or sticks.
    [[nodiscard]] float win_points() const { return win() > 0 ? forecast.worth[hand_points] / win() : 0; }
};

[[nodiscard]] Appraisal appraise(Adviser& adviser, const Line& line);

}  // namespace haisai::mahjong::engine
