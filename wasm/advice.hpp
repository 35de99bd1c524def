#pragma once

// How the adviser's rows cross.

#include "goal.hpp"
#include "mahjong/explain/reasons.hpp"
#include "mahjong/play/statistics.hpp"
#include "moves.hpp"

namespace haisai::wasm {

template <>
inline constexpr Layout layout<RoundCounts>{.required = "rounds wins deal_ins riichi calls"};
template <>
inline constexpr Layout layout<ExplainedRow>{.name = "AdviceRow", .inlined = "row"};
template <>
inline constexpr Layout layout<Stance::Type>{.name = "StanceType"};
template <>
inline constexpr Layout layout<because::RiichiOrNot::Cause>{.name = "RiichiCause"};
template <>
inline constexpr Layout layout<because::CallOrNot::Cause>{.name = "CallCause"};
template <>
inline constexpr Layout layout<because::KanOrNot::Effect>{.name = "KanEffect"};
template <>
inline constexpr Layout layout<because::Shape::Measure>{.name = "ShapeMeasure"};
template <>
inline constexpr Layout layout<AdviceReason>{.name = "AdviceReason"};
template <>
inline constexpr Layout layout<because::Figure>{.name = "AdviceFigure"};
template <class Because>
    requires std::same_as<decltype(&Because::key), const std::string_view*>
inline constexpr Layout layout<Because>{.tag = Because::key, .tag_key = "key"};

}  // namespace haisai::wasm
