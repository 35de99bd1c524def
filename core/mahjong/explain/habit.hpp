#pragma once

// The habit that a mistake shows, by its reason.

#include "mahjong/engine/judge.hpp"

namespace haisai::mahjong {

enum class Habit : std::uint8_t {
    pushes_tenpai,
    pushes_one_away,
    pushes_one_away_at_dealer,
    pushes_far,
    pushes_far_at_dealer,
    folds_with_risky_tile,
    folds_tenpai,
    folds_early,
    spends_safe_tiles,
    steps_back,
    narrows_hand,
    takes_poor_wait,
    clings_to_shanten,
    drops_dora,
    drops_yaku,
    calls_without_yaku,
    calls_too_readily,
    passes_calls,
    declares_too_readily,
    stays_silent,
    makes_kan,
    passes_kan,
    misses_tenpai_payment,
    ignores_place,
    lets_win_go,
    /// No reason names one.
    other,
};

/// Of the mistake at `place` among the `rows` of `position`.
[[nodiscard]] Habit habit_of(std::span<const AdviceRow> rows, int place, const Position& position);

}  // namespace haisai::mahjong
