#pragma once

#include <compare>
#include <string_view>

#include "common/input_error.hpp"

namespace haisai::utakaze {

inline constexpr int face_count = 6;

/// The whole numbers from `from` to `to`, both included.
struct Range {
    int from;
    int to;

    [[nodiscard]] constexpr int size() const { return to - from + 1; }
    [[nodiscard]] constexpr bool contains(Range part) const { return from <= part.from && part.to <= to; }
    [[nodiscard]] Checked<int> check(double value, std::string_view field) const;
    /// The part of this range between two numbers. Its ends are the fields `field`.from and `field`.to.
    [[nodiscard]] Checked<Range> check_part(double first, double last, std::string_view field) const;
};

enum class Choice { normal, call };

/// A call doubles its dragon dice, so it reaches higher than a normal roll.
[[nodiscard]] constexpr int highest_level(int dice, Choice choice = Choice::call) {
    return choice == Choice::call ? 2 * dice : dice;
}

inline constexpr Range dice_range{1, 100};
inline constexpr Range opposed_dice_range{1, 30};
inline constexpr Range target_range{0, highest_level(dice_range.to)};
inline constexpr Range face_range{1, face_count};
/// The dice bot BCDice ignores an opposed roll of more dice than this.
inline constexpr int bot_opposed_dice = 18;

/// The level of a normal roll in which no two dice match: 0 in BCDice, 1 in the other reading.
enum class NoMatch { zero, one };

/// Ordered as an opposed roll is decided: by level, then by sets.
struct Result {
    int level = 0;
    int sets = 0;

    constexpr auto operator<=>(const Result&) const = default;
};

/// Of a normal roll whose commonest face shows `largest` times. Its sets are the faces that show at least twice.
[[nodiscard]] constexpr int normal_level(int largest, NoMatch no_match) {
    return largest == 1 && no_match == NoMatch::zero ? 0 : largest;
}

[[nodiscard]] constexpr Result call_result(int dragon_dice) { return {2 * dragon_dice, dragon_dice > 0 ? 1 : 0}; }

}  // namespace haisai::utakaze
