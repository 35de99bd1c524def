#pragma once

// A move that was played, beside the adviser's. It sees only the position, and so never how things turned out.

#include <vector>

#include "mahjong/advice/advice.hpp"
#include "mahjong/review/decisions.hpp"

namespace haisai::mahjong {

/// From this cost on, a mistake is a major one.
inline constexpr int major_cost = 500;

/// `close` is within the adviser's own noise, and no mistake.
enum class MoveGrade : std::uint8_t { best, close, minor, major };

/// `ending` is a win or an abort that one of the two moves takes and the other declines.
enum class MistakeKind : std::uint8_t { efficiency, push, fold, call, riichi, ending };
inline constexpr int mistake_kinds = 6;

struct Judgement {
    Move advised;
    MoveGrade grade;
    /// Of a mistake.
    std::optional<MistakeKind> kind;
    /// Of the played move against `advised`, in whole points.
    int cost;
    /// Riichi is best, but staying silent on these waits was charged at an earlier turn. `advised` is then the best
    /// move without it.
    bool still_silent = false;
};

struct JudgedDecision {
    Decision decision;
    Judgement judgement;
};

/// What sort of mistake `played` is. `is_threatened` says that an opponent is likely enough to be waiting.
[[nodiscard]] MistakeKind kind_of_mistake(const AdviceRow& played, const AdviceRow& advised, bool is_threatened);

/// Refuses an illegal move, with "move" as the field.
[[nodiscard]] Checked<Judgement> judge_move(const Position& position, const Move& played);

/// Judges `player`'s decisions: those of one round, which is a short step for a worker, or else all.
[[nodiscard]] Checked<std::vector<JudgedDecision>> review(const Game& game, int player, std::optional<int> round = {});

}  // namespace haisai::mahjong
