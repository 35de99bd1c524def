#pragma once

// How the adviser's rows cross.

#include "mahjong/engine/advice.hpp"
#include "moves.hpp"

namespace haisai::wasm {

struct AdviceOptions {
    /// What the player plays for; "placement" unless given.
    AdviceGoal goal = NamedGoal::placement;
};

template <>
inline constexpr Layout layout<AdviceGoal>{.name = "AdviceGoal"};
template <>
inline constexpr Layout layout<PlaceGoal>{.required = "places"};
template <>
inline constexpr Layout layout<AdviceReason>{.name = "AdviceReason"};
template <>
inline constexpr Layout layout<because::Figure>{.name = "AdviceFigure"};
template <class Because>
    requires std::same_as<decltype(&Because::key), const std::string_view*>
inline constexpr Layout layout<Because>{.tag = Because::key, .tag_key = "key"};

}  // namespace haisai::wasm
