#pragma once

// One verdict for every decision.

#include "mahjong/engine/agent.hpp"
#include "mahjong/engine/appraisal.hpp"
#include "mahjong/engine/goal.hpp"
#include "mahjong/shape/blocks.hpp"

namespace haisai::mahjong {

using AdviceGoal = engine::Goal;
using engine::NamedGoal;
using engine::PlaceGoal;
using engine::RonPoints;
using engine::YakuChance;

struct LikelyWait {
    Tile tile;
    /// Given a win.
    double chance;
};

/// One move and its figures. explain/reasons.hpp adds the reasons.
struct AdviceRow {
    Move move;
    /// The chance of winning the round.
    double win;
    /// The chance of dealing in during the round.
    double deal_in;
    /// The chance of dealing in with this move.
    double deal_in_now;
    /// The expected change of the player's score by the end of the round.
    double points;
    /// The chance of each final place.
    PlayerList<double> places;
    /// The expected pay under the goal, which orders the rows.
    double final_points;
    /// What it gives away against the first row: 1,000 times the gap in `finalPoints`.
    double cost;
    /// A cost below this may be the adviser's own error. It grows with what the hand is worth.
    double margin;
    /// The cost is within the margin. The first row is close if the next is.
    bool close;
    /// Its own, or the best one after a chi or pon.
    std::optional<Tile> discard;
    /// Of the hand that it leaves; absent if it ends the round.
    std::optional<int> shanten;
    TileSet accepts;
    /// The unseen copies of `accepts`.
    int left;
    /// At 1-shanten after a discard in turn: those of them that lead to a wait of five tiles or more.
    std::optional<int> good_left;
    /// The discard leaves a tenpai that may not win by ron.
    bool furiten;
    /// The mean of the hand if it wins, without honba or sticks.
    double win_points;
    /// At tenpai.
    std::optional<RonPoints> ron;
    /// The dora, red fives and pulled norths that it keeps.
    int dora;
    /// False for an open hand with no yaku in sight.
    bool has_yaku;
    /// The yaku that it heads for, from the likeliest.
    std::vector<YakuChance> yaku;
    /// The tiles that it is likeliest to win on; none for a hand too far to follow to the end.
    std::vector<LikelyWait> waits;
    /// The concealed tiles that it leaves, as a player would split them.
    std::vector<Block> blocks;
    /// The chance that the hand is given up later in the round.
    double folds;
    /// The chance that the round ends in an exhaustive draw with this hand in tenpai.
    double tenpai_at_draw;
    /// Of a discard that isn't the safest: the chance of dealing in up to which it beats the best of the safest ones.
    std::optional<double> push_limit;
};

/// `quick` estimates a hand from two steps away, where `full` searches it, and takes a tenth of the time.
enum class Effort : std::uint8_t { full, quick };

/// Of a whole hand: refuses a riichi that isn't tenpai.
[[nodiscard]] Checked<void> require_advisable(const Position& position);

/// A row for each legal move, best first. Refuses a short hand, and what `require_advisable` does.
[[nodiscard]] Checked<std::vector<AdviceRow>> advise(const Position& position,
                                                     const AdviceGoal& goal = NamedGoal::placement,
                                                     Effort effort = Effort::full);

/// The first row's move, without its figures. `position` has a whole hand, and something to decide.
[[nodiscard]] Move best_move(const Position& position, const AdviceGoal& goal = NamedGoal::placement,
                             Effort effort = Effort::full);

}  // namespace haisai::mahjong
