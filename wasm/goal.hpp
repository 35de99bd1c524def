#pragma once

// How a goal crosses.

#include "mahjong.hpp"
#include "mahjong/engine/goal.hpp"

namespace haisai::wasm {

struct AdviceOptions {
    /// What the player plays for; "placement" unless given.
    engine::Goal goal = engine::NamedGoal::placement;
};

template <>
inline constexpr Layout layout<engine::Goal>{.name = "AdviceGoal"};
template <>
inline constexpr Layout layout<engine::PlaceGoal>{.required = "places", .has_one_type = true};

}  // namespace haisai::wasm
