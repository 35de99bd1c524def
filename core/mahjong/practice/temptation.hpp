#pragma once

// Whether a decision is worth asking: its best answer is clear, and a wrong one tempts. docs/practice.md has the table.

#include <span>

#include "mahjong/practice/problem.hpp"
#include "mahjong/scoring/score.hpp"

namespace haisai::mahjong::practice {

struct Temptation {
    Level level;
    /// The answer is to push or to call, where the wrong one is to fold or to pass.
    bool is_bold = false;
};

/// `rows` are the adviser's for `position`, and `drill` is one of those that ask for a move.
[[nodiscard]] std::optional<Temptation> temptation_of(Drill drill, const Position& position,
                                                      std::span<const AdviceRow> rows);

/// A win tempts to take the fu that such hands usually have.
[[nodiscard]] Level level_of_win(const Position& position, bool tsumo, const WinValue& value);

}  // namespace haisai::mahjong::practice
