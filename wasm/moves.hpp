#pragma once

#include "mahjong.hpp"
#include "mahjong/game/moves.hpp"

namespace haisai::wasm {

template <>
inline constexpr Layout layout<Move>{.required = "type", .omits_empty = true, .ignores_other_keys = true};

}  // namespace haisai::wasm
