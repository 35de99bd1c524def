#pragma once

// The one judge of a move, for the coach, Review and Practice. It reads the adviser's rows and the position, and so
// never how things turned out.

#include <span>

#include "mahjong/engine/advice.hpp"

namespace haisai::mahjong {

/// From this cost on, a mistake is a major one, and the coach speaks up. A goal of the player's own scales it by what
/// that has at stake, and it is never less than twice the row's margin.
inline constexpr int major_cost = 500;

/// `close` is within the adviser's own noise, and no mistake.
enum class MoveGrade : std::uint8_t { best, close, minor, major };

/// `ending` is a win or an abort that one of the two moves takes and the other declines. `last_round` is any
/// move of the last round that gains points and loses on the places.
enum class MistakeKind : std::uint8_t { efficiency, push, fold, call, riichi, ending, last_round };
inline constexpr int mistake_kinds = 7;

struct Judgement {
    Move advised;
    MoveGrade grade;
    /// Of a mistake.
    std::optional<MistakeKind> kind;
    /// Of the played move against `advised`, as in its row, and rounded.
    int cost;
};

[[nodiscard]] inline bool is_mistake(const AdviceRow& row) { return row.cost > 0 && !row.close; }

/// What sort of mistake `played` is. `is_threatened` says that the position has `threatening_seats`.
[[nodiscard]] MistakeKind kind_of_mistake(const AdviceRow& played, const AdviceRow& advised, bool is_threatened);

/// Where `move` stands among the `rows` of `position`. Refuses an illegal move, with "move" as the field.
[[nodiscard]] Checked<int> place_among(std::span<const AdviceRow> rows, const Move& move, const Position& position);

/// Of the row at `place`.
[[nodiscard]] Judgement judge_row(std::span<const AdviceRow> rows, int place, const Position& position,
                                  const AdviceGoal& goal = NamedGoal::placement);

/// Asks the adviser, and does both of these.
[[nodiscard]] Checked<Judgement> judge_move(const Position& position, const Move& played,
                                            const AdviceGoal& goal = NamedGoal::placement);

}  // namespace haisai::mahjong
