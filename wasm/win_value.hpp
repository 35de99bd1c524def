#pragma once

// What a win is worth, as `score` and `replay` both give it.

#include "mahjong.hpp"
#include "mahjong/scoring/scorer.hpp"

namespace haisai::wasm {

template <>
inline constexpr Layout layout<Limit>{.spelling = Spelling::camel, .first_is_null = true};
template <>
inline constexpr Layout layout<HandScore>{.hidden = "yaku han unrounded_fu"};
template <>
inline constexpr Layout layout<WinValue>{.name = "WinValue", .inlined = "score"};

}  // namespace haisai::wasm
