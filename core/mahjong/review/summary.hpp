#pragma once

// What a player's judged decisions come to, in one game or in many.

#include <span>

#include "mahjong/review/judgement.hpp"

namespace haisai::mahjong {

inline constexpr int costliest_shown = 5;

/// The pay given away in 100 decisions. A `cost` is in thousandths of it.
[[nodiscard]] constexpr double error_rate_of(double cost, int decisions) {
    return decisions > 0 ? cost / 1000 * 100 / decisions : 0;
}

struct KindTotal {
    MistakeKind kind;
    int mistakes;
    int cost;
    /// Of the cost of all kinds.
    double share;
    /// The pay given away in 100 decisions of any kind.
    double error_rate;
};

struct CostlyDecision {
    /// Its place among the summaries that were added up.
    int game;
    JudgedDecision judged;
};

struct ReviewSummary {
    int games = 0;
    /// All, and then by grade.
    int decisions = 0;
    int best = 0;
    int close = 0;
    int minor = 0;
    int major = 0;
    /// The share of decisions that are no mistake; 0 if there are none.
    double agreement = 0;
    /// Of the mistakes alone.
    int cost = 0;
    double cost_per_game = 0;
    /// The pay given away in 100 decisions.
    double error_rate = 0;
    /// The costliest first. Each kind is here, but `ending` and `last-round` only if there is such a mistake.
    std::vector<KindTotal> kinds;
    /// Mistakes, the costliest first, and of equal ones the earlier.
    std::vector<CostlyDecision> costliest;
};

/// Of one game. Both refuse a count or a cost that is negative, or whose total passes a thousand million.
[[nodiscard]] Checked<ReviewSummary> summary_of(std::span<const JudgedDecision> decisions);
[[nodiscard]] Checked<ReviewSummary> sum_of(std::span<const ReviewSummary> summaries);

}  // namespace haisai::mahjong
