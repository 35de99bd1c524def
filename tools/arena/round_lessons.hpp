#pragma once

// What one player's decisions in a round teach the round's network, by temporal differences: each forecast learns from
// the next, and the last from how the round ended.

#include <vector>

#include "arena/model.hpp"
#include "mahjong/game/record.hpp"

namespace haisai::arena {

[[nodiscard]] Fate fate_of(const RoundRecord& round, int player);

/// A forecast whose sizes are weighted by the chance of that win, so that forecasts can be mixed.
struct Outcome {
    Forecast weighted;

    Outcome() = default;
    explicit Outcome(const Forecast& forecast);
    explicit Outcome(Fate fate) { weighted.fates[fate] = 1; }

    /// This, with `part` of it replaced by `other`.
    [[nodiscard]] Outcome mixed(const Outcome& other, float part) const;
    /// The chance of winning times the size.
    [[nodiscard]] float income() const;
};

struct RoundLesson {
    RoundNetwork::Input input;
    Outcome target;

    /// Of the cross entropy.
    [[nodiscard]] RoundNetwork::Output slope(const RoundNetwork::Output& output) const;
};

struct Decision {
    Appraisal taken;
    /// Absent if that was the best move, or as good.
    std::optional<Outcome> of_best;
};

/// From before the move: with its own risk, and its riichi stick. `after` is for when nobody wins on it.
[[nodiscard]] Outcome outcome_of(const Appraisal& move, const Outcome& after);

/// For each decision, the truth about its forecast; none where it was won on, or won. `trace` is how much of that comes
/// from what happened later, and not from the very next forecast.
[[nodiscard]] std::vector<std::optional<Outcome>> what_followed(const std::vector<Decision>& decisions,
                                                                const RoundRecord& round, int player, float trace);

void add_round_lessons(std::vector<RoundLesson>& lessons, const std::vector<Decision>& decisions,
                       const RoundRecord& round, int player);

}  // namespace haisai::arena
