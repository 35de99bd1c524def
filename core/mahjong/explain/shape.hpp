#pragma once

// Why one discard wins more often than another, or is worth more when it does.

#include "mahjong/explain/because.hpp"

namespace haisai::mahjong {

/// `row` is a discard from the hand of `position`.
[[nodiscard]] DiscardRole role_of(const AdviceRow& row, const Position& position);

/// The better row has the higher `win`.
[[nodiscard]] AdviceReason cause_of_speed(Rivals rivals, const Position& position);

/// The better row has the higher `win_points`.
[[nodiscard]] AdviceReason cause_of_value(Rivals rivals);

[[nodiscard]] double chance_of(Yaku yaku, const AdviceRow& row);

}  // namespace haisai::mahjong
