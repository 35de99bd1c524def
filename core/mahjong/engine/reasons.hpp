#pragma once

// Why a move stands where it does: keys with values, all taken from the figures of the rows.

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "mahjong/engine/appraisal.hpp"

namespace haisai::mahjong {

namespace because {

struct OnlyMove {
    static constexpr std::string_view key = "only-move";
};

/// No figure tells it from the row that it is compared with.
struct Even {
    static constexpr std::string_view key = "even";
};

struct Wins {
    static constexpr std::string_view key = "wins";
    double points;
};

/// What a discard does about the opponent most likely to be waiting.
enum class Stance : std::uint8_t { push, sidestep, fold };

struct Threatened {
    static constexpr std::string_view key = "threatened";
    Stance stance;
    Wind seat;
    bool riichi;
    /// The least that any discard leaves.
    int shanten;
    /// The tiles left in the hand that this opponent can't win on.
    int safe_tiles;
    /// Nor can it win on this discard.
    bool safe;
};

/// A tenpai with riichi and without. Points are of a ron, and 0 without a yaku.
struct RiichiOrNot {
    static constexpr std::string_view key = "riichi-or-not";
    double riichi_points;
    double silent_points;
    double riichi_win;
    double silent_win;
};

/// What the best call makes of the hand, whether it is made or passed.
struct CallOrNot {
    static constexpr std::string_view key = "call-or-not";
    int shanten_called;
    int shanten_passed;
    /// False if no yaku is in sight after it.
    bool has_yaku;
    /// Of a win after it.
    double points;
};

/// The figures that can set one move before another.
enum class Figure : std::uint8_t {
    deal_in_now,
    shanten,
    accepted,
    win,
    win_points,
    deal_in_later,
    tenpai_at_draw,
    first_place,
    last_place,
    points
};

/// The first row is compared with the next, and every other with the first.
struct Differs {
    static constexpr std::string_view key = "differs";
    Figure figure;
    double own;
    double other;
    /// In this row's favour.
    bool better;
};

}  // namespace because

using AdviceReason = std::variant<because::OnlyMove, because::Even, because::Wins, because::Threatened,
                                  because::RiichiOrNot, because::CallOrNot, because::Differs>;

/// For row number `index` of `rows`, which are sorted: what sort of decision it is, if that is worth a word; the figure
/// that most decides it; and the one that most speaks the other way, if that matters.
[[nodiscard]] std::vector<AdviceReason> reasons_for(std::span<const engine::Appraisal> rows, int index,
                                                    const engine::Workshop& workshop);

}  // namespace haisai::mahjong
