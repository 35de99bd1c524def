#pragma once

// Readings, then yaku and fu, then points. Nothing here allocates.

#include <optional>
#include <tuple>

#include "mahjong/scoring/points.hpp"
#include "mahjong/scoring/winning_hand.hpp"
#include "mahjong/scoring/yaku.hpp"

namespace haisai::mahjong {

/// What one reading is worth, before dora.
struct HandScore {
    /// Empty for a hand that is complete but can't win. With a yakuman, only the yakuman.
    YakuSet yaku;
    /// Without dora. 0 with a yakuman, and so are the fu.
    int han = 0;
    int fu = 0;
    int unrounded_fu = 0;
    /// 0 for a counted yakuman.
    int yakuman = 0;

    /// All that the winner takes for the hand, with `dora` of every sort; 0 without a yaku.
    [[nodiscard]] int points(int dora, bool dealer, bool tsumo, const Rules& rules) const {
        return yaku.empty() ? 0 : points_of(han + dora, fu, yakuman, dealer, tsumo, rules);
    }

    /// The order by points, then han, then unrounded fu, whatever the dora: no reading of a hand has more than twice
    /// the fu of one with more han, so the one with more han never pays less.
    [[nodiscard]] bool beats(const HandScore& other) const {
        return std::tie(yakuman, han, unrounded_fu) > std::tie(other.yakuman, other.han, other.unrounded_fu);
    }
};

struct YakuLine {
    /// docs/rules.md lists them.
    Yaku key;
    int han;
    int yakuman;
};

/// A score with its dora, before honba and sticks.
struct WinValue {
    HandScore score;
    /// Dora count only beside a yaku that is no yakuman. 0 with a yakuman, and so is `fu`.
    int han;
    Limit limit;
    /// Without honba and sticks.
    int points;
    /// None for a hand that can't win; with a yakuman, only the yakuman.
    SmallVector<YakuLine, yaku_count> yaku;
};

/// Renhou stands alone, without dora, for a hand that is worth less than a mangan otherwise.
[[nodiscard]] WinValue with_dora(const HandScore& score, int dora, const WinningHand& hand);

/// `hand.winner`, but for the first draw of a dealer who is `dealt_fourteen`.
[[nodiscard]] Kind best_winning_tile(const WinningHand& hand);

/// The score of the best reading, which stays the best with any number of dora; nothing if the hand isn't complete.
[[nodiscard]] std::optional<HandScore> best_score(const WinningHand& hand);

struct ScoredReading {
    WinReading reading;
    HandScore score;
};

/// Each split has at most four places for the winning tile; one more reading is seven pairs.
using ScoredReadings = SmallVector<ScoredReading, copies_per_kind * max_standard_readings + 1>;

/// Every distinct reading with every place for the winning tile, the best first.
[[nodiscard]] ScoredReadings scored_readings(const WinningHand& hand);

}  // namespace haisai::mahjong
