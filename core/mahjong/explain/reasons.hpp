#pragma once

// Why each move stands where it does. The first row is compared with the next, and every other with the first.

#include "mahjong/explain/defence.hpp"

namespace haisai::mahjong {

struct ExplainedRow {
    AdviceRow row;
    /// One cause, after the place if that decides, and after `complete` if that holds.
    std::vector<AdviceReason> reasons;
    /// Of a discard, where an opponent is likely to be waiting.
    std::optional<Stance> stance;
};

/// `rows` are all that `advise` gave for `position`.
[[nodiscard]] std::vector<ExplainedRow> explain(std::span<const AdviceRow> rows, const Position& position);

/// The reasons of the row at `place` alone.
[[nodiscard]] std::vector<AdviceReason> reasons_for(std::span<const AdviceRow> rows, int place,
                                                    const Position& position, const Defence& defence);

[[nodiscard]] Checked<std::vector<ExplainedRow>> advise_with_reasons(const Position& position,
                                                                     const AdviceGoal& goal = NamedGoal::placement);

}  // namespace haisai::mahjong
