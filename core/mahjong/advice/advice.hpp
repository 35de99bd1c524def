#pragma once

// One verdict for every decision. A computer player is `best_move`.

#include "mahjong/advice/reasons.hpp"

namespace haisai::mahjong {

/// In final points, or thousands of points: moves nearer than this are too close to call.
inline constexpr double advice_noise = 0.1;

struct AdviceRow {
    Move move;
    /// The chances of winning the round, of dealing in during it, and of dealing in with this move.
    double win;
    double deal_in;
    double deal_in_now;
    /// The expected change of the player's score by the end of the round.
    double points;
    std::array<double, max_seats> places;
    /// The expected result with uma and oka.
    double final_points;
    /// What it gives away against the first row, in points by the goal's measure, and whether that is within the noise.
    double cost;
    bool close;
    /// Its own, or the best one after a chi or pon.
    std::optional<Tile> discard;
    /// Of the hand that it leaves; absent if it ends the round. `left` counts the unseen copies of `accepts`.
    std::optional<int> shanten;
    TileSet accepts;
    int left;
    /// The mean of the hand if it wins, without honba or sticks.
    double win_points;
    std::vector<AdviceReason> reasons;
};

/// `quick` leaves out the search of close discards, which takes nine tenths of the time.
enum class Effort : std::uint8_t { full, quick };

/// A row for each legal move, best first. Refuses a short hand, and a riichi that isn't tenpai.
[[nodiscard]] Checked<std::vector<AdviceRow>> advise(const Position& position, AdviceGoal goal = AdviceGoal::placement,
                                                     Effort effort = Effort::full);

/// The first row's move, without the reasons. `position` has a whole hand, and something to decide.
[[nodiscard]] Move best_move(const Position& position, Effort effort = Effort::full,
                             const AdviceWeights& weights = fitted_advice());

}  // namespace haisai::mahjong
